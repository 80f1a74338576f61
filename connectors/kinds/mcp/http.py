"""MCP's Streamable HTTP transport."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field

import httpx2
from mcp import types
from mcp.shared.inbound import MCP_PROTOCOL_VERSION_HEADER

from connectors.kinds.http.replies import RETRYABLE_STATUSES
from connectors.kinds.mcp.transports import SECONDS_TO_CLOSE, Answer, Attempt, Message, NoAnswer, Transport, parse
from core import outbound
from core.connections import Route

_SESSION_ID = "mcp-session-id"
_EVENTS = "text/event-stream"
_HEADERS = {
    "user-agent": "Secondkey",
    "accept": f"application/json, {_EVENTS}",
    "accept-encoding": "identity",
    "content-type": "application/json",
}
_PRINTABLE = re.compile(r"[\x20-\x7e]+")
_FAILED_RESUMPTIONS = 2
_UNKNOWN_SESSION = re.compile(r"session( id)? not found|(no valid|no such|invalid|unknown)( or expired)? session")
_LONGEST_NOTICE = 1024


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    route: Route

    def transport(self) -> Transport:
        return HttpTransport(self)


@dataclass
class _Position:
    """Where a stream of events can be resumed, and after how many seconds."""

    event_id: str = ""
    pause: float = 1


class HttpTransport(Transport):
    has_streams = True

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._session_id = self._version = ""

    def ask(self, request: Message, attempt: Attempt) -> Answer:
        attempt.status, attempt.has_expired, position = 0, False, _Position()
        self._version = request.headers.get(MCP_PROTOCOL_VERSION_HEADER, "")
        attempt.sent |= request.is_call
        try:
            with self._send("POST", request.headers, request.encoded(), attempt.deadline, request.is_write) as response:
                self._check(response, request, attempt)
                if self._session_id and attempt.status in (400, 404):  # The protocol asks for 404. Many give 400.
                    return self._read_refusal(response, request, attempt)
                if answer := self._read(response, request, attempt, position):
                    return answer
        except outbound.NotSent as error:
            attempt.sent = False
            raise attempt.fail(str(error), is_misconfigured=isinstance(error, outbound.Misconfigured)) from None
        except outbound.NoReply:
            pass
        return self._resume(request, attempt, position)

    def tell(self, message: Message, attempt: Attempt) -> None:
        self._version = message.headers.get(MCP_PROTOCOL_VERSION_HEADER, self._version)
        is_opening = message.content.get("method") == "notifications/initialized"
        try:
            with self._send("POST", {}, message.encoded(), attempt.deadline) as response:
                # A server that missed this one may list fewer tools, and those would be taken for gone.
                if is_opening and (response.status_code in RETRYABLE_STATUSES or response.is_server_error):
                    self._check(response, message, attempt)
                    raise NoAnswer
        except (outbound.NotSent, outbound.NoReply) as error:
            if is_opening:
                raise attempt.fail(str(error)) from None

    def close(self, deadline: float) -> None:
        if self._session_id:
            deadline = min(deadline, time.monotonic() + SECONDS_TO_CLOSE)
            with suppress(outbound.NotSent, outbound.NoReply), self._send("DELETE", {}, None, deadline):
                pass

    def _send(
        self, method: str, headers: Mapping[str, str], body: bytes | None, deadline: float, is_write: bool = False
    ) -> AbstractContextManager[httpx2.Response]:
        known = {_SESSION_ID: self._session_id, MCP_PROTOCOL_VERSION_HEADER: self._version}
        session = {name: value for name, value in known.items() if value}
        return outbound.stream(
            method,
            self._endpoint.url,
            headers={**_HEADERS, **self._endpoint.headers, **session, **headers},
            body=body,
            deadline=deadline,
            route=self._endpoint.route,
            is_read=not is_write,
            peer="The server",
        )

    def _check(self, response: httpx2.Response, request: Message, attempt: Attempt) -> None:
        attempt.status, attempt.had_session = response.status_code, bool(self._session_id)
        # The status alone is not enough for a write: the session could have ended while that was running.
        attempt.has_expired = attempt.status == 404 and attempt.had_session and not request.is_write
        if response.status_code >= 400:
            attempt.retry_after = outbound.retry_after(response.headers)
        elif response.status_code >= 300:
            raise attempt.fail(f"The server answered {response.status_code}; no redirect is followed.")
        elif request.content["method"] == "initialize" and _PRINTABLE.fullmatch(response.headers.get(_SESSION_ID, "")):
            self._session_id = response.headers[_SESSION_ID]
        if response.headers.get("content-encoding", "identity").lower() != "identity":
            raise attempt.fail("The server compressed its reply, although it was asked not to.", is_misconfigured=True)

    def _read_refusal(self, response: httpx2.Response, request: Message, attempt: Attempt) -> Answer:
        """It may be about the session. Some servers say that in plain text."""
        body = b"".join(map(attempt.count, response.iter_raw()))
        error = parse(body, request)
        if isinstance(error, types.JSONRPCError):
            # With no id, or a made-up one, it is for a request that was not read.
            words, is_unread = error.error.message.lower(), str(error.id) != str(request.content["id"])
        else:
            words, is_unread = body.decode("latin-1").lower() if len(body) <= _LONGEST_NOTICE else "", False
        if "session" in words and (is_unread or not request.is_write):
            attempt.has_expired = True
        elif _UNKNOWN_SESSION.search(words):
            attempt.has_expired = self._refuses_ping(request, attempt)  # Or the tool ran, and means another session.
        if not isinstance(error, types.JSONRPCError):
            raise NoAnswer
        return error

    def _refuses_ping(self, request: Message, attempt: Attempt) -> bool:
        ping = Attempt(attempt.deadline)
        with suppress(NoAnswer):
            self.ask(Message({"id": f"ping-{request.content['id']}", "method": "ping"}, request.headers), ping)
        return ping.has_expired

    def _read(self, response: httpx2.Response, request: Message, attempt: Attempt, at: _Position) -> Answer | None:
        chunks = map(attempt.count, response.iter_raw())
        media_type = response.headers.get("content-type", "").lower()
        if response.status_code == 202:
            return None
        if media_type.startswith("application/json"):
            messages = iter([parse(b"".join(chunks), request)])
        elif media_type.startswith(_EVENTS) and response.is_success:
            messages = (parse(data, request) for data in _events(chunks, response.request, at))
        else:
            return None
        for incoming in messages:
            if incoming is None:
                raise NoAnswer
            if isinstance(incoming, types.JSONRPCError):
                return incoming  # It has no id if the server refused the request unread.
            if response.is_success and (answer := self._answer_in(incoming, request, attempt)):
                return answer
        return None

    def _resume(self, request: Message, attempt: Attempt, position: _Position) -> Answer:
        """A server may end a stream early, and have the client ask for the rest."""
        failures = 0
        while _PRINTABLE.fullmatch(position.event_id) and failures < _FAILED_RESUMPTIONS:
            time.sleep(max(min(position.pause, attempt.deadline - time.monotonic()), 0))
            failures += 1
            with (
                suppress(outbound.NotSent, outbound.NoReply),
                self._send("GET", {"last-event-id": position.event_id}, None, attempt.deadline) as response,
            ):
                if response.is_success and response.headers.get("content-type", "").lower().startswith(_EVENTS):
                    if answer := self._read(response, request, attempt, position):
                        return answer
                    failures = 0
        raise NoAnswer


def _events(chunks: Iterator[bytes], request: httpx2.Request, position: _Position) -> Iterator[str]:
    response = httpx2.Response(200, headers={"content-type": _EVENTS}, content=chunks, request=request)
    for event in httpx2.EventSource(response, max_event_size=None):
        position.event_id = event.id or position.event_id
        if event.retry is not None:
            position.pause = min(max(event.retry, 10), 3_600_000) / 1000
        if event.event == "message" and event.data:
            yield event.data
