"""The OpenAI Agents SDK: the granted tools as function tools, hooks that report a run's events, and a runner."""

import json
import time
import weakref
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

from agents import (
    Agent,
    FunctionTool,
    ItemHelpers,
    Model,
    ModelResponse,
    RunContextWrapper,
    RunHooks,
    Tool,
    ToolOutputImage,
    ToolOutputText,
)
from agents.tool_context import ToolContext
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage

from secondkey_client import conversations, decimals
from secondkey_client.clients import Secondkey
from secondkey_client.content import Image
from secondkey_client.openai_runner import SecondkeyRunner, calls_of_runs
from secondkey_client.reporting import Reporter
from secondkey_client.toolbox import (
    DEFAULT_WAIT,
    RUN,
    ModelTool,
    Toolbox,
    ToolOutcome,
    in_thread,
    label,
    withdrawn_if_cancelled,
)
from secondkey_client.withdrawing import Call

__all__ = ["DistinctCallIds", "SecondkeyHooks", "SecondkeyRunner", "granted_tools"]

_RUN_INFO_KEY = "secondkey"
_Context = RunContextWrapper[Any]
_Item = TypeVar("_Item")
_outcomes: weakref.WeakKeyDictionary[_Context, ToolOutcome] = weakref.WeakKeyDictionary()
_labels: dict[int, str] = {}
"""By the identity of a run's `Usage`, which is all that its contexts and its nested runs share."""
_open_runs: ContextVar[set[str] | None] = ContextVar("secondkey_open_runs", default=None)


def granted_tools(client: Secondkey | None = None, *, wait: float = DEFAULT_WAIT) -> list[Tool]:
    """A call waits up to `wait` seconds, and then tells the model that its action is pending."""
    toolbox = Toolbox(client or Secondkey(), wait)
    return [_tool(toolbox, model_tool) for model_tool in toolbox.model_tools]


def _tool(toolbox: Toolbox, model_tool: ModelTool) -> FunctionTool:
    async def is_enabled(context: _Context, agent: object) -> bool:
        await _store_run_info(toolbox.client, context)  # Only here does a tool get the run's own context.
        return True

    async def invoke(context: ToolContext[Any], text: str) -> str | list[ToolOutputText | ToolOutputImage]:
        if model_tool.verb == "propose" and decimals.would_round(text):
            _outcomes[context] = toolbox.refused(model_tool, decimals.TOO_LONG)
            return _outcomes[context].words
        try:
            given = json.loads(text or "{}")
        except (ValueError, RecursionError):
            given = None
        # Within a run, the SDK never uses one call id for two calls.
        replay_id = [info["id"], context.tool_call_id] if (info := _run_info(context)) else None
        own_ids = info.setdefault("actions", []) if info and conversations.is_per_token(toolbox.client) else []
        run = _run(toolbox.client, context)
        call = Call(toolbox.client)
        for calls in calls_of_runs.get() if model_tool.verb == "propose" else ():
            calls.append(call)
        work = partial(toolbox.call, model_tool, given, replay_id=replay_id, run=run, own_ids=own_ids, call=call)
        with conversations.running(_conversation(toolbox.client, context)):
            outcome = _outcomes[context] = await withdrawn_if_cancelled(work, call)
        if outcome.action is not None and outcome.action.id not in own_ids:
            own_ids.append(outcome.action.id)
        return list(map(_output, outcome.parts)) or outcome.words

    # Strict mode would make every optional argument required.
    return FunctionTool(
        model_tool.name,
        model_tool.description,
        model_tool.schema,
        invoke,
        strict_json_schema=False,
        is_enabled=is_enabled,
    )


def _output(part: str | Image) -> ToolOutputText | ToolOutputImage:
    if isinstance(part, str):
        return ToolOutputText(text=part)
    return ToolOutputImage(image_url=f"data:{part.media_type};base64,{part.base64}")


async def _store_run_info(client: Secondkey, context: _Context) -> None:
    """A `RunState` has no id of its own, so put one in an unused field that is saved with it."""
    if context.tool_input is None:
        is_nested = isinstance(context, ToolContext)
        context.tool_input = {_RUN_INFO_KEY: {"id": str(uuid4()), "run": _run(client, context), "is_nested": is_nested}}
    if conversation := _conversation(client, context):
        if conversation.is_due:
            conversation.is_due = False  # First, so that only one of the tools waits for it.
            await in_thread(conversation.send)
        if (info := _run_info(context)) and (saved := conversation.saved()):
            info["conversation"] = saved


def _conversation(client: Secondkey, context: _Context) -> conversations.KeptConversation | None:
    """A resumed run goes on in the one that was saved with it."""
    conversation, saved = conversations.current(client), (_run_info(context) or {}).get("conversation")
    if conversation is None and saved and conversations.is_per_token(client):
        conversation = conversations.kept(client, saved)
    if not isinstance(conversation, conversations.KeptConversation):
        return None
    conversation.restore(saved or "")
    return conversation


def _run_info(context: _Context) -> dict[str, Any] | None:
    info = context.tool_input.get(_RUN_INFO_KEY) if isinstance(context.tool_input, dict) else None
    return info if isinstance(info, dict) and info.keys() >= {"id", "run", "is_nested"} else None


