"""A halt takes any reason, and every answer says what was done and what still holds."""

import re

import pytest
from django.template.loader import render_to_string

from agents.models import Agent, Halt, ModeChange, Scope
from approvals.lifecycle import halting, supervising
from approvals.lifecycle.calling import CHANGED_UPSTREAM
from approvals.lifecycle.remarks import MAX_REMARK_LENGTH
from approvals.reports import halts
from audit.actors import SYSTEM
from secondkey.cli import main
from secondkey.console.templatetags.halting import excerpt
from secondkey.console.views import counted
from tests.admin.forms import words_of
from tests.monitoring.test_halt_pages import both, halt

SPELLINGS = {
    "R$\u00a0450,00\tis odd": "R$\u00a0450,00\tis odd",
    "one\r\ntwo\n": "one\ntwo",
    "👨\u200d👩\u200d👧 ❤\ufe0f": "👨\u200d👩\u200d👧 ❤\ufe0f",
    "\u202eevil\x1b[2J": "\u202eevil\x1b[2J",
    "a\0b": "a\ufffdb",
    "-urgent": "-urgent",
    "x" * 30_000: "x" * (MAX_REMARK_LENGTH - 30) + "… (cut from 30,000 characters)",
}


def said(reply):
    return [str(message) for message in reply.context["messages"]]


@pytest.fixture
def command(world, capsys, monkeypatch):
    monkeypatch.setattr("secondkey.base.startup.prepare", lambda: None)

    def run(*words):
        main._run(list(words))
        return capsys.readouterr().out

    return run


def test_the_command_line_halts_and_resumes_with_any_reason_and_a_pasted_name(command):
    for typed, stored in (SPELLINGS | {"caf\udce9": "caf\ufffd"}).items():
        assert command("halt", "--agent", "\u00a0bot\u200b\n", "--reason", typed).startswith("Halted agent bot.")
        assert command("resume", "--reason", typed, "--agent", " bot\t").startswith("Resumed agent bot")
        assert Halt.objects.values_list("reason", "lift_reason").latest("pk") == (stored, stored)
    command("halt", "--all", "--reason", "\u00a0")
    assert Halt.objects.get(lifted_at=None).reason == "No reason was given."
    with pytest.raises(SystemExit):
        command("halt", "--reason", "--all")


@both
def test_a_form_halts_and_resumes_with_any_reason_and_shows_it_safely(admin, start, show, resume):
    for typed, stored in SPELLINGS.items():
        page = admin.post(start, {"target": " agent: bot\u00a0", "reason": typed}, follow=True)
        assert (said(page), re.search("[\0\x1b\u202e]", page.text)) == (["Halted agent bot."], None)
        admin.post(resume.format(Halt.objects.latest("pk").pk), {"reason": typed}, follow=True)
        assert Halt.objects.values_list("reason", "lift_reason").latest("pk") == (stored, stored)


def test_a_mode_changes_with_any_reason(admin):
    for typed, stored in SPELLINGS.items():
        for mode in ("supervised", "normal"):
            admin.post("/fleet/bot/mode/", {"mode": mode, "reason": typed})
            assert ModeChange.objects.values_list("mode", "reason").latest("pk") == (mode, stored)


@both
def test_a_repeat_reports_the_one_success_and_another_press_says_that_it_did_nothing(admin, start, show, resume):
    def press(address, reason):
        return admin.post(address, {"target": "all:", "reason": reason}, follow=True)

    assert said(press(start, "Odd")) == said(press(start, "Odd")) == ["Halted everything."]
    assert said(press(start, "Other")) == ["Already halted: everything, by admin. Its first reason stands."]
    address, done = resume.format(Halt.objects.get().pk), ["Resumed everything. What was cancelled stays cancelled."]
    assert said(press(address, "Fixed")) == said(press(address, "Fixed")) == done
    late = press(address, "Other words")
    assert (late.status_code, "Other words" in late.text, Halt.objects.get().lift_reason) == (409, True, "Fixed")


