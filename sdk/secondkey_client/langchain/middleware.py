"""Reporting a run's events, and keeping its conversation."""

import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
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
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.runtime import Runtime
from langgraph.types import Command

from secondkey_client import conversations
from secondkey_client.clients import Secondkey
from secondkey_client.langchain.inputs import conversation_of_invocation, user_message
from secondkey_client.langchain.state import MARK, field_of, run_label, thread_id
from secondkey_client.reporting import Reporter
from secondkey_client.toolbox import RUN, in_thread

_CONVERSATION = "secondkey_conversation"
_ToolResult = ToolMessage | Command[Any]


class _State(AgentState[Any]):
    secondkey_run: NotRequired[Annotated[str, PrivateStateAttr]]
    secondkey_conversation: NotRequired[Annotated[str, PrivateStateAttr]]


class SecondkeyMiddleware(AgentMiddleware[Any, Any, Any]):
    """Reports each run's model and tool calls, under the same label as its actions.

    For an agent with `context: token`, it also gives each thread a token, and passes on the user's messages.
    """

    state_schema = _State

    def __init__(self, client: Secondkey | None = None, *, text: bool = False) -> None:
        """`text` adds the model's words, error messages, and every tool's arguments and result, secrets and all."""
        self.reporter = Reporter(client or Secondkey(), text=text)

    def before_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any]:
        run = run_label(self.reporter.client) or str(uuid4())
        self.reporter.add(run, "run.started", framework="langchain")
        return {RUN: run, **self._begin_turn(state)}

    async def abefore_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any]:
        begin = partial(self.before_agent, state, runtime)
        return await in_thread(begin) if self._keeps_conversation() else begin()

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
        with self._reporting_errors(request.state), conversations.running(self._conversation(request.state)):
            return self._tool_answered(request, handler(self._tool_called(request)))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_ToolResult]]
    ) -> _ToolResult:
        with self._reporting_errors(request.state), conversations.running(self._conversation(request.state)):
            return self._tool_answered(request, await handler(self._tool_called(request)))

    def _keeps_conversation(self) -> bool:
        client = self.reporter.client
        return conversations.is_per_token(client) and conversations.current(client) is None

    def _begin_turn(self, state: Any) -> dict[str, str]:
        if self._keeps_conversation() and (conversation := conversation_of_invocation(self.reporter.client)):
            conversation.send()
            return {}
        message = None if conversations.is_nested() else user_message()
        # A subgraph's state is new at each turn, so it goes by its thread alone.
        by_thread = message is None and thread_id() is not None
        saved = field_of(state, _CONVERSATION) or ("" if by_thread else str(uuid4()))
        if (conversation := self._conversation({_CONVERSATION: saved})) is None:
            return {}
        conversation.add(message or "")
        conversation.send()
        return {_CONVERSATION: conversation.saved(thread_id()) or saved}

    def _conversation(self, state: Any) -> conversations.KeptConversation | None:
        saved, thread = field_of(state, _CONVERSATION) or "", thread_id()
        if not self._keeps_conversation():
            return None
        if not saved and thread is None:
            return conversation_of_invocation(self.reporter.client)
        conversation = conversations.kept(self.reporter.client, (thread, saved))
        conversation.restore(saved, thread)
        return conversation

    def _run(self, state: Any) -> str:
        return run_label(self.reporter.client, state) or "unlabelled"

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
        message = next((it for it in response.result if isinstance(it, AIMessage)), AIMessage(""))
        names = (getattr(request.model, name, None) for name in ("model_name", "model"))
        model = message.response_metadata.get("model_name") or next((it for it in names if isinstance(it, str)), None)
        usage: Mapping[str, Any] = message.usage_metadata or {}
        self.reporter.add(
            self._run(request.state),
            "model.call",
            model=model or type(request.model).__name__,
            input_tokens=usage.get("input_tokens"),
            output_tokens=usage.get("output_tokens"),
            duration_ms=round((time.monotonic() - began) * 1000),
            tool_calls=[it["name"] for it in message.tool_calls],
            text=message.text or None,
        )
        return response

    def _tool_called(self, request: ToolCallRequest) -> ToolCallRequest:
        call = request.tool_call
        run = self._run(request.state)
        self.reporter.add(run, "tool.call", tool=call["name"], call_id=call["id"], arguments=call["args"])
        return request

    def _tool_answered(self, request: ToolCallRequest, result: _ToolResult) -> _ToolResult:
        call, details = request.tool_call, dict[str, Any]()
        if isinstance(result, ToolMessage):
            metadata = field_of(result.artifact, MARK)
            status = field_of(metadata, "status") or ("succeeded" if result.status == "success" else "failed")
            details = {"action": field_of(metadata, "action"), "status": status, "text": result.text}
        self.reporter.add(self._run(request.state), "tool.result", tool=call["name"], call_id=call["id"], **details)
        return result
