"""What lies outside an action and can still name a person: tokens, run events, deliveries and people's remarks."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from agents.models import Halt, ModeChange, Token
from connectors.models import Breaker
from core.locks import writing
from monitoring.models import Alert
from notifications.models import Delivery, State, Topic
from secondkey.erasure.mentions import Mentions

Remark = tuple[Any, Any, str, Any]
"""A model, a row's key, a column, and what takes its place."""

_GONE = "(erased)"
_FREE_TEXT: dict[Any, tuple[str, ...]] = {
    Alert: ("note",),
    Breaker: ("error",),
    Delivery: ("note",),
    Halt: ("reason", "lift_reason"),
    ModeChange: ("reason",),
}


def tokens_with_content() -> QuerySet[Token]:
    return Token.objects.alias(text=Cast("arguments", TextField())).exclude(text="{}", run="")


def blank_tokens(token_ids: Collection[int], now: datetime) -> int:
    """They expire too, since a token with no arguments would be wider than it was."""
    tokens = tokens_with_content().filter(pk__in=token_ids)
    tokens.filter(expires_at__gt=now).update(expires_at=now)
    return tokens.update(arguments={}, run="")


def remarks(mentions: Mentions, action_ids: Collection[str]) -> Iterator[Remark]:
    """A delivery stores no message, but its note may quote one, and a reply to a Slack click stores its text."""
    for pk, listed, note in Delivery.objects.exclude(note__in=("", _GONE)).values_list("pk", "action_ids", "note"):
        if any(it in action_ids for it in listed) and not mentions.are_in(note):
            yield Delivery, pk, "note", _GONE
    if not mentions:
        return
    for model, columns in _FREE_TEXT.items():
        for column in columns:
            texts = model.objects.exclude(**{f"{column}__in": ("", _GONE)}).values_list("pk", column)
            yield from ((model, pk, column, _GONE) for pk, text in texts if mentions.are_in(text))
    for pk, reply in Delivery.objects.filter(topic=Topic.REPLY).values_list("pk", "parameters"):
        if mentions.are_in(reply.get("text")):
            yield Delivery, pk, "parameters", reply | {"text": _GONE}


def blank_deliveries(before: datetime) -> None:
    """The log forgets them by itself in the end, but retention may be shorter."""
    old = Delivery.objects.filter(created_at__lt=before).exclude(state=State.WAITING)
    if (noted := old.exclude(note__in=("", _GONE))).exists():
        with writing():
            noted.update(note=_GONE)


def empty_the_journal() -> None:
    """SQLite's write-ahead log would keep the old pages until they happened to be overwritten."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
