"""Deleting expired tokens that were never used. Both databases, and a restore, never give an id out twice."""

from datetime import timedelta

from django.db.models import Exists, OuterRef

from agents.models import Token
from approvals.models import Action
from core import clock
from core.locks import write_transaction
from monitoring.models import RunEvent

INTERVAL = 60
GRACE = timedelta(hours=1)
"""So that a request which was accepted just before the expiry finds its token, and a later one is told why not."""

_AT_ONCE = 20  # Each may hold a megabyte, which SQLite overwrites while every other writer waits.


def step() -> bool:
    """Delete or keep a few. True if more may be left."""
    expired = Token.objects.filter(kept_at=None, expires_at__lt=clock.now() - GRACE)
    if not expired.exists():
        return False
    with write_transaction():
        ids = list(expired.select_for_update(skip_locked=True).values_list("pk", flat=True)[:_AT_ONCE])
        tokens = Token.objects.filter(pk__in=ids)
        has_actions, has_events = (Exists(it.objects.filter(token=OuterRef("pk"))) for it in (Action, RunEvent))
        tokens.exclude(has_actions).exclude(has_events).only("pk").delete()
        tokens.update(kept_at=clock.now())
    return len(ids) == _AT_ONCE
