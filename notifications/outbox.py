"""Sending what is due, at least once, and trying again what did not get through."""

import logging
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from approvals.models import Action, Status
from audit import actors
from audit.chains import record_administration
from connectors.scrubber import Scrubber
from core import clock
from core.keyring import KeyProblem
from core.locks import lock, retry_while_busy, write_transaction
from core.text import visible
from notifications import secrets
from notifications.messages import compose, shorten
from notifications.models import PENDING_TOPICS, Channel, Delivery, State, Topic
from notifications.transports import TRANSPORTS
from notifications.transports.base import EndpointGone, NoRecipient, PermanentFailure, Undelivered

logger = logging.getLogger(__name__)

RETRY_DELAYS = tuple(timedelta(seconds=it) for it in (5, 30, 120, 600, 1800, 2 * 3600, 5 * 3600, 10 * 3600))
CLAIM_DURATION = timedelta(minutes=2)
MAX_RETRY_AFTER = timedelta(hours=1)
"""A receiver's `Retry-After` is capped at this."""
MAX_ATTEMPTS_BY_TOPIC: dict[str, int] = {Topic.TEST: 1, Topic.REPLY: 4}
"""Someone is waiting for these, and has no use for them much later."""


def queue_updates() -> None:
    """Follow up each Slack message whose action was settled or edited, or whose channel's details were switched off."""
    same = Action.objects.filter(pk=OuterRef("shown_action"), digest=OuterRef("shown_digest"), status=Status.PENDING)
    showing = Delivery.objects.filter(shown_action__isnull=False, channel__active=True)
    has_details_to_remove = Q(shows_details=True, channel__details=False)
    for shown in list(showing.annotate(is_current=Exists(same)).filter(Q(is_current=False) | has_details_to_remove)):
        with write_transaction():
            unchanged = Delivery.objects.filter(
                pk=shown.pk, shown_action__isnull=False, shows_details=shown.shows_details
            )
            if unchanged.update(shown_action=shown.shown_action if shown.is_current else None, shows_details=False):
                Delivery.objects.create(
                    channel_id=shown.channel_id,
                    agent_id=shown.agent_id,
                    topic=Topic.UPDATE,
                    action_ids=[str(shown.shown_action)],
                    size=1,
                    parameters=shown.receipt | {"digest": shown.shown_digest},
                )


def _due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(state=State.WAITING, due_at__lte=clock.now())


def channels_with_work() -> set[int]:
    return set(_due().values_list("channel_id", flat=True).distinct())


def send_next(channel_id: int, base_url: str) -> bool:
    """False if nothing was due. What has failed least goes first, so that a refused message holds up no other."""
    due = _due().filter(channel_id=channel_id)
    delivery = due.select_related("channel").order_by("attempts", "created_at").first()
    if delivery is None:
        return False
    with write_transaction():
        unclaimed = due.filter(pk=delivery.pk, attempts=delivery.attempts)
        is_ours = unclaimed.update(attempts=F("attempts") + 1, due_at=clock.now() + CLAIM_DURATION)
    if is_ours:
        delivery.attempts += 1
        _attempt(delivery, base_url)
    return True


def _attempt(delivery: Delivery, base_url: str) -> None:
    channel, scrubber = delivery.channel, Scrubber()
    if not channel.active and delivery.topic != Topic.TEST:
        _record(delivery, State.DROPPED, "The channel was switched off.")
        return
    try:
        message = compose(delivery, base_url)
        if message is None:
            _record(delivery, State.DROPPED, "It had been dealt with meanwhile.")
            return
        transport = TRANSPORTS[channel.kind](delivery, message, base_url)
        transport.prepare()
        secret = secrets.unseal(channel)
        scrubber.learn(secret)
        if not connection.in_atomic_block:
            connection.close()  # A slow receiver must not keep a connection from the pool that runs actions.
        sent = transport.send(secret)
    except NoRecipient:
        _record(delivery, State.DROPPED, "None of its recipients may see what it is about.")
    except PermanentFailure as error:
        _record_failure(delivery, scrubber.text(str(error)), is_final=True)
    except EndpointGone as error:
        _record(delivery, State.FAILED, str(error))
        _switch_off(channel)
    except Undelivered as error:
        _record_failure(delivery, scrubber.text(str(error)))
        if error.retry_after:
            _postpone(channel, min(error.retry_after, MAX_RETRY_AFTER))
    except (secrets.UnusableSecret, KeyProblem) as error:
        _record_failure(delivery, scrubber.text(str(error)))
    except Exception as error:
        # Scrubbed, and without its traceback, since a library's message can quote the secret.
        _record_failure(delivery, scrubber.text(f"It could not be sent: {error!r}"))
    else:
        delivery.receipt, delivery.answers = scrubber.value(sent.receipt), {}
        if sent.receipt and delivery.topic in PENDING_TOPICS and message.action:
            delivery.shown_action, delivery.shown_digest = message.action.pk, message.action.digest
            delivery.shows_details = channel.gets_details
        _record(delivery, State.SENT, scrubber.text(sent.note))


def _record_failure(delivery: Delivery, note: str, *, is_final: bool = False) -> None:
    # Not the note, in which a receiver may quote what it was sent.
    logger.warning("Channel %s failed. Its delivery log, in the admin, says why.", delivery.channel)
    if is_final or delivery.attempts >= MAX_ATTEMPTS_BY_TOPIC.get(delivery.topic, len(RETRY_DELAYS) + 1):
        # If an admin tries it again, it goes to everyone who has not got it.
        delivery.answers = {key: code for key, code in delivery.answers.items() if code < 400}
        _record(delivery, State.FAILED, note)
    else:
        _record(delivery, State.WAITING, note, retry_at=clock.now() + RETRY_DELAYS[delivery.attempts - 1])


def _postpone(channel: Channel, pause: timedelta) -> None:
    """Postpone every waiting delivery of the channel, since a rate limit is seldom about one message."""
    until = clock.now() + pause
    sooner = Delivery.objects.filter(channel=channel, state=State.WAITING, due_at__lt=until)
    with write_transaction():
        sooner.exclude(topic__in=MAX_ATTEMPTS_BY_TOPIC).update(due_at=until)


def _record(delivery: Delivery, state: State, note: str, *, retry_at: datetime | None = None) -> None:
    """Store the result of an attempt. Only a success overwrites what a later attempt, or an admin, has stored."""

    def write() -> None:
        with write_transaction():
            # Lock the channel's row before the delivery's, in the same order as bundling.
            if state != State.DROPPED:
                failures = 0 if state == State.SENT else F("failures") + 1
                Channel.objects.filter(pk=delivery.channel_id).update(failures=failures)
            row = Delivery.objects.filter(pk=delivery.pk)
            if state != State.SENT:
                row = row.filter(attempts=delivery.attempts, state=State.WAITING)
            row.update(
                state=state,
                note=shorten(visible(note)),
                due_at=retry_at,
                ended_at=None if retry_at else clock.now(),
                answers=delivery.answers,
                receipt=delivery.receipt,
                shown_action=delivery.shown_action,
                shown_digest=delivery.shown_digest,
                shows_details=delivery.shows_details,
            )

    retry_while_busy(write)


def _switch_off(channel: Channel) -> None:
    with write_transaction():
        lock(administration=True)  # The channel's form takes it too, so it cannot undo this unnoticed.
        if Channel.objects.filter(pk=channel.pk, active=True).update(active=False):
            record_administration("channel.changed", actor=actors.WORKER, channel=channel.pk, fields=["active"])
