from uuid import UUID

import pytest

from agents.models import Halt, Scope
from approvals.lifecycle import executing, halting
from core.locks import Busy
from tests.admin.forms import words_of
from tests.harness.inprocess import LocalPerson

pytestmark = pytest.mark.embedded

CONSOLE = ("/halts/start/", "/halts/{}/", "/halts/{}/resume/")
ADMIN = ("/admin/agents/halt/add/", "/admin/agents/halt/{}/change/", "/admin/agents/halt/{}/change/")
both = pytest.mark.parametrize(("start", "show", "resume"), [CONSOLE, ADMIN], ids=["console", "admin"])


def halt(scope=Scope.AGENT, name="bot"):
    return halting.halt(scope=scope, name=name, reason="Odd refunds", actor="cli").halt


def is_halted():
    return Halt.objects.filter(lifted_at=None).exists()


@both
@pytest.mark.parametrize("target", ["agent:bot", "tool:refund", "zone:default", "all:"])
def test_a_halt_shows_what_it_did_and_resuming_revives_nothing(world, bot, admin, start, show, resume, target):
    bot.cancel(bot.refund(3, "withdrawn"))
    approved, flying, held = bot.refund(1, "ada"), bot.refund(2, "grace"), bot.refund(45_000, "edsger")
    claim = executing.claim_next_step(UUID(flying["id"]))
    page = admin.post(start, {"target": target, "reason": "<b>Odd</b>"}, follow=True)
    assert ("&lt;b&gt;Odd" in page.text, "<b>Odd" in page.text, "to be sure" in page.text) == (True, False, False)
    assert words_of(page, "in-flight").endswith("to grace bot running")
    assert "Cancelled: 1" in words_of(page, "stopped")
    assert "to ada" in words_of(page, "stopped")
    assert "Still pending: 1" in words_of(page, "still-pending")
    assert "to edsger" in words_of(page, "still-pending")
    assert bot.codes(held) == ["tier", "halted"]

    executing.record(claim, executing.perform(claim))
    number = Halt.objects.get().pk
    assert (admin.post(resume.format(number), {"reason": " "}).status_code, is_halted()) == (400, True)
    assert admin.post(resume.format(number), {"reason": "Mended"}).status_code == 302
    world.work()
    page = admin.get(show.format(number))
    assert words_of(page, "in-flight").endswith("to grace bot succeeded")
    assert "Mended" in words_of(page, "halt-state")
    assert (bot.status(approved), bot.status(held), bot.codes(held)) == ("cancelled", "pending", ["tier"])
    assert "Odd" in words_of(admin.get("/halts/"), "past-halts")


@both
def test_a_page_left_open_does_not_lift_a_newer_halt(admin, start, show, resume):
    first = halt()
    halting.resume(scope=Scope.AGENT, name="bot", actor="cli")
    halt()
    reply = admin.post(resume.format(first.pk), {"reason": "Mended"})
    assert (reply.status_code, "A newer halt" in reply.text, is_halted()) == (409, True, True)


def test_a_reviewer_halts_only_an_admin_resumes_and_an_auditor_does_neither(world, reviewer, admin):
    world.add_person("auditor", "auditors")
    auditor, form = LocalPerson("auditor"), {"target": "all:", "reason": "x"}
    auditor.user.is_superuser = True
    auditor.user.save()
    assert [auditor.post(start, form).status_code for start, *_ in (CONSOLE, ADMIN)] == [403, 403]
    assert (reviewer.get(CONSOLE[0], form).status_code, is_halted()) == (405, False)
    assert reviewer.post(CONSOLE[0], form).status_code == 302
    number = Halt.objects.get().pk
    for person, address in ((reviewer, CONSOLE[2]), (auditor, CONSOLE[2]), (auditor, ADMIN[2])):
        assert person.post(address.format(number), form).status_code == 403
    assert is_halted()
    for address in ("/halts/", CONSOLE[1].format(number), ADMIN[1].format(number), "/admin/agents/halt/"):
        text = auditor.get(address).text
        assert ("everything" in text, "Halt…" in text, 'name="reason"' in text) == (True, False, False)
    for address in ("/queue/", "/attention/", "/history/", "/insight/", "/fleet/", "/admin/", "/admin/policies/tool/"):
        assert "Halt…" in admin.get(address).text


@both
def test_a_bad_form_halts_nothing_and_keeps_what_was_typed(admin, start, show, resume):
    for target in ("", "agent:", "agent:nobody", "all:bot", "fleet:bot", "agent:b\0t"):
        reply = admin.post(start, {"target": target, "reason": "My words"})
        assert (reply.status_code, 'value="My words"' in reply.text) == (400, True)
    for reason in ("", " "):
        assert admin.post(start, {"target": "all:", "reason": reason}).status_code == 400
    assert not is_halted()


def test_only_the_address_preselects(reviewer):
    assert " selected" not in reviewer.get("/halts/").text
    assert 'value="agent:bot" selected' in reviewer.get("/halts/?scope=agent&name=bot").text


def test_an_agent_that_was_not_reached_is_named_until_it_is(reviewer, monkeypatch):
    def busy(*_):
        raise Busy

    form = {"target": "agent:bot", "reason": "x"}
    with monkeypatch.context() as patch:
        patch.setattr(halting, "_reach", busy)
        assert "could not be reached: bot." in words_of(reviewer.post(CONSOLE[0], form, follow=True), "halt-state")
    assert "reached" not in words_of(reviewer.post(CONSOLE[0], form, follow=True), "halt-state")


def test_an_action_says_halted_until_the_last_halt_on_it_is_lifted(bot, other_bot):
    held, bystander = bot.refund(45_000), other_bot.refund(45_000, "c-2")
    halt()
    assert bot.codes(held) == [*other_bot.codes(bystander), "halted"]
    halt(Scope.TOOL, "refund")
    halting.resume(scope=Scope.TOOL, name="refund", actor="cli")
    assert (bot.codes(held), other_bot.codes(bystander)) == (["tier", "halted"], ["tier"])


def test_a_rules_halt_reports_too(world, bot, reviewer):
    world.add("rules", name="tripwire", tools=["send_message"], outcome="deny", halt=True)
    bot.refund(1, "ada")
    executing.claim_next_step(UUID(bot.refund(2, "grace")["id"]))
    bot.message()
    page = reviewer.get(f"/halts/{Halt.objects.get().pk}/")
    assert ("to ada" in words_of(page, "stopped"), "to grace" in words_of(page, "in-flight")) == (True, True)
