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
from secondkey_client.content import Image
from secondkey_client.conversations import running
from secondkey_client.langchain.inputs import calls_of_invocation, conversation_of_invocation, watch_inputs
from secondkey_client.langchain.state import MARK, configurable, field_of, run_label
from secondkey_client.toolbox import DEFAULT_WAIT, ModelTool, Toolbox, digest, withdrawn_if_cancelled
from secondkey_client.withdrawing import Call

_counter_lock = threading.Lock()


def granted_tools(
    client: Secondkey | None = None, *, wait: float = DEFAULT_WAIT, pause: bool = False
) -> list[BaseTool]:
    """A call waits up to `wait` seconds, and then tells the model that its action is pending.

    With `pause`, a graph that has a checkpointer is interrupted instead, as soon as a person is needed.
    """
    toolbox = Toolbox(client or Secondkey(), wait)
    watch_inputs()
    return [_tool(toolbox, model_tool, pause) for model_tool in toolbox.model_tools]


class _Tool(StructuredTool):
    def _to_args_and_kwargs(self, tool_input: Any, tool_call_id: str | None) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """The model's arguments stay in one value: as keywords, `config` and the like would be lost to LangChain's."""
        if not isinstance(tool_input, dict):
            return (tool_input, tool_call_id, None), {}
        given = dict(tool_input)
        state = given.pop("secondkey_graph_state", None)
        return (given, tool_call_id, state), {}


def _tool(toolbox: Toolbox, model_tool: ModelTool, pause: bool) -> BaseTool:
    def answer(given: Any, call_id: str | None, state: Any, call: Call) -> Any:
        settings = configurable()
        can_pause = pause and model_tool.verb != "cancel" and bool(settings.get(CONFIG_KEY_CHECKPOINTER))
        replay_id = _replay_id(state, call_id, [model_tool.name, repr(given)])
        run, own_ids = run_label(toolbox.client, state), _action_ids(field_of(state, "messages"))
        with (
            running(conversation_of_invocation(toolbox.client)),
            calls_of_invocation().including(call, is_proposal=model_tool.verb == "propose"),
        ):
            outcome = toolbox.call(
                model_tool, given, replay_id=replay_id, run=run, can_pause=can_pause, own_ids=own_ids, call=call
            )
        while can_pause and outcome.is_open:
            call.is_settled |= not call.is_cancelled  # The action is to outlive this run.
            # This returns once for each earlier resumption, whose value is ignored, and then raises.
            interrupt({"type": MARK, "tool": model_tool.tool or model_tool.name, **outcome.metadata})
        content: Any = list(map(_content_block, outcome.parts)) or outcome.words
        if call_id is None:
            return content
        return ToolMessage(
            content,
            tool_call_id=call_id,
            name=model_tool.name,
            status="success" if outcome.is_success else "error",
            artifact={MARK: outcome.metadata},
        )

    def invoke(given: Any, call_id: str | None, secondkey_graph_state: Annotated[Any, InjectedState]) -> Any:
        return answer(given, call_id, secondkey_graph_state, Call(toolbox.client))

    async def ainvoke(given: Any, call_id: str | None, secondkey_graph_state: Annotated[Any, InjectedState]) -> Any:
        call, calls = Call(toolbox.client), calls_of_invocation()
        work = partial(answer, given, call_id, secondkey_graph_state, call)
        return await withdrawn_if_cancelled(work, call, lambda: not calls.is_pausing_or_over)

    return _Tool(
        name=model_tool.name,
        description=model_tool.description,
        args_schema=model_tool.schema,
        func=invoke,
        coroutine=ainvoke,
    )


def _content_block(part: str | Image) -> dict[str, str]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image", "base64": part.base64, "mime_type": part.media_type}


def _action_ids(messages: Any) -> list[str]:
    """From the results' artifacts, which no model writes."""
    results = (it for it in messages if isinstance(it, ToolMessage)) if isinstance(messages, list) else ()
    return [action for it in results if (action := field_of(field_of(it.artifact, MARK), "action"))]


def _replay_id(state: Any, call_id: str | None, call: object) -> object:
    """A value that only this call and its replays share. A provider's call id is not enough, since it can repeat."""
    try:
        task = get_runtime().execution_info
    except (RuntimeError, AttributeError):
        task = None
    if task is None:
        return None
    if state is None:  # A node of the author's own, which may make the same call twice.
        with _counter_lock:
            made, same = _calls_made_in(task), digest([call_id, call])
            made[same] += 1
            return [task.thread_id, task.task_id, call_id, made[same]]
    # A task's id changes when a thread's state is edited or forked. Those of its messages do not.
    is_checkpointed = configurable().get(CONFIG_KEY_CHECKPOINTER)
    message_ids = _calling_message_ids(field_of(state, "messages"), call_id) if is_checkpointed else None
    return [task.thread_id, message_ids or task.task_id, call_id]


@lru_cache(maxsize=4096)
def _calls_made_in(attempt: ExecutionInfo) -> Counter[str]:
    return Counter()


def _calling_message_ids(messages: Any, call_id: str | None) -> list[str] | None:
    """The ids of the message that makes this call and of the one before it, whose id is not from the provider."""
    for index in reversed(range(1, len(messages) if isinstance(messages, list) else 0)):
        message = messages[index]
        if isinstance(message, ToolMessage) and message.tool_call_id == call_id:
            return None
        if isinstance(message, AIMessage):
            before = getattr(messages[index - 1], "id", None)
            asks = any(it["id"] == call_id for it in message.tool_calls)
            return [before, message.id] if asks and before and message.id else None
    return None
