"""Resuming a thread that paused for a person, in any process."""

import time
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel
from langgraph.types import Command, Interrupt, StateSnapshot

from secondkey_client.actions import StillPending
from secondkey_client.clients import Secondkey
from secondkey_client.errors import Unreachable
from secondkey_client.langchain.state import MARK
from secondkey_client.toolbox import DEFAULT_WAIT, in_thread

_Graph = Pregel[Any, Any, Any, Any]


def pauses(graph: _Graph, config: RunnableConfig) -> list[dict[str, Any]]:
    """What a thread is paused on: for each call its `tool`, and its action's id (`action`), `url` and `status`."""
    return [it.value for it in _interrupts(graph.get_state(config))]


def resume(
    graph: _Graph, config: RunnableConfig, client: Secondkey | None = None, *, timeout: float | None = None, **more: Any
) -> Any:
    """Wait for a paused thread's actions and continue, until it ends or is interrupted by something else.

    Returns the graph's output; `more` goes to its `invoke`. After `timeout` seconds it raises `StillPending`.
    Whatever it raises, the thread can be resumed again.
    """
    waiter, state = _Waiter(client or Secondkey(), timeout), graph.get_state(config)
    output = state.values
    while found := _interrupts(state):
        while not waiter.is_ready(found):
            pass
        output = graph.invoke(_resume_command(found), config, **more)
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
        output = await graph.ainvoke(_resume_command(found), config, **more)
        state = await graph.aget_state(config := _latest(config))
    return output


def _latest(config: RunnableConfig) -> RunnableConfig:
    settings = {k: it for k, it in config["configurable"].items() if k != "checkpoint_id"}
    return {**config, "configurable": settings}


def _interrupts(state: StateSnapshot) -> list[Interrupt]:
    found = (it for task in state.tasks if not task.result for it in task.interrupts)
    return [it for it in found if isinstance(it.value, dict) and it.value.get("type") == MARK]


def _resume_command(found: list[Interrupt]) -> Command[Any]:
    """It resumes with False, so that no other interrupt in the same node can mistake it for an approval."""
    return Command(resume={it.id: False for it in found})


class _Waiter:
    def __init__(self, client: Secondkey, timeout: float | None) -> None:
        self._client, self._was_unanswered = client, False
        self._deadline = time.monotonic() + (float("inf") if timeout is None else timeout)

    def is_ready(self, found: list[Interrupt]) -> bool:
        """Each wait is short, so that no thread is left behind for long when a task is cancelled."""
        ids = [it.value["action"] for it in found]
        if self._was_unanswered and None in ids:
            raise Unreachable("Secondkey gave no answer to a paused call. Resume the thread again later.")
        for action_id in filter(None, ids):
            action = self._client.wait(action_id, min(max(self._deadline - time.monotonic(), 0), DEFAULT_WAIT))
            if not action.done:
                if time.monotonic() >= self._deadline:
                    raise StillPending(action)
                return False
        self._was_unanswered = None in ids
        return True
