"""What lies outside an action and can still name a person: tokens, run events, deliveries and people's remarks."""

import logging
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import OperationalError, connection
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from agents.models import Halt, ModeChange, Token
from approvals.search import index
from connectors.models import Breaker
from core.locks import Busy, writing
from monitoring.models import Alert
from notifications.models import Delivery, State, Topic
from secondkey.erasure.mentions import Mentions

logger = logging.getLogger(__name__)

Remark = tuple[Any, Any, str, Any]
"""A model, a row's key, a column, and what takes its place."""

_GONE = "(erased)"
_LARGEST_REBUILT = 128 * 2**20
"""In bytes. Every writer waits while the file is rebuilt."""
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


def clear_stale_copies() -> None:
    """SQLite keeps copies of rows in its write-ahead log and, even with `secure_delete`, in pages' unused space."""
    try:
        index.purge()
    except Busy:
        logger.warning("The search index may hold fragments of what was erased. Run: secondkey migrate --recount")
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    is_clear = False
    with suppress(OperationalError), connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if is_small := cursor.fetchone()[0] <= _LARGEST_REBUILT:
            cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        is_clear = cursor.fetchone()[0] == 0 and is_small
    if not is_clear:
        logger.warning(
            "The database is too large or too busy to rebuild now, so its file may hold copies of what was erased. "
            "Stop the server, and run: sqlite3 %s VACUUM",
            connection.settings_dict["NAME"],
        )
