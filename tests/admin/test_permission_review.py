import re

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from agents.models import Agent
from policies.models import Grant, PolicyVersion
from tests.admin.forms import words_of
from tests.harness.inprocess import LocalAgent

PAGE = "/admin/permissions/"


def about(admin, agent):
    admin.client.force_login(admin.user)
    return words_of(admin.get(PAGE), f"agent-{Agent.objects.get(name=agent).pk}")


def idle_tools(admin, agent):
    rows = re.split(r" (?=\w+ (?:read|write) always)", about(admin, agent))
    return [row.split()[0] for row in rows if "unused for 30 days" in row]


def test_a_grant_is_marked_once_it_has_gone_unused_for_30_days(admin, bot, other_bot, later):
    bot.message()
    later(days=29)
    bot.refund(1)
    used = timezone.now()
    assert idle_tools(admin, "bot") == []
    later(days=2)
    assert idle_tools(admin, "bot") == ["get_order", "send_message"]
    assert idle_tools(admin, "other-bot") == ["refund"]
    assert f"never {used.day} {used:%b %Y} send_message" in about(admin, "bot")


def test_it_shows_conditions_expiry_and_growth(world, admin):
    grants = [{"tool": "refund", "when": "args.amount < 5"}, {"tool": "get_order", "expires_at": "2020-02-03"}]
    world.change("agents", "new-bot", grants=grants[:1])
    world.change("tools", "refund", description="No grant changes.")
    world.change("agents", "new-bot", grants=grants)
    shown = about(admin, "new-bot")
    assert re.search("2 grants from 0 on.*no effect The grant expired.*3 Feb 2020.*refund write args.amount < 5", shown)
    assert re.search(r"Grants over time: 0 on [^;]*; 1 on [^;]*; 2 on [^;]*\.", admin.get(PAGE).text)


def test_it_flags_an_agent_only_while_it_has_all_three_capabilities(world, admin):
    world.change("tools", "get_order", labels=["private"])
    assert "outsider" not in about(admin, "bot")
    world.add("tools", **world.item("tools", "get_order") | {"name": "read_ticket", "labels": ["untrusted"]})
    reads = [{"tool": "get_order"}, {"tool": "read_ticket"}]
    world.change("agents", "bot", grants=[*reads, {"tool": "send_message"}])
    named = (
        "private data with get_order. It reads untrusted text with read_ticket. It writes outward with send_message."
    )
    assert named in about(admin, "bot")
    assert "1 agent could be led to leak data: bot" in words_of(admin.get(PAGE))
    world.change("agents", "bot", grants=[*reads, {"tool": "send_message", "expires_at": "2020-01-01"}])
    assert "outsider" not in about(admin, "bot")


def test_one_click_revokes(world, admin, reviewer, bot):
    approved = bot.refund(1)
    address = f"{PAGE}{Grant.objects.get(agent__name='bot', tool__name='refund').pk}/revoke/"
    assert f'action="{address}"' in admin.get(PAGE).text
    assert (admin.get(address).status_code, reviewer.post(address, follow=True).status_code) == (405, 403)
    assert "bot may no longer propose refund" in admin.post(address, follow=True).text
    assert "already revoked" in admin.post(address, follow=True).text
    latest = PolicyVersion.objects.latest("number")
    assert (latest.number, latest.actor) == (2, f"user:{admin.user.pk}")
    assert bot.send("refund", {"customer_id": "c", "amount": 1}).status_code == 403
    world.work()
    assert bot.status(approved) == "cancelled"


def test_the_queries_do_not_grow_with_the_fleet(world, admin):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert admin.get(PAGE).status_code == 200
        return len(captured)

    few = queries()
    for number in range(4):
        world.add("agents", name=f"bot-{number}", owner="owner", grants=[{"tool": "refund"}, {"tool": "get_order"}])
        LocalAgent(f"bot-{number}").refund(1 + number)
    assert queries() == few
