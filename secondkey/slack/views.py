"""The view for Slack's buttons. The signature proves that Slack sent a click, and a `SlackLink` identifies the person.

The view takes as long as the database does. `deadline.py` answers Slack meanwhile.
"""

import json
import re
import threading
import time
from dataclasses import dataclass
from uuid import UUID

from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from approvals.lifecycle import search_index
from approvals.lifecycle.reviewing import review
from approvals.models import Action, Status
from approvals.privacy.masking import masked
from approvals.privacy.visibility import Visibility
from core.errors import Refusal
from core.locks import Busy, write_transaction
from core.outages import is_outage
from core.text import visible
from notifications.messages import NO_DECISIONS_HERE
from notifications.models import Channel, Delivery, SlackLink, SlackRequest, Topic
from notifications.slack_blocks import why_console_only
from secondkey.slack import apps

TOLERANCE_SECONDS = 300
_RETRY_FOR_SECONDS = 60.0
"""How long a click is retried while the database is busy or unreachable."""
_RETRY_INTERVAL = 0.25

stopping = threading.Event()


@dataclass(frozen=True)
class SlackClick:
    team: str
    member: str
    conversation: str
    decision: str
    delivery_id: UUID
    action_id: UUID
    digest: str


@csrf_exempt
@require_POST
def interact(request: HttpRequest) -> HttpResponse:
    deadline = time.monotonic() + _RETRY_FOR_SECONDS
    while True:
        try:
            return _handle(request)
        except Exception as error:
            if not is_outage(error):
                raise
        close_old_connections()
        if time.monotonic() > deadline or stopping.wait(_RETRY_INTERVAL):
            return _refuse(503, "The database is busy or cannot be reached.")


def _handle(request: HttpRequest) -> HttpResponse:
    signature = request.headers.get("X-Slack-Signature", "")
    signers = _signers(signature, request.headers.get("X-Slack-Request-Timestamp", ""), request.body)
    if not signers:
        return _refuse(401, "The signature is wrong or too old.")
    click = _parse(request.body)
    if click is None:
        return _refuse(400, "This is not a click on one of Secondkey's buttons.")
    delivery = Delivery.objects.select_related("channel").filter(pk=click.delivery_id, channel__in=signers).first()
    if delivery is None or str(click.action_id) not in delivery.action_ids:
        return _refuse(404, "This Slack app was sent no such message.")
    # One transaction, so that a click is used, decided and answered either once or not at all.
    with search_index.removed_if_damaged(), write_transaction():
        # A click that was refused could succeed later, once a halt is lifted or a link made, so each is used once.
        if not SlackRequest.objects.get_or_create(signature=signature)[1]:
            return _refuse(409, "This request has been seen before.")
        if text := _decide(click) if delivery.channel.gets_details else NO_DECISIONS_HERE:
            reply = {"channel": click.conversation, "user": click.member, "text": visible(text)}
            Delivery.objects.create(channel_id=delivery.channel_id, topic=Topic.REPLY, parameters=reply)
    return HttpResponse()


def _refuse(status: int, text: str) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain")


def _signers(signature: str, timestamp: str, body: bytes) -> list[Channel]:
    """The channels whose app signed this. An app has one address for clicks, and may serve several channels."""
    if not re.fullmatch(r"v0=[0-9a-f]{64}", signature) or not re.fullmatch(r"[0-9]{1,12}", timestamp):
        return []
    if abs(timezone.now().timestamp() - int(timestamp)) > TOLERANCE_SECONDS:
        return []
    return [app.channel for app in apps.read() if app.channel.active and app.has_signed(signature, timestamp, body)]


def _parse(body: bytes) -> SlackClick | None:
    try:
        payload = json.loads(QueryDict(body).get("payload", ""))
        (button,) = payload["actions"]
        delivery_id, action_id, digest = button["value"].split()
        # In a channel that is shared between workspaces, the person's team is not the app's.
        team = payload["user"].get("team_id") or payload["team"]["id"]
        names = [team, payload["user"]["id"], payload["channel"]["id"], button["action_id"]]
        if payload["type"] != "block_actions" or not all(re.fullmatch(r"[A-Za-z0-9]{1,32}", it) for it in names):
            return None
        team, member, conversation, decision = names
        return SlackClick(team, member, conversation, decision, UUID(delivery_id), UUID(action_id), digest)
    except (AttributeError, KeyError, TypeError, ValueError):
        return None


def _decide(click: SlackClick) -> str:
    """Record the review. Returns a reply for the person, or nothing if the updated Slack message says it all."""
    link = SlackLink.objects.select_related("user").filter(team_id=click.team, member_id=click.member).first()
    if link is None or not link.user.is_active:
        return (
            "Nothing was decided: your Slack account is not linked to an active person in Secondkey. "
            f"An admin can link team {click.team}, user {click.member}."
        )
    action = Visibility(link.user).actions.filter(pk=click.action_id).first()
    if action is None:
        return "Nothing was decided: you may not decide this action."
    if reason := why_console_only(masked(action)):
        return f"Nothing was decided. {reason}"
    try:
        action = review(action_id=click.action_id, reviewer=link.user, decision=click.decision, digest=click.digest)
    except Busy:
        raise
    except Refusal as refusal:
        # The refusal would quote the cause of a cancellation, which can hold a sensitive value.
        is_cancelled = Action.objects.filter(pk=action.pk, status=Status.CANCELLED).exists()
        why = "This action is already settled: it was cancelled." if is_cancelled else refusal.message
        return f"Your click changed nothing. {why}"
    return "Your approval is recorded. The action needs more." if action.status == Status.PENDING else ""
