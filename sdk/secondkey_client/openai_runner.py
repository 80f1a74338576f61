"""Running an OpenAI agent in a conversation. Hooks cannot: they see a run's input only mixed with its history."""

from collections.abc import Hashable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import Any
from uuid import uuid4

from agents import Agent, Runner, RunResult, RunResultStreaming, RunState, TResponseInputItem, get_current_span

from secondkey_client import conversations
from secondkey_client.clients import Secondkey
from secondkey_client.messages import text_of

_Input = str | list[TResponseInputItem] | RunState[Any]
_NAME = "_secondkey_name"


class SecondkeyRunner:
    """As `Runner`. With `context: token`, it gives each session a token, and passes on the user's message."""

    def __init__(self, client: Secondkey | None = None) -> None:
        self._client = client or Secondkey()
        if not isinstance(self._client, Secondkey):
            raise TypeError("Give a Secondkey, not an AsyncSecondkey: it serves async agents too.")

    async def run(self, starting_agent: Agent[Any], input: _Input, **options: Any) -> RunResult:
        with self._turn(input, options):
            return await Runner.run(starting_agent, input, **options)

    def run_sync(self, starting_agent: Agent[Any], input: _Input, **options: Any) -> RunResult:
        with self._turn(input, options):
            return Runner.run_sync(starting_agent, input, **options)

    def run_streamed(self, starting_agent: Agent[Any], input: _Input, **options: Any) -> RunResultStreaming:
        with self._turn(input, options):
            return Runner.run_streamed(starting_agent, input, **options)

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
