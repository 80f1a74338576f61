"""Keeps each owner's sessions with MCP servers between calls. A session serves one call at a time."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from connectors.kinds.base import Call, Outcome, Owner, Probe
from connectors.kinds.http.replies import RETRYABLE_STATUSES
from connectors.kinds.mcp import outcomes
from connectors.kinds.mcp.client import McpClient, ServerError
from connectors.kinds.mcp.http import Endpoint
from connectors.kinds.mcp.stdio import Command
from connectors.kinds.mcp.transports import SECONDS_TO_CLOSE, Attempt, NoAnswer
from connectors.scrubber import Scrubber
from core.pool import IdlePool

IDLE_SECONDS = 300
LIFETIME_SECONDS = 3600


@dataclass(frozen=True)
class Setup:
    """Everything that a session is opened with, the credential included. It serves no call with another setup."""

    connector: str
    server: Command | Endpoint
    protocol: Literal["auto", "legacy"]
    max_reply_bytes: int
    may_keep: bool


@dataclass
class _Session:
    setup: Setup
    owner: Owner | None
    client: McpClient
    is_open: bool = False
    opened_at: float = field(default_factory=time.monotonic)
    matched_pins: dict[str, Any] = field(default_factory=dict)
    """By the name of each tool that was called in it."""

    def has_matched(self, call: Call) -> bool:
        return bool(self.matched_pins.get(call.request["tool"]) == call.request["pinned"])

    def close(self, deadline: float) -> None:
        self.client.close(deadline)


idle_over_http = IdlePool(_Session.close, seconds=IDLE_SECONDS, size=256, per_owner=32)
idle_programs = IdlePool(_Session.close, seconds=IDLE_SECONDS, size=16, per_owner=8)


def run(setup: Setup, request: Call | Probe, scrubber: Scrubber) -> tuple[Outcome, int]:
    """The outcome, and the last HTTP status. A probe lists the tools, in a session of its own."""
    owner = None
    if isinstance(request, Call):
        owner = request.owner if setup.may_keep else None
        for pool in (idle_over_http, idle_programs):
            pool.expire(lambda it: it.setup.connector == setup.connector and it.setup != setup)
        if owner and (kept := _pool_of(setup).take(owner.agent_id, lambda it: (it.owner, it.setup) == (owner, setup))):
            outcome, attempt = _use(kept, request, scrubber)
            is_busy = attempt.status in RETRYABLE_STATUSES or attempt.status >= 500
            saw_change = outcome.has_changed and kept.has_matched(request)
            if (attempt.sent and not attempt.has_expired) or is_busy or saw_change or attempt.is_late:
                return outcome, attempt.status
            # The session may have ended, or its list of tools may be older than the pin. A new one decides.
    for _ in range(2):
        outcome, attempt = _use(_Session(setup, owner, McpClient(setup.server.transport())), request, scrubber)
        if not attempt.has_expired:
            break
    return outcome, attempt.status


def _use(session: _Session, request: Call | Probe, scrubber: Scrubber) -> tuple[Outcome, Attempt]:
    """Only a session that answered its call is kept, so no late answer can reach another call."""
    attempt, client, setup, outcome = Attempt(request.deadline), session.client, session.setup, None
    try:
        with suppress(NoAnswer, ServerError):
            if not session.is_open:
                client.open(attempt, is_legacy=setup.protocol == "legacy")
                session.is_open = True
            if isinstance(request, Call):
                outcome = outcomes.of_call(client, request, attempt, scrubber, setup.max_reply_bytes)
                if attempt.sent:
                    session.matched_pins[request.request["tool"]] = request.request["pinned"]
            else:
                outcome = outcomes.of_listing(client, attempt, scrubber)
        return outcome or outcomes.without_answer(attempt), attempt
    finally:
        is_young = time.monotonic() < session.opened_at + LIFETIME_SECONDS
        if session.owner and outcome and attempt.sent and is_young:
            _pool_of(setup).put(session.owner.agent_id, session)
        elif isinstance(setup.server, Endpoint) and time.monotonic() + SECONDS_TO_CLOSE > request.deadline:
            idle_over_http.close_later(session)  # The call has no time left to tell the server.
        elif client.timed_out_id:
            session.close(time.monotonic() + SECONDS_TO_CLOSE)  # The program needs a moment to stop its work.
        else:
            session.close(request.deadline)


def _pool_of(setup: Setup) -> IdlePool[_Session]:
    return idle_programs if isinstance(setup.server, Command) else idle_over_http
