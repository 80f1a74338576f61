import pytest

from approvals.models import Action
from tests.harness.fixtures import at_once
from tests.harness.inprocess import LocalAgent
from tests.harness.receiver import answer


def limit(world, **keys):
    world.add("limits", **{"name": "cap", "tools": ["refund"], "per": "agent", "window": "1h"} | keys)


def statuses(*actions):
    return [action["status"] for action in actions]


def test_spreading_an_amount_over_customers_meets_the_limit_exactly(world, bot, other_bot):
    limit(world, max_amount="200.00", currency="USD")
    actions = [bot.refund(10_000, "a"), bot.refund(9_999, "b"), bot.refund(1, "c"), bot.refund(1, "d")]
    assert statuses(*actions, other_bot.refund(1, "e")) == ["approved"] * 3 + ["pending", "approved"]
    assert actions[-1]["reasons"] == [{"code": "limit", "message": "Needs a reviewer's approval."}]


@pytest.mark.parametrize(
    ("per", "held"), [("agent", [1, 0, 0, 0]), ("subject", [0, 1, 0, 0]), ("zone", [1, 1, 1, 0]), ("all", [1, 1, 1, 1])]
)
def test_each_scope_shares_a_limit_among_the_right_actions(world, bot, other_bot, per, held):
    world.policy["zones"] = [{"name": "away"}, {"name": "default", "accepts_from": ["away"]}]
    world.change("agents", "new-bot", zone="away", grants=[{"tool": "refund"}])
    limit(world, per=per, max_count=1, outcome="deny")
    bot.refund(1, "a")
    found = []
    for agent, customer in ((bot, "b"), (other_bot, "a"), (other_bot, "c"), (LocalAgent("new-bot"), "d")):
        probe = agent.refund(2, customer)
        agent.cancel(probe)
        found.append(probe["status"] == "denied")
    assert found == held


def test_the_window_slides_and_what_failed_or_was_denied_is_not_counted(world, bot, receiver, later):
    limit(world, max_count=2, outcome="deny")
    receiver.will(answer(400))
    for amount in (1, 2):
        bot.refund(amount)
    world.work()
    later(minutes=40)
    assert statuses(bot.refund(3), over := bot.refund(4)) == ["approved", "denied"]
    assert over["reasons"][0]["message"] == "This is over a limit. A later try may work."
    world.work()
    later(minutes=21)
    assert statuses(bot.refund(5), bot.refund(6)) == ["approved", "denied"]


def test_a_limit_on_unreviewed_actions_neither_counts_nor_stops_reviewed_ones(world, bot, reviewer):
    limit(world, max_amount="100", currency="USD", counts="unreviewed", outcome="deny")
    reviewer.approve(bot.refund(50_000, "a"))
    assert statuses(bot.refund(10_000, "b"), bot.refund(1, "c"), bot.refund(50_000, "d")) == [
        "approved",
        "denied",
        "pending",
    ]


def test_a_limit_names_its_own_reviewers_and_counts_within_a_batch(world, bot):
    limit(world, tools=["get_order", "refund"], max_count=2, reviewers="finance")
    results = bot.batch(*({"tool": "get_order", "arguments": {"order_id": str(n)}} for n in range(3)))
    assert statuses(*results) == ["approved", "approved", "pending"]
    assert Action.objects.get(pk=results[2]["id"]).groups == ["finance"]


@pytest.mark.slow
def test_totals_past_64_bits_break_nothing(world, bot):
    world.item("tools", "refund")["tiers"].append({"currency": "USD", "outcome": "review"})
    limit(world, max_amount="100", currency="USD")
    for batch in range(11):
        amounts = (2**53 - 1 - batch * 100 - n for n in range(100))
        bot.batch(*({"tool": "refund", "arguments": {"customer_id": "c-1", "amount": amount}} for amount in amounts))
    assert bot.refund(5)["status"] == "pending"


@pytest.fixture
def fleet(world):
    world.policy["agents"] += [{"name": f"racer-{n}", "grants": [{"tool": "refund"}]} for n in range(5)]
    world.apply()
    return [LocalAgent(f"racer-{n}") for n in range(5)]


@pytest.mark.django_db(transaction=True)
def test_of_fifty_refunds_of_99_at_once_from_five_agents_one_runs_unreviewed(world, fleet, receiver, settings):
    settings.LOCK_TIMEOUT = 60
    world.change("tools", "refund", repeat_window="0s")
    actions = at_once(*(lambda agent=agent: agent.refund(9_900) for agent in fleet * 10))
    world.work()
    assert (statuses(*actions).count("approved"), len(receiver.calls)) == (1, 1)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("per", ["zone", "all"])
@pytest.mark.slow
def test_a_shared_limit_is_exact_under_concurrency(world, fleet, slow_totals, per):
    limit(world, per=per, max_count=2)
    actions = at_once(*(lambda agent=agent: agent.refund(1, agent.key.prefix) for agent in fleet))
    assert statuses(*actions).count("approved") == 2


@pytest.mark.server
@pytest.mark.django_db(transaction=True)
def test_which_is_the_limit_locks_doing(world, fleet, without_locks, tampering):
    limit(world, per="all", max_count=1)
    without_locks(len(fleet))
    actions = at_once(*(lambda agent=agent: agent.refund(1, agent.key.prefix) for agent in fleet))
    assert statuses(*actions).count("approved") == len(fleet)
