"""Erasing the content of ended actions, and working out how long policy still needs that content."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Max, QuerySet

from approvals.lifecycle import tombstones
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, CountedValue, KnownValue, Note, Review, Revision, SentValue, Status
from approvals.operations import backfilling
from core.statements import insert
from policies.engine import counters
from policies.engine.compiled import Policy
from policies.engine.document import FOREVER
from policies.engine.inputs import CONTEXT_SPAN, DENIAL_WINDOW
from policies.engine.origins.sent import MAX_PROSE


def _reads_past_arguments(policy: Policy) -> bool:
    return any("actions" in tool.context_read for tool in policy.tools.values())


def needed_until(policy: Policy, action: Action) -> datetime | None:
    """When policy stops using this action's subject, fingerprint and arguments. Other totals need none of them."""
    ends = []
    if action.counted_at:
        keys = counters.fed_by(policy, action.proposal, reviewed=action.reviewed)
        ends += [
            action.counted_at + key.window
            for key in keys
            if key.window < FOREVER and (key.subject or key.fingerprint or key.value)
        ]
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
    """The longest time for which this policy needs an action's content. A limit with no window needs none."""
    windows = [DENIAL_WINDOW, *_subject_windows(policy), *(it.window for it in policy.document.limits if it.window)]
    windows += [tool.repeat_window for tool in policy.document.tools]
    return max([*windows, CONTEXT_SPAN] if policy.uses_origins or _reads_past_arguments(policy) else windows)


def erase(tx: AgentTransaction, actions: Sequence[Action], *, actor: str, cause: str) -> None:
    """Blank the actions. Receipts stay, and amounts still count in totals.

    The caller must have read them inside `tx`, and checked them with `obstacles_to_erasing`.
    """
    _erase_origins(tx, [it.pk for it in actions])
    _erase_counted_values(tx.policy, actions)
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


def _erase_counted_values(policy: Policy, actions: Sequence[Action]) -> None:
    """What counts in a limit with no window keeps its keyed hash, or the same order could be refunded again."""
    erased = CountedValue.objects.filter(action__in=actions)
    for name in {it.tool for it in actions} & policy.tools.keys():
        lasting = [path for path, window in policy.tools[name].counted_by.items() if window == FOREVER]
        if lasting:
            erased = erased.exclude(
                path__in=lasting, action__in=[it for it in actions if it.tool == name and it.counted_at]
            )
    erased.delete()


def words_that_count(action_ids: Sequence[UUID], now: datetime) -> QuerySet[SentValue]:
    """Their phrases and long texts that a context still needs, to tell a record from an echo."""
    return SentValue.objects.filter(action__in=action_ids, counts_until__gt=now).exclude(
        context=SentValue.EVERY_CONTEXT
    )


def _erase_origins(tx: AgentTransaction, action_ids: Sequence[UUID]) -> None:
    """No value that the agent sent may gain an origin by this.

    So the keyed hashes of a write's whole arguments stay while they count. Other words that still count give way to
    an empty text that is over `MAX_PROSE`: until they would have expired, their context gains nothing from a record.
    """
    backfilling.store_before_erasure(tx, action_ids)
    own = {"agent_id": tx.agent.pk, "key": SentValue.PROSE, "at": tx.now, "size": MAX_PROSE + 1}
    counting = words_that_count(action_ids, tx.now).values_list("action", "context").annotate(Max("counts_until"))
    stand_ins = [SentValue(**own, action_id=pk, context=context, counts_until=end) for pk, context, end in counting]
    sent = SentValue.objects.filter(action__in=action_ids)
    sent.exclude(context=SentValue.EVERY_CONTEXT, counts_until__gt=tx.now).delete()
    insert(stand_ins)
    KnownValue.objects.filter(action__in=action_ids).delete()
