"""Which of the due actions a worker's threads get."""

from types import SimpleNamespace

import pytest

from approvals.worker.run_queue import Due, RunQueue

pytestmark = pytest.mark.embedded


def policy(agents, connectors):
    """Each connector has one tool of the same name."""
    spec = SimpleNamespace(facts={})
    tools = {name: SimpleNamespace(connector=SimpleNamespace(name=name), spec=spec) for name in connectors}
    return SimpleNamespace(agents=range(agents), connectors=connectors, tools=tools)


def started(queue, rules, agent_id, tool):
    for number in range(20):
        queue.add(Due(number, agent_id, tool))
    return len(list(iter(lambda: queue.take(rules), None)))


def test_a_lone_agent_has_every_thread():
    assert started(RunQueue(8), policy(1, ["shop"]), 1, "shop") == 8


def test_threads_are_kept_for_other_agents_and_for_an_agents_other_connectors():
    queue, rules = RunQueue(8), policy(2, ["shop"])
    assert [started(queue, rules, agent_id, "shop") for agent_id in (1, 2)] == [6, 2]
    queue, rules = RunQueue(8), policy(2, ["shop", "mailer"])
    assert [started(queue, rules, *it) for it in [(1, "shop"), (1, "mailer"), (2, "shop")]] == [5, 1, 2]


def test_agents_and_their_tools_take_turns_and_each_tool_keeps_its_order():
    queue, rules, order = RunQueue(1), policy(2, ["shop", "mailer"]), []
    for name in ("a1", "a2", "a3", "a1"):
        queue.add(Due(name, 1, "shop"))
    for due in (Due("mail", 1, "mailer"), Due("b1", 2, "shop"), Due("b2", 2, "shop")):
        queue.add(due)
    while due := queue.take(rules):
        order.append(due.action_id)
        queue.finish(due, was_served=True)
    assert order == ["a1", "b1", "mail", "b2", "a2", "a3"]
