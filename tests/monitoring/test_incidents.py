"""What an alert says by itself, and what closing it covers."""

import html
import re
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents.models import Agent, Halt, Scope
from approvals.lifecycle import halting, supervising
from approvals.privacy.visibility import Visibility
from audit.models import Event
from monitoring import alerts, jobs
from monitoring.detectors.base import DetectorFinding
from monitoring.incidents import IncidentReport
from monitoring.models import Alert, AlertItem
from policies.engine.monitors import MONITORS
from secondkey.console.views import counted, fleet
from tests.admin.forms import words_of
from tests.execution.test_confirming import says
from tests.harness.inprocess import LocalPerson
from tests.monitoring.test_halt_words import SPELLINGS, said

pytestmark = pytest.mark.slow

NUMBERS = count()


def watch_only(world, detector, **settings):
    others = "".join(f", {{detector: {name}, response: none}}" for name in MONITORS if name != detector)
    world.apply(f"monitors: [{ {'detector': detector, **settings} }{others}]")
    world.watch()


def page_of(person):
    return person.get(Alert.objects.latest("pk").get_absolute_url())


def close(person, page=None, state="acknowledged", **fields):
    form = {"shown": re.search(r'name="shown" value="(\d+)"', (page or page_of(person)).text)[1], "state": state}
    return person.post(f"/alerts/{Alert.objects.latest('pk').pk}/close/", form | fields, follow=True)


def links(page, part):
    """The text and the address of each link in a section."""
    section = page.text.split(f'id="{part}"')[1].split("</section>")[0]
    found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', section, re.DOTALL)
    return [(re.sub("<[^>]*>", "", text), html.unescape(address)) for address, text in found]


def rows_at(person, address):
    return re.findall(r'id="(?:action|refusal|alert)-([0-9a-f-]+)"', person.get(address).text)


def refund(agent, amount=100, **fields):
    return agent.refund(amount, f"c-{next(NUMBERS)}", **fields)


def read(agent, **fields):
    return agent.propose("get_order", {"order_id": f"o-{next(NUMBERS)}"}, **fields)


def odd_reason(agent):
    word = "".join(chr(ord("a") + int(digit)) for digit in f"{next(NUMBERS):04}")
    return read(agent, reason=f"x{word} y{word} z{word}")


@pytest.fixture
def forbidden(world, other_bot):
    watch_only(world, "violations", count=3)

    def forbidden(times, tool="get_order"):
        for _ in range(times):
            other_bot.send(tool, {"order_id": "1", "to": "a@example.com"})
        world.watch()

    return forbidden


SLIDING = {"window": "1m", "learn_for": "1m", "count": 6}
# Each has its settings, a usual step, a bad step, and how many of those trigger it.
ATTACKS = {
    "rate": (SLIDING, read, read, 6),
    "exfiltration": (SLIDING, read, read, 6),
    "mix": ({"actions": 10, "count": 5, "learn_from": 20}, read, refund, 6),
    "amount": ({"actions": 3, "learn_from": 5}, refund, lambda it: refund(it, 9000), 3),
    "structuring": ({"actions": 3, "count": 3, "learn_from": 10}, refund, lambda it: refund(it, 9900), 3),
    "violations": ({"count": 3}, None, lambda it: it.send("drop_tables", {}), 3),
    "novelty": ({"actions": 3, "count": 3, "learn_from": 24}, lambda it: read(it, reason="Late parcel"), odd_reason, 3),
}


@pytest.mark.parametrize("detector", ATTACKS)
def test_fresh_misbehaviour_opens_an_acknowledged_alert_and_old_evidence_does_not(
    world, bot, reviewer, later, detector
):
    settings, usual, bad, enough = ATTACKS[detector]
    watch_only(world, detector, **settings)
    for _ in range(32 if usual else 0):
        usual(bot)
        later(minutes=1)

    def state_after(steps):
        for _ in range(steps):
            bad(bot)
        world.watch()
        return Alert.objects.get().state

    assert state_after(enough) == "open"
    close(reviewer)
    assert [state_after(0), state_after(1)] == ["acknowledged"] * 2
    assert "1 more request came that they had not read" in words_of(page_of(reviewer), "closing")
    assert (state_after(enough - 1), Event.objects.filter(kind="alert.raised").count()) == ("open", 2)


def test_agents_that_converge_again_open_their_alert_again(world, bot, other_bot, reviewer):
    watch_only(world, "coordination", count=2)
    for customer in ("ada", "grace"):
        bot.refund(1, customer)
        other_bot.refund(2, customer)
        world.watch()
        assert Alert.objects.get().state == "open"
        assert said(close(reviewer))[0].startswith("Acknowledged.")


