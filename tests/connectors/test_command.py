import json
import os
import shlex
import time
from pathlib import Path

import psutil
import pytest

from connectors.kinds.base import Call, Ending, Probe, ToolShape
from connectors.kinds.command.connector import CommandConnector
from connectors.scrubber import Scrubber
from tests.connectors.counterparts.command import Command, write_program
from tests.harness.fixtures import CREDENTIAL
from tests.harness.services import until

REPORT = """
import json, os, sys
def is_open(number):
    try:
        return bool(os.fstat(number))
    except OSError:
        return False
print(json.dumps({
    "argv": sys.argv[1:], "environment": dict(os.environ), "input": sys.stdin.read(), "folder": os.getcwd(),
    "files": os.listdir(), "descriptors": list(filter(is_open, range(1024))), "leads": os.getsid(0) == os.getpid(),
}))
"""
FORKS = """
import os, sys, time
if not (pid := os.fork()):
    time.sleep(60)
    os._exit(0)
open(sys.argv[0] + ".pid", "w").write(str(pid))
"""
pytestmark = pytest.mark.embedded


def connector(program="/usr/local/bin/sample", **keys):
    return CommandConnector(name="far", kind="command", program=program, **keys)


def faults(argv, **arguments):
    return [problem.path for problem in connector().check_arguments({"argv": argv}, arguments)]


@pytest.fixture
def run(tmp_path):
    def run(source, argv=(), arguments=None, *, seconds=20, refusal_codes=None, **keys):
        program = write_program(tmp_path / "program", source)
        request = {"argv": list(argv)} | ({"refusal_codes": refusal_codes} if refusal_codes else {})
        call = Call(request, arguments or {}, "id", time.monotonic() + seconds, programs=(program,))
        scrubber = Scrubber()
        scrubber.learn(CREDENTIAL)
        return connector(program, **keys).perform(call, CREDENTIAL, scrubber)

    return run


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_each_value_is_one_unchanged_entry_and_the_preview_shows_them(run):
    texts = ["a; b", "'a' \"b\"", "$(echo a) `b`", "a\nb", "-a", "", "{v0}", "*", "é"]
    arguments = {f"v{index}": value for index, value in enumerate([*texts, -1.5, True])}
    literals = ["{}", '{"a": 1}', "{print $1}", "--"]
    argv = [*literals, *(f"{{{name}}}" for name in arguments)]
    sent = json.loads(run(REPORT, argv, arguments | {"print $1": "unused"}).result["stdout"])["argv"]
    assert sent == [*literals, *texts, "-1.5", "true"]
    preview = connector().preview({"argv": argv}, arguments)
    assert json.loads(preview.body)[1:] == shlex.split(preview.target)[1:] == sent


@pytest.mark.slow
def test_the_child_gets_the_credential_and_nothing_else(run, tmp_path):
    with (tmp_path / "open").open("w") as file:
        os.set_inheritable(file.fileno(), True)
        seen = json.loads(run(REPORT, credential_variable="FAR_TOKEN").result["stdout"])
    seen["environment"].pop("LC_CTYPE", None)  # Python sets this for itself.
    assert seen["environment"] == {"FAR_TOKEN": CREDENTIAL}
    assert (seen["input"], seen["files"], seen["descriptors"], seen["leads"]) == ("", [], [0, 1, 2], True)
    assert not Path(seen["folder"]).exists()


