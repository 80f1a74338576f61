"""An action, and the errors that say why it has not succeeded."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from secondkey_client.content import Block, as_text, blocks_of, text_block
from secondkey_client.errors import SecondkeyError


@dataclass(frozen=True)
class Reason:
    code: str
    message: str


@dataclass(frozen=True)
class Action:
    """A snapshot of an action. It is truthy only if the action succeeded."""

    id: str
    tool: str
    arguments: dict[str, Any]
    """The arguments that will run: with defaults, and after any edit."""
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
        """The receiver's own id for the effect. It can come before the outcome does, and does not prove success."""
        return self.raw.get("receipt")

    @property
    def edited(self) -> bool:
        return self.revision > 1

    def raise_unless_succeeded(self) -> Self:
        if not self.succeeded:
            raise _ERRORS.get(self.status, NotSucceeded)(self)
        return self

    @property
    def result(self) -> Any:
        """The receiver's answer. Raises a `NotSucceeded` unless it succeeded."""
        return self.raise_unless_succeeded().raw["result"]

    @property
    def words(self) -> str:
        """For a model: what happened, any comment or edit, whether trying again is of use, and the result's text."""
        return as_text(self.content())

    def content(self, advice: str = "") -> list[Block]:
        """As `words`, in MCP content blocks that also hold any images. `advice` goes before the result."""
        if not (self.succeeded or self.status in _ERRORS):
            unknown = f"Action {self.id} has the status {self.status!r}, which is not success. Do not send it again."
            return [text_block(unknown + advice)]
        text = self.raw.get("words") or " ".join([f"Status: {self.status}.", *(it.message for it in self.reasons)])
        blocks = self.raw["content"] if "content" in self.raw else blocks_of(self.raw["result"])
        return [text_block("\n".join([text + advice, *(it["text"] for it in blocks[:1])])), *blocks[1:]]


class NotSucceeded(SecondkeyError):
    """There is an action, and it has not succeeded. This class itself is raised for a status new to the client."""

    def __init__(self, action: Action) -> None:
        super().__init__(action)
        self.action = action

    def __str__(self) -> str:
        return self.action.words


class Denied(NotSucceeded):
    pass


class Expired(NotSucceeded):
    pass


class Cancelled(NotSucceeded):
    pass


class Failed(NotSucceeded):
    """It had no effect."""


class Unknown(NotSucceeded):
    """It may have taken effect. Do not propose it again: a person will settle it."""


class StillPending(NotSucceeded):
    """The wait ended first. It can still run: keep `action.id`, and wait again or cancel it."""


_OPEN = ("checking", "pending", "approved", "running")
_ERRORS: dict[str, type[NotSucceeded]] = {
    "denied": Denied,
    "expired": Expired,
    "cancelled": Cancelled,
    "failed": Failed,
    "unknown": Unknown,
    **dict.fromkeys(_OPEN, StillPending),
}
