"""What the application handed to a graph. Its state cannot tell, since summaries and tools add user messages too."""

from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, HumanMessage, convert_to_messages
from langchain_core.runnables import ensure_config
from langchain_core.tracers.context import register_configure_hook

from secondkey_client.messages import text_of

_of_graph: dict[UUID | None, str] = {}
_of_node: dict[UUID | None, str] = {}


class _InputWatcher(BaseCallbackHandler):
    """Keeps the user's message for each run that has no parent, and for that run's own nodes."""

    run_inline = ignore_llm = ignore_chat_model = True

    def on_chain_start(
        self, serialized: Any, inputs: Any, *, run_id: UUID, parent_run_id: UUID | None = None, **more: Any
    ) -> None:
        if parent_run_id is None:
            _of_graph[run_id] = _last_user_message(inputs)
        elif parent_run_id in _of_graph:
            _of_node[run_id] = _of_graph[parent_run_id]

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **more: Any) -> None:
        _of_graph.pop(run_id, None)
        _of_node.pop(run_id, None)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **more: Any) -> None:
        self.on_chain_end(None, run_id=run_id)


@cache
def watch_inputs() -> None:
    """From now on, for every run in this process."""
    watcher = _InputWatcher()
    register_configure_hook(ContextVar("secondkey_inputs", default=watcher), inheritable=True)


def user_message() -> str | None:
    """Inside a node. None unless the application itself invoked that node's graph."""
    return _of_node.get(getattr(ensure_config().get("callbacks"), "parent_run_id", None))


def _last_user_message(inputs: Any) -> str:
    """Only the last, because those before it may be an earlier run's output."""
    given: Any = inputs.get("messages") if isinstance(inputs, Mapping) else None
    with suppress(ValueError, NotImplementedError):
        *earlier, last = convert_to_messages(given if isinstance(given, list) else [given])
        # Whatever has been in a graph's state has an id.
        is_handed_back = last.id and any(isinstance(it, AIMessage) for it in earlier)
        if isinstance(last, HumanMessage) and not is_handed_back and "lc_source" not in last.additional_kwargs:
            return text_of(last.content)
    return ""