def _run(client: Secondkey, context: _Context) -> str:
    own, usage = context.context, id(context.usage)
    given = own.get(RUN) if isinstance(own, Mapping) else getattr(own, RUN, None)
    run = label((_run_info(context) or {}).get("run"), given, client.run, _labels.get(usage)) or str(uuid4())
    if usage not in _labels:
        _labels[usage] = run
        weakref.finalize(context.usage, _labels.pop, usage, None)
    return run


class SecondkeyHooks(RunHooks[Any]):
    """Reports each run's model and tool calls, under the same label as its actions. One serves any number of runs."""

    def __init__(self, client: Secondkey | None = None, *, text: bool = False) -> None:
        """`text` adds the model's words, error messages, and every tool's arguments and result, secrets and all."""
        self.reporter = Reporter(client or Secondkey(), text=text)
        self._model_called_at: weakref.WeakKeyDictionary[_Context, float] = weakref.WeakKeyDictionary()

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Put it around a run, since the SDK has no hook for an error. The error is raised as before."""
        runs: set[str] = set()
        token = _open_runs.set(runs)
        try:
            yield
        except Exception as error:
            for run in runs:
                self.reporter.failed(run, error)
            raise
        finally:
            _open_runs.reset(token)

    async def on_llm_start(self, context: _Context, agent: Agent[Any], system_prompt: Any, input_items: Any) -> None:
        await _store_run_info(self.reporter.client, context)
        run, info = self._run(context), _run_info(context)
        if info and not info["is_nested"] and not info.get("has_started"):
            info["has_started"] = True
            self.reporter.add(run, "run.started", framework="openai-agents", agent=agent.name)
        self._model_called_at[context] = time.monotonic()

    async def on_llm_end(self, context: _Context, agent: Agent[Any], response: ModelResponse) -> None:
        now, model = time.monotonic(), agent.model.inner if isinstance(agent.model, DistinctCallIds) else agent.model
        name = getattr(model, "model", model)
        texts = (ItemHelpers.extract_text(it) for it in response.output if isinstance(it, ResponseOutputMessage))
        self.reporter.add(
            self._run(context),
            "model.call",
            model=name if name is None or isinstance(name, str) else type(model).__name__,
            input_tokens=response.usage.input_tokens,
            output_tokens=response.usage.output_tokens,
            duration_ms=round((now - self._model_called_at.get(context, now)) * 1000),
            tool_calls=[it.name for it in response.output if isinstance(it, ResponseFunctionToolCall)],
            text="\n".join(filter(None, texts)) or None,
        )

    async def on_tool_start(self, context: _Context, agent: Agent[Any], tool: Tool) -> None:
        arguments = getattr(context, "tool_arguments", None)
        try:
            arguments = json.loads(arguments or "null")
        except (ValueError, RecursionError):
            arguments = str(arguments)
        call_id = getattr(context, "tool_call_id", None)
        self.reporter.add(self._run(context), "tool.call", tool=tool.name, call_id=call_id, arguments=arguments)

    async def on_tool_end(self, context: _Context, agent: Agent[Any], tool: Tool, result: object) -> None:
        metadata = outcome.metadata if (outcome := _outcomes.get(context)) else {}
        self.reporter.add(
            self._run(context),
            "tool.result",
            tool=tool.name,
            call_id=getattr(context, "tool_call_id", None),
            action=metadata.get("action"),
            status=metadata.get("status"),
            text=outcome.words if outcome else result,
        )

    async def on_agent_end(self, context: _Context, agent: Agent[Any], output: Any) -> None:
        if (info := _run_info(context)) and not info["is_nested"]:
            run = self._run(context)
            self.reporter.add(run, "run.ended")
            (_open_runs.get() or set()).discard(run)

    def _run(self, context: _Context) -> str:
        run = _run(self.reporter.client, context)
        if (runs := _open_runs.get()) is not None:
            runs.add(run)
        return run


class DistinctCallIds(Model):
    """Wraps a model whose provider repeats call ids, and gives each call a new one.

    Without it, the SDK ends a run in which an id comes again, or skips the call if its arguments are the same too.
    """

    def __init__(self, inner: Model) -> None:
        self.inner = inner

    async def get_response(self, *args: Any, **kwargs: Any) -> ModelResponse:
        response = await self.inner.get_response(*args, **kwargs)
        return replace(response, output=[_with_call_id(it, _call_id()) for it in response.output])

    async def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        ids: defaultdict[int, str] = defaultdict(_call_id)
        async for event in self.inner.stream_response(*args, **kwargs):
            if event.type == "response.output_item.added" or event.type == "response.output_item.done":
                yield event.model_copy(update={"item": _with_call_id(event.item, ids[event.output_index])})
            elif event.type == "response.completed":
                output = [_with_call_id(it, ids[index]) for index, it in enumerate(event.response.output)]
                yield event.model_copy(update={"response": event.response.model_copy(update={"output": output})})
            else:
                yield event

    def get_default_model_settings(self) -> Any:
        return self.inner.get_default_model_settings()

    def get_retry_advice(self, request: Any) -> Any:
        return self.inner.get_retry_advice(request)

    async def close(self) -> None:
        await self.inner.close()


def _call_id() -> str:
    return uuid4().hex[:9]  # Some providers take nine letters and digits, and nothing else.


def _with_call_id(item: _Item, call_id: str) -> _Item:
    return item.model_copy(update={"call_id": call_id}) if isinstance(item, ResponseFunctionToolCall) else item
