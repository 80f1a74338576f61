"""Making a REST call as the caller of an MCP request, with no trip over the network."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from secondkey.base.asgi_types import Message, Receive, Send

Application = Callable[[Message, Receive, Send], Awaitable[None]]

JOINS = "secondkey.joins"
"""In an ASGI scope: a proposal that is identical to one of the caller's open actions gets that action."""

_PASSED_ON = (b"authorization", b"host", b"x-forwarded-proto")


@dataclass(frozen=True)
class Answer:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    @property
    def is_good(self) -> bool:
        return self.status in (200, 201)

    @property
    def json(self) -> Any:
        return json.loads(self.body)


@dataclass(frozen=True)
class Relay:
    application: Application
    scope: Message

    def header(self, name: bytes) -> str:
        return next((value for key, value in self.scope["headers"] if key == name), b"").decode("utf-8", "replace")

    async def ask(self, method: str, path: str, *, query: str = "", body: Any = None) -> Answer:
        path = f"/api/v1/{path}"
        scope = self.scope | {"method": method, "path": path, "raw_path": path.encode(), JOINS: True}
        scope |= {
            "query_string": query.encode(),
            "headers": [it for it in self.scope["headers"] if it[0] in _PASSED_ON],
        }
        content = b"" if body is None else json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        said: list[Message] = []

        async def keep(message: Message) -> None:
            said.append(message)

        await self.application(scope, replaying(content, asyncio.get_running_loop().create_future), keep)
        return Answer(said[0]["status"], said[0]["headers"], b"".join(it.get("body", b"") for it in said))


def replaying(body: bytes, then: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await then()

    return receive
