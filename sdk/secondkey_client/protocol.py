"""Each API call as a generator that does no I/O itself (sans-I/O), so the sync and async clients share its logic."""

import json
import logging
import random
import re
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from operator import itemgetter
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit
from uuid import UUID

import httpx2

from secondkey_client.actions import Action, StillPending
from secondkey_client.errors import Refused, Unreachable, refusal_for
from secondkey_client.messages import pieces_of
from secondkey_client.records import Event, Offer, Proposal, Token, Tool

FIRST_WAIT = 2
"""How long a proposal's own request waits. It is short, since the action's id is not known until it is answered."""
ALL_TOOLS = "*"
_MAX_WAIT = 50
_MIN_POLL_INTERVAL = 0.5
_FIRST_BACKOFF, _MAX_BACKOFF = 0.2, 5
_NOT_SENT_ERRORS = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout)

logger = logging.getLogger("secondkey_client")


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    body: bytes | None = None
    query: Mapping[str, Any] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    long_poll_seconds: float = 0
    """How long the server may hold it."""
    timeout: float | None = None
    """In place of the client's."""


Value = TypeVar("Value")
Steps = Generator[Request | float, httpx2.Response | httpx2.HTTPError | None, Value]
"""Yields a request, and is sent the response or the error; or yields the seconds to sleep."""


@dataclass(frozen=True)
class ApiCalls:
    retry_for: float
    """For how many seconds a request is sent again."""

    def tools(self) -> Steps[list[Tool]]:
        def read(body: Any) -> list[Tool]:
            return list(map(_tool, body["results"]))

        return self._send(Request("GET", "tools", query={"offers": "true"}), read)

    def propose(self, proposal: Proposal, wait: float = 0, as_offered: bool = False) -> Steps[Action]:
        fields: dict[str, Any] = _fields(proposal) | ({"as_offered": True} if as_offered else {})
        key = fields.pop("idempotency_key")
        if not (key and key.isascii() and key.isprintable()):
            raise ValueError("An idempotency key is printable ASCII, and not empty.")
        # Quoted, so that spaces and quotes at its ends survive.
        request = Request("POST", "actions", _encoded(fields), headers={"Idempotency-Key": json.dumps(key)})
        return self._send(_waiting(request, min(wait, _MAX_WAIT)), Action.read, keys=(key,))

    def batch(self, proposals: Sequence[Proposal]) -> Steps[list[Action | Refused]]:
        def read(body: Any) -> list[Action | Refused]:
            if len(body["results"]) != len(proposals):
                raise ValueError("A batch has one answer for each proposal.")
            return [refusal_for(it, in_batch=True) if "code" in it else Action.read(it) for it in body["results"]]

        request = Request("POST", "actions/batch", _encoded({"actions": list(map(_fields, proposals))}))
        return self._send(request, read, keys=tuple(it.idempotency_key for it in proposals))

    def get(self, action: Action | str, *, wait: float = 0, retry_for: float | None = None) -> Steps[Action]:
        return self._send(_waiting(Request("GET", _path_of(action)), wait), Action.read, retry_for=retry_for)

    def wait(self, action: Action | str, timeout: float | None) -> Steps[Action]:
        deadline = None if timeout is None else time.monotonic() + timeout
        while True:
            began = time.monotonic()
            left = _MAX_WAIT + self.retry_for if deadline is None else max(deadline - began, 0)
            found = yield from self.get(action, wait=min(left, _MAX_WAIT), retry_for=min(left, self.retry_for))
            if found.done or (deadline is not None and time.monotonic() >= deadline):
                return found
            yield max(min(_MIN_POLL_INTERVAL, left) - (time.monotonic() - began), 0)

    def call(self, proposal: Proposal, timeout: float | None) -> Steps[Action]:
        began = time.monotonic()
        action = yield from self.propose(proposal, FIRST_WAIT if timeout is None else min(timeout, FIRST_WAIT))
        left = None if timeout is None else timeout - (time.monotonic() - began)
        try:
            action = action if action.done else (yield from self.wait(action, left))
        except (Unreachable, Refused) as error:
            # The action exists and may still run. Raising a refusal, such as for an expired token, would hide that.
            raise StillPending(action) from error
        return action.raise_unless_succeeded()

    def cancel(self, action: Action | str) -> Steps[Action]:
        try:
            return (yield from self._send(Request("POST", f"{_path_of(action)}/cancel"), Action.read))
        except Refused as refusal:
            # An earlier try, whose answer was lost, may be what cancelled it.
            if refusal.code == "conflict" and (found := (yield from self.get(action))).status == "cancelled":
                return found
            raise

    def withdraw(self, keys: Sequence[str], action_id: str | None, timeout: float) -> Steps[Action]:
        body = _encoded({"idempotency_keys": list(keys), "id": action_id})
        return self._send(Request("POST", "actions/withdraw", body, timeout=timeout), Action.read, retry_for=0)

    def actions(self, status: str | None, run: str | None, limit: int | None) -> Steps[list[Action]]:
        found: list[Action] = []
        query = {"status": status or "", "run": run or "", "limit": str(min(limit or 200, 200))}
        while query and (limit is None or len(found) < limit):
            page, next_url = yield from self._send(Request("GET", "actions", query=query), _page)
            found += page
            query = dict(parse_qsl(urlsplit(next_url or "").query))  # Only the query: the key goes to no other host.
        return found[:limit]

    def token(self, tools: Iterable[str], message: str, **terms: Any) -> Steps[Token]:
        names, pieces = [tools] if isinstance(tools, str) else list(tools), pieces_of(message)
        first = {"request": pieces[0]} if pieces else {}
        request = Request("POST", "tokens", _encoded({"tools": names, **first, **terms}))
        token = yield from self._send(request, lambda it: Token(it["token"], datetime.fromisoformat(it["expires_at"])))
        yield from self._add_pieces(token.token, pieces[1:])
        return token

    def add_message(self, token: str, message: str) -> Steps[None]:
        return self._add_pieces(token, pieces_of(message) or [""])  # An empty one still finds a token expired.

    def conversation(self, message: str, token: str | None, tools: Iterable[str], ttl_seconds: int) -> Steps[str]:
        if token:
            try:
                yield from self.add_message(token, message)
                return token
            except Refused as refusal:
                if refusal.code != "not-found":
                    raise
        return (yield from self.token(tools, message, ttl_seconds=ttl_seconds)).token

    def _add_pieces(self, token: str, pieces: Iterable[str]) -> Steps[None]:
        try:
            for piece in pieces:
                body = _encoded({"token": token, "request": piece})
                yield from self._send(Request("POST", "tokens/request", body), lambda _: None)
        except Refused as refusal:
            if refusal.code != "too-large":
                raise
            # A new token would have room, but would forget what the agent has read.
            logger.warning("A conversation is full, so the user's message was left out: %s", refusal.detail)

    def report(self, run: str, events: Iterable[Event]) -> Steps[None]:
        body = _encoded({"events": [{"type": it.type, "data": dict(it.data)} for it in events]})
        # A proxy would remove a label such as `..` from the path.
        label, query = (run, {}) if re.fullmatch(r"[A-Za-z0-9_-]+", run) else ("-", {"run": run})
        request = Request("POST", f"runs/{label}/events", body, query=query)
        yield from self._send(request, itemgetter("accepted"), is_repeatable=False)

    def _send(
        self,
        request: Request,
        read: Callable[[Any], Value],
        *,
        keys: tuple[str, ...] = (),
        is_repeatable: bool = True,
        retry_for: float | None = None,
    ) -> Steps[Value]:
        retry_for = self.retry_for if retry_for is None else retry_for
        deadline, backoff, may_have_arrived = None, _FIRST_BACKOFF, False
        while True:
            reply = yield request
            assert reply is not None
            refusal, retry_after = _refusal_in(reply), _retry_after(reply)
            if isinstance(reply, httpx2.Response) and reply.is_success:
                with suppress(ValueError, KeyError, TypeError, AttributeError):
                    return read(reply.json() if reply.content else None)
            may_have_arrived |= refusal is None and not isinstance(reply, _NOT_SENT_ERRORS)
            is_transient = refusal.status == 429 if refusal else _is_transient(reply)
            deadline = deadline or time.monotonic() + retry_for
            sleep = retry_after if retry_after else backoff * random.uniform(0.5, 1)
            if not is_transient or (may_have_arrived and not is_repeatable) or time.monotonic() + sleep > deadline:
                # A 401, a 413 or a 429 says nothing about an earlier attempt, which may have made an action.
                if refusal and not (keys and may_have_arrived and refusal.status in (401, 413, 429)):
                    raise refusal
                raise Unreachable(_cause(reply), keys) from (reply if isinstance(reply, Exception) else None)
            yield sleep
            backoff = min(backoff * 2, _MAX_BACKOFF)


