"""Carrying out a plan for erasure."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from uuid import UUID

from approvals.lifecycle.chunking import chunks_to_change
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action
from approvals.operations import erasing
from audit.chains import record_administration
from core import clock
from core.chunks import chunks
from core.errors import Refusal
from core.locks import write_transaction
from core.text import plural
from monitoring.models import RunEvent
from secondkey.maintenance.erasure import list_entries, other_data
from secondkey.maintenance.erasure.obstacles import obstacles_to_erasing
from secondkey.maintenance.erasure.plans import ErasureItem, ErasurePlan, FoundAction

CAUSE = "request"


class LoosensPolicy(Refusal):
    pass


@dataclass
class ErasedCounts:
    actions: int = 0
    run_events: int = 0
    tokens: int = 0
    remarks: int = 0
    list_entries: int = 0

    @classmethod
    def of(cls, plan: ErasurePlan) -> "ErasedCounts":
        return cls(len(plan.actions), len(plan.run_events), len(plan.tokens), len(plan.remarks), len(plan.list_entries))

    def __str__(self) -> str:
        others = ((self.run_events, "run event"), (self.tokens, "token"), (self.remarks, "other remark"))
        entries = [plural(self.list_entries, "list entry", "list entries")] if self.list_entries else []
        *first, last = [plural(self.actions, "action"), *(plural(*other) for other in others if other[0]), *entries]
        return f"{', '.join(first)} and {last}" if first else last


def loosening_warning(plan: ErasurePlan) -> str:
    """What an agent would gain. If this is not empty, erasing needs `force`."""
    counted = (
        f"Policy counts some of these until {until:%Y-%m-%d %H:%M} UTC. Once erased they leave their subject's total, "
        "and no longer hold a repeat or carry a denial, so an agent gets that room back. Other limits keep them."
        if (until := plan.counts_until)
        else ""
    )
    return " ".join([counted, *plan.loosens]).strip()


def records_notice(plan: ErasurePlan) -> str:
    if not plan.no_records_until:
        return ""
    return (
        "Some actions are recent, and what their agent sent is erased with them. So records will give no new origin "
        f"in the same contexts until {plan.no_records_until:%Y-%m-%d %H:%M} UTC, and more actions may need review."
    )


@dataclass
class ErasureResult:
    """The entries for erased items hold none of the erased text."""

    counts: ErasedCounts = field(default_factory=ErasedCounts)
    actions: list[FoundAction] = field(default_factory=list)
    others: list[ErasureItem] = field(default_factory=list)
    kept: list[FoundAction] = field(default_factory=list)
    near: list[ErasureItem] = field(default_factory=list)
    staying: list[ErasureItem] = field(default_factory=list)


def carry_out(plan: ErasurePlan, *, actor: str, force: bool = False) -> ErasureResult:
    """Erase what the plan lists. If this is interrupted, the same request finds the rest."""
    if (warning := loosening_warning(plan)) and not force:
        raise LoosensPolicy(warning)
    outcome = ErasureResult(kept=list(plan.kept), near=plan.not_chosen, staying=plan.staying)
    if plan.is_empty:
        return outcome
    counts = outcome.counts
    with write_transaction():
        record_administration("erasure.requested", actor=actor, **vars(ErasedCounts.of(plan)))
    # Actions are erased last, since a repeated request finds everything else through them.
    for rows in chunks(sorted(plan.run_events), other_data.EVENTS_AT_ONCE):
        with write_transaction():
            counts.run_events += RunEvent.objects.filter(pk__in=rows).delete()[0]
    for rows in chunks(sorted(plan.tokens), other_data.TOKENS_AT_ONCE):
        with write_transaction():
            counts.tokens += other_data.blank_tokens(rows, clock.now())
    for remark in plan.remarks:
        with write_transaction():
            counts.remarks += remark.model.objects.filter(pk=remark.pk).update(**{remark.column: remark.blank})
    for rows in chunks(sorted(plan.list_entries), list_entries.AT_ONCE):
        counts.list_entries += list_entries.erase(rows, actor=actor)
    # Drop the URL of a run, since it holds the run's label.
    outcome.others = [ErasureItem(it.reference, it.title, it.url.partition("run/?")[0]) for it in plan.others]
    by_agent: dict[int, dict[UUID, FoundAction]] = defaultdict(dict)
    for found in plan.actions:
        by_agent[found.agent_id][found.id] = found
    for agent_id, listed in by_agent.items():
        for ids in chunks_to_change(list(listed)):
            with agent_transaction(agent_id) as tx:
                actions = list(Action.objects.filter(pk__in=ids, erased_at=None))
                obstacles = obstacles_to_erasing(actions)
                erasing.erase(tx, [it for it in actions if it.pk not in obstacles], actor=actor, cause=CAUSE)
            batch = [listed[action_id] for action_id in ids]
            counts.actions += len(actions) - len(obstacles)
            outcome.kept += [replace(it, obstacle=obstacles[it.id]) for it in batch if it.id in obstacles]
            outcome.actions += [replace(it, headline="", excerpt="") for it in batch if it.id not in obstacles]
    outcome.actions.sort(key=lambda it: (it.created_at, it.id))
    other_data.clear_stale_copies()
    return outcome
