"""The actions that are due in this worker. Agents take turns, and none may have every thread."""

import threading
import time
from collections import Counter
from typing import NamedTuple
from uuid import UUID

from connectors.fair_share import share_of
from policies.engine.compiled import Policy


class Due(NamedTuple):
    action_id: UUID
    agent_id: int
    tool: str


class RunQueue:
    def __init__(self, threads: int = 0) -> None:
        self.threads = threads
        """The most actions that run at once."""
        self._waiting: dict[int, dict[str, dict[UUID, None]]] = {}
        """By agent and tool, each in the order in which they are next."""
        self._running: list[Due] = []
        self._served_at: dict[int, float] = {}
        self._changed = threading.Condition()

    def add(self, due: Due) -> None:
        """One that is waiting already keeps its place."""
        with self._changed:
            self._waiting.setdefault(due.agent_id, {}).setdefault(due.tool, {})[due.action_id] = None

    def take(self, policy: Policy) -> Due | None:
        """The next that may start, of the agent with the fewest running. Pass it to `finish` afterwards."""
        with self._changed:
            if len(self._running) >= self.threads:
                return None
            running = Counter(due.agent_id for due in self._running)
            for agent_id in sorted(self._waiting, key=running.__getitem__):
                for tool in self._waiting[agent_id]:
                    if self._is_within_share(policy, agent_id, tool):
                        self._running.append(self._pop(agent_id, tool))
                        return self._running[-1]
            return None

    def _is_within_share(self, policy: Policy, agent_id: int, tool: str) -> bool:
        """Some threads are kept for other agents: of the worker's, and of those that one connector may have."""
        if len(policy.agents) < 2:
            return True
        own = [due.tool for due in self._running if due.agent_id == agent_id]
        alike = sum(_connectors(policy, it) == _connectors(policy, tool) for it in own)
        for_a_connector = share_of(self.threads) if len(policy.connectors) > 1 else self.threads
        return len(own) < share_of(self.threads) and alike < share_of(for_a_connector)

    def _pop(self, agent_id: int, tool: str) -> Due:
        """It also moves the agent, and the tool, to the back."""
        tools = self._waiting.pop(agent_id)
        action_ids = tools.pop(tool)
        del action_ids[first := next(iter(action_ids))]
        if action_ids:
            tools[tool] = action_ids
        if tools:
            self._waiting[agent_id] = tools
        return Due(first, agent_id, tool)

    def finish(self, due: Due, *, was_served: bool) -> None:
        with self._changed:
            self._running.remove(due)
            if was_served:
                self._served_at[due.agent_id] = time.monotonic()
            self._changed.notify_all()

    def in_turn(self, agent_ids: list[int]) -> list[int]:
        """Those with the fewest running come first, and then those that have gone longest without."""
        with self._changed:
            running = Counter(due.agent_id for due in self._running)
            return sorted(agent_ids, key=lambda it: (running[it], self._served_at.get(it, 0)))

    def close(self) -> None:
        """Start no more, and wait for those that are running."""
        with self._changed:
            self.threads = 0
            self._changed.wait_for(lambda: not self._running)


def _connectors(policy: Policy, name: str) -> set[str]:
    """Those that a call of this tool may wait for."""
    if (tool := policy.tools.get(name)) is None:
        return set()
    return {tool.connector.name, *(policy.tools[fact.tool].connector.name for fact in tool.spec.facts.values())}
