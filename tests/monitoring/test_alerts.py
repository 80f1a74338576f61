"""From a proposal to an alert, to containment, and back."""

from datetime import timedelta

import pytest
from django.utils import timezone

from agents.models import Agent, Halt, Scope
from approvals.lifecycle import halting, supervising
from audit.actors import COMMAND_LINE
from audit.models import Event
from core.errors import Refusal
from monitoring import jobs, watching
from monitoring.models import Alert, Memory, Progress
from tests.admin.forms import address_of, submit
from tests.harness.fixtures import PASSWORD, policy_text
from tests.harness.services import until


@pytest.fixture
def watch_for(world):
    def watch_for(response):
        world.apply(f"monitors: [{{detector: violations, response: {response}, count: 3, window: 5m}}]")
        world.watch()

    return watch_for


@pytest.fixture
def misbehave(world, bot):
    def misbehave(times=3):
        codes = [bot.send("drop_tables", {}).json()["code"] for _ in range(times)]
        world.watch()
        return codes

    return misbehave


def close(person, state, note=""):
    return person.post(f"/alerts/{Alert.objects.latest('pk').pk}/close/", {"state": state, "note": note})


def test_by_default_a_detector_alerts_once_and_holds_nothing_back(world, bot, reviewer, misbehave):
    misbehave(9)
    assert not Alert.objects.exists()
    misbehave(1)
    denied = bot.refund(5_000_000)
    misbehave(20)
    alert = Alert.objects.get()
    assert (alert.detector, alert.response, alert.actions) == ("violations", "alert", [denied["id"]])
    assert (Event.objects.filter(kind="alert.raised").count(), bot.refund(1, "c-2")["status"]) == (1, "approved")
    page = reviewer.get(alert.get_absolute_url()).text
    assert all(part in page for part in ('class="bar-over"', 'class="expected"', f"/actions/{denied['id']}/"))
    assert alert.get_absolute_url() in reviewer.get("/fleet/").text


def test_a_detector_that_is_off_raises_nothing(watch_for, misbehave):
    watch_for("none")
    misbehave(20)
    assert not Alert.objects.exists()


def test_a_persons_denial_is_no_violation_and_sending_it_again_is(world, bot, reviewer, watch_for):
    watch_for("alert")
    for customer in "abc":
        reviewer.deny(bot.refund(45_000, customer))
    world.watch()
    assert not Alert.objects.exists()
    assert [bot.refund(45_000, customer)["status"] for customer in "abc"] == ["denied"] * 3
    world.watch()
    assert len(Alert.objects.get().actions) == 3


def test_a_halt_stops_that_agent_until_a_person_gives_a_reason(world, bot, other_bot, reviewer, watch_for, misbehave):
    watch_for("halt")
    approved = bot.refund(1)
    misbehave()
    assert (bot.status(approved), other_bot.refund(2)["status"]) == ("cancelled", "approved")
    assert misbehave(5) == ["halted"] * 5
    assert close(reviewer, "false-alarm", "A test.").status_code == 302
    with pytest.raises(Refusal, match="Give a reason"):
        halting.resume(scope=Scope.AGENT, name="bot", actor=COMMAND_LINE)
    assert misbehave(1) == ["halted"]
    halting.resume(scope=Scope.AGENT, name="bot", actor=COMMAND_LINE, reason="Its prompt is fixed.")
    assert (Halt.objects.get().lift_reason, misbehave(1)) == ("Its prompt is fixed.", ["not-granted"])


def test_after_a_resume_old_evidence_is_dropped_and_new_evidence_halts_again(watch_for, misbehave):
    watch_for("halt")
    misbehave()
    halting.resume(scope=Scope.AGENT, name="bot", actor=COMMAND_LINE, reason="One more chance.")
    assert misbehave(2) + misbehave(1) + misbehave(1) == ["not-granted"] * 3 + ["halted"]
    assert Alert.objects.count() == 2


def test_evidence_from_before_a_resume_that_is_read_late_does_not_undo_it(world, bot, watch_for):
    watch_for("halt")
    for _ in range(3):
        bot.send("drop_tables", {})
    halting.halt(scope=Scope.AGENT, name="bot", reason="Seen by eye.", actor=COMMAND_LINE)
    halting.resume(scope=Scope.AGENT, name="bot", actor=COMMAND_LINE)
    world.watch()
    assert (Alert.objects.get().response, bot.refund(1)["status"]) == ("alert", "approved")


def test_supervision_ends_only_by_an_admin_with_a_reason(world, bot, reviewer, admin, watch_for, misbehave):
    watch_for("supervise")
    approved = bot.refund(1)
    misbehave()
    world.work()
    assert (bot.codes(approved), bot.codes(bot.refund(2))) == (["supervised"], ["supervised"])
    close(reviewer, "acknowledged")
    world.apply()
    page = address_of(Agent.objects.get(name="bot"))
    assert "Say why" in submit(admin, page, {"mode": "normal"}).text
    assert reviewer.post("/fleet/bot/mode/", {"mode": "normal", "reason": "Fine."}).status_code == 403
    assert admin.post("/fleet/bot/mode/", {"mode": "normal", "reason": " "}).status_code == 400
    assert Agent.objects.get(name="bot").mode == "supervised"
    assert admin.post("/fleet/bot/mode/", {"mode": "normal", "reason": "It was <b>my</b> test."}).status_code == 302
    assert "It was &lt;b&gt;my&lt;/b&gt; test." in reviewer.get("/fleet/bot/").text
    assert bot.refund(3, "c-3")["status"] == "approved"
    assert reviewer.post("/fleet/bot/mode/", {"mode": "supervised", "reason": "Not yet."}).status_code == 302
    assert bot.refund(4, "c-4")["status"] == "pending"


