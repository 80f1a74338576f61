"""One agent's damaged rows hold up no halt, revocation or change of policy."""

import pytest
from django.db import connection

from agents.models import Key, Scope
from approvals.lifecycle import canceller, halting, states
from approvals.models import Action
from audit.actors import COMMAND_LINE
from core import clock


def corrupt(agent, column):
    """PostgreSQL stores only valid text."""
    value = "CAST(x'ff' AS TEXT)" if connection.vendor == "sqlite" else "'?'"
    first = Action.objects.filter(agent__name=agent).order_by("created_at").values_list("created_at", flat=True)[0]
    with connection.cursor() as cursor:
        at = connection.ops.adapt_datetimefield_value(first)
        cursor.execute(f"UPDATE approvals_action SET {column} = {value} WHERE created_at = %s", [at])


@pytest.mark.parametrize("amount", [100, 45_000])
@pytest.mark.parametrize(
    "halted", [{"scope": Scope.AGENT, "name": "other-bot"}, {"scope": Scope.ZONE, "name": "default"}]
)
def test_a_corrupt_tool_blocks_neither_a_halt_nor_its_lifting(bot, other_bot, tampering, amount, halted):
    bot.refund(amount)
    action = other_bot.refund(100, "c-2")
    corrupt("bot", "tool")
    halting.halt(**halted, reason="A drill.", actor=COMMAND_LINE)
    canceller.step()
    halting.resume(**halted, actor=COMMAND_LINE)
    assert other_bot.codes(action) == ["halted"]


@pytest.mark.parametrize("column", ["tool", "trace"])
def test_a_corrupt_action_blocks_no_change_of_policy(world, bot, tampering, column):
    _, action = bot.refund(45_000), bot.refund(45_000, "c-2")
    corrupt("bot", column)
    world.change("tools", "refund", tiers=[{"currency": "USD", "up_to": "10.00", "outcome": "allow"}])
    assert (world.add("zones", name="other").version.number, bot.status(action)) == (3, "denied")


def test_an_error_with_one_agent_keeps_a_worker_from_no_other(bot, other_bot, monkeypatch):
    bot.refund(100)
    other_bot.refund(100, "c-2"), other_bot.refund(45_000, "c-3")
    monkeypatch.setattr(halting, "_CHUNKS_CANCELLED", 0)
    halting.halt(scope=Scope.TOOL, name="refund", reason="A drill.", actor=COMMAND_LINE)
    Key.objects.update(revoked_at=clock.now())
    cancel = states.cancel
    monkeypatch.setattr(
        states, "cancel", lambda tx, *given, **named: 1 / 0 if tx.agent.name == "bot" else cancel(tx, *given, **named)
    )
    with pytest.raises(ZeroDivisionError):
        canceller.step()
    ended = Action.objects.filter(agent__name="other-bot").order_by("created_at")
    assert [action.reasons[0]["code"] for action in ended] == ["halted", "key-revoked"]
