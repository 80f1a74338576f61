"""What a call reads must not grow with history. SQLite's steps are counted, and the rows that PostgreSQL reads."""

import tracemalloc
from collections import Counter
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection

from agents.models import Agent, Token
from approvals.lifecycle.context import context_of
from approvals.models import Action
from core import clock
from core.statements import insert
from monitoring.models import RunEvent
from policies.versions import current_policy
from secondkey.maintenance import expired_tokens
from tests.api.test_budgets import over_mcp
from tests.scale.test_large_history import rows_read_by
from tests.units.test_statements import stored

COPIES = 60
ORDER, REFUND = {"order_id": "1"}, {"customer_id": "c", "amount": 1}
RULE = '"secret" in context.labels || context.actions.exists(a, a.tool == "never")'


def costs_of(work):
    """By statement. The search index is left out, since it merges its segments from time to time."""
    costs, running = Counter(), [""]

    def measure(execute, statement, values, many, context):
        running[0] = statement
        if connection.vendor == "postgresql" and statement.lstrip().startswith("SELECT") and "approvals_" in statement:
            costs[statement] += rows_read_by(statement, values)
        return execute(statement, values, many, context)

    count_steps = getattr(connection.connection, "set_progress_handler", lambda handler, every: None)
    count_steps(lambda: costs.update(running), 1)
    try:
        with connection.execute_wrapper(measure):
            work()
    finally:
        count_steps(None, 0)
    return Counter({statement: cost for statement, cost in costs.items() if "approvals_searchentry" not in statement})


def grown(before, after):
    return {
        statement: (before[statement], cost) for statement, cost in after.items() if cost >= before[statement] + COPIES
    }


@pytest.mark.parametrize("scope", ["agent", "token"])
def test_no_statement_of_a_call_reads_more_as_history_grows(world, bot, tampering, scope):
    world.item("tools", "get_order")["labels"] = ["private"]
    world.item("tools", "send_message")["labels"] = ["secret"]
    world.item("agents", "bot")["context"] = scope
    world.add("rules", name="r", when=RULE, outcome="deny")
    tools = ("get_order", "refund", "send_message")
    veteran, newcomer = bot.token(*tools, max_uses=10**6), bot.token(*tools)
    read, write = veteran.propose("get_order", ORDER), veteran.propose("refund", REFUND)
    world.work()
    pending, unanswered, repeated = veteran.message("1"), veteran.message("2"), veteran.propose("refund", REFUND)
    veteran.cancel(unanswered), veteran.cancel(repeated)
    Action.objects.filter(pk=write["id"]).update(counted_at=clock.now() - timedelta(days=400))
    patterns = [stored(Action.objects.get(pk=it["id"])) for it in (read, write, pending, unanswered, repeated)]

    def calls():
        for caller in (veteran, newcomer):
            assert caller.get("/api/v1/tools").json()["results"]
            for action in (caller.message(str(uuid4())), caller.propose("refund", REFUND)):
                assert caller.cancel(action).json()["status"] == "cancelled"
            action = {"id": str(over_mcp(caller, "get_order", ORDER).action.pk)}
            world.deliver(action)
            assert caller.status(action) == "succeeded"
            assert caller.get("/api/v1/actions?limit=1").json()["results"]

    measured = []
    for _ in range(2):
        insert([Action(**pattern | {"id": uuid4()}) for pattern in patterns for _ in range(COPIES)])
        if connection.vendor == "postgresql":
            connection.connection.execute("ANALYZE approvals_action; SET LOCAL enable_seqscan = off")
        measured.append(costs_of(calls))
    assert grown(*measured) == {}


@pytest.mark.embedded
def test_deleting_a_token_reads_no_other_tokens_actions_or_events(bot, later, tampering):
    bot.token("refund").refund(1)
    action, token = stored(Action.objects.get()), stored(Token.objects.get()) | {"kept_at": clock.now()}
    event = {"agent_id": action["agent_id"], "token_id": token["id"], "created_at": clock.now()}
    measured = []
    for _ in range(2):
        insert([Action(**action | {"id": uuid4()}) for _ in range(COPIES)])
        insert([Token(**token | {"hash": uuid4().hex}) for _ in range(COPIES)])
        insert([RunEvent(**event) for _ in range(COPIES)])
        unused = bot.token("refund")
        later(hours=2)
        measured.append(costs_of(expired_tokens.step))
        assert "not known" in unused.get("/api/v1/tools").json()["detail"]
    assert grown(*measured) == {}


def test_a_context_loads_no_large_arguments(world, bot, reviewer):
    world.item("tools", "refund")["editable"] = ["note"]
    world.add("rules", name="free", tools=["send_message"], outcome="allow")
    edited = bot.propose("refund", {"customer_id": "c", "amount": 45_000, "note": "x" * 30_000})
    assert reviewer.edit(edited, note="Shorter.").status_code == 302
    bot.message("x" * 500_000)
    world.work()
    policy, agent = current_policy(), Agent.objects.get(name="bot")
    tracemalloc.start()
    context = context_of(policy, agent, None, ["actions"], clock.now())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert context.actions == [{"tool": "refund", "args": bot.read(edited)["arguments"]}, {"tool": "send_message"}]
    assert peak < 250_000
    Action.objects.update(has_large_arguments=None)  # As an earlier release stored them.
    assert context_of(policy, agent, None, ["actions"], clock.now()) == context
