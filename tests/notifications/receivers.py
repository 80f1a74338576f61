"""Fake receivers for the three kinds of channel, on loopback, and how an admin sets each up."""

import email
import email.policy
import hmac
import json
import time
from urllib.parse import urlencode

from aiosmtpd.controller import Controller
from django.test import Client
from standardwebhooks import Webhook

from tests.harness.receiver import Receiver, answer
from tests.harness.services import free_port

BOT_TOKEN = "xoxb-test-Zq84Lm0Tw9vKp2"
SIGNING_SECRET = "8f742231b10e8888abcd99yyyzzz85a5"
WEBHOOK_SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"
SMTP_PASSWORD = "mail pass Kp2~Rr"


class ChannelReceiver:
    def form(self, **fields):
        fields = {"name": self.kind, "active": "on", "every_group": "on", **self.settings, **fields}
        return {name: value for name, value in fields.items() if value is not None}

    def submit(self, admin, **fields):
        return admin.post(f"/admin/notifications/{self.kind}channel/add/", self.form(**fields))

    def connect(self, admin, **fields):
        reply = self.submit(admin, **fields)
        assert reply.status_code == 302, reply.text
        return self


class Mailbox(ChannelReceiver):
    kind = "email"

    def __init__(self, **options):
        self.mails, self.envelopes = [], []
        self.refusals = {}
        """What the server answers for an address, if not 250."""
        self._server = Controller(self, "127.0.0.1", free_port(), server_hostname="mail.test", **options)
        self._server.start()
        self.settings = {"host": "127.0.0.1", "port": self._server.port, "security": "none"}
        self.settings |= {"sender": "secondkey@example.com", "recipients": "team@example.com"}

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    @property
    def subjects(self):
        return [mail["Subject"] for mail in self.mails]

    def read_by(self, address):
        both = zip(self.mails, self.envelopes, strict=True)
        return [f"{mail['Subject']}\n{mail.get_content()}" for mail, envelope in both if address in envelope.rcpt_tos]

    def close(self):
        self._server.stop()


class Hook(Receiver, ChannelReceiver):
    kind = "webhook"

    @property
    def settings(self):
        return {"url": f"{self.url}/hook", "secret": WEBHOOK_SECRET}

    def reset(self):
        super().reset()
        self.events = []
        self.default = self.accept

    def accept(self, handler, received):
        self.events.append(Webhook(WEBHOOK_SECRET).verify(received.body, dict(received.headers)))
        answer()(handler, received)

    @property
    def types(self):
        return [event["type"] for event in self.events]


class FakeSlack(Receiver, ChannelReceiver):
    kind = "slack"

    @property
    def settings(self):
        return {"url": f"{self.url}/api", "slack_channel": "C1", "secret": BOT_TOKEN, "signing_secret": SIGNING_SECRET}

    def reset(self):
        super().reset()
        self.default = answer(body=lambda call: {"ok": True, "channel": "C1", "ts": f"17.{len(self.calls)}"})

    def sent(self, method="postMessage"):
        return [call.json for call in self.calls if call.path == f"/api/chat.{method}"]


def buttons(message):
    rows = [block["elements"] for block in message["blocks"] if block["type"] == "actions"]
    return {button["action_id"]: button for row in rows for button in row}


def words(message):
    return "\n".join(block["text"]["text"] for block in message["blocks"] if block["type"] == "section")


def signed(body, secret=SIGNING_SECRET, age=0):
    stamp = str(int(time.time()) - age)
    signature = hmac.digest(secret.encode(), f"v0:{stamp}:{body}".encode(), "sha256").hex()
    return body, {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={signature}"}


def click(button, member="U1", team="T1", response_url=None, **signing):
    payload = {"type": "block_actions", "user": {"id": member, "team_id": team}, "team": {"id": "T1"}}
    payload |= {"channel": {"id": "C1"}, "actions": [button | {"action_ts": str(time.time_ns())}]}
    payload["response_url"] = response_url
    return signed(urlencode({"payload": json.dumps(payload)}), **signing)


def send(request):
    body, headers = request
    client = Client(enforce_csrf_checks=True)
    return client.post("/slack/actions/", body, "application/x-www-form-urlencoded", headers=headers).status_code