def test_what_cannot_be_one_plain_entry_is_refused():
    for value in ("-a", "--", -1, -0.5, None, ["a"], {"a": 1}, "a\x00"):
        assert faults(["{a}", "--"], a=value) == [("a",)]
    assert faults(["{a}", "--", "{a}"], a="-a") == [("a",)]
    assert faults(["{a}", "{b}"], a="--", b="-b") == [("a",), ("b",)]
    assert faults(["{a}", "{a}"], a="é" * 30_000) == [()]
    assert faults(["--", "x", "{a}"], a=-1) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("--name={name}", "whole entry"),
        ("{name}{note}", "whole entry"),
        ("{nmae}", "Did you mean 'name'?"),
        ("{note}", "required or has a default"),
        ("{two words}", "Rename"),
        ("a\x00", "NUL"),
        (5, "put it in quotes"),
        *((literal, None) for literal in ("{name}", "{}", '{"name": 1}', "{print $1}", "%{http_code}")),
    ],
)
def test_argv_is_checked_when_a_policy_is_saved(entry, fault):
    parameters = {"properties": {"name": {}, "note": {}, "two words": {}}}
    problems = list(connector().check_tool(ToolShape({"argv": [entry]}, parameters, {"name"})))
    assert fault in problems[0].message if fault else not problems


def code_faults(line):
    program, *argv = shlex.split(line)
    tool = ToolShape({"argv": argv}, {"properties": {"x": {}, "ok": {}}}, {"x", "ok"})
    return [argv[problem.path[-1]] for problem in connector(f"/usr/bin/{program}").check_tool(tool)]


@pytest.mark.parametrize(
    "lines",
    [
        "sh -c {x} | bash -lc {x} | bash -euo pipefail -c -- {x} | dash {x} | zsh +o nomatch {x} | fish -c {x}",
        "bash +x -c {x} | bash +e {x} | R -e {x} | ipython -c {x} | python3.13t -c {x}",
        "sh -c 'echo \"$1\"' sh {ok} | bash -e run.sh -c {ok}",
        "python3.11 -Ic {x} | python -X utf8 {x} | python3 -m {x} | python -c pass {ok} | python run.py -c {ok}",
        "node -e {x} | node -pe {x} | node --require {x} a.js | node -p -- {x} | deno eval {x} | node -e 1 -- {ok}",
        "perl -le {x} | perl -MFile::Temp {x} | perl -ne print {x} | perl -e 1 {ok} | ruby -e {x} | php8.2 -r {x}",
        "awk -F , {x} | gawk -f {x} | awk -v {ok} 1 {ok} | sed -n {x} | sed -e p {ok} -e {x} | sed -i.e {x} {ok}",
        "jq --arg a {ok} {x} | psql {ok} -Atc {x} | psql -U {ok} -f a.sql | mysql -e {x} | sqlite3 a.db {x}",
        "pwsh -NoProfile -Command echo {x} | pwsh -File {x} | pwsh -File a.ps1 {ok} | pwsh -c a -f b {x}",
        "env A=1 sh -c {x} | env {x} | env -S {x} | sudo -u {ok} timeout -s KILL {ok} nice -n 5 python3 {x}",
        "xargs -I R sh -c {x} | busybox sh {x} | su app -c {x} | flock /a.lock -c {x} | sudo systemctl stop {ok}",
        "ssh -p 22 {ok} restart {x} | ssh -o {x} host | sudo -- node -e 1 {x} | sudo -- python -c pass {ok}",
        "docker exec {ok} /bin/sh -c {x} | uv run python -c {x} | kubectl drain node --force {ok} | grep -c {ok}",
    ],
)
def test_an_argument_that_an_interpreter_would_run_is_refused_when_saved(lines):
    for line in lines.split(" | "):
        assert code_faults(line) == ["{x}"] * line.count("{x}"), line


@pytest.mark.slow
def test_only_a_listed_exit_code_is_a_refusal_and_a_signal_is_uncertain(run):
    failed = run("import sys; print('out'); print('err', file=sys.stderr); sys.exit(3)", refusal_codes=[3])
    assert (failed.ending, failed.result) == (Ending.REFUSED, {"exit_code": 3, "stdout": "out\n", "stderr": "err\n"})
    killed = run("import os; os.kill(os.getpid(), 15)")
    assert (killed.ending, killed.result["exit_code"]) == (Ending.UNCERTAIN, -15)


