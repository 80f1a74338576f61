"""The test people and agents, and their calls. Tests use the same entry points as users."""

import copy
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from django.db import connection

CREDENTIAL = "live_Zq8/x+4Lm0=Tw9vKp2~Rr"
PASSWORD = "a long enough password"
GROUPS = {
    "reviewer": ["reviewers"],
    "colleague": ["reviewers"],
    "owner": ["reviewers"],
    "treasurer": ["finance"],
    "controller": ["finance"],
    "admin": ["it"],
}
AGENTS = ("bot", "other-bot", "new-bot")


def policy_text(receiver):
    return (Path(__file__).parent / "policy.yaml").read_text().replace("RECEIVER/", f"{receiver.url}/")


class AgentCalls:
    """What an agent does, over any `request` whose reply has `status_code` and `json()`."""

    def post(self, path, body=None, **headers):
        raw = body if isinstance(body, bytes | str) else json.dumps(body)
        return self.request("POST", path, raw, {name.replace("_", "-"): value for name, value in headers.items()})

    def get(self, path):
        return self.request("GET", path, "", {})

    def send(self, tool, arguments, key=None, **fields):
        headers = {} if key is None else {"idempotency_key": key}
        return self.post("/api/v1/actions", {"tool": tool, "arguments": arguments, **fields}, **headers)

    def propose(self, tool, arguments, **fields):
        reply = self.send(tool, arguments, **fields)
        assert reply.status_code == 201, reply.content
        return reply.json()

    def refund(self, amount, customer="c-1", **fields):
        return self.propose("refund", {"customer_id": customer, "amount": amount}, **fields)

    def message(self, text="Hello", **fields):
        return self.propose("send_message", {"to": "a@example.com", "text": text}, **fields)

    def batch(self, *items):
        reply = self.post("/api/v1/actions/batch", {"actions": list(items)})
        assert reply.status_code == 200, reply.content
        return reply.json()["results"]

    def read(self, action, wait=0):
        reply = self.get(f"/api/v1/actions/{action['id']}" + (f"?wait={wait}" if wait else ""))
        assert reply.status_code == 200, reply.content
        return reply.json()

    def status(self, action):
        return self.read(action)["status"]

    def token(self, *tools, **terms):
        """The same agent, calling with a token made from its key."""
        reply = self.post("/api/v1/tokens", {"tools": tools, "ttl_seconds": 600, **terms})
        assert reply.status_code == 201, reply.content
        holder = copy.copy(self)
        holder.secret = reply.json()["token"]
        return holder

    def codes(self, action):
        return [reason["code"] for reason in self.read(action)["reasons"]]

    def cancel(self, action):
        return self.post(f"/api/v1/actions/{action['id']}/cancel")


class PersonCalls:
    """What a reviewer does, over any `post` of a form."""

    def review(self, action, decision, **fields):
        return self.post(
            f"/actions/{action['id']}/review/", {"decision": decision, "digest": action["digest"], **fields}
        )

    def approve(self, action, **fields):
        reply = self.review(action, "approve", **fields)
        assert reply.status_code == 302, reply.text

    def deny(self, action, **fields):
        reply = self.review(action, "deny", **fields)
        assert reply.status_code == 302, reply.text

    def settle(self, action, outcome, **fields):
        return self.post(f"/actions/{action['id']}/settle/", {"outcome": outcome, **fields})

    def call_off(self, action, **fields):
        return self.post(f"/actions/{action['id']}/cancel/", fields)

    def edit(self, action, **changes):
        return self.review(action, "approve", arguments=json.dumps(changes))

    def follow_up(self, action, route, **fields):
        return self.post(f"/actions/{action['id']}/{route}/", fields)

    def page(self, action):
        reply = self.get(f"/actions/{action['id']}/")
        assert reply.status_code == 200
        return reply.text


def at_once(*jobs):
    """Run each job in a thread of its own, all released at the same instant."""
    barrier = threading.Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
