"""A mock of Stripe's charges and refunds, with the idempotency that Stripe documents."""

import threading
import time
from collections import deque
from urllib.parse import parse_qsl, urlsplit

from tests.connectors.counterparts import Counterpart, spellings
from tests.harness.receiver import Hold, Receiver, answer

KEYS_KEPT_FOR = 24 * 3600


def error(status, kind="invalid_request_error", code=None, message="A sample error."):
    return status, {"error": {"type": kind, "code": code, "message": message}}


class Stripe(Counterpart):
    credential = "sk_test_Zq8/x+4Lm0=Tw9vKp2~Rr"
    after_overflow = "unknown"
    status = "succeeded"
    """Of the next refunds."""

    def __init__(self, folder):
        self.receiver, self.hold, self.lock = Receiver(), Hold(), threading.Lock()
        self.receiver.default = self.respond
        self.charges, self.refunds, self.keys = {}, [], {}
        self.posts = deque()
        """Responses that take the place of the next refunds'."""
        self.inside = None
        """Runs once a refund is booked and before its reply is stored. What it returns replaces that reply."""
        self.add_charge("ch_sample", 1_000_000)

    def add_charge(self, name, amount, currency="usd"):
        self.charges[name] = {
            "id": name,
            "object": "charge",
            "currency": currency,
            "customer": "cus_sample",
            "status": "succeeded",
            "amount": amount,
            "amount_captured": amount,
            "amount_refunded": 0,
            "captured": True,
            "refunded": False,
            "disputed": False,
            "created": 1_700_000_000,
            "livemode": False,
            "payment_intent": "pi_sample",
            "billing_details": {"name": "Sample Customer"},
        }

    def connector(self):
        return {"kind": "stripe", "base_url": self.receiver.url}

    def tool(self):
        text = {"type": "string"}
        properties = {"charge": text, "amount": {"type": "integer"}, "currency": text, "text": text, "reason": text}
        return {
            "parameters": {"type": "object", "required": ["charge", "amount", "currency"], "properties": properties},
            "request": {
                "operation": "refund",
                "charge": "{charge}",
                "reason": "{reason}",
                "metadata": {"note": "{text}"},
            },
            "money": {"amount": "args.amount", "unit": "minor", "currency": "args.currency"},
        }

    def arguments(self, text):
        return {"charge": "ch_sample", "amount": 500, "currency": "USD", "text": text}

    def effects(self):
        return [it["metadata"].get("note") for it in self.refunds if it["status"] not in ("failed", "canceled")]

    def close(self):
        self.hold.released.set()
        self.receiver.close()

    @property
    def sent(self):
        return [call for call in self.receiver.calls if call.method == "POST"]

    def respond(self, handler, received):
        if received.headers["Authorization"] != f"Bearer {self.credential}":
            key = received.headers["Authorization"].removeprefix("Bearer ")
            respond = answer(*error(401, message=f"Invalid API Key provided: {key[:8]}********{key[-4:]}"))
        elif received.method == "GET":
            respond = answer(*self._read(urlsplit(received.path)))
        elif self.posts:
            respond = self.posts.popleft()
        elif self.behaviour == "hang":
            respond = self.hold
        elif self.behaviour in ("refuse", "echo"):
            words = " ".join(spellings(self.credential)) if self.behaviour == "echo" else "It is disputed."
            respond = answer(*error(400, code="charge_disputed", message=words))
        else:
            status, body, headers = self.take(received)
            if self.behaviour == "lose":
                return
            padding = {"description": "x" * 5_000_000} if self.behaviour == "overflow" else {}
            respond = answer(status, body | padding, headers)
        respond(handler, received)

    def _read(self, url):
        query = dict(parse_qsl(url.query))
        if url.path == "/v1/charges":
            found = list(self.charges.values())
        elif url.path == "/v1/refunds":
            found = [it for it in reversed(self.refunds) if query.get("charge") in (None, it["charge"])]
        elif charge := self.charges.get(url.path.removeprefix("/v1/charges/")):
            return 200, charge
        elif named := [it for it in self.refunds if url.path == f"/v1/refunds/{it['id']}"]:
            return 200, named[0]
        else:
            return error(404, code="resource_missing")
        if "starting_after" in query:
            found = found[[it["id"] for it in found].index(query["starting_after"]) + 1 :]
        limit = min(int(query.get("limit", 10)), 100)
        return 200, {"object": "list", "url": url.path, "data": found[:limit], "has_more": len(found) > limit}

    def take(self, received):
        """Runs a request once for each key, and stores its reply whatever that is."""
        key, fields = received.headers["Idempotency-Key"], dict(parse_qsl(received.body.decode()))
        with self.lock:
            if (known := self.keys.get(key)) and time.time() - known["at"] < KEYS_KEPT_FOR:
                if known["fields"] != fields:
                    return *error(400, "idempotency_error"), {}
                if "reply" not in known:
                    return *error(409, code="idempotency_key_in_use"), {}
                return *known["reply"], {"Idempotent-Replayed": "true"}
            self.keys[key] = known = {"at": time.time(), "fields": fields}
            reply = self.book(fields)
        known["reply"] = (self.inside and self.inside()) or reply
        return *known["reply"], {}

    def book(self, fields):
        charge = self.charges[fields["charge"]]
        left = charge["amount"] - charge["amount_refunded"]
        if not 0 < (amount := int(fields.get("amount", left))) <= left:
            return error(400, code="amount_too_large" if left else "charge_already_refunded")
        if self.status not in ("failed", "canceled"):
            charge |= {"amount_refunded": charge["amount_refunded"] + amount, "refunded": amount == left}
        refund = {"id": f"re_{len(self.refunds)}", "object": "refund", "status": self.status, "amount": amount}
        refund |= {"charge": charge["id"], "currency": charge["currency"], "reason": fields.get("reason")}
        refund["metadata"] = {key[9:-1]: value for key, value in fields.items() if key.startswith("metadata[")}
        self.refunds.append(refund)
        return 200, dict(refund)


COUNTERPARTS = [Stripe]
