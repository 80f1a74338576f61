import io
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from agents.models import Halt, Scope
from approvals.lifecycle import halting
from approvals.lifecycle.supervising import NoReason
from secondkey.cli import control
from tests.harness.fixtures import PASSWORD


def woken_by(halt, agent, action):
    """The answer to a wait of a minute. It fails if the halt does not end that wait."""
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(agent.read, action, wait=60)
        assert not wait([waiting], timeout=0.7).done
        halt()
        answer = waiting.result(timeout=15)
    return answer["status"], answer["reasons"][-1]["code"]


def test_a_halt_wakes_a_wait_once_and_survives_a_restart(stopped_site):
    site = stopped_site.start_web()
    bot, other_bot, reviewer = site.agent(), site.agent("other-bot"), site.sign_in("reviewer", PASSWORD)
    mine, theirs = bot.refund(45_000), other_bot.refund(45_000, "c-2")
    form = {"target": "agent:bot", "reason": "Odd refunds"}
    assert woken_by(lambda: reviewer.post("/halts/start/", form), bot, mine) == ("pending", "halted")
    assert woken_by(lambda: site.run("halt", "--all", "--reason", "x"), other_bot, theirs) == ("pending", "halted")

    site.stop("web", kill=True)
    site.start_web()
    assert bot.send("refund", {}).json()["code"] == "halted"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bot.read, mine, wait=60)
        assert not wait([waiting], timeout=2.5).done
        reviewer.deny(mine)
        assert waiting.result(timeout=15)["status"] == "denied"
    assert "1 action still pending" in site.run("resume", "--all", "--reason", "Mended").stdout
    assert other_bot.codes(theirs) == ["tier"]


@pytest.mark.server
def test_halting_and_resuming_need_no_redis(stopped_site):
    site = stopped_site.start_web()
    bot, other_bot, admin = site.agent(), site.agent("other-bot"), site.sign_in("admin", PASSWORD)
    approved, held = bot.refund(1), other_bot.refund(45_000, "c-2")
    site.redis.stop()
    try:
        form = {"target": "agent:bot", "reason": "Odd refunds"}
        assert woken_by(lambda: admin.post("/halts/start/", form), bot, approved) == ("cancelled", "halted")
        assert woken_by(lambda: site.run("halt", "--all", "--reason", "x"), other_bot, held) == ("pending", "halted")
        site.run("resume", "--all")
        assert admin.post("/halts/1/resume/", {"reason": "Mended"}).status_code == 302
        assert "Nothing is halted." in admin.get("/halts/").text
    finally:
        site.redis.start()


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("stdin", "flag", "recorded", "said"),
    [
        (io.StringIO("not a reason"), "", "No reason was given.", "Warning"),
        (Terminal("A sale\n"), "", "A sale", "Why is it safe"),
        (Terminal(""), "Mended", "Mended", ""),
    ],
)
def test_the_command_lifts_a_detectors_halt(world, monkeypatch, capsys, stdin, flag, recorded, said):
    halting.halt(scope=Scope.AGENT, name="bot", reason="Detector mix", actor="monitor")
    monkeypatch.setattr("sys.stdin", stdin)
    control.resume(Namespace(all=False, agent="bot", reason=flag))
    warning = capsys.readouterr().err
    assert (Halt.objects.get().lift_reason, said in warning, bool(warning)) == (recorded, True, bool(said))


@pytest.mark.embedded
def test_no_answer_at_the_terminal_lifts_nothing(world, monkeypatch):
    halting.halt(scope=Scope.AGENT, name="bot", reason="Detector mix", actor="monitor")
    monkeypatch.setattr("sys.stdin", Terminal("\n"))
    with pytest.raises(NoReason):
        control.resume(Namespace(all=False, agent="bot", reason=""))
