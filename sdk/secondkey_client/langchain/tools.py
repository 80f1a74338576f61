"""The granted tools, each call with an idempotency key that its replays share."""

import threading
from collections import Counter
from functools import lru_cache, partial
from typing import Annotated, Any

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.prebuilt import InjectedState
from langgraph.runtime import ExecutionInfo, get_runtime
from langgraph.types import interrupt

from secondkey_client.clients import Secondkey
from secondkey_client.langchain.state import MARK, configurable, field_of, run_label
from secondkey_client.toolbox import DEFAULT_WAIT, Offer, Toolbox, digest, in_thread

_counting = threading.Lock()


def granted_tools(
    client: Secondkey | None = None, *, wait: float = DEFAULT_WAIT, pause: bool = False
) -> list[BaseTool]:
    """A call waits up to `wait` seconds, and then tells the model that its action is pending.

    With `pause`, a graph that has a checkpointer is interrupted instead, as soon as a person is needed.
    """
    toolbox = Toolbox(client or Secondkey(), wait)
    return [_tool(toolbox, offer, pause) for offer in toolbox.offers]


class _Tool(StructuredTool):
    def _to_args_and_kwargs(self, tool_input: Any, tool_call_id: str | None) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """The model's arguments stay in one value: as keywords, `config` and the like would be lost to LangChain's."""
        if not isinstance(tool_input, dict):
            return (tool_input, tool_call_id, None), {}
        given = dict(tool_input)
        state = given.pop("secondkey_graph_state", None)
        return (given, tool_call_id, state), {}


def _tool(toolbox: Toolbox, offer: Offer, pause: bool) -> BaseTool:
    def call(given: Any, call_id: str | None, secondkey_graph_state: Annotated[Any, InjectedState]) -> Any:
        state, settings = secondkey_graph_state, configurable()
        can_pause = pause and offer.verb != "cancel" and bool(settings.get(CONFIG_KEY_CHECKPOINTER))
        place = _place(state, call_id, [offer.name, repr(given)])
        outcome = toolbox.use(offer, given, place=place, run=run_label(toolbox.client, state), can_pause=can_pause)
        while can_pause and outcome.is_open:
            # This returns once for each earlier resumption, whose value counts for nothing, and then raises.
            interrupt({"type": MARK, "tool": offer.tool or offer.name, **outcome.facts})
        if call_id is None:
            return outcome.words
        return ToolMessage(
            outcome.words,
            tool_call_id=call_id,
            name=offer.name,
            status="success" if outcome.is_success else "error",
            artifact={MARK: outcome.facts},
        )

    async def acall(given: Any, call_id: str | None, secondkey_graph_state: Annotated[Any, InjectedState]) -> Any:
        return await in_thread(partial(call, given, call_id, secondkey_graph_state))

    return _Tool(name=offer.name, description=offer.description, args_schema=offer.schema, func=call, coroutine=acall)


def _place(state: Any, call_id: str | None, call: object) -> object:
    """What a replay of this call shares with it, and no other call does. A provider's ids alone will not do."""
    try:
        task = get_runtime().execution_info
    except (RuntimeError, AttributeError):
        task = None
    if task is None:
        return None
    if state is None:  # A node of the author's own, which may make the same call twice.
        with _counting:
            made, same = _calls_made_in(task), digest([call_id, call])
            made[same] += 1
            return [task.thread_id, task.task_id, call_id, made[same]]
    # A task's id changes when a thread's state is edited or forked. Those of its messages do not.
    asking = (
        _ids_of_asking(field_of(state, "messages"), call_id) if configurable().get(CONFIG_KEY_CHECKPOINTER) else None
    )
    return [task.thread_id, asking or task.task_id, call_id]


@lru_cache(maxsize=4096)
def _calls_made_in(attempt: ExecutionInfo) -> Counter[str]:
    return Counter()


def _ids_of_asking(messages: Any, call_id: str | None) -> list[str] | None:
    """Of the message that asks for this call, and of the one before, whose id is not the provider's."""
    for index in reversed(range(1, len(messages) if isinstance(messages, list) else 0)):
        message = messages[index]
        if isinstance(message, ToolMessage) and message.tool_call_id == call_id:
            return None
        if isinstance(message, AIMessage):
            before = getattr(messages[index - 1], "id", None)
            asks = any(it["id"] == call_id for it in message.tool_calls)
            return [before, message.id] if asks and before and message.id else None
    return None
