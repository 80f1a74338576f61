"""LangChain and LangGraph: the granted tools, a run's events, and a pause that outlives the process."""

import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Annotated, Any, NotRequired
from uuid import uuid4

from langchain.agents.middleware.types import (
    AgentMiddleware,
    AgentState,
    ModelRequest,
    ModelResponse,
    PrivateStateAttr,
)
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.constants import CONFIG_KEY_CHECKPOINTER
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt import InjectedState
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.pregel import Pregel
from langgraph.runtime import ExecutionInfo, Runtime, get_runtime
from langgraph.types import Command, Interrupt, StateSnapshot, interrupt

from secondkey_client.clients import Secondkey
from secondkey_client.errors import StillPending, Unreachable
from secondkey_client.reporting import Reporter
from secondkey_client.toolbox import DEFAULT_WAIT, RUN, Offer, Toolbox, digest, in_thread, label

__all__ = ["SecondkeyMiddleware", "aresume", "granted_tools", "pauses", "resume"]

_PAUSE = "secondkey"
_ToolResult = ToolMessage | Command[Any]
_Graph = Pregel[Any, Any, Any, Any]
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
        state, settings = secondkey_graph_state, _settings()
        can_pause = pause and offer.verb != "cancel" and bool(settings.get(CONFIG_KEY_CHECKPOINTER))
        place = _place(state, call_id, [offer.name, repr(given)])
        outcome = toolbox.use(offer, given, place=place, run=_run(toolbox.client, state), can_pause=can_pause)
        while can_pause and outcome.is_open:
            # This returns once for each earlier resumption, whose value counts for nothing, and then raises.
            interrupt({"type": _PAUSE, "tool": offer.tool or offer.name, **outcome.facts})
        if call_id is None:
            return outcome.words
        return ToolMessage(
            outcome.words,
            tool_call_id=call_id,
            name=offer.name,
            status="success" if outcome.is_success else "error",
            artifact={_PAUSE: outcome.facts},
        )

    async def acall(given: Any, call_id: str | None, secondkey_graph_state: Annotated[Any, InjectedState]) -> Any:
        return await in_thread(partial(call, given, call_id, secondkey_graph_state))

    return _Tool(name=offer.name, description=offer.description, args_schema=offer.schema, func=call, coroutine=acall)


def _settings() -> Mapping[str, Any]:
    return ensure_config().get("configurable", {})


def _field(state: Any, name: str) -> Any:
    return state.get(name) if isinstance(state, Mapping) else getattr(state, name, None)


def _run(client: Secondkey, state: Any = None) -> str | None:
    """The state's comes first, since it is the same in whichever process resumes."""
    settings = _settings()
    return label(_field(state, RUN), settings.get(RUN), client.run, settings.get("thread_id"))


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
    asking = _ids_of_asking(_field(state, "messages"), call_id) if _settings().get(CONFIG_KEY_CHECKPOINTER) else None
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


def pauses(graph: _Graph, config: RunnableConfig) -> list[dict[str, Any]]:
    """What a thread is paused on: for each call its `tool`, and its action's id (`action`), `url` and `status`."""
    return [it.value for it in _interrupts(graph.get_state(config))]


def resume(
    graph: _Graph, config: RunnableConfig, client: Secondkey | None = None, *, timeout: float | None = None, **more: Any
) -> Any:
    """Wait for a paused thread's actions and carry on, until it ends or is interrupted by something else.

    Returns the graph's output; `more` goes to its `invoke`. After `timeout` seconds it raises `StillPending`.
    Whatever it raises, the thread can be resumed again.
    """
    waiter, state = _Waiter(client or Secondkey(), timeout), graph.get_state(config)
    output = state.values
    while found := _interrupts(state):
        while not waiter.is_ready(found):
            pass
        output = graph.invoke(_carry_on(found), config, **more)
        state = graph.get_state(config := _latest(config))
    return output


async def aresume(
    graph: _Graph, config: RunnableConfig, client: Secondkey | None = None, *, timeout: float | None = None, **more: Any
) -> Any:
    """As `resume`."""
    waiter, state = _Waiter(client or Secondkey(), timeout), await graph.aget_state(config)
    output = state.values
    while found := _interrupts(state):
        while not await in_thread(partial(waiter.is_ready, found)):
            pass
        output = await graph.ainvoke(_carry_on(found), config, **more)
        state = await graph.aget_state(config := _latest(config))
    return output


def _latest(config: RunnableConfig) -> RunnableConfig:
    settings = {k: it for k, it in config["configurable"].items() if k != "checkpoint_id"}
    return {**config, "configurable": settings}


def _interrupts(state: StateSnapshot) -> list[Interrupt]:
    found = (it for task in state.tasks if not task.result for it in task.interrupts)
    return [it for it in found if isinstance(it.value, dict) and it.value.get("type") == _PAUSE]


