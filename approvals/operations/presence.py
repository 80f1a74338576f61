"""Who has which action open, so that two people need not read the same one."""

from collections import defaultdict
from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q

from approvals.models import Viewer
from core import changes, clock
from core.locks import write_transaction

_VIEWER_TIMEOUT = timedelta(seconds=15)

Viewers = list[tuple[UUID, int, str]]
"""For each viewer: the action's id, the user's id and the user's name."""


def note_viewing(user: User, action_id: UUID | None, *, left: UUID | None) -> None:
    """Record that the user has an action open. Pages call this every few seconds, and only a change is announced."""
    now = clock.now()
    with write_transaction():
        still_there = Viewer.objects.filter(Q(action_id=action_id), user=user, seen_at__gte=now - _VIEWER_TIMEOUT)
        if not left and still_there.update(seen_at=now):
            return
        deleted, _ = Viewer.objects.filter(Q(action_id=left) | Q(seen_at__lt=now - _VIEWER_TIMEOUT), user=user).delete()
        created = False
        if action_id:
            _, created = Viewer.objects.update_or_create(user=user, action_id=action_id, defaults={"seen_at": now})
        if deleted or created:
            changes.announce()


def everyone_viewing() -> Viewers:
    present = Viewer.objects.filter(seen_at__gte=clock.now() - _VIEWER_TIMEOUT).order_by("user__username")
    return list(present.values_list("action_id", "user_id", "user__username"))


def others_among(present: Viewers, user: User) -> dict[UUID, list[str]]:
    names: dict[UUID, list[str]] = defaultdict(list)
    for action_id, user_id, name in present:
        if user_id != user.pk:
            names[action_id].append(name)
    return dict(names)
