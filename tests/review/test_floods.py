import re

import pytest

from agents.models import Halt
from approvals.models import Action, Review
from tests.harness.inprocess import LocalPerson

FLOOD = "/floods/bot/refund/"


def flood(agent, count, start=0, amount=50_000):
    items = [
        {"tool": "refund", "arguments": {"customer_id": f"c-{n}", "amount": amount}}
        for n in range(start, start + count)
    ]
    return [action for at in range(0, count, 100) for action in agent.batch(*items[at : at + 100])]


def item(action):
    return f"{action['id']}:{action['digest']}"


@pytest.mark.slow
def test_a_thousand_refunds_are_one_card_and_one_decision(world, bot, other_bot, reviewer, receiver):
    first, *_ = flood(bot, 1000)
    bystander = other_bot.refund(45_000, "someone-else")
    queue = reviewer.get("/queue/").context
    assert [(it.agent, it.count, it.totals) for it in queue["floods"]] == [("bot", 1000, {"USD": 50_000_000})]
    assert [str(row.action.pk) for row in queue["rows"]] == [bystander["id"]]

    reply = reviewer.post(f"{FLOOD}decide/", {"decision": "deny-and-halt", "comment": "Stop."}, follow=True)
    world.work()
    assert "Denied: 1,000 actions." in reply.text
    assert (Action.objects.filter(status="denied").count(), Review.objects.count(), receiver.calls) == (1000, 1000, [])
    assert (bot.read(first)["comment"], Halt.objects.get().name, other_bot.status(bystander)) == (
        "Stop.",
        "bot",
        "pending",
    )


def test_only_a_burst_is_collapsed_and_it_stays_collapsed(settings, bot, later):
    settings.FLOOD_COUNT = 4
    for number in range(6):
        flood(bot, 1, number)
        later(minutes=3)
    assert LocalPerson("reviewer").get("/queue/").context["floods"] == []
    flood(bot, 5, 10)
    later(hours=5)
    reviewer = LocalPerson("reviewer")
    assert [it.count for it in reviewer.get("/queue/").context["floods"]] == [11]
    assert len(reviewer.get("/queue/?agent=bot&tool=refund").context["rows"]) == 11


def test_the_card_gives_the_spread_and_the_outliers(bot, reviewer):
    flood(bot, 60, amount=15_000)
    (odd,) = flood(bot, 1, 60, amount=99_000)
    card = reviewer.get(FLOOD).context
    spread, plot = card["spreads"][0]
    assert dict(spread.figures) == {"Total": 999_000, "Smallest": 15_000, "Median": 15_000, "Largest": 99_000}
    assert ([bar.title for bar in plot.rects], [str(it.pk) for it in card["outliers"]]) == (["60", "1"], [odd["id"]])


def test_bulk_approval_covers_only_the_listed_ids_and_digests(world, bot, reviewer, receiver):
    world.change("tools", "refund", editable=["amount"])
    listed, edited, unlisted = flood(bot, 3)
    LocalPerson("owner").edit(edited, amount=60_000)
    (arrival,) = flood(bot, 1, 3)
    reply = reviewer.post(f"{FLOOD}decide/", {"decision": "approve", "item": [item(listed), item(edited)]}, follow=True)
    world.work()
    assert [bot.status(it) for it in (listed, edited, unlisted, arrival)] == ["succeeded"] + ["pending"] * 3
    assert ("Approved: 1 action." in reply.text, "Left 1 action alone" in reply.text, len(receiver.calls)) == (
        True,
        True,
        1,
    )


@pytest.mark.parametrize("keys", [{"step_up": True}, {"approvals": 2}, {"reviewers": "finance"}])
def test_it_is_not_offered_where_step_up_or_several_approvals_are_needed(world, bot, reviewer, keys):
    world.add("rules", name="more", tools=["refund"], outcome="review", **keys)
    (action,) = flood(bot, 1)
    assert 'name="item"' not in reviewer.get(FLOOD).text
    assert reviewer.post(f"{FLOOD}decide/", {"decision": "approve", "item": item(action)}).status_code == 403


@pytest.mark.parametrize("fields", [{}, {"decision": "approve"}, {"decision": "approve", "item": "x"}])
def test_an_unclear_bulk_decision_is_refused(bot, reviewer, fields):
    (action,) = flood(bot, 1)
    assert (reviewer.post(f"{FLOOD}decide/", fields).status_code, bot.status(action)) == (400, "pending")


def test_only_what_waits_for_ones_own_groups_is_denied(bot, reviewer, admin):
    (mine,), (theirs,) = flood(bot, 1), flood(bot, 1, 1, amount=500_000)
    assert admin.post(f"{FLOOD}decide/", {"decision": "deny-and-halt"}).status_code == 403
    reviewer.post(f"{FLOOD}decide/", {"decision": "deny"})
    assert (bot.status(mine), bot.status(theirs), Halt.objects.exists()) == ("denied", "pending", False)
    assert bot.refund(50_000, "c-0")["status"] == "denied"


def test_a_repeat_is_not_offered_and_a_plain_denial_leaves_later_arrivals(bot, reviewer, later):
    (first,), (repeat,) = flood(bot, 1), flood(bot, 1)
    page = reviewer.get(FLOOD).text
    assert (item(first) in page, item(repeat) in page) == (True, False)
    later(seconds=1)
    (arrival,) = flood(bot, 1, 1)
    reviewer.post(f"{FLOOD}decide/", {"decision": "deny", "as_of": re.search(r'"as_of" value="(.*?)"', page)[1]})
    assert [bot.status(action) for action in (first, repeat, arrival)] == ["denied", "denied", "pending"]


def test_the_rest_of_a_flood_stays_one_card_and_later_single_actions_do_not(settings, bot, reviewer, later):
    settings.FLOOD_COUNT = 5
    actions = flood(bot, 6)
    later(seconds=1)
    reply = reviewer.post(f"{FLOOD}decide/", {"decision": "approve", "item": [item(it) for it in actions[:3]]})
    reviewer.deny(actions[3])
    assert (reply.url, [it.count for it in reviewer.get("/queue/").context["floods"]]) == (FLOOD, [2])

    reviewer.post(f"{FLOOD}decide/", {"decision": "deny"})
    again = reviewer.post(f"{FLOOD}decide/", {"decision": "deny-and-halt"})
    assert (again.status_code, "The agent was not halted." in again.text) == (409, True)
    later(seconds=1)
    flood(bot, 2, 10)
    assert reviewer.get("/queue/").context["floods"] == []


def test_actions_that_are_decided_as_they_come_are_no_flood(settings, bot, reviewer, later):
    settings.FLOOD_COUNT = 4
    flood(bot, 2)
    for number in range(2, 8):
        later(seconds=1)
        reviewer.deny(*flood(bot, 1, number))
        later(seconds=1)
    assert reviewer.get("/queue/").context["floods"] == []