def _waiting(request: Request, seconds: float) -> Request:
    return replace(request, query={"wait": f"{seconds:.3f}"}, long_poll_seconds=seconds) if seconds > 0 else request


def _fields(proposal: Proposal) -> dict[str, Any]:
    return vars(proposal) | {"arguments": dict(proposal.arguments)}


def _encoded(body: Any) -> bytes:
    return json.dumps(body, allow_nan=False).encode()


def _path_of(action: Action | str) -> str:
    given = action.id if isinstance(action, Action) else str(action)
    try:
        return f"actions/{UUID(given)}"
    except ValueError:
        raise ValueError(f"{given[:80]!r} is not an action's id.") from None


def _tool(raw: Any) -> Tool:
    it = raw.get("offer")
    offer = it and Offer(it["name"], it["description"], it["parameters"], it["reason_argument"])
    return Tool(raw["name"], raw["description"], raw["effect"], raw["parameters"], offer)


def _page(body: Any) -> tuple[list[Action], str | None]:
    return list(map(Action.read, body["results"])), body["next"]


def _refusal_in(reply: httpx2.Response | httpx2.HTTPError) -> Refused | None:
    """Only Secondkey's own error counts as a refusal. A proxy's could come after the request got through."""
    if isinstance(reply, httpx2.Response) and reply.is_client_error:
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            if reply.json()["type"].startswith("urn:secondkey:problem:"):
                return refusal_for(reply.json())
    return None


def _is_transient(reply: httpx2.Response | httpx2.HTTPError) -> bool:
    return isinstance(reply, Exception) or reply.is_server_error or reply.status_code in (408, 429)


def _retry_after(reply: httpx2.Response | httpx2.HTTPError) -> float | None:
    text = "" if isinstance(reply, Exception) else reply.headers.get("Retry-After", "")
    with suppress(ValueError, TypeError, OverflowError):
        seconds = int(text) if text.isdecimal() else (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds()
        return max(float(seconds), 0)
    return None


def _cause(reply: httpx2.Response | httpx2.HTTPError) -> str:
    if isinstance(reply, Exception):
        return f"Secondkey gave no answer ({type(reply).__name__}). Is it running at SECONDKEY_URL?"
    if reply.is_redirect:
        return f"The server redirects to {reply.headers.get('Location')}, which is not followed. Check SECONDKEY_URL."
    if reply.is_server_error:
        return f"Secondkey answered {reply.status_code}."
    return (
        f"The answer ({reply.status_code}) is not one of Secondkey's to this request. Check SECONDKEY_URL and the key."
    )