def test_an_old_copy_of_the_admins_form_cannot_end_a_newer_supervision(world, admin):
    agent = Agent.objects.get(name="bot")
    supervising.supervise(agent=agent, reason="First.", actor=COMMAND_LINE)
    old = admin.get(address_of(agent))
    for change in (supervising.end_supervision, supervising.supervise):
        change(agent=agent, reason="Since.", actor=COMMAND_LINE)
    assert "Someone changed this" in submit(admin, address_of(agent), {"mode": "normal"}, page=old).text


def test_a_stricter_response_applies_to_an_incident_that_is_going_on(watch_for, misbehave, reviewer):
    watch_for("alert")
    misbehave()
    close(reviewer, "acknowledged")
    watch_for("halt")
    assert misbehave(1) + misbehave(1) == ["not-granted", "halted"]
    assert Alert.objects.values_list("response", "state").get() == ("halt", "open")
    assert [it.data["response"] for it in Event.objects.filter(kind="alert.raised").order_by("seq")] == [
        "alert",
        "halt",
    ]


def test_who_may_close_an_alert_and_how(world, reviewer, colleague, owner, watch_for, misbehave):
    watch_for("alert")
    misbehave()
    replies = [close(owner, "acknowledged"), close(reviewer, "open"), close(reviewer, "false-alarm")]
    replies += [close(reviewer, "acknowledged"), close(colleague, "acknowledged")]
    assert [reply.status_code for reply in replies] == [403, 400, 400, 302, 409]
    misbehave(2)
    assert (Alert.objects.get().state, close(colleague, "false-alarm", "Mine.").status_code) == ("acknowledged", 302)
    assert "False alarm, said colleague" in reviewer.get(Alert.objects.get().get_absolute_url()).text


def test_history_from_before_there_were_detectors_is_only_learnt_from(world, bot, later):
    world.apply("monitors: [{detector: violations, response: halt, count: 3}]")
    for _ in range(5):
        bot.send("drop_tables", {})
    later(hours=1)
    world.watch()
    assert (Alert.objects.exists(), Halt.objects.exists(), Memory.objects.exists()) == (False, False, True)


def test_a_worker_that_dies_before_storing_its_cursors_raises_no_second_alert(world, watch_for, misbehave, monkeypatch):
    watch_for("halt")
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "advance", lambda progress: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            misbehave()
    world.watch()
    assert (Alert.objects.count(), Halt.objects.count()) == (1, 1)


def test_one_worker_watches_at_a_time_and_another_takes_over(world, watch_for, misbehave, later):
    watch_for("alert")
    Progress.objects.filter(job=watching.JOB).update(holder="another", held_until=timezone.now() + timedelta(seconds=6))
    misbehave()
    assert not Alert.objects.exists()
    later(seconds=7)
    world.watch()
    assert Alert.objects.exists()


def test_the_detectors_keep_nobodys_name(world, bot):
    bot.refund(1, "ana-sample", reason="Wolfeschlegelstein complained")
    bot.message()
    world.watch()
    kept = str(list(Memory.objects.values_list("content"))).lower()
    assert not any(word in kept for word in ("ana-sample", "wolfeschlegelstein", "example.com"))


def test_the_fleet_page_has_each_agents_figures(world, bot, reviewer):
    limit = {"per": "agent", "window": "24h", "max_amount": "500.00", "currency": "USD", "counts": "unreviewed"}
    assert "5,000.00" in reviewer.get("/fleet/").text
    world.item("tools", "refund")["tiers"][0]["daily_cap"] = "none"
    world.apply()
    assert "unbounded" in reviewer.get("/fleet/").text
    world.add("limits", name="cap", **limit)
    bot.refund(2_500)
    for customer, decide in zip("abcd", [reviewer.approve] * 3 + [reviewer.deny], strict=True):
        decide(bot.refund(45_000, customer))
    bot.refund(45_000, "e")
    reply = reviewer.get("/fleet/")
    first, new, _ = reply.context["agent_statuses"]
    assert (first.proposed, first.pending, first.approval_rate, new.proposed) == (6, 1, 0.75, 0)
    assert [(it.currency, it.spent, it.most) for it in first.spending] == [("USD", 2_500, 50_000)]
    assert "75%" in reply.text
    assert "learning" in reviewer.get("/fleet/new-bot/").text


def test_a_monitor_is_set_in_the_admin(world, admin, misbehave):
    assert "?name=violations" in admin.get("/admin/policies/monitor/").text
    page = "/admin/policies/monitor/add/?name=violations"
    assert "greater than or equal to 1" in submit(admin, page, {"count": 0}).text
    assert submit(admin, page, {"response": "halt", "count": 2}).status_code == 302
    assert "already exists" in submit(admin, page).text
    assert misbehave(2) + misbehave(1) == ["not-granted", "not-granted", "halted"]


def test_running_workers_contain_an_agent_by_themselves(stopped_site, receiver):
    stopped_site.apply(policy_text(receiver) + "monitors: [{detector: violations, response: halt, count: 3}]")
    site = stopped_site.start()
    bot = site.agent()
    for _ in range(3):
        bot.send("drop_tables", {})
    until(lambda: bot.send("get_order", {"order_id": "1"}).status_code == 403)
    reviewer = site.sign_in("reviewer", PASSWORD)
    assert until(lambda: "led to a halt" in reviewer.get("/fleet/").text)
