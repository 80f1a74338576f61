"""What the application handed to a graph. Its state cannot tell, since summaries and tools add user messages too."""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import HumanMessage, SystemMessage, convert_to_messages
from langchain_core.runnables import ensure_config
from langchain_core.tracers.context import register_configure_hook

from secondkey_client.clients import Secondkey
from secondkey_client.conversations import KeptConversation, is_nested, is_per_token
from secondkey_client.langchain.cancelling import RunCalls
from secondkey_client.langchain.state import thread_id
from secondkey_client.messages import text_of


@dataclass
class _Invocation:
    """A run that has no parent."""

    message: str
    has_thread: bool
    nodes: set[UUID | None] = field(default_factory=set)
    conversations: dict[tuple[str, str], KeptConversation] = field(default_factory=dict)
    calls: RunCalls = field(default_factory=RunCalls)


_invocations: dict[UUID | None, _Invocation] = {}
_invocation_of: WeakValueDictionary[UUID | None, _Invocation] = WeakValueDictionary()
"""By the id of each run in it, until it ends."""


class _InputWatcher(BaseCallbackHandler):
    run_inline = ignore_llm = ignore_chat_model = True

    def on_chain_start(
        self, serialized: Any, inputs: Any, *, run_id: UUID, parent_run_id: UUID | None = None, **more: Any
    ) -> None:
        if parent_run_id is None:
            has_thread = "thread_id" in (more.get("metadata") or {})
            invocation = _Invocation("" if is_nested() else _users_words(inputs), has_thread)
            _invocation_of[run_id] = _invocations[run_id] = invocation
            invocation.calls.on_start()
        elif parent_run_id in _invocations:
            _invocations[parent_run_id].nodes.add(run_id)
        self.on_tool_start(serialized, "", run_id=run_id, parent_run_id=parent_run_id)

    def on_tool_start(
        self, serialized: Any, input_str: str, *, run_id: UUID, parent_run_id: UUID | None = None, **more: Any
    ) -> None:
        if invocation := _invocation_of.get(parent_run_id):
            _invocation_of[run_id] = invocation

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **more: Any) -> None:
        if invocation := _invocations.pop(run_id, None):
            invocation.calls.on_end()

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **more: Any) -> None:
        if invocation := _invocation_of.get(run_id):
            invocation.calls.on_error(error, is_whole_run=_invocations.pop(run_id, None) is not None)


@cache
def watch_inputs() -> None:
    """From now on, for every run in this process."""
    watcher = _InputWatcher()
    register_configure_hook(ContextVar("secondkey_inputs", default=watcher), inheritable=True)


def user_message() -> str | None:
    """Inside a node. None unless the application itself invoked that node's graph."""
    invocation = _invocation_of.get(run_id := _run_id())
    return invocation.message if invocation and run_id in invocation.nodes else None


def conversation_of_invocation(client: Secondkey) -> KeptConversation | None:
    """One for all that runs under an `invoke` with a user's message. A thread outlasts that, so it has none."""
    invocation = _invocation_of.get(_run_id())
    if not (is_per_token(client) and invocation and invocation.message) or invocation.has_thread or thread_id():
        return None
    conversation = KeptConversation(client)
    conversation.add(invocation.message)
    return invocation.conversations.setdefault(client._identity, conversation)


def calls_of_invocation() -> RunCalls:
    invocation = _invocation_of.get(_run_id())
    return invocation.calls if invocation else RunCalls()


def _run_id() -> UUID | None:
    return getattr(ensure_config().get("callbacks"), "parent_run_id", None)


def _users_words(inputs: Any) -> str:
    """Of a history, only the last message, because those before it may be an earlier run's output."""
    given: Any = inputs.get("messages") if isinstance(inputs, Mapping) else None
    try:
        *earlier, last = convert_to_messages(given if isinstance(given, list) else [given])
    except (ValueError, NotImplementedError):
        return ""
    # Whatever has been in a graph's state has an id.
    if all(isinstance(it, HumanMessage | SystemMessage) for it in (*earlier, last)):
        new = [*(it for it in earlier if not it.id), last]
    else:
        new = [] if last.id else [last]
    typed = (it for it in new if isinstance(it, HumanMessage) and "lc_source" not in it.additional_kwargs)
    return "\n\n".join(text_of(it.content) for it in typed)
