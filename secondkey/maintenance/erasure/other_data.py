"""Data outside actions that can name a person: tokens, deliveries and free text that people wrote."""

import logging
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from django.conf import settings
from django.db import OperationalError, connection
from django.db.models import Exists, OuterRef, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext, gettext_lazy

from agents.models import Halt, ModeChange, Token, UserMessage
from approvals.lifecycle import search_index
from connectors.models import Breaker, Errand
from core.locks import Busy, write_transaction
from core.statements import rows
from monitoring.models import Alert
from notifications.models import Delivery, State, Topic
from secondkey.base.startup import LARGEST_REBUILT
from secondkey.maintenance.erasure.mentions import CERTAIN, find
from secondkey.maintenance.erasure.mentions.base import Mention
from secondkey.maintenance.erasure.plans import ErasureItem, FreeText

logger = logging.getLogger(__name__)

EVENTS_AT_ONCE, TOKENS_AT_ONCE = 100, 10
"""How many are erased in one transaction. A token can bind far more bytes than an event holds."""

_ERASED = "(erased)"
_IS_BOUND = ~Q(text="{}", run="")
_DELIVERY = "/admin/notifications/delivery/{pk}/change/"
_FREE_TEXT = (
    ("alert", Alert, "note", gettext_lazy("The note on an alert"), "/alerts/{pk}/"),
    ("breaker", Breaker, "error", gettext_lazy("A connector's last error"), "/admin/connectors/connector/"),
    ("delivery", Delivery, "note", gettext_lazy("The note on a notification"), _DELIVERY),
    ("halt", Halt, "reason", gettext_lazy("The reason for a halt"), "/halts/{pk}/"),
    ("lift", Halt, "lift_reason", gettext_lazy("The reason for lifting a halt"), "/halts/{pk}/"),
    ("mode", ModeChange, "reason", gettext_lazy("The reason for an agent's mode"), "/fleet/"),
    ("test-error", Errand, "error", gettext_lazy("The error of a connection test"), "/admin/connectors/connector/"),
    ("test", Errand, "result", gettext_lazy("The answer to a connection test"), "/admin/connectors/connector/"),
)
"""For each: the prefix of its reference, the model, the column, a title, and the URL of the page that shows it."""


def messages_with_content() -> QuerySet[UserMessage]:
    return UserMessage.objects.exclude(salt="")


def has_request() -> Exists:
    return Exists(messages_with_content().filter(token=OuterRef("pk")))


def tokens_with_content() -> QuerySet[Token]:
    return Token.objects.alias(text=Cast("arguments", TextField())).filter(_IS_BOUND | has_request())


def blank_tokens(token_ids: Collection[int], now: datetime) -> int:
    """One with bound arguments or a run also expires, since without them it would allow more than before."""
    tokens = tokens_with_content().filter(pk__in=token_ids)
    tokens.filter(_IS_BOUND, expires_at__gt=now).update(expires_at=now)
    blanked = tokens.update(arguments={}, run="")
    messages_with_content().filter(token__in=token_ids).update(text="", salt="")
    return blanked


def remarks(mentions: Sequence[Mention], action_ids: Collection[str]) -> Iterator[FreeText]:
    """A delivery stores no message, but its note may quote one, and a reply to a Slack click stores its text."""
    noted = Delivery.objects.exclude(note__in=("", _ERASED)).values_list("pk", "action_ids")
    about_theirs = {pk for pk, listed in noted if any(it in action_ids for it in listed)}
    for name, model, column, title, url in _FREE_TEXT:
        for pk, text in model._default_manager.order_by("pk").values_list("pk", column):
            is_theirs = model is Delivery and pk in about_theirs
            if text != _ERASED and (match := CERTAIN if is_theirs else find(mentions, text)):
                # A notification may quote what is `sensitive`.
                excerpt = "" if model is Delivery else match.excerpt
                item = ErasureItem(f"{name}:{pk}", str(title), url.format(pk=pk), str(match.uncertainty), excerpt)
                yield FreeText(item, model, pk, column, None if column == "result" else _ERASED)
    for pk, reply in Delivery.objects.filter(topic=Topic.REPLY).order_by("pk").values_list("pk", "parameters"):
        if reply.get("text") != _ERASED and (match := find(mentions, reply.get("text"))):
            url = _DELIVERY.format(pk=pk)
            item = ErasureItem(f"reply:{pk}", gettext("A reply in Slack"), url, str(match.uncertainty))
            yield FreeText(item, Delivery, pk, "parameters", reply | {"text": _ERASED})


def blank_deliveries(before: datetime) -> None:
    """Old deliveries are deleted in the end anyway, but the retention period may be shorter."""
    old = Delivery.objects.filter(created_at__lt=before).exclude(state=State.WAITING)
    if (noted := old.exclude(note__in=("", _ERASED))).exists():
        with write_transaction():
            noted.update(note=_ERASED)


def _empty_log() -> bool:
    """SQLite does not wait for another process's checkpoint, which a rebuild is likely to set off."""
    deadline = time.monotonic() + settings.LOCK_TIMEOUT
    while (is_busy := rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]) and time.monotonic() < deadline:
        time.sleep(0.05)
    return not is_busy


def clear_stale_copies() -> None:
    """SQLite keeps copies of rows in its write-ahead log and, even with `secure_delete`, in pages' unused space."""
    try:
        search_index.purge()
    except Busy:
        logger.warning("The search index may hold fragments of what was erased. Run: secondkey migrate --recount")
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    is_clear = False
    with suppress(OperationalError), connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if is_small := cursor.fetchone()[0] <= LARGEST_REBUILT:
            cursor.execute("VACUUM")
        is_clear = _empty_log() and is_small
    if not is_clear:
        logger.warning(
            "The database is too large or too busy to rebuild now, so its file may hold copies of what was erased. "
            "Stop the server, and run: sqlite3 %s VACUUM",
            connection.settings_dict["NAME"],
        )
