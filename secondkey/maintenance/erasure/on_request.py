"""Carrying out a plan for erasure."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime

from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action
from approvals.operations import erasing
from audit.chains import record_administration
from core import clock
from core.errors import Refusal
from core.locks import write_transaction
from core.text import plural
from monitoring.models import RunEvent
from secondkey.maintenance.erasure import traces
from secondkey.maintenance.erasure.finding import batches
from secondkey.maintenance.erasure.obstacles import obstacles_to_erasing
from secondkey.maintenance.erasure.plans import Found, Item, Plan

CAUSE = "request"


class StillCounted(Refusal):
    pass


@dataclass
class ErasedCounts:
    actions: int = 0
    run_events: int = 0
    tokens: int = 0
    remarks: int = 0

    @classmethod
    def of(cls, plan: Plan) -> "ErasedCounts":
        return cls(len(plan.actions), len(plan.run_events), len(plan.tokens), len(plan.remarks))

    def __str__(self) -> str:
        others = ((self.run_events, "run event"), (self.tokens, "token"), (self.remarks, "other remark"))
        *first, last = [plural(self.actions, "action"), *(plural(*other) for other in others if other[0])]
        return f"{', '.join(first)} and {last}" if first else last


def window_warning(until: datetime) -> str:
    return (
        f"Policy counts some of these until {until:%Y-%m-%d %H:%M} UTC. Once erased they leave their subject's total, "
        "and no longer hold a repeat or carry a denial, so an agent gets that room back. Other limits keep them."
    )


@dataclass
class ErasureResult:
    """What it lists as erased holds none of the erased text."""

    tally: ErasedCounts = field(default_factory=ErasedCounts)
    actions: list[Found] = field(default_factory=list)
    others: list[Item] = field(default_factory=list)
    kept: list[Found] = field(default_factory=list)
    near: list[Item] = field(default_factory=list)
    staying: list[Item] = field(default_factory=list)


def carry_out(plan: Plan, *, actor: str, force: bool = False) -> ErasureResult:
    """If it is cut short, the same request finds what is left."""
    if plan.counts_until and not force:
        raise StillCounted(window_warning(plan.counts_until))
    outcome = ErasureResult(kept=list(plan.kept), near=plan.not_chosen, staying=plan.staying)
    if plan.is_empty:
        return outcome
    tally = outcome.tally
    with write_transaction():
        record_administration("erasure.requested", actor=actor, **vars(ErasedCounts.of(plan)))
    # Actions come last, since it is through them that the rest is found.
    for some in batches(sorted(plan.run_events)):
        with write_transaction():
            tally.run_events += RunEvent.objects.filter(pk__in=some).delete()[0]
    for some in batches(sorted(plan.tokens)):
        with write_transaction():
            tally.tokens += traces.blank_tokens(some, clock.now())
    for remark in plan.remarks:
        with write_transaction():
            tally.remarks += remark.model.objects.filter(pk=remark.pk).update(**{remark.column: remark.blank})
    # A run's address holds its label.
    outcome.others = [Item(it.reference, it.title, it.url.partition("run/?")[0]) for it in plan.others]
    by_agent = defaultdict(list)
    for found in plan.actions:
        by_agent[found.agent_id].append(found)
    for agent_id, listed in by_agent.items():
        for batch in batches(listed):
            with agent_transaction(agent_id) as tx:
                actions = list(Action.objects.filter(pk__in=[it.id for it in batch], erased_at=None))
                obstacles = obstacles_to_erasing(actions)
                erasing.erase(tx, [it for it in actions if it.pk not in obstacles], actor=actor, cause=CAUSE)
            tally.actions += len(actions) - len(obstacles)
            outcome.kept += [replace(it, obstacle=obstacles[it.id]) for it in batch if it.id in obstacles]
            outcome.actions += [replace(it, headline="", excerpt="") for it in batch if it.id not in obstacles]
    outcome.actions.sort(key=lambda it: (it.created_at, it.id))
    traces.clear_stale_copies()
    return outcome
