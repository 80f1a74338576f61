"""The two clients and their conversations. They differ only in how they send and sleep."""

import os
import threading
import time
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self
from urllib.parse import urlsplit
from weakref import WeakSet

import anyio
import httpx2

from secondkey_client.actions import Action
from secondkey_client.errors import Refused, Unreachable
from secondkey_client.protocol import ALL_TOOLS, ApiCalls, Request, Steps, Value
from secondkey_client.records import Event, Proposal, Token, Tool

DEFAULT_URL = "http://127.0.0.1:8000"
_DAY = 24 * 3600
_LIMITS = httpx2.Limits(max_connections=None, keepalive_expiry=2)  # Each wait holds a connection.
_connected: "WeakSet[Secondkey]" = WeakSet()
entered: ContextVar[tuple["_Conversation", ...]] = ContextVar("secondkey_entered", default=())
"""The conversations whose `with` blocks this code runs in, outermost first."""
stop_sending: ContextVar[threading.Event | None] = ContextVar("secondkey_stop_sending", default=None)
"""Set when the call that this thread works for is cancelled, so that a retry does not propose it afterwards."""


def may_use_proxy(url: str) -> bool:
    """HTTP_PROXY would send the key, in the clear, to a machine that cannot reach this one's loopback."""
    address = urlsplit(url)
    return address.scheme == "https" or address.hostname not in ("localhost", "127.0.0.1", "::1")


class _Client:
    def __init__(
        self,
        url: str | None = None,
        key: str | Token | None = None,
        *,
        run: str | None = None,
        patience: float = 30,
        request_timeout: float = 20,
    ) -> None:
        """`url` and `key` default to SECONDKEY_URL and SECONDKEY_KEY, and `run` labels each proposal that names none.

        After a transient failure, a request is retried for `patience` seconds.
        """
        self.url = (url or os.environ.get("SECONDKEY_URL") or DEFAULT_URL).strip().rstrip("/")
        address = urlsplit(self.url)
        if address.scheme not in ("http", "https") or not address.hostname or "@" in address.netloc:
            raise ValueError("Secondkey's address is like https://secondkey.example.com. Check SECONDKEY_URL.")
        # An empty key is a mistake, and must not fall back on the environment's key, which may allow more.
        given = os.environ.get("SECONDKEY_KEY", "") if key is None else key
        self._key = (given.token if isinstance(given, Token) else given).strip()
        if not (self._key and self._key.isascii() and self._key.isprintable()):
            raise ValueError("Give the agent's key, or set SECONDKEY_KEY. `secondkey key create AGENT` makes one.")
        self.run, self._calls, self._request_timeout = run, ApiCalls(patience), request_timeout

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.url!r})"

    @property
    def _identity(self) -> tuple[str, str]:
        return self.url, self._key

    def _proposal(
        self, tool: str, arguments: Mapping[str, Any] | None, reason: str, run: str | None, key: str | None
    ) -> Proposal:
        proposal = Proposal(tool, arguments or {}, reason, run or self.run)
        return proposal if key is None else replace(proposal, idempotency_key=key)

    def _with_default_run(self, proposals: Iterable[Proposal]) -> list[Proposal]:
        return [replace(proposal, run=proposal.run or self.run) for proposal in proposals]

    def _options(self, request: Request) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json", **request.headers}
        timeout = request.timeout or self._request_timeout
        return {
            "method": request.method,
            "url": f"{self.url}/api/v1/{request.path}",
            "params": request.query,
            "content": request.body,
            "headers": headers | {"User-Agent": "secondkey-client", "Secondkey-Content": "true"},
            "timeout": httpx2.Timeout(timeout, read=timeout + request.long_poll_seconds),
        }


