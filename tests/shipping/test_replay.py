import json
import subprocess
import sys

import pytest

from tests.harness.deployment import ROOT
from tests.harness.receiver import answer

pytestmark = [pytest.mark.embedded, pytest.mark.slow]

LOOK_UP = {"tool": "get_order", "arguments": {"order_id": "o-1"}}


def refund(amount, customer):
    return {"tool": "refund", "arguments": {"customer_id": customer, "amount": amount}, "effect": "stays here"}


@pytest.fixture
def replay(tmp_path):
    def run(lines, url, key, *flags):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        (tmp_path / "calls.jsonl").write_text(text)
        # With -S there is nothing to import but the standard library.
        command = [sys.executable, "-S", ROOT / "examples/replay.py", "calls.jsonl", *flags]
        env = {"SECONDKEY_URL": url, "SECONDKEY_KEY": key}
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done

    return run


def totals(done):
    heading, *_, last = (line.split() for line in done.stdout.partition("\n\n")[0].splitlines())
    return {name.lower(): int(count) for name, count in zip(heading[1:], last[1:], strict=True)}


def test_every_call_is_decided_and_a_second_run_repeats_nothing(site, receiver, replay):
    held = [refund(45_000, f"held-{number}") for number in range(101)]
    lines = [LOOK_UP, LOOK_UP, "", refund(2_000, "small"), refund(5_000_000, "huge"), *held]
    key = site.agent().secret

    for _ in range(2):
        done = replay(lines, site.url, key)
        assert done.returncode == 0, done.stderr
        assert totals(done) == {"succeeded": 3, "denied": 1, "pending": 101}
        assert "105 of 105 calls got a decision." in done.stdout
        assert sorted(call.method for call in receiver.calls) == ["GET", "GET", "POST"]

    assert replay([LOOK_UP], site.url, key, "--label", "anew").returncode == 0
    assert len(receiver.calls) == 4


def test_what_the_server_refuses_is_reported(site, replay):
    lines = [LOOK_UP, {"tool": "no_such_tool", "arguments": {}}, refund("lots", "c-1")]

    done = replay(lines, site.url, site.agent().secret)
    assert done.returncode == 1
    assert totals(done) == {"succeeded": 1, "not-granted": 1, "invalid-arguments": 1}
    assert "calls.jsonl:2: not-granted" in done.stderr
    assert "calls.jsonl:3: invalid-arguments: " in done.stderr

    done = replay(lines, site.url, "not-a-key")
    assert done.returncode == 1
    assert "401 unauthenticated" in done.stderr


def test_bad_lines_are_named_and_nothing_is_sent(receiver, replay):
    faults = {
        '{"tool": ': "not JSON at column",
        "[]": "expected an object",
        '{"arguments": {}}': '"tool" must be',
        '{"tool": "a", "arguments": "{}"}': '"arguments" must be an object',
        '{"tool": "a", "arguments": {"n": 1, "n": 2}}': 'the key "n" appears more than once',
        '{"tool": "a", "arguments": {"n": NaN}}': "NaN is not JSON",
    }
    done = replay([LOOK_UP, *faults], receiver.url, "key")
    assert done.returncode == 1
    for number, fault in enumerate(faults.values(), 2):
        assert f"calls.jsonl:{number}: {fault}" in done.stderr
    assert receiver.calls == []


def test_a_call_that_meets_the_rate_limit_is_sent_again_under_the_same_key(receiver, replay):
    limited = {"status": 429, "code": "rate-limited", "detail": "Slow down."}
    receiver.will(
        answer(body={"results": [{"id": "1", "status": "pending"}, limited]}),
        answer(body={"results": [{"id": "2", "status": "pending"}]}),
    )
    done = replay([LOOK_UP, LOOK_UP], receiver.url, "key")
    assert totals(done) == {"pending": 2}
    first, second = (call.json["actions"] for call in receiver.calls)
    assert second == first[1:]


def test_the_retail_benchmark_runs_the_retail_policy_on_a_small_file(tmp_path):
    calls = [{"tool": "get_order_details", "arguments": {"order_id": "#1"}, "effect": "read"}]
    for number in range(10):
        arguments = {"order_id": f"#{number}", "payment_method_id": "card-1"}
        calls.append({"tool": "modify_pending_order_payment", "arguments": arguments, "effect": "write"})
    (tmp_path / "calls.jsonl").write_text("\n".join(map(json.dumps, calls)))

    done = subprocess.run(
        [sys.executable, "-m", "benchmarks.retail", tmp_path], cwd=ROOT, capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
    assert "Approved 9: 9 arrived exactly once.\nDenied 1: 0 arrived." in done.stdout