def _carry_on(found: list[Interrupt]) -> Command[Any]:
    """False, so that no other interrupt in the same node could take it for a yes."""
    return Command(resume={it.id: False for it in found})


class _Waiter:
    def __init__(self, client: Secondkey, timeout: float | None) -> None:
        self._client, self._was_unanswered = client, False
        self._ends_at = time.monotonic() + (float("inf") if timeout is None else timeout)

    def is_ready(self, found: list[Interrupt]) -> bool:
        """Each wait is short, so that no thread is left behind for long when a task is cancelled."""
        ids = [it.value["action"] for it in found]
        if self._was_unanswered and None in ids:
            raise Unreachable("Secondkey gave no answer to a paused call. Resume the thread again later.")
        for action_id in filter(None, ids):
            action = self._client.wait(action_id, min(max(self._ends_at - time.monotonic(), 0), DEFAULT_WAIT))
            if not action.done:
                if time.monotonic() >= self._ends_at:
                    raise StillPending(action)
                return False
        self._was_unanswered = None in ids
        return True


class _State(AgentState[Any]):
    secondkey_run: NotRequired[Annotated[str, PrivateStateAttr]]


class SecondkeyMiddleware(AgentMiddleware[Any, Any, Any]):
    """Reports each run's model and tool calls, under the same label as its actions."""

    state_schema = _State

    def __init__(self, client: Secondkey | None = None, *, text: bool = True) -> None:
        """Without `text`, no text, arguments or error messages are reported."""
        self.reporter = Reporter(client or Secondkey(), text=text)

    def before_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any]:
        run = _run(self.reporter.client) or str(uuid4())
        self.reporter.add(run, "run.started", framework="langchain")
        return {RUN: run}

    async def abefore_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any]:
        return self.before_agent(state, runtime)

    def after_agent(self, state: Any, runtime: Runtime[Any]) -> None:
        self.reporter.add(self._run(state), "run.ended")

    async def aafter_agent(self, state: Any, runtime: Runtime[Any]) -> None:
        self.after_agent(state, runtime)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        began = time.monotonic()
        with self._reporting_errors(request.state):
            response = handler(request)
        return self._model_answered(request, response, began)

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        began = time.monotonic()
        with self._reporting_errors(request.state):
            response = await handler(request)
        return self._model_answered(request, response, began)

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], _ToolResult]
    ) -> _ToolResult:
        with self._reporting_errors(request.state):
            return self._tool_answered(request, handler(self._tool_called(request)))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_ToolResult]]
    ) -> _ToolResult:
        with self._reporting_errors(request.state):
            return self._tool_answered(request, await handler(self._tool_called(request)))

    def _run(self, state: Any) -> str:
        return _run(self.reporter.client, state) or "unlabelled"

    @contextmanager
    def _reporting_errors(self, state: Any) -> Iterator[None]:
        try:
            yield
        except GraphBubbleUp:
            raise
        except Exception as error:
            self.reporter.failed(self._run(state), error)
            raise

    def _model_answered(
        self, request: ModelRequest[Any], response: ModelResponse[Any], began: float
    ) -> ModelResponse[Any]:
        said = next((it for it in response.result if isinstance(it, AIMessage)), AIMessage(""))
        names = (getattr(request.model, name, None) for name in ("model_name", "model"))
        model = said.response_metadata.get("model_name") or next((it for it in names if isinstance(it, str)), None)
        usage: Mapping[str, Any] = said.usage_metadata or {}
        self.reporter.add(
            self._run(request.state),
            "model.call",
            model=model or type(request.model).__name__,
            input_tokens=usage.get("input_tokens"),
            output_tokens=usage.get("output_tokens"),
            duration_ms=round((time.monotonic() - began) * 1000),
            tool_calls=[it["name"] for it in said.tool_calls],
            text=said.text or None,
        )
        return response

    def _tool_called(self, request: ToolCallRequest) -> ToolCallRequest:
        call = request.tool_call
        run = self._run(request.state)
        self.reporter.add(run, "tool.call", tool=call["name"], call_id=call["id"], arguments=call["args"])
        return request

    def _tool_answered(self, request: ToolCallRequest, result: _ToolResult) -> _ToolResult:
        call, said = request.tool_call, dict[str, Any]()
        if isinstance(result, ToolMessage):
            facts = _field(result.artifact, _PAUSE)
            status = _field(facts, "status") or ("succeeded" if result.status == "success" else "failed")
            said = {"action": _field(facts, "action"), "status": status, "text": result.text}
        self.reporter.add(self._run(request.state), "tool.result", tool=call["name"], call_id=call["id"], **said)
        return result
