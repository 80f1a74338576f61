"""Which of its calls a host has cancelled, and how the bridge finds their actions."""

import hashlib
import json
from collections import deque
from collections.abc import AsyncIterable
from contextlib import suppress
from functools import lru_cache
from uuid import UUID, uuid4

from anyio.abc import ObjectSendStream
from mcp import types
from mcp.shared.message import SessionMessage

from secondkey_client.clients import Secondkey
from secondkey_client.withdrawing import Call

Incoming = SessionMessage | Exception
_REMEMBERED = 1000


class HostCalls:
    def __init__(self, client: Secondkey) -> None:
        self._client = client
        self._cancelled: deque[str] = deque(maxlen=_REMEMBERED)

    async def watch(self, messages: AsyncIterable[Incoming], onward: ObjectSendStream[Incoming]) -> None:
        """The library stops a call in the same way when the host cancels it and when the host goes away."""
        async with onward:
            async for item in messages:
                message = item.message if isinstance(item, SessionMessage) else None
                if isinstance(message, types.JSONRPCNotification) and message.method == "notifications/cancelled":
                    self._cancelled.append(str((message.params or {}).get("requestId")))
                while isinstance(message, types.JSONRPCRequest) and self.was_cancelled(message.id):
                    self._cancelled.remove(str(message.id))
                await onward.send(item)

    def was_cancelled(self, request_id: object) -> bool:
        return str(request_id) in self._cancelled

    def begin(self, params: types.CallToolRequestParams) -> Call:
        """Its keys end with its own. The others are of this host's identical calls, whose action it may join."""
        arguments = {name: it for name, it in (params.arguments or {}).items() if name != "secondkey_reason"}
        keys = _keys_of(hashlib.sha256(json.dumps([params.name, arguments], sort_keys=True).encode()).digest())
        keys.append(str(uuid4()))
        call = Call(self._client)
        call.keys = list(keys)
        if params.name.rstrip("_") == "secondkey_wait":
            with suppress(ValueError):
                call.action_id = str(UUID(str(arguments.get("id"))))
        return call


@lru_cache(maxsize=_REMEMBERED)
def _keys_of(call_digest: bytes) -> deque[str]:
    return deque(maxlen=100)