@both
@pytest.mark.parametrize(("scope", "name"), [(Scope.AGENT, "bot"), (Scope.TOOL, "refund"), (Scope.ALL, "")])
def test_resuming_says_what_still_holds_and_leads_there(admin, start, show, resume, scope, name):
    supervising.supervise(agent=Agent.objects.get(name="bot"), reason="Odd", actor="cli")
    other, lifted = halt(Scope.ZONE, "default"), halt(scope, name)
    page = admin.post(resume.format(lifted.pk), {"reason": "Fixed"}, follow=True)
    assert said(page)[0].endswith("Still supervised: bot. Still halted: zone default.")
    held = page.text.split('id="still-held"')[1].split("</section>")[0]
    assert re.findall('href="(.*?)"', held) == ["/fleet/bot/#supervision", f"/halts/{other.pk}/"]


def test_the_command_line_says_what_still_holds_and_how_to_end_it(command):
    for name in ("bot", "other-bot"):
        supervising.supervise(agent=Agent.objects.get(name=name), reason="Odd", actor="cli")
    command("halt", "--tool", "refund", "--reason", "\x1b[2J" + "x" * 5000)
    halt()
    told = command("resume", "--agent", "bot")
    assert all(part in told for part in ("Still supervised: agent bot", "/fleet/bot/", "resume --tool refund"))
    assert ("other-bot" in told, "\x1b" in told, len(told) < 700) == (False, False, True)


def test_banners_stay_short_and_the_halts_page_has_the_whole_reason(reviewer):
    reason = "A long story. " * 140 + "The end."
    first = halting.halt(scope=Scope.AGENT, name="bot", reason=reason, actor="cli").halt
    assert "The end." not in reviewer.get("/queue/").text
    assert reason in words_of(reviewer.get(f"/halts/{first.pk}/"), "halt-state")
    assert 'class="long"' in reviewer.get(f"/halts/{first.pk}/").text
    assert excerpt("Paid 👨\u200d👩\u200d👧 twice", 7) == "Paid …"
    halt(Scope.TOOL, "refund")
    halt(Scope.ALL, "")
    page = reviewer.get("/queue/")
    assert page.text.count("halt-banner") == 1
    assert "3 halts are in force: everything, agent bot, tool refund" in words_of(page, "halts")


def test_a_halts_counts_lead_to_all_their_rows(bot, reviewer, monkeypatch):
    monkeypatch.setattr(halts, "MOST_LISTED", 1)
    monkeypatch.setattr(counted, "PAGE_SIZE", 2)
    made = {
        "cancelled": [bot.refund(1, customer)["id"] for customer in "abc"],
        "pending": [bot.refund(45_000, customer)["id"] for customer in "def"],
    }
    number = halt().pk
    for which, ids in made.items():
        address = f"/halts/{number}/actions/{which}/"
        assert f'href="{address}">And 2 more' in reviewer.get(f"/halts/{number}/").text
        first, second = reviewer.get(address).text, reviewer.get(address, {"page": 2}).text
        assert ('href="?page=2"' in first, re.findall('id="action-(.*?)"', first + second)) == (True, ids)
    for _ in range(3):
        halting.resume(scope=Scope.AGENT, name="bot", actor="cli")
        halt()
    assert "3 to 3 of 3" in words_of(reviewer.get("/halts/?page=2"), "past-halts")


def test_the_admins_banner_names_no_command_for_a_changed_tool(world):
    changed = halting.halt(scope=Scope.TOOL, name="refund", reason=f"{CHANGED_UPSTREAM} Run `x`.", actor=SYSTEM).halt
    banner = render_to_string("console/halting/banners.html", {"halts": [changed], "is_admin": True})
    assert (f"/admin/agents/halt/{changed.pk}/change/" in banner, "Run `x`" in banner) == (True, False)
