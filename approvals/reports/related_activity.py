"""What was going on around an action, for the person who decides it."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Q, QuerySet

from approvals.models import Action, Status
from approvals.privacy.echoes import MASK
from approvals.privacy.visibility import Visibility, in_brief

_SHOWN = 5
_JUST_BEFORE = timedelta(hours=1)
SIMILAR_SPAN = timedelta(days=30)
SIMILAR_DECISIONS = ("approved", "edited", "denied")
_SIMILAR_SAMPLE = 500


def _briefly(actions: QuerySet[Action], visibility: Visibility) -> list[Action]:
    return visibility.shown(in_brief(actions.filter(visibility.condition)).order_by("-created_at")[:_SHOWN])


def on_same_subject(action: Action, visibility: Visibility) -> list[Action]:
    """That two actions share a subject gives away one that is masked, so only a person who is deciding learns it."""
    if action.subject in ("", MASK):
        return []
    others = Action.objects.filter(subject_key=action.subject_key).exclude(pk=action.pk)
    # Other spellings are indexed only where they count in a total.
    ways = (others.filter(subject=action.subject), others.filter(counted_at__isnull=False))
    found = {
        it for way in ways for it in _briefly(way, visibility) if it.subject != MASK or visibility.can_decide(action)
    }
    return sorted(found, key=lambda it: it.created_at, reverse=True)[:_SHOWN]


def just_before(action: Action, visibility: Visibility) -> list[Action]:
    moment = action.created_at
    return _briefly(
        Action.objects.filter(agent=action.agent_id, created_at__lt=moment, created_at__gt=moment - _JUST_BEFORE),
        visibility,
    )


def identical_actions(action: Action, visibility: Visibility) -> list[Action]:
    """The earlier identical actions that it was held or denied for."""
    if {"repeat", "denied"}.isdisjoint(verdict["code"] for verdict in action.trace):
        return []
    alike = action.alike()
    return _briefly(
        alike.filter(Q(counted_at__isnull=False) | Q(denied_at__isnull=False), created_at__lt=action.updated_at),
        visibility,
    )


def similar_decisions(action: Action, visibility: Visibility) -> dict[str, list[UUID]]:
    """Among the latest that people decided on the same tool, those from half to twice the amount."""
    decided = visibility.actions.filter(tool=action.tool, decided_at__gt=action.created_at - SIMILAR_SPAN).exclude(
        pk=action.pk
    )
    latest = decided.order_by("-decided_at").values_list("pk", "currency", "amount", "status", "revision")
    found: dict[str, list[UUID]] = {decision: [] for decision in SIMILAR_DECISIONS}
    for pk, currency, amount, status, revision in latest[:_SIMILAR_SAMPLE]:
        asked = None if action.tool in visibility.masked_amounts else action.amount
        if not asked or (currency == action.currency and amount is not None and asked // 2 <= amount <= asked * 2):
            found["denied" if status == Status.DENIED else "edited" if revision > 1 else "approved"].append(pk)
    return found