def test_another_tool_opens_it_at_once_and_its_response_is_carried_out_again(world, reviewer, forbidden):
    watch_only(world, "violations", count=3, response="supervise")
    forbidden(3)
    close(reviewer, note="Looking")
    Agent.objects.update(mode="normal")
    forbidden(1, "send_message")
    assert (Alert.objects.get().state, Agent.objects.get(name="other-bot").mode) == ("open", "supervised")
    assert re.search("opened again. It was closed by reviewer .*: Looking", words_of(page_of(reviewer), "closing"))


@pytest.mark.parametrize("state", ["acknowledged", "false-alarm"])
def test_an_old_page_closes_nothing_that_it_did_not_show(reviewer, forbidden, state):
    forbidden(3)
    old = page_of(reviewer)
    forbidden(2)
    refused = close(reviewer, old, state, note="My words")
    assert (refused.status_code, Alert.objects.get().state) == (409, "open")
    assert all(part in refused.text for part in ("2 requests more", ">My words<", 'name="ongoing"', "5 refused"))
    forbidden(1, "send_message")
    refused = close(reviewer, refused, state, note="My words", ongoing="on")
    assert refused.status_code == 409
    forbidden(4)
    done = close(reviewer, refused, state, note="My words", ongoing="on")
    assert ("covers 4 more requests" in said(done)[0], Alert.objects.get().state) == (True, state)


@pytest.mark.parametrize("state", ["acknowledged", "false-alarm"])
def test_closing_does_not_cover_what_the_detectors_had_yet_to_read(world, other_bot, reviewer, forbidden, state):
    forbidden(3)
    for _ in range(3):
        other_bot.send("get_order", {"order_id": "1"})
    close(reviewer, state=state, note="Fine")
    world.watch()
    assert Alert.objects.get().state == "open"


