"""One real server and one fake shop for all the tests. Totals are kept by customer, so give each test its own."""

import json
import os
import shlex
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import pytest
from framework_helpers import Assistant

from secondkey_client import Refused
from secondkey_client.testing import Server

ROOT = Path(__file__).resolve().parents[2]
os.environ["SECONDKEY_COMMAND"] = shlex.join([str(ROOT / ".venv/bin/python"), str(ROOT / "manage.py")])


def pytest_itemcollected(item):
    if "server" in item.fixturenames:
        item.add_marker("slow")


class Call(NamedTuple):
    method: str
    path: str
    body: Any
    authorization: str


class Shop(ThreadingHTTPServer):
    """It refuses a customer whose id starts with `closed`, and hangs up on one whose id starts with `silent`."""

    credential = "sample-credential-4Lm0Tw9v"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _ShopHandler)
        self.url, self.calls = f"http://127.0.0.1:{self.server_port}", []

    def refunds(self, customer):
        """The amount of each refund that this customer was sent."""
        return [call.body["amount"] for call in self.calls if call.path == f"/customers/{customer}/refunds"]


class _ShopHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.server.calls.append(Call(self.command, self.path, body, self.headers.get("Authorization", "")))
        if "/silent" in self.path:
            return
        if "/closed" in self.path:
            status, answer = 422, {"error": "The account is closed."}
        elif self.command == "GET":
            status, answer = 200, {"order_id": self.path.rpartition("/")[2], "state": "delivered"}
        else:
            status, answer = 200, {"refunded": (body or {}).get("amount")}
        content = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *details):
        pass


@pytest.fixture(scope="session")
def shop():
    with Shop() as shop:
        threading.Thread(target=shop.serve_forever, args=(0.05,), daemon=True).start()
        yield shop
        shop.shutdown()


@pytest.fixture(scope="session")
def server(shop):
    policy = Path(__file__).with_name("policy.yaml")
    with Server(policy, {"shop": shop.credential}, replace={"https://shop.example": shop.url}) as server:
        yield server


@pytest.fixture(autouse=True)
def _nothing_left_pending(request):
    """So that `next_pending` never finds an earlier test's action."""
    server = request.getfixturevalue("server") if "server" in request.fixturenames else None
    yield
    if server:
        with server.client("assistant" if "assistant" in request.fixturenames else "bot") as bot:
            for action in bot.actions(status="pending", limit=None):
                with suppress(Refused):
                    bot.cancel(action)


@pytest.fixture
def assistant(server):
    with Assistant(server.url, server.key("assistant")) as client:
        yield client


@pytest.fixture
def customer():
    return f"c-{uuid4().hex[:12]}"
