from importlib import import_module

import pytest
from django.apps import apps

from agents.models import Scope
from approvals.lifecycle.halting import halt
from audit.following import Backlog
from monitoring.alerts import report
from monitoring.detectors.base import DetectorFinding
from notifications import following, routing
from notifications.models import Delivery
from tests.notifications.receivers import buttons, words
from tests.notifications.test_routing import for_owner, only

pytestmark = pytest.mark.embedded


def alert(*agents, detector="mix", response="alert", incident="one"):
    return report(
        DetectorFinding(detector=detector, incident=incident, agents=agents, summary="Odd."), response=response
    )


def test_an_alert_that_halts_is_one_message_on_each_kind_of_channel(admin, hook, mailbox, slack, notify):
    hook.connect(admin), mailbox.connect(admin), slack.connect(admin)
    raised = alert("bot", response="halt")
    notify()
    alert("bot", response="halt")
    head = following.FOLLOWER.heads()["administration"]
    following.read_pages([Backlog("administration", 0, head)], routing.listeners())
    notify()
    url, title = f"https://secondkey.example/alerts/{raised.pk}/", "Alert: mix, on bot (halted)"
    (event,), (mail,), (post,) = hook.events, mailbox.mails, slack.sent()
    expected = {"id": raised.pk, "url": url, "text": title, "detector": "mix", "agents": ["bot"], "response": "halt"}
    assert (event["type"], event["data"], mail["Subject"], buttons(post)) == ("alert.raised", expected, title, {})
    for text in (mail.get_content(), words(post) + str(post["blocks"][-1])):
        assert all(part in text for part in (url, "Agent: bot", "far larger share", "until an admin resumes"))
    log = admin.get(f"/admin/notifications/delivery/{Delivery.objects.first().pk}/change/").text
    assert (f'href="/alerts/{raised.pk}/"' in log, "1 alert" in admin.get("/admin/notifications/delivery/").text) == (
        True,
        True,
    )


def test_a_breach_that_names_no_agent_goes_to_the_reviewers(admin, reviewer, mailbox, notify):
    reviewer.user.email = "sample@example.com"
    reviewer.user.save()
    mailbox.connect(admin, recipients="")
    alert(detector="verification")
    notify()
    assert (mailbox.subjects, mailbox.envelopes[0].rcpt_tos) == (["Alert: verification"], ["sample@example.com"])


def test_halts_by_people_and_rules_are_announced_and_no_webhook_has_the_reason(
    world, admin, bot, hook, mailbox, notify
):
    world.add("rules", name="tripwire", tools=["refund"], outcome="deny", halt=True)
    hook.connect(admin), mailbox.connect(admin)
    bot.refund(1)
    for _ in range(2):
        admin.post("/halts/start/", {"target": "all:", "reason": "Odd\u202e refunds"})
    notify()
    assert sorted(it["data"]["scope"] for it in hook.events if it["type"] == "halt.started") == ["agent", "all"]
    body = mailbox.mails[mailbox.subjects.index("Halted: everything")].get_content()
    assert ("By admin." in body, "Odd⟨U+202E⟩ refunds" in body, "Odd" in str(hook.events)) == (True, True, False)


@pytest.mark.both_modes
def test_a_burst_is_one_digest_with_what_was_halted_first(admin, hook, notify):
    hook.connect(admin)
    for number in range(12):
        alert("other-bot", incident=str(number))
    alert("bot", response="halt")
    notify()
    (event,) = hook.events
    assert (event["type"], event["data"]["count"], event["data"]["alerts"][0]["agents"]) == (
        "alert.digest",
        13,
        ["bot"],
    )
    alert("bot", incident="late")
    notify()
    assert len(hook.events) == 1
    notify(seconds=61)
    assert hook.types == ["alert.digest", "alert.raised"]


@pytest.mark.parametrize(
    ("group", "choice", "hears"),
    [
        ("reviewers", "", True),
        ("finance", "", False),
        ("finance", "all", True),
        (None, "all", True),
        ("reviewers", "none", False),
    ],
)
def test_a_channel_chooses(admin, hook, notify, group, choice, hears):
    hook.connect(admin, alerts=choice, **(only(group) if group else {"every_group": None}))
    alert("bot")
    halt(scope=Scope.ALL, reason="x", actor="cli")
    notify()
    assert sorted(hook.types) == ["alert.raised", "halt.started"] * hears


def test_an_owner_is_notified_only_of_their_own_agents(admin, hook, notify):
    hook.connect(admin, **for_owner())
    alert("bot", "other-bot", detector="coordination"), alert("other-bot", incident="two")
    for name in ("bot", "other-bot"):
        halt(scope=Scope.AGENT, name=name, reason="x", actor="cli")
    notify()
    assert (sorted(hook.types), "other-bot" in str(hook.events)) == (["alert.raised", "halt.started"], False)


def test_neither_an_upgrade_nor_a_new_channel_replays_old_halts(admin, hook, mailbox, notify):
    hook.connect(admin)
    halt(scope=Scope.AGENT, name="bot", reason="Before the upgrade", actor="cli")
    import_module("notifications.migrations.0002_alerts_and_halts").start_from_now(apps, None)
    halt(scope=Scope.ALL, reason="After it", actor="cli")
    mailbox.connect(admin)
    notify()
    assert ([event["data"]["scope"] for event in hook.events], mailbox.mails) == (["all"], [])
