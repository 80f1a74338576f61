"""What is sent to Secondkey, and what comes back."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self
from uuid import uuid4

from secondkey_client import errors

LONGEST_RESULT = 20_000
"""Characters of a result that go into `Action.words`."""

_OPEN = ("checking", "pending", "approved", "running")
_ERRORS: dict[str, type[errors.NotSucceeded]] = {
    "denied": errors.Denied,
    "expired": errors.Expired,
    "cancelled": errors.Cancelled,
    "failed": errors.Failed,
    "unknown": errors.Unknown,
    **dict.fromkeys(_OPEN, errors.StillPending),
}


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    effect: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class Proposal:
    """One item of a batch. It keeps its key, so sending the same object again makes no second action."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""
    run: str | None = None
    idempotency_key: str = field(default_factory=lambda: str(uuid4()))


@dataclass(frozen=True)
class Event:
    """The agent's own account of one step of a run."""

    type: str
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Token:
    token: str = field(repr=False)
    expires_at: datetime


@dataclass(frozen=True)
class Reason:
    code: str
    message: str


@dataclass(frozen=True)
class Action:
    """As it was when it was read. It is true only if it succeeded."""

    id: str
    tool: str
    arguments: dict[str, Any]
    """Those that count: with defaults, and after any edit."""
    status: str
    done: bool
    revision: int
    reasons: tuple[Reason, ...]
    comment: str | None
    error: Reason | None
    run: str | None
    url: str
    created_at: datetime
    expires_at: datetime
    raw: dict[str, Any] = field(repr=False)
    """The server's whole answer. After a failure, its `result` is what the receiver said."""

    @classmethod
    def read(cls, raw: dict[str, Any]) -> Self:
        as_given = ("id", "tool", "arguments", "status", "revision", "comment", "run", "url")
        if not (isinstance(raw["status"], str) and isinstance(raw["id"], str)):
            raise TypeError("An action's id and status are text.")
        return cls(
            **{name: raw[name] for name in as_given},
            done=raw["done"] is True,
            reasons=tuple(Reason(it["code"], it["message"]) for it in raw["reasons"]),
            error=Reason(raw["error"]["code"], raw["error"]["message"]) if raw["error"] else None,
            created_at=datetime.fromisoformat(raw["created_at"]),
            expires_at=datetime.fromisoformat(raw["expires_at"]),
            raw=raw,
        )

    @property
    def succeeded(self) -> bool:
        return self.done and self.status == "succeeded"

    def __bool__(self) -> bool:
        return self.succeeded

    @property
    def receipt(self) -> str | None:
        """The receiver's own id for the effect. It can come before the outcome does, and proves no success."""
        return self.raw.get("receipt")

    @property
    def edited(self) -> bool:
        return self.revision > 1

    def raise_unless_succeeded(self) -> Self:
        if not self.succeeded:
            raise _ERRORS.get(self.status, errors.NotSucceeded)(self)
        return self

    @property
    def result(self) -> Any:
        """The receiver's answer. Raises a `NotSucceeded` unless it succeeded."""
        return self.raise_unless_succeeded().raw["result"]

    @property
    def words(self) -> str:
        """For a model: what happened, any comment or edit, whether trying again is of use, and the result."""
        if not (self.succeeded or self.status in _ERRORS):
            return f"Action {self.id} has the status {self.status!r}, which is not success. Do not send it again."
        said = self.raw.get("words") or " ".join([f"Status: {self.status}.", *(it.message for it in self.reasons)])
        if self.raw["result"] is None:
            return str(said)
        result = json.dumps(self.raw["result"], ensure_ascii=False)
        return f"{said}\nResult: {result[:LONGEST_RESULT]}{'… (cut here)' * (len(result) > LONGEST_RESULT)}"
