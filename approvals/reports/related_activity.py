"""Other actions that are related to one, for the reviewer who decides it."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Q, QuerySet

from approvals.models import Action, Status
from approvals.privacy.value_masker import MASK
from approvals.privacy.visibility import Visibility, in_brief

_SHOWN = 5
_JUST_BEFORE = timedelta(hours=1)
SIMILAR_SPAN = timedelta(days=30)
SIMILAR_DECISIONS = ("approved", "edited", "denied")
_SIMILAR_SAMPLE = 500


def _latest(actions: QuerySet[Action], visibility: Visibility) -> list[Action]:
    return visibility.shown(in_brief(actions.filter(visibility.condition)).order_by("-created_at")[:_SHOWN])


def on_same_subject(action: Action, visibility: Visibility) -> list[Action]:
    """A shared subject would reveal a masked one, so such actions are shown only to a person who can decide."""
    if action.subject in ("", MASK):
        return []
    others = Action.objects.filter(subject_key=action.subject_key).exclude(pk=action.pk)
    # Other spellings are indexed only where they count in a total.
    queries = (others.filter(subject=action.subject), others.filter(counted_at__isnull=False))
    found = {it for query in queries for it in _latest(query, visibility)}
    found = {it for it in found if it.subject != MASK or visibility.can_decide(action)}
    return sorted(found, key=lambda it: it.created_at, reverse=True)[:_SHOWN]


def just_before(action: Action, visibility: Visibility) -> list[Action]:
    earlier = Action.objects.filter(agent=action.agent_id, created_at__lt=action.created_at)
    return _latest(earlier.filter(created_at__gt=action.created_at - _JUST_BEFORE), visibility)


def identical_actions(action: Action, visibility: Visibility) -> list[Action]:
    """The earlier identical actions because of which this one was held or denied."""
    if {"repeat", "denied"}.isdisjoint(verdict["code"] for verdict in action.trace):
        return []
    earlier = action.alike().filter(created_at__lt=action.updated_at)
    return _latest(earlier.filter(Q(counted_at__isnull=False) | Q(denied_at__isnull=False)), visibility)


def similar_decisions(action: Action, visibility: Visibility) -> dict[str, list[UUID]]:
    """Recent actions of the same tool that reviewers decided, with from half to twice this amount, by decision."""
    others = visibility.actions.filter(tool=action.tool).exclude(pk=action.pk)
    decided = others.filter(decided_at__gt=action.created_at - SIMILAR_SPAN)
    latest = decided.order_by("-decided_at").values_list("pk", "currency", "amount", "status", "revision")
    found: dict[str, list[UUID]] = {decision: [] for decision in SIMILAR_DECISIONS}
    for pk, currency, amount, status, revision in latest[:_SIMILAR_SAMPLE]:
        asked = None if action.tool in visibility.masked_amounts else action.amount
        if not asked or (currency == action.currency and amount is not None and asked // 2 <= amount <= asked * 2):
            found["denied" if status == Status.DENIED else "edited" if revision > 1 else "approved"].append(pk)
    return found