class Secondkey(_Client):
    """Safe to share between threads."""

    def tools(self) -> list[Tool]:
        """What this key or token may propose."""
        return self._run_steps(self._calls.tools())

    def propose(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        reason: str = "",
        run: str | None = None,
        idempotency_key: str | None = None,
        wait: float = 0,
        as_offered: bool = False,
    ) -> Action:
        """Return the action, whatever policy decided: at once, or when it is done or `wait` seconds have passed.

        The same `idempotency_key` gives the same action. With `as_offered`, the arguments have the names of the
        tool's `offer`.
        """
        proposal = self._proposal(tool, arguments, reason, run, idempotency_key)
        return self._run_steps(self._calls.propose(proposal, wait, as_offered))

    def call(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        reason: str = "",
        run: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> Action:
        """Propose and wait. It returns only an action that succeeded, and otherwise raises."""
        proposal = self._proposal(tool, arguments, reason, run, idempotency_key)
        return self._run_steps(self._calls.call(proposal, timeout))

    def get(self, action: Action | str) -> Action:
        return self._run_steps(self._calls.get(action))

    def wait(self, action: Action | str, timeout: float | None = None) -> Action:
        """Return it once it is done, or as it is after `timeout` seconds. Its id is enough, from any process."""
        return self._run_steps(self._calls.wait(action, timeout))

    def batch(self, proposals: Iterable[Proposal]) -> list[Action | Refused]:
        """Up to 100, judged in order. A refusal takes its proposal's place in the list, and is not raised."""
        return self._run_steps(self._calls.batch(self._with_default_run(proposals)))

    def cancel(self, action: Action | str) -> Action:
        """Raises `Refused`, with the code `conflict`, if it is too late."""
        return self._run_steps(self._calls.cancel(action))

    def actions(self, *, status: str | None = None, run: str | None = None, limit: int | None = 200) -> list[Action]:
        """Newest first."""
        return self._run_steps(self._calls.actions(status, run, limit))

    def token(
        self,
        tools: Iterable[str],
        *,
        ttl_seconds: int,
        max_uses: int | None = None,
        arguments: Mapping[str, Any] | None = None,
        run: str | None = None,
        request: str = "",
    ) -> Token:
        """A short-lived token that can do less than the key. Pass it as another client's `key`.

        `request` is what the user asked for, in their own words.
        """
        terms = {"ttl_seconds": ttl_seconds, "max_uses": max_uses, "arguments": dict(arguments or {}), "run": run}
        return self._run_steps(self._calls.token(tools, request, **terms))

    def conversation(
        self, message: str = "", *, token: str | None = None, tools: Iterable[str] = ALL_TOOLS, ttl_seconds: int = _DAY
    ) -> "Conversation":
        """Open a conversation from the user's own words. With an earlier one's token, go on unless it has expired."""
        return Conversation(self, self._run_steps(self._calls.conversation(message, token, tools, ttl_seconds)))

    def report(self, run: str, events: Iterable[Event]) -> None:
        """Add events to a run's timeline. They are never sent twice."""
        self._run_steps(self._calls.report(run, events))

    def close(self) -> None:
        if http := vars(self).pop("_http", None):
            http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    @cached_property
    def _http(self) -> httpx2.Client:
        _connected.add(self)
        return httpx2.Client(limits=_LIMITS, trust_env=may_use_proxy(self.url))

    def _run_steps(self, steps: Steps[Value]) -> Value:
        answer: httpx2.Response | httpx2.HTTPError | None = None
        while True:
            try:
                step, answer = steps.send(answer), None
            except StopIteration as end:
                value: Value = end.value
                return value
            if not isinstance(step, Request):
                time.sleep(step)
                continue
            if (stop := stop_sending.get()) and stop.is_set():
                raise Unreachable("The call was cancelled.")
            try:
                answer = self._http.request(**self._options(step))
            except httpx2.HTTPError as error:
                answer = error


class AsyncSecondkey(_Client):
    """For one event loop."""

    async def tools(self) -> list[Tool]:
        """What this key or token may propose."""
        return await self._run_steps(self._calls.tools())

    async def propose(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        reason: str = "",
        run: str | None = None,
        idempotency_key: str | None = None,
        wait: float = 0,
        as_offered: bool = False,
    ) -> Action:
        """Return the action, whatever policy decided: at once, or when it is done or `wait` seconds have passed.

        The same `idempotency_key` gives the same action. With `as_offered`, the arguments have the names of the
        tool's `offer`.
        """
        proposal = self._proposal(tool, arguments, reason, run, idempotency_key)
        return await self._run_steps(self._calls.propose(proposal, wait, as_offered))

    async def call(
        self,
        tool: str,
        arguments: Mapping[str, Any] | None = None,
        *,
        reason: str = "",
        run: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> Action:
        """Propose and wait. It returns only an action that succeeded, and otherwise raises."""
        proposal = self._proposal(tool, arguments, reason, run, idempotency_key)
        return await self._run_steps(self._calls.call(proposal, timeout))

    async def get(self, action: Action | str) -> Action:
        return await self._run_steps(self._calls.get(action))

    async def wait(self, action: Action | str, timeout: float | None = None) -> Action:
        """Return it once it is done, or as it is after `timeout` seconds. Its id is enough, from any process."""
        return await self._run_steps(self._calls.wait(action, timeout))

    async def batch(self, proposals: Iterable[Proposal]) -> list[Action | Refused]:
        """Up to 100, judged in order. A refusal takes its proposal's place in the list, and is not raised."""
        return await self._run_steps(self._calls.batch(self._with_default_run(proposals)))

    async def cancel(self, action: Action | str) -> Action:
        """Raises `Refused`, with the code `conflict`, if it is too late."""
        return await self._run_steps(self._calls.cancel(action))

    async def actions(
        self, *, status: str | None = None, run: str | None = None, limit: int | None = 200
    ) -> list[Action]:
        """Newest first."""
        return await self._run_steps(self._calls.actions(status, run, limit))

    async def token(
        self,
        tools: Iterable[str],
        *,
        ttl_seconds: int,
        max_uses: int | None = None,
        arguments: Mapping[str, Any] | None = None,
        run: str | None = None,
        request: str = "",
    ) -> Token:
        """A short-lived token that can do less than the key. Pass it as another client's `key`.

        `request` is what the user asked for, in their own words.
        """
        terms = {"ttl_seconds": ttl_seconds, "max_uses": max_uses, "arguments": dict(arguments or {}), "run": run}
        return await self._run_steps(self._calls.token(tools, request, **terms))

    async def conversation(
        self, message: str = "", *, token: str | None = None, tools: Iterable[str] = ALL_TOOLS, ttl_seconds: int = _DAY
    ) -> "AsyncConversation":
        """Open a conversation from the user's own words. With an earlier one's token, go on unless it has expired."""
        return AsyncConversation(
            self, await self._run_steps(self._calls.conversation(message, token, tools, ttl_seconds))
        )

    async def report(self, run: str, events: Iterable[Event]) -> None:
        """Add events to a run's timeline. They are never sent twice."""
        await self._run_steps(self._calls.report(run, events))

    async def close(self) -> None:
        if http := vars(self).pop("_http", None):
            await http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *details: object) -> None:
        await self.close()

    @cached_property
    def _http(self) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(limits=_LIMITS, trust_env=may_use_proxy(self.url))

    async def _run_steps(self, steps: Steps[Value]) -> Value:
        answer: httpx2.Response | httpx2.HTTPError | None = None
        while True:
            try:
                step, answer = steps.send(answer), None
            except StopIteration as end:
                value: Value = end.value
                return value
            if not isinstance(step, Request):
                await anyio.sleep(step)
                continue
            try:
                answer = await self._http.request(**self._options(step))
            except httpx2.HTTPError as error:
                answer = error


class _Conversation(_Client):
    def __init__(self, opener: _Client, token: str) -> None:
        patience, timeout = opener._calls.retry_for, opener._request_timeout
        super().__init__(opener.url, token, run=opener.run, patience=patience, request_timeout=timeout)
        self._opener = opener

    @property
    def access_token(self) -> str:
        """For a later turn, another process, or /mcp."""
        return self._key

    def _enter(self) -> Self:
        entered.set((*entered.get(), self))
        return self

    def _exit(self) -> None:
        entered.set(tuple(it for it in entered.get() if it is not self))


class Conversation(_Conversation, Secondkey):
    """A client that calls with one conversation's token. Inside its `with` block, so do the frameworks' tools."""

    _opener: Secondkey

    def add(self, message: str) -> None:
        """Add the user's next message, with the key. Raises `Refused`, with the code `not-found`, once expired."""
        self._opener._run_steps(self._calls.add_message(self._key, message))

    def __enter__(self) -> Self:
        return self._enter()

    def __exit__(self, *details: object) -> None:
        self._exit()

    def __reduce__(self) -> tuple[Any, ...]:
        """Sent to another process, it leaves the key behind."""
        return partial(Secondkey, run=self.run), self._identity

    @property
    def _http(self) -> httpx2.Client:
        return self._opener._http


class AsyncConversation(_Conversation, AsyncSecondkey):
    """As `Conversation`."""

    _opener: AsyncSecondkey

    async def add(self, message: str) -> None:
        await self._opener._run_steps(self._calls.add_message(self._key, message))

    async def __aenter__(self) -> Self:
        return self._enter()

    async def __aexit__(self, *details: object) -> None:
        self._exit()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(AsyncSecondkey, run=self.run), self._identity

    @property
    def _http(self) -> httpx2.AsyncClient:
        return self._opener._http


def _after_fork() -> None:
    """On a connection that two processes share, one could read the other's answer."""
    for client in list(_connected):
        vars(client).pop("_http", None)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
