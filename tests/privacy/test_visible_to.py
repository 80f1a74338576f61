"""Who sees an action, and who may halt, supervise and write notes."""

import pytest

from agents.models import Agent, Halt
from audit.models import Event
from tests.harness.inprocess import LocalPerson


@pytest.fixture
def outsider(world):
    world.add_person("outsider", "marketing")
    return LocalPerson("outsider")


def sees(person, action):
    found = {action["id"] in person.get(f"/history/?tool={action['tool']}").text}
    found.add({200: True, 404: False}[person.get(f"/actions/{action['id']}/").status_code])
    (answer,) = found
    return answer


def test_a_tool_is_seen_by_those_whom_it_can_ask_and_by_visible_to(world, bot, reviewer, treasurer, admin, outsider):
    world.add_person("auditor", "auditors")
    refund, message = bot.refund(500), bot.message()
    people = [reviewer, admin, LocalPerson("auditor"), treasurer, outsider]
    assert [sees(it, refund) for it in people] == [True, True, True, True, False]
    assert [sees(it, message) for it in people] == [True, True, True, False, False]
    world.change("tools", "send_message", visible_to=["marketing"])
    assert [sees(outsider, it) for it in (refund, message)] == [False, True]
    assert outsider.review(message, "approve").status_code == 403


@pytest.mark.parametrize("keys", [{"reviewers": "marketing"}, {"escalate_to": "marketing", "escalate_after": "1h"}])
def test_a_rule_shows_its_tools_to_the_groups_that_it_asks(world, bot, outsider, keys):
    world.add("rules", name="campaigns", tools=["send_message"], when="args.to == 'all'", outcome="review", **keys)
    assert [sees(outsider, it) for it in (bot.refund(500), bot.message())] == [False, True]


def test_a_group_that_an_earlier_policy_asked_keeps_the_action_until_it_ends(world, bot, treasurer, controller):
    action = bot.refund(5_000_00)
    world.item("tools", "refund")["tiers"][2] |= {"reviewers": "reviewers", "approvals": 1}
    world.apply()
    assert sees(treasurer, action)
    treasurer.deny(action)
    assert not sees(controller, action)


def test_someone_with_no_work_sees_a_notice_and_halts_nothing(world, bot, outsider):
    action = bot.refund(500)
    world.change("tools", "refund", visible_to=["marketing"])
    assert "No action is ever sent to a group of yours" in outsider.get("/halts/").text
    for target in ("all:", "agent:bot", "tool:refund", "zone:default"):
        reply = outsider.post("/halts/start/", {"target": target, "reason": "Because"})
        assert (reply.status_code, "No action is ever sent" in reply.text) == (403, True)
    assert outsider.post("/fleet/bot/mode/", {"mode": "supervised", "reason": "Because"}).status_code == 403
    assert outsider.follow_up(action, "notes", note="Mine").status_code == 403
    assert 'name="note"' not in outsider.page(action)
    assert (Halt.objects.count(), Agent.objects.filter(mode="supervised").count()) == (0, 0)


def test_people_halt_only_what_they_decide_some_of(bot, treasurer):
    def halts(target):
        return treasurer.post("/halts/start/", {"target": target, "reason": "Because"}).status_code == 302

    assert treasurer.follow_up(bot.refund(500), "notes", note="Mine").status_code == 302
    assert not any(map(halts, ["tool:send_message", "agent:new-bot"]))
    assert all(map(halts, ["tool:refund", "agent:other-bot", "zone:default", "all:"]))


def test_each_export_is_an_audit_event_that_names_no_value(bot, treasurer):
    refund, message = bot.refund(500, "c-77"), bot.message()
    exported = b"".join(treasurer.get("/history/export/")).decode()
    assert (refund["id"] in exported, message["id"] in exported) == (True, False)
    treasurer.get("/history/export/?subject=c-77")
    events = Event.objects.filter(kind="history.exported", actor=f"user:{treasurer.user.pk}").order_by("seq")
    assert [it.data for it in events] == [{"filters": []}, {"filters": ["subject"]}]