@pytest.mark.parametrize(
    ("then", "seconds", "ending"),
    [("", 20, Ending.SUCCEEDED), ("while True: print('x' * 999)", 2, Ending.UNCERTAIN)],
)
@pytest.mark.slow
def test_a_grandchild_neither_holds_the_call_nor_outlives_it(run, tmp_path, then, seconds, ending):
    assert run(FORKS + then, seconds=seconds).ending is ending
    assert until(lambda: is_gone(int((tmp_path / "program.pid").read_text())), 5)


@pytest.mark.slow
def test_output_that_is_not_text_is_said_to_be_left_out(run):
    outcome = run("import os\nos.write(1, b'%PDF\\0')\nos.write(2, 'é'.encode() + b'\\xe9')")
    omitted = "stdout (5 bytes) is not text, so it is left out."
    assert (outcome.result, outcome.is_whole) == ({"exit_code": 0, "stderr": "é\ufffd", "omitted": omitted}, False)


@pytest.mark.slow
def test_output_is_cut_without_blocking_the_child_or_leaving_half_a_credential(run):
    source = "import os, sys\nfor it in sys.stderr, sys.stdout: it.write('.' * 2040 + os.environ['A_KEY'] * 50_000)"
    outcome = run(source, credential_variable="A_KEY", max_output_bytes=2048)
    assert (outcome.ending, outcome.is_whole, outcome.result["truncated"]) == (Ending.SUCCEEDED, False, True)
    assert set(outcome.result["stdout"]) == set(outcome.result["stderr"]) == {"."}


@pytest.mark.slow
def test_nothing_starts_late_unlisted_or_missing(run, tmp_path):
    assert run("open(__file__ + '.ran', 'w')", seconds=0).ending is Ending.NOT_SENT
    deadline, absent = time.monotonic() + 20, str(tmp_path / "absent")
    for program, fault in ((str(tmp_path / "program"), "SECONDKEY_PROGRAMS"), (absent, "could not be started")):
        outcome = connector(program).perform(Call({}, {}, "id", deadline, programs=(absent,)), "", Scrubber())
        assert (outcome.ending, fault in outcome.error) == (Ending.REFUSED, True)
        assert connector(program).test(Probe(deadline, (absent,)), "", Scrubber()).ending is Ending.REFUSED
    assert not (tmp_path / "program.ran").exists()


@pytest.mark.server
def test_the_list_of_programs_is_the_workers_own_and_its_environment_stays_with_it(stopped_site, tmp_path):
    site, programs = stopped_site, {name: write_program(tmp_path / name, REPORT) for name in ("listed", "unlisted")}
    tool = {"parameters": {"properties": {}}, "request": {"argv": []}}
    policy = {
        "connectors": [{"name": name, "kind": "command", "program": path} for name, path in programs.items()],
        "tools": [{"name": name, "connector": name, **tool} for name in programs],
        "rules": [{"name": "free", "tools": list(programs), "outcome": "allow"}],
        "agents": [{"name": "bot", "grants": [{"tool": name} for name in programs]}],
    }
    site.env["SECONDKEY_PROGRAMS"] = programs["unlisted"]
    site.spawn("worker", "worker", env={"SECONDKEY_PROGRAMS": programs["listed"], "CANARY": "yellow-bird"})
    site.apply(json.dumps(policy), "--keep")
    bot = site.start_web().agent()
    listed, unlisted = (bot.read(bot.propose(name, {}), wait=60) for name in programs)
    assert listed["status"] == "succeeded"
    assert set(json.loads(listed["result"]["stdout"])["environment"]) <= {"LC_CTYPE"}
    assert (unlisted["status"], unlisted["result"]) == ("failed", None)
    assert "SECONDKEY_PROGRAMS" in unlisted["error"]["message"]


@pytest.mark.slow
def test_a_program_that_crashes_after_its_effect_is_unknown_and_is_not_run_again(connect, bot, run_out, tmp_path):
    far = Command(tmp_path)
    connect(far)
    far.behaviour = "crash"
    action = run_out(bot.propose("act", far.arguments("hello")))
    assert (action["status"], action["result"]["exit_code"], far.effects()) == ("unknown", 1, ["hello"])
