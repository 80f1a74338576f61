"""What the tests of the two frameworks share."""

import html
import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode

import pytest

from secondkey_client import Conversation, Secondkey, Tool, Unauthenticated

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parents[1] / "examples/agents"

IS_HELD = {"pending": True, "approved": False, "running": False, "succeeded": False}

each_decision = pytest.mark.parametrize(
    ("amount", "decide", "words", "status", "paid"),
    [
        pytest.param(
            2500,
            None,
            'Succeeded.\nResult: {"status": 200, "body": {"refunded": 2500}}',
            "succeeded",
            [2500],
            id="allowed",
        ),
        pytest.param(
            25000,
            lambda reviewer, action: reviewer.approve(action, "Fair."),
            'Succeeded. The reviewer wrote: "Fair."\nResult: {"status": 200, "body": {"refunded": 25000}}',
            "succeeded",
            [25000],
            id="approved",
        ),
        pytest.param(
            25000,
            lambda reviewer, action: reviewer.edit(action, {"amount": 15000}, "Less the postage."),
            "Succeeded. A reviewer edited it: amount is 15000, not 25000. "
            'The reviewer wrote: "Less the postage."\nResult: {"status": 200, "body": {"refunded": 15000}}',
            "succeeded",
            [15000],
            id="edited",
        ),
        pytest.param(
            25000,
            lambda reviewer, action: reviewer.deny(action, "It was used."),
            "Denied, so nothing was done. A reviewer denied it. Sending it again will not help. "
            'The reviewer wrote: "It was used."',
            "denied",
            [],
            id="denied",
        ),
    ],
)


def refund(customer, amount, **more):
    return {"customer_id": customer, "amount": amount, **more}


def id_in(words):
    return re.search(r"Its id is ([0-9a-f-]{36})", words)[1]


@contextmanager
def deciding(server, decide):
    with ThreadPoolExecutor() as pool:
        decided = pool.submit(lambda: decide and decide(server.reviewer, server.reviewer.next_pending()))
        yield
        decided.result()


def timeline(server, run):
    page = server.reviewer.page(f"/fleet/bot/run/?{urlencode({'label': run})}")
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def run_python(code, server, folder):
    """In a process of its own, which can import the examples and the tests."""
    env = {"SECONDKEY_URL": server.url, "SECONDKEY_KEY": server.key("bot")}
    env["PYTHONPATH"] = os.pathsep.join(map(str, (EXAMPLES, TESTS, TESTS.parent)))
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | env, cwd=folder, capture_output=True, text=True, timeout=150
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


class Recording(Secondkey):
    """A real client that also keeps the events which the server took."""

    def __init__(self, server, **options):
        super().__init__(server.url, server.key("bot"), **options)
        self.reported = []

    def report(self, run, events):
        super().report(run, events)
        self.reported += [(run, event) for event in events]

    def types(self):
        return [event.type for _, event in self.reported]

    def data(self, type):
        return [event.data for _, event in self.reported if event.type == type]


class Assistant(Secondkey):
    """A real client of the agent with `context: token`. It also keeps the messages that it passed as the user's."""

    ttl_seconds = 600

    def __init__(self, *where):
        super().__init__(*where)
        self.passed, self.tokens = [], []

    def _options(self, request):
        if request.path.startswith("tokens") and (message := json.loads(request.body).get("request")):
            self.passed.append(message)
        return super()._options(request)

    def conversation(self, *message, **terms):
        opened = super().conversation(*message, **{"ttl_seconds": self.ttl_seconds} | terms)
        if "ttl_seconds" not in terms and opened.access_token not in self.tokens:
            self.tokens.append(opened.access_token)
        return opened

    def payments(self):
        """For each token that it opened, whether each payee was held for a person."""
        readers = (Conversation(self, token) for token in self.tokens)
        return [{it.arguments["to"]: IS_HELD[it.status] for it in reader.actions()} for reader in readers]


def until_expired(token, server):
    with suppress(Unauthenticated), Secondkey(server.url, token) as holder:
        while holder.tools():
            time.sleep(0.1)


class CutOff(Secondkey):
    """It listed its tools, and Secondkey has since gone away."""

    def __init__(self, url):
        super().__init__(url, "sample-key", patience=0)

    def tools(self):
        return [Tool("refund", "Refund a customer.", "write", {"type": "object"})]
