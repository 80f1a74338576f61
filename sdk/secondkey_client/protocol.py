"""Each call as steps with no input or output of their own, which the plain and the async client both carry out."""

import json
import random
import re
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from operator import itemgetter
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit
from uuid import UUID

import httpx2

from secondkey_client import errors
from secondkey_client.records import Action, Event, Proposal, Token, Tool

MAX_BATCH = 100
_LONGEST_WAIT = 50
_SHORTEST_ROUND = 0.5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 5
_NEVER_LEFT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout)


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    body: bytes | None = None
    query: Mapping[str, Any] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    waits: float = 0
    """How long the server may hold it."""


Value = TypeVar("Value")
Steps = Generator[Request | float, httpx2.Response | httpx2.HTTPError | None, Value]
"""Yields a request, and is sent the response or the error; or yields the seconds to sleep."""


@dataclass(frozen=True)
class Protocol:
    patience: float
    """For how many seconds a request is sent again."""

    def tools(self) -> Steps[list[Tool]]:
        def read(body: Any) -> list[Tool]:
            return [Tool(it["name"], it["description"], it["effect"], it["parameters"]) for it in body["results"]]

        return self._ask(Request("GET", "tools"), read)

    def propose(self, proposal: Proposal) -> Steps[Action]:
        fields = _fields(proposal)
        key = fields.pop("idempotency_key")
        if not (key and key.isascii() and key.isprintable()):
            raise ValueError("An idempotency key is printable ASCII, and not empty.")
        # Quoted, so that spaces and quotes at its ends survive.
        request = Request("POST", "actions", _encoded(fields), headers={"Idempotency-Key": json.dumps(key)})
        return self._ask(request, Action.read, keys=(key,))

    def batch(self, proposals: Sequence[Proposal]) -> Steps[list[Action | errors.Refused]]:
        def read(body: Any) -> list[Action | errors.Refused]:
            if len(body["results"]) != len(proposals):
                raise ValueError("A batch has one answer for each proposal.")
            return [errors.refusal(it, in_batch=True) if "code" in it else Action.read(it) for it in body["results"]]

        request = Request("POST", "actions/batch", _encoded({"actions": list(map(_fields, proposals))}))
        return self._ask(request, read, keys=tuple(it.idempotency_key for it in proposals))

    def get(self, action: Action | str, *, wait: float = 0, patience: float | None = None) -> Steps[Action]:
        request = Request("GET", _path_of(action), query={"wait": f"{wait:.3f}"} if wait else {}, waits=wait)
        return self._ask(request, Action.read, patience=patience)

    def wait(self, action: Action | str, timeout: float | None) -> Steps[Action]:
        ends_at = None if timeout is None else time.monotonic() + timeout
        while True:
            began = time.monotonic()
            left = _LONGEST_WAIT + self.patience if ends_at is None else max(ends_at - began, 0)
            found = yield from self.get(action, wait=min(left, _LONGEST_WAIT), patience=min(left, self.patience))
            if found.done or (ends_at is not None and time.monotonic() >= ends_at):
                return found
            yield max(min(_SHORTEST_ROUND, left) - (time.monotonic() - began), 0)

    def call(self, proposal: Proposal, timeout: float | None) -> Steps[Action]:
        action = yield from self.propose(proposal)
        try:
            action = action if action.done else (yield from self.wait(action, timeout))
        except (errors.Unreachable, errors.Refused) as error:
            # The action exists and may yet run, which a refusal, such as of a token that has expired, would hide.
            raise errors.StillPending(action) from error
        return action.raise_unless_succeeded()

    def cancel(self, action: Action | str) -> Steps[Action]:
        try:
            return (yield from self._ask(Request("POST", f"{_path_of(action)}/cancel"), Action.read))
        except errors.Refused as refusal:
            # An earlier try, whose answer was lost, may be what cancelled it.
            if refusal.code == "conflict" and (found := (yield from self.get(action))).status == "cancelled":
                return found
            raise

    def actions(self, status: str | None, run: str | None, limit: int | None) -> Steps[list[Action]]:
        found: list[Action] = []
        query = {"status": status or "", "run": run or "", "limit": str(min(limit or 200, 200))}
        while query and (limit is None or len(found) < limit):
            page, following = yield from self._ask(Request("GET", "actions", query=query), _page)
            found += page
            query = dict(parse_qsl(urlsplit(following or "").query))  # Only the query: the key goes to no other host.
        return found[:limit]

    def token(self, tools: Iterable[str], **terms: Any) -> Steps[Token]:
        names = [tools] if isinstance(tools, str) else list(tools)
        request = Request("POST", "tokens", _encoded({"tools": names, **terms}))
        return self._ask(request, lambda body: Token(body["token"], datetime.fromisoformat(body["expires_at"])))

    def report(self, run: str, events: Iterable[Event]) -> Steps[None]:
        body = _encoded({"events": [{"type": it.type, "data": dict(it.data)} for it in events]})
        # A proxy would tidy a label such as `..` out of the path.
        label, query = (run, {}) if re.fullmatch(r"[A-Za-z0-9_-]+", run) else ("-", {"run": run})
        request = Request("POST", f"runs/{label}/events", body, query=query)
        yield from self._ask(request, itemgetter("accepted"), is_repeatable=False)

    def _ask(
        self,
        request: Request,
        read: Callable[[Any], Value],
        *,
        keys: tuple[str, ...] = (),
        is_repeatable: bool = True,
        patience: float | None = None,
    ) -> Steps[Value]:
        patience = self.patience if patience is None else patience
        gives_up_at, pause, may_have_arrived = None, _FIRST_PAUSE, False
        while True:
            reply = yield request
            assert reply is not None
            refusal, asked_for = _refusal_in(reply), _retry_after(reply)
            if isinstance(reply, httpx2.Response) and reply.is_success:
                with suppress(ValueError, KeyError, TypeError, AttributeError):
                    return read(reply.json() if reply.content else None)
            may_have_arrived |= refusal is None and not isinstance(reply, _NEVER_LEFT)
            is_passing = refusal.status == 429 if refusal else _may_pass(reply)
            gives_up_at = gives_up_at or time.monotonic() + patience
            sleep = asked_for if asked_for else pause * random.uniform(0.5, 1)
            if not is_passing or (may_have_arrived and not is_repeatable) or time.monotonic() + sleep > gives_up_at:
                # Neither a dead key nor a rate limit says what became of an earlier try, which may make an action.
                if refusal and not (keys and may_have_arrived and refusal.status in (401, 429)):
                    raise refusal
                raise errors.Unreachable(_cause(reply), keys) from (reply if isinstance(reply, Exception) else None)
            yield sleep
            pause = min(pause * 2, _LONGEST_PAUSE)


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


def _page(body: Any) -> tuple[list[Action], str | None]:
    return list(map(Action.read, body["results"])), body["next"]


def _refusal_in(reply: httpx2.Response | httpx2.HTTPError) -> errors.Refused | None:
    """Only Secondkey's own word counts as a refusal. A proxy's could come after the request got through."""
    if isinstance(reply, httpx2.Response) and reply.is_client_error:
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            if reply.json()["type"].startswith("urn:secondkey:problem:"):
                return errors.refusal(reply.json())
    return None


def _may_pass(reply: httpx2.Response | httpx2.HTTPError) -> bool:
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