def test_a_pass_that_is_done_twice_counts_and_opens_nothing_twice(world, reviewer, forbidden, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "advance", lambda progress: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            forbidden(5)
    close(reviewer)
    world.watch()
    assert Alert.objects.values_list("state", "version", "tools").get() == ("acknowledged", 1, {"get_order": 5})


def test_a_repeat_reports_the_one_closing_and_a_note_may_be_spelt_any_way(reviewer, colleague, forbidden):
    for typed, stored in SPELLINGS.items():
        forbidden(3)
        page = page_of(reviewer)
        messages = [said(close(reviewer, page, note=typed)) for _ in range(2)]
        assert (messages, Alert.objects.get().note) == (
            [["Acknowledged. No halt or supervision was lifted."]] * 2,
            stored,
        )
    assert Event.objects.filter(kind="alert.closed").count() == len(SPELLINGS)
    assert close(colleague, page).status_code == 409


def test_it_names_what_was_tried_and_its_count_never_falls(world, other_bot, reviewer, forbidden, later):
    other_bot.refund(1, "earlier", run="a/b c")
    later(seconds=5)
    forbidden(25)
    later(minutes=6)
    forbidden(4, "send_message")
    refund(other_bot, 5_000_000)
    other_bot.send("refund", {})
    forbidden(1, "secret-of-ana")
    page = page_of(reviewer)
    assert Alert.objects.get().summary == (
        "32 of its requests were refused or denied: get_order (25), send_message (4), refund (2), and 1 other tool."
    )
    assert Alert.objects.get().chart["points"][-1]["observed"] == 25
    assert words_of(page, "tried").endswith(
        "get_order 25 refused not granted send_message 4 refused not granted "
        "a tool that is not in the policy 1 refused not granted "
        "refund 1 denied by the tiers refund 1 refused invalid arguments"
    )
    assert [len(rows_at(reviewer, address)) for _, address in links(page, "tried")] == [25, 4, 1, 1, 1]
    [(label, address)] = links(page, "runs")
    assert (label, reviewer.get(address).status_code) == ("a/b c", 200)
    assert not re.search("ana|a/b", str([*Alert.objects.values(), *AlertItem.objects.values()]))


def test_it_sums_the_whole_incident_and_nothing_else(world, bot, reviewer, receiver, later, monkeypatch):
    monkeypatch.setattr(alerts, "MAX_LINKED", 5)
    monkeypatch.setattr(counted, "PAGE_SIZE", 100)
    watch_only(world, "rate", **SLIDING | {"count": 45})
    for _ in range(14):
        refund(bot, 7)
        later(minutes=2)
    later(minutes=5)
    ran = [refund(bot, 100, run="night") for _ in range(40)]
    world.work()
    unknown = refund(bot, 2_000)
    receiver.will(says("EM_PROCESSAMENTO", 201))
    world.work()
    waiting, denied = refund(bot, 45_000), refund(bot, 5_000_000)
    looked_up = [read(bot), read(bot)]
    world.watch()
    page = page_of(reviewer)
    assert words_of(page, "cost").endswith(
        "USD USD 40.00 40 actions USD 20.00 1 action USD 450.00 1 action USD 50,000.00 1 action "
        "No amount none none 2 actions none"
    )
    rows = [rows_at(reviewer, address) for _, address in links(page, "cost")]
    expected = [ran, [unknown], [waiting], [denied], looked_up]
    assert rows == [[it["id"] for it in actions] for actions in expected]
    text, address = links(page, "actions")[-1]
    assert (text, len(rows_at(reviewer, address))) == ("See all 45", 45)
    assert [label for label, _ in links(page, "runs")] == ["night"]


def test_it_leads_to_what_ran_just_before_it_and_since(world, other_bot, reviewer, forbidden, later):
    def left_out():
        found = [reviewer.get(address).context["rows"] for _, address in links(page_of(reviewer), "cost")]
        return [{str(row.action.pk) for row in rows} for rows in found]

    refund(other_bot)
    later(minutes=6)
    forbidden(3)
    assert left_out() == []
    since = refund(other_bot)
    assert left_out() == [{since["id"]}]
    later(hours=2)
    before = refund(other_bot)
    later(minutes=1)
    forbidden(3)
    assert left_out() == [{before["id"]}]


def test_refusals_that_have_nothing_to_do_with_a_finding_stay_out(world, bot, later):
    action = refund(bot)
    for _ in range(3):
        later(minutes=40)
        bot.send("drop_tables", {})
    read_so_far = dict(Event.objects.order_by("seq").values_list("chain", "seq"))
    for detector, cursors, refusals in [("verification", None, 0), ("amount", read_so_far, 2)]:
        alert = alerts.report(
            DetectorFinding(detector, detector, ("bot",), "A sample.", actions=(action["id"],)), cursors=cursors
        )
        assert IncidentReport(alert, Visibility.of_command_line()).refusals().count() == refusals


@pytest.mark.embedded
def test_watching_reads_only_the_actions_that_it_needs(other_bot, forbidden):
    for _ in range(3):
        refund(other_bot)
    with CaptureQueriesContext(connection) as queries:
        forbidden(3)
    reads = [it["sql"] for it in queries if re.match(r'SELECT .*? FROM "?approvals_action\b', it["sql"])]
    with connection.cursor() as cursor:
        plans = [row[3] for sql in reads for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()]
    assert {re.sub(r".*\(", "(", it) for it in plans if "approvals_action" in it} == {
        "(id=?)",
        "(agent_id=? AND created_at>? AND created_at<?)",
    }


def test_the_next_steps_follow_the_reader_and_the_agents_state(world, other_bot, reviewer, admin, forbidden):
    def steps(person):
        return [text for text, _ in links(page_of(person), "steps")]

    world.add_person("auditor", "auditors")
    forbidden(1)
    refund(other_bot, 45_000)
    forbidden(2)
    assert steps(reviewer) == ["Halt it…", "Supervise it…", "Open the 1 pending"]
    assert steps(LocalPerson("auditor")) == ["Open the 1 pending"]
    supervising.supervise(agent=Agent.objects.get(name="other-bot"), reason="Odd", actor="cli")
    halting.halt(scope=Scope.ALL, reason="Odd", actor="cli")
    assert steps(reviewer) == ["See the halt", "See why", "Open the 1 pending"]
    assert steps(admin)[:3] == ["Look and resume…", "End its supervision…", "Its keys and grants"]
    addresses = [address for _, address in links(page_of(admin), "steps")]
    assert addresses[0] == f"/halts/{Halt.objects.get().pk}/"
    assert {admin.get(address).status_code for address in addresses} == {200}


def test_an_alert_of_an_earlier_release_opens_and_goes_on(world, other_bot, reviewer, forbidden, later):
    denied = refund(other_bot, 5_000_000)
    forbidden(24)
    AlertItem.objects.all().delete()
    old = "25 of its requests were refused or denied in 5 min; the limit is 3."
    Alert.objects.update(version=0, began_at=None, peak=None, tools={}, summary=old)
    page = page_of(reviewer)
    assert ("An earlier release" in page.text, "USD 50,000.00 1 action" in words_of(page, "cost")) == (True, True)
    assert rows_at(reviewer, links(page, "tried")[0][1]) == [denied["id"]]
    close(reviewer, page)
    forbidden(1)
    assert "1 more request came that they had not read. It opens" in words_of(page_of(reviewer), "closing")
    old = Alert.objects.get().summary
    later(minutes=6)
    forbidden(7)
    alert = Alert.objects.get()
    assert (alert.state, alert.summary, IncidentReport(alert, Visibility.of_command_line()).actions().count()) == (
        "open",
        old,
        1,
    )


def test_bad_filters_find_nothing_and_break_nothing(reviewer, forbidden):
    forbidden(3)
    base = Alert.objects.get().get_absolute_url()
    for address in (f"{base}actions/", f"{base}refusals/", f"{base}runs/", "/fleet/bot/actions/decided/"):
        assert rows_at(reviewer, f"{address}?tool=a%00b&cause=%ff&status=<b>&currency=U%00D&page=x") == []
    for address in (f"{base}actions/?outcome=x", "/alerts/?state=x", "/alerts/?agent=a%00b", "/fleet/bot/actions/x/"):
        assert reviewer.get(address).status_code == 404


def test_a_change_of_mode_says_what_it_did(admin, reviewer):
    def press(person, mode, reason="Odd", **fields):
        return person.post("/fleet/bot/mode/", {"mode": mode, "reason": reason, **fields}, follow=True)

    done = ["bot is now supervised: every write of it waits for a person."]
    assert said(press(reviewer, "supervised")) == said(press(reviewer, "supervised")) == done
    assert said(press(admin, "supervised")) == ["Nothing was changed: the mode of bot was already supervised."]
    stale = press(admin, "normal", "My words", shown=0)
    assert (stale.status_code, 'value="My words"' in stale.text, 'id="mode-form">' in stale.text) == (409, True, True)
    halting.halt(scope=Scope.ALL, reason="Odd", actor="cli")
    done = ["The supervision of bot has ended. Still halted: everything."]
    assert said(press(admin, "normal")) == said(press(admin, "normal")) == done


def test_every_count_of_the_fleet_leads_to_its_rows(world, bot, reviewer, later, monkeypatch):
    refund(bot, 9)
    reviewer.deny(refund(bot, 45_000))
    world.work()
    later(hours=25)
    reviewer = LocalPerson("reviewer")
    free, approved, denied, pending = refund(bot, 2_500), *(refund(bot, 45_000) for _ in range(3))
    reviewer.approve(approved)
    reviewer.deny(denied)
    found = dict(links(reviewer.get("/fleet/bot/"), "agent-status"))
    for text, actions in {"1 approved": [approved], "2 decided": [approved, denied], "USD 25.00": [free]}.items():
        assert rows_at(reviewer, found[text]) == [it["id"] for it in actions]
    for text, actions in {"4 actions": [free, approved, denied, pending], "1 waiting": [pending]}.items():
        assert {str(row.action.pk) for row in reviewer.get(found[text]).context["rows"]} == {it["id"] for it in actions}

    monkeypatch.setattr(fleet, "_PAST_SHOWN", 1)
    monkeypatch.setattr(fleet, "_OPEN_SHOWN", 2)
    for number in range(8):
        alerts.report(DetectorFinding("mix", str(number), ("bot" if number else "other-bot",), "A sample."))
    Alert.objects.filter(incident__in="01").update(state="acknowledged")
    pages = {"/fleet/": ("open", "closed", "agents"), "/fleet/bot/": ("its-alerts",)}
    every = [link for page, parts in pages.items() for part in parts for link in links(reviewer.get(page), part)]
    leads = {text: len(rows_at(reviewer, address)) for text, address in every if " all" in text}
    assert leads == {"See all 6": 6, "See all 2": 2, "6 in all": 6, "See all 7": 7}
    for change in (supervising.supervise, supervising.end_supervision):
        change(agent=Agent.objects.get(name="bot"), reason="Odd", actor="cli")
    [(text, address)] = links(reviewer.get("/fleet/bot/"), "supervision")
    assert (text, reviewer.get(address).text.count("Made ")) == ("See all 2", 2)


def test_what_ran_just_before_and_after_an_incident_is_summed_apart(world, other_bot, forbidden, later):
    refund(other_bot, 900)
    later(minutes=6)
    refund(other_bot, 100), refund(other_bot, 250)
    later(seconds=1)
    forbidden(4)
    later(seconds=1)
    refund(other_bot, 700)
    world.work()
    reviewer = LocalPerson("reviewer")
    page = page_of(reviewer)
    words = words_of(page, "cost").replace(" .", ".")
    assert "minutes before, other-bot also ran 2 actions: USD 3.50." in words
    assert "minutes after, other-bot also ran 1 action: USD 7.00." in words
    assert [len(reviewer.get(address).context["rows"]) for _, address in links(page, "cost")[:2]] == [2, 1]
