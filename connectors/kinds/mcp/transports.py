"""What MCP's two transports share: JSON-RPC, the limits of one call, and the record of how far it got.

The library's client is not used. It takes more processor time, follows redirects,
reads replies of any length, and gives a program part of this process's environment.
"""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, ClassVar

from mcp import types

from connectors.kinds.parts import exact_decimal

MAX_LISTING_BYTES = 4 * 1024 * 1024
SECONDS_TO_CLOSE = 1

Answer = types.JSONRPCResponse | types.JSONRPCError


class NoAnswer(Exception):
    """The `Attempt` says why."""


@dataclass
class Attempt:
    """One use of a session."""

    deadline: float
    bytes_left: int = MAX_LISTING_BYTES
    """How many more bytes the server may send."""
    sent: bool = False
    """Whether any of `tools/call` may have been sent."""
    status: int = 0
    """The HTTP status of the latest request."""
    retry_after: timedelta | None = None
    had_session: bool = False
    """Whether the latest request carried a session's id."""
    has_expired: bool = False
    """The server no longer knows the session, and the latest request can be sent again in a new one."""
    fault: str = ""
    """Always our own text: a library's message can quote what was sent or received."""
    is_misconfigured: bool = False
    """Whether a retry would fail in the same way."""

    def fail(self, fault: str, *, is_misconfigured: bool = False) -> NoAnswer:
        self.fault, self.is_misconfigured = fault, is_misconfigured
        return NoAnswer()

    @property
    def is_late(self) -> bool:
        return time.monotonic() >= self.deadline

    def count(self, chunk: bytes) -> bytes:
        self.bytes_left -= len(chunk)
        if self.bytes_left < 0:
            raise NoAnswer
        return chunk


@dataclass(frozen=True)
class Message:
    content: Mapping[str, Any]
    headers: Mapping[str, str]
    """For HTTP alone."""
    is_write: bool = False

    @property
    def is_call(self) -> bool:
        return self.content.get("method") == "tools/call"

    def encoded(self) -> bytes:
        return json.dumps({"jsonrpc": "2.0", **self.content}, ensure_ascii=False, separators=(",", ":")).encode()


class Transport(ABC):
    """It carries one request at a time. `ask` and `tell` raise `NoAnswer`."""

    has_streams: ClassVar[bool]
    """Whether each request has a stream of its own, which is closed when the wait for its answer ends."""

    @abstractmethod
    def ask(self, request: Message, attempt: Attempt) -> Answer: ...

    @abstractmethod
    def tell(self, message: Message, attempt: Attempt) -> None:
        """Send a notification, or a reply to the server."""

    @abstractmethod
    def close(self, deadline: float) -> None: ...

    def _answer_in(self, incoming: types.JSONRPCMessage, request: Message, attempt: Attempt) -> Answer | None:
        """The server is offered nothing, so of its own requests only a ping succeeds."""
        if isinstance(incoming, types.JSONRPCRequest):
            refusal = {"error": {"code": types.METHOD_NOT_FOUND, "message": "Method not found"}}
            reply: dict[str, Any] = {"result": {}} if incoming.method == "ping" else refusal
            self.tell(Message({"id": incoming.id, **reply}, {}), attempt)
        elif isinstance(incoming, Answer) and str(incoming.id) == str(request.content["id"]):
            return incoming
        return None


def parse(text: str | bytes, request: Message) -> types.JSONRPCMessage | None:
    """A message that came while `request` waited.

    The standard library reads it, since pydantic would refuse a whole listing for one lone surrogate in it.
    """
    try:
        if request.is_call:
            content = json.loads(text, parse_float=exact_decimal, parse_constant=str)
        else:
            content = json.loads(text)
        if isinstance(content, dict) and "error" in content:
            content.setdefault("id", None)
        return types.jsonrpc_message_adapter.validate_python(content, by_name=False)
    except (ValueError, ArithmeticError, RecursionError):
        return None
