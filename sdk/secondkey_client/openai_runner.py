"""Running an OpenAI agent in a conversation. Hooks cannot: they see a run's input only mixed with its history."""

import asyncio
from collections.abc import Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

from agents import Agent, Runner, RunResult, RunResultStreaming, RunState, TResponseInputItem, get_current_span

from secondkey_client import conversations
from secondkey_client.clients import Secondkey
from secondkey_client.messages import text_of
from secondkey_client.withdrawing import Call, withdraw_all

_Input = str | list[TResponseInputItem] | RunState[Any]
_NAME = "_secondkey_name"
calls_of_runs: ContextVar[tuple[list[Call], ...]] = ContextVar("secondkey_calls_of_runs", default=())
"""For each run that this code is inside, the calls that proposed something."""


class SecondkeyRunner:
    """As `Runner`, but a run that is cancelled withdraws all of its open actions.

    With `context: token`, it also gives each session a token, and passes on the user's message.
    """

    def __init__(self, client: Secondkey | None = None) -> None:
        self._client = client or Secondkey()
        if not isinstance(self._client, Secondkey):
            raise TypeError("Give a Secondkey, not an AsyncSecondkey: it serves async agents too.")

    async def run(self, starting_agent: Agent[Any], input: _Input, **options: Any) -> RunResult:
        with self._turn(input, options), _withdrawing():
            return await Runner.run(starting_agent, input, **options)

    def run_sync(self, starting_agent: Agent[Any], input: _Input, **options: Any) -> RunResult:
        with self._turn(input, options), _withdrawing():
            return Runner.run_sync(starting_agent, input, **options)

    def run_streamed(self, starting_agent: Agent[Any], input: _Input, **options: Any) -> RunResultStreaming:
        with self._turn(input, options), _withdrawing() as calls:
            result = Runner.run_streamed(starting_agent, input, **options)

        def withdraw_if_cancelled(task: asyncio.Task[Any]) -> None:
            if task.cancelled() and result.final_output is None and not result.interruptions:
                withdraw_all(calls, wait=False)

        if result.run_loop_task:
            result.run_loop_task.add_done_callback(withdraw_if_cancelled)
        return result

    def _turn(self, given: _Input, options: Mapping[str, Any]) -> AbstractContextManager[None]:
        client = self._client
        if not conversations.is_per_token(client) or conversations.current(client):
            return conversations.running(None)
        session = options.get("session")
        name = options.get("conversation_id") if session is None else _name_of(session)
        conversation = conversations.kept(client, name) if name else conversations.KeptConversation(client)
        if not isinstance(given, RunState):
            conversation.add("" if _is_nested() else _users_words(given))
        return conversations.running(conversation)


@contextmanager
def _withdrawing() -> Iterator[list[Call]]:
    """A tool sees only its own call cancelled, and not a run that is cancelled after the call has said "not yet"."""
    calls: list[Call] = []
    before = calls_of_runs.set((*calls_of_runs.get(), calls))
    try:
        yield calls
    except (asyncio.CancelledError, KeyboardInterrupt) as error:
        withdraw_all(calls, wait=isinstance(error, KeyboardInterrupt))
        raise
    finally:
        calls_of_runs.reset(before)


def _is_nested() -> bool:
    """Every tool, guardrail and handoff runs in a span, even with tracing off."""
    return conversations.is_nested() or get_current_span() is not None


def _users_words(given: str | list[TResponseInputItem]) -> str:
    """Of a history, only the last item, because a user's message in an earlier run's output may be a summary."""
    if isinstance(given, str):
        return given
    items: list[Mapping[str, Any]] = [it if isinstance(it, Mapping) else {} for it in given]
    is_history = any(it.get("role") not in ("user", "system", "developer") for it in items)
    new = items[-1:] if is_history else items
    return "\n\n".join(text_of(it.get("content")) for it in new if it.get("role") == "user")


def _name_of(session: Any) -> Hashable:
    """A session in memory is only ever this object, and OpenAI's own has no id until it has been used."""
    place = str(getattr(session, "db_path", ""))
    if place != ":memory:" and not hasattr(session, _NAME):
        with suppress(ValueError):
            return "session", place, session.session_id
    name: str = vars(session).setdefault(_NAME, str(uuid4()))
    return name
