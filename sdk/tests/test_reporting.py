import json
import queue
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from framework_helpers import TESTS, Recording, refund, timeline
from langchain.agents import create_agent
from scripted_chat import Scripted

from secondkey_client import Secondkey, reporting
from secondkey_client.langchain import SecondkeyMiddleware
from secondkey_client.reporting import Reporter


class _Held(BaseHTTPRequestHandler):
    """It answers a request only when the test gives it a status."""

    def do_POST(self):
        events = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["events"]
        self.server.asked.put((self.path.split("/")[-2], [it["data"].get("n") for it in events]))
        if (status := self.server.answers.get()) is None:
            return
        problem = {"type": "urn:secondkey:problem:rate-limited", "code": "rate-limited", "status": 429, "detail": "No."}
        content = json.dumps(problem if status == 429 else {"accepted": len(events)}).encode()
        self.send_response(status)
        self.send_header("Retry-After", "60")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *details):
        pass


@pytest.fixture
def remote():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Held) as remote:
        remote.asked, remote.answers = queue.Queue(), queue.Queue()
        remote.client = Secondkey(
            f"http://127.0.0.1:{remote.server_port}", "sample-key", patience=0, request_timeout=600
        )
        threading.Thread(target=remote.serve_forever, args=(0.05,), daemon=True).start()
        yield remote
        for _ in range(10):
            remote.answers.put(None)
        remote.shutdown()


def answered(remote, status=202):
    asked = remote.asked.get(timeout=30)
    remote.answers.put(status)
    return asked


def test_an_agent_ends_while_secondkey_hangs(remote):
    middleware = SecondkeyMiddleware(remote.client)
    output = create_agent(Scripted(turns=[]), middleware=[middleware]).invoke({"messages": ["Hello."]})

    assert output["messages"][-1].text == "I was told:"
    assert not middleware.reporter.flush(0.05)
    for _ in range(10):
        remote.answers.put(202)
    assert middleware.reporter.flush(30)  # Or its thread would warn in the next test's log.


@pytest.mark.slow
def test_a_process_ends_while_secondkey_hangs(remote):
    code = (
        "from secondkey_client import Secondkey, reporting;"
        f"client = Secondkey({remote.client.url!r}, 'sample-key', request_timeout=600);"
        "reporting.Reporter(client).add('r', 'note', n=1)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=TESTS.parent, check=True, timeout=120)

    assert remote.asked.get(timeout=30) == ("r", [1])


def test_events_are_batched_by_run_and_the_oldest_are_dropped(remote, caplog):
    reporter = Reporter(remote.client, capacity=150)
    reporter.add("a", "note", n=0)
    assert remote.asked.get(timeout=30) == ("a", [0])
    for number in range(1, 201):
        reporter.add("b" if number == 60 else "a", "note", n=number)
    remote.answers.put(202)

    expected = [number for number in range(51, 201) if number != 60]
    assert [answered(remote) for _ in range(3)] == [("a", expected[:100]), ("b", [60]), ("a", expected[100:])]
    assert reporter.flush(30)
    assert reporter.dropped == 50
    assert caplog.text.count("did not reach Secondkey") == 1


def test_what_met_a_rate_limit_is_sent_again(remote, monkeypatch):
    monkeypatch.setattr(reporting, "_RETRY_DELAY", 0)
    reporter = Reporter(remote.client)
    reporter.add("a", "note", n=1)

    assert [answered(remote, status) for status in (429, 429, 202)] == [("a", [1])] * 3
    assert reporter.flush(30)
    assert reporter.dropped == 0


@pytest.mark.parametrize("status", [500, 401, None])
def test_what_failed_is_dropped_and_reporting_goes_on(remote, status):
    reporter = Reporter(remote.client)
    reporter.add("a", "note", n=1)
    answered(remote, status)
    reporter.add("a", "note", n=2)

    assert answered(remote) == ("a", [2])
    assert reporter.flush(30)
    assert reporter.dropped == 1


def test_a_false_claim_is_caught_without_its_text(server, customer):
    with Recording(server) as client:
        action = client.cancel(client.propose("refund", refund(customer, 25000), run=customer))
        reporter = Reporter(client)
        reporter.add(customer, "tool.result", action=action.id, status="succeeded", text="private words")
        assert reporter.flush(30)

    shown = timeline(server, customer)
    assert ("as succeeded, and the record has it as cancelled" in shown, "private words" in shown) == (True, False)


def test_the_server_takes_whatever_is_reported(server, customer):
    class Mute:
        def __str__(self):
            raise RuntimeError

    loop = []
    loop += [loop, loop]
    awkward = [
        {"\0": "\0\ud800", 1: b"\xff", (2,): {3}},
        [float("nan"), float("inf"), 1e300, 10**5000, Mute()],
        loop,
        list(range(100_000)),
        {str(number): "\1" * 100_000 for number in range(100)},
        *[["🙂" * 100_000] * 20] * 30,
    ]
    with Recording(server) as client:
        reporter = Reporter(client, text=True)
        for it in awkward:
            reporter.add(customer, "tool.call", tool="sample", arguments=it)
        assert reporter.flush(60)

    assert reporter.dropped == 0
    assert [it["tool"] for it in client.data("tool.call")] == ["sample"] * len(awkward)
    assert client.data("tool.call")[-1]["arguments"][0].endswith("🙂… (cut here)")
