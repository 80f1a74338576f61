"""The ASGI application for agents' REST calls. Django answers each within its agent's share, and it waits here."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.conf import settings

from secondkey.api import bodies, problems, services
from secondkey.api.authentication import authenticate_header
from secondkey.api.shares import Share, Shares, max_waits
from secondkey.api.waiting import SCOPE_KEY, Later, Waiters, unless_disconnected
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.threads import WholeReply, call_wsgi

NEEDS_KEY = re.compile(r"/api/v1/(tools|actions|tokens|runs)\b")

_WAITS = re.compile(rb"wait=[0.]*[1-9]")
_LARGEST_KEPT = 32 * 1024


@dataclass
class ApiEndpoint:
    wsgi: Any
    shares: Shares
    waiters: Waiters

    async def serve(self, scope: Message, receive: Receive, send: Send) -> None:
        share, position = await self.shares.of(scope), self.waiters.position
        if scope["method"] == "GET" and _WAITS.match(scope["query_string"]):
            share.check_waits()  # Before it costs a thread.
        with share.request(waits=max_waits()):
            later = Later()
            reply = await self._call_django(share, scope | {SCOPE_KEY: later}, receive)
            if later.wait:
                # Only a proposal's first answer is of any use later, and a wait must hold little memory.
                if len(reply.body) > _LARGEST_KEPT and share.can_wait:
                    reply = replace(reply, body=b"")
                reply = await self._answer_later(share, scope, receive, reply, later, position)
            await share.send_reply(send, reply)

    async def _call_django(self, share: Share, scope: Message, receive: Receive) -> WholeReply:
        async with share.bodies.hold(scope, receive, settings.MAX_BODY_BYTES) as body:
            return await share.run(partial(call_wsgi, self.wsgi, scope, body))

    async def _answer_later(
        self, share: Share, scope: Message, receive: Receive, first: WholeReply, later: Later, position: int
    ) -> WholeReply:
        """Django's answer, with the action as it is after the wait."""
        wait = later.wait
        assert wait

        def read_again() -> bytes:
            caller = authenticate_header(bodies.header(scope, b"authorization").decode("latin-1"))
            action = services.get_action(caller, wait.action_id, later.base_url, later.with_content)
            return action.model_dump_json().encode()

        try:
            with share.wait():
                await unless_disconnected(self.waiters.wait(wait, position), receive)
            return replace(first, body=await share.run(read_again))
        except Exception as error:
            if scope["method"] != "POST" or isinstance(error, ConnectionAbortedError):
                raise
            # The action exists, and a refusal would say that it does not.
            if first.body:
                return first
            raise problems.NotReadAgain(wait.action_id) from error
