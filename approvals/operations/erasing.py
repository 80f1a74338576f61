"""Erasing the content of ended actions, and working out how long policy still needs that content."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from approvals.lifecycle import tombstones
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Note, Review, Revision, Status
from policies.engine import counters
from policies.engine.compiled import Policy
from policies.engine.inputs import CONTEXT_SPAN, DENIAL_WINDOW


def _reads_past_arguments(policy: Policy) -> bool:
    return any("actions" in tool.context_read for tool in policy.tools.values())


def needed_until(policy: Policy, action: Action) -> datetime | None:
    """When policy stops using this action's subject, fingerprint and arguments. Other totals need none of them."""
    ends = []
    if action.counted_at:
        keys = counters.fed_by(policy, action.proposal, reviewed=action.reviewed)
        ends += [action.counted_at + key.window for key in keys if key.subject or key.fingerprint]
    if action.denied_at and action.blocks:
        windows = [DENIAL_WINDOW, *(_subject_windows(policy, action.subject_kind) if action.subject else ())]
        ends.append(action.denied_at + max(windows))
    if action.status == Status.SUCCEEDED and _reads_past_arguments(policy):
        ends.append(action.updated_at + CONTEXT_SPAN)
    return max(ends, default=None)


def _subject_windows(policy: Policy, kind: str | None = None) -> list[timedelta]:
    subjects = (tool.subject for tool in policy.document.tools if tool.subject)
    return [subject.window for subject in subjects if kind is None or kind.lower() == subject.kind.lower()]


def longest_window(policy: Policy) -> timedelta:
    """The longest time that this policy looks back."""
    windows = [DENIAL_WINDOW, *_subject_windows(policy), *(limit.window for limit in policy.document.limits)]
    windows += [tool.repeat_window for tool in policy.document.tools]
    return max([*windows, CONTEXT_SPAN] if _reads_past_arguments(policy) else windows)


def erase(tx: AgentTransaction, actions: Sequence[Action], *, actor: str, cause: str) -> None:
    """Blank the actions. Receipts stay, and amounts still count in totals.

    The caller must have read them inside `tx`, and checked them with `obstacles_to_erasing`.
    """
    for action in map(tx.track, actions):
        vars(action).update(tombstones.BLANK_ACTION)
        action.erased_at, action.error = tx.now, tombstones.NOTICE if action.error else None
        if key := action.idempotency_key:
            action.idempotency_key = tombstones.keyed_hash(action.agent_id, key)
            action.request_digest = tombstones.keyed_hash(action.agent_id, key, action.request_digest)
        tx.save(action)
        tx.record(tombstones.ERASED, action, actor=actor, cause=cause, remains=tombstones.tombstone_digest(action))
    Revision.objects.filter(action__in=actions).update(**tombstones.BLANK_REVISION)
    Review.objects.filter(action__in=actions).update(comment="")
    Note.objects.filter(action__in=actions).update(text="")
