"""The plain values that are sent to Secondkey or returned by it. Actions are in `actions.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import uuid4


@dataclass(frozen=True)
class Offer:
    """A tool with the names and the schema that model providers accept."""

    name: str
    description: str
    parameters: dict[str, Any]
    reason_argument: str
    """An added argument. Take it out of the model's call, and propose with it as `reason`."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    effect: str
    parameters: dict[str, Any]
    offer: Offer | None = field(default=None, repr=False)
    """None from a server that makes no offers."""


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
    """One step of a run, as the agent reports it."""

    type: str
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Token:
    token: str = field(repr=False)
    expires_at: datetime
