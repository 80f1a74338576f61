"""Webhooks, signed as standardwebhooks.com describes."""

import base64
import hmac
import json
import secrets
from typing import Any

from django.utils import timezone

from approvals.models import Action
from notifications.models import FLEET_TOPICS, Topic
from notifications.transports.base import EndpointGone, Sent, Transport, Undelivered, post_json

_PREFIX = "whsec_"
_SINGLE_TYPES: dict[str, str] = {Topic.ALERT: "alert.raised", Topic.HALT: "halt.started"}


def new_secret() -> str:
    return _PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def key_of(secret: str) -> bytes:
    """Raises `ValueError` for anything but a well-formed secret."""
    key = base64.b64decode(secret.removeprefix(_PREFIX), validate=True)
    if not secret.startswith(_PREFIX) or not 24 <= len(key) <= 64:
        raise ValueError("Not a webhook secret.")
    return key


class Webhook(Transport):
    def prepare(self) -> None:
        delivery, message = self.delivery, self.message
        data: dict[str, Any] = {"url": message.url}
        if delivery.topic == Topic.TEST:
            kind = "test"
        elif delivery.topic in FLEET_TOPICS:
            # Not `digest.*`, which receivers know to be about one agent's actions.
            is_one = len(message.items) == 1
            kind = _SINGLE_TYPES[delivery.topic] if is_one else f"{delivery.topic}.digest"
            data["text"] = message.title
            data |= message.items[0] if is_one else {"count": delivery.size, f"{delivery.topic}s": message.items}
        else:
            data["agent"] = message.actions[0].agent.name
            # An owner's webhook often feeds the agent, which must not learn of facts, tiers or who reviews it.
            if delivery.topic != Topic.DONE:
                data |= {"groups": delivery.groups, "text": message.title}
            kind = f"action.{delivery.topic}" if message.action else f"digest.{delivery.topic}"
            data |= self._single(message.action) if message.action else self._digest()
        self._body = json.dumps({"type": kind, "timestamp": delivery.created_at.isoformat(), "data": data}).encode()

    def _single(self, action: Action) -> dict[str, Any]:
        has_details = self.channel.gets_details
        data = self._brief(action) | {
            "run": (action.run or None) if has_details else None,
            "revision": action.revision,
            "reasons": [reason["code"] for reason in action.reasons],
            "expires_at": action.expires_at.isoformat(),
        }
        if has_details and self.delivery.topic != Topic.DONE:
            data |= {"headline": str(action), "arguments": action.arguments, "facts": action.facts}
        return data

    def _digest(self) -> dict[str, Any]:
        message = self.message
        data = {"count": message.statuses.total(), "statuses": message.statuses}
        totals = {} if self.delivery.topic == Topic.DONE else {"totals": message.totals}
        return data | totals | {"actions": [self._brief(action) for action in message.actions]}

    def _brief(self, action: Action) -> dict[str, Any]:
        data: dict[str, Any] = {"id": str(action.pk), "tool": action.tool, "status": action.status}
        if self.delivery.topic != Topic.DONE:  # An amount can be a fact.
            data |= {"amount": action.amount, "currency": action.currency or None}
        return data

    def send(self, secret: str) -> Sent:
        name, stamp = f"msg_{self.delivery.pk.hex}", str(int(timezone.now().timestamp()))
        signature = hmac.digest(key_of(secret), f"{name}.{stamp}.".encode() + self._body, "sha256")
        headers = {
            "webhook-id": name,
            "webhook-timestamp": stamp,
            "webhook-signature": "v1," + base64.b64encode(signature).decode(),
        }
        reply = post_json(self.channel.url, self._body, headers, proxy=self.channel.proxy)
        if reply.status == 410:
            raise EndpointGone("The receiver answered 410 Gone, so the webhook was switched off.")
        if not 200 <= reply.status < 300:
            raise Undelivered(f"The receiver answered {reply.status}.", retry_after=reply.retry_after)
        return Sent()
