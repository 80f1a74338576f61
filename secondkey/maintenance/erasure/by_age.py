"""Retention: erasing what is old, a batch at a time."""

import logging
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q, QuerySet, Subquery

from agents.models import Agent, Token
from approvals.lifecycle import search_index
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import FINGERPRINTS, OPEN, Action, Status, identical_to
from approvals.operations import erasing
from approvals.operations.proposing_again import CAN_BE_PROPOSED_AGAIN
from audit import actors
from audit.chains import record_administration
from audit.corruption import CORRUPT_ROW_ERRORS, decoding, readable, readable_values
from core import clock
from core.locks import write_transaction
from monitoring import jobs
from monitoring.models import RunEvent
from policies.engine.compiled import Policy
from policies.models import Effect
from policies.versions import current_policy
from secondkey.maintenance.erasure import traces
from secondkey.maintenance.erasure.finding import BATCH
from secondkey.maintenance.erasure.obstacles import obstacles_to_erasing
from secondkey.maintenance.erasure.on_request import ErasedCounts

logger = logging.getLogger(__name__)

CAUSE = "age"
JOB = "retention"
_LEASE = timedelta(minutes=3)
_LONGEST_PAUSE = 60
_BETWEEN_PURGES = timedelta(hours=1)
_ROWS_AT_ONCE = 900
_UNREADABLE = "It cannot be read. Run `secondkey audit verify`."
_HAS_TWIN = "It goes when an identical, younger action does, so that nobody can propose that one again."


@dataclass
class Pass:
    """One walk over all that is older than `age`, and than every window of the policy."""

    age: timedelta
    actor: str
    tally: ErasedCounts = field(default_factory=ErasedCounts)
    kept: dict[UUID, str] = field(default_factory=dict)
    began: datetime = field(default_factory=clock.now)
    _beyond: Q = field(default_factory=Q)

    def reach(self, policy: Policy) -> timedelta:
        return max(self.age, erasing.longest_window(policy))

    def _old(self, policy: Policy) -> tuple[QuerySet[Action], QuerySet[RunEvent], QuerySet[Token]]:
        cutoff = self.began - self.reach(policy)
        return (
            Action.objects.filter(erased_at=None, ended_at__lt=cutoff, updated_at__lt=cutoff),
            RunEvent.objects.filter(agent__in=Agent.objects.all(), created_at__lt=cutoff),
            traces.tokens_with_content().filter(expires_at__lt=cutoff),
        )

    def foreseen(self) -> ErasedCounts:
        actions, events, tokens = self._old(current_policy())
        return ErasedCounts(actions.exclude(status=Status.UNKNOWN).count(), events.count(), tokens.count())

    def step(self) -> bool:
        """One batch. True if more may be left."""
        actions, events, tokens = self._old(current_policy())
        ordered = actions.filter(self._beyond).order_by("ended_at", "pk")
        if batch := list(ordered.values_list("pk", "agent_id")[:BATCH]):
            by_agent = defaultdict(list)
            for pk, agent_id in batch:
                by_agent[agent_id].append(pk)
            for agent_id, action_ids in by_agent.items():
                try:
                    with decoding():
                        self._erase(agent_id, action_ids)
                except CORRUPT_ROW_ERRORS:  # The agent's chain cannot be extended, which must keep no other's actions.
                    self.kept |= dict.fromkeys(action_ids, _UNREADABLE)
            # The database compares the times itself, so one that cannot be read stops nothing.
            last = batch[-1][0]
            ended_at = Subquery(Action.objects.filter(pk=last).values("ended_at"))
            self._beyond = Q(ended_at__gt=ended_at) | Q(ended_at=ended_at, pk__gt=last)
            return True
        event_ids, token_ids = (list(rows.values_list("pk", flat=True)[:_ROWS_AT_ONCE]) for rows in (events, tokens))
        if not (event_ids or token_ids):
            traces.blank_deliveries(self.began - self.reach(current_policy()))
            return False
        with write_transaction():
            deleted = RunEvent.objects.filter(pk__in=event_ids).delete()[0]
            blanked = traces.blank_tokens(token_ids, self.began)
            record_administration("erasure.aged", actor=self.actor, run_events=deleted, tokens=blanked)
        self.tally.run_events += deleted
        self.tally.tokens += blanked
        return True

    def _erase(self, agent_id: int, action_ids: list[UUID]) -> None:
        with agent_transaction(agent_id) as tx:
            # By the policy under the lock, since a window may have grown meanwhile.
            old = list(self._old(tx.policy)[0].filter(pk__in=action_ids).values_list("pk", flat=True))
            actions = list(filter(None, readable(Action.objects.all(), old)))
            obstacles = self._with_younger_twins(actions, tx.policy) | obstacles_to_erasing(actions)
            erasing.erase(tx, [it for it in actions if it.pk not in obstacles], actor=self.actor, cause=CAUSE)
        self.tally.actions += len(actions) - len(obstacles)
        self.kept |= obstacles | dict.fromkeys(set(old) - {it.pk for it in actions}, _UNREADABLE)

    def _with_younger_twins(self, actions: list[Action], policy: Policy) -> dict[UUID, str]:
        """An effect is kept for as long as an identical action that a person could otherwise propose again."""
        effects = [it for it in actions if it.status == Status.SUCCEEDED and it.effect == Effect.WRITE]
        known_as = {it: it.fingerprints for it in effects}
        cutoff, window = self.began - self.reach(policy), erasing.longest_window(policy)
        younger = Action.objects.filter(
            identical_to(set().union(*known_as.values())),
            Q(status__in=OPEN) | (CAN_BE_PROPOSED_AGAIN & Q(updated_at__gte=cutoff)),
        )
        twins = readable_values(younger, "created_at", *FINGERPRINTS)
        return {
            action.pk: _HAS_TWIN
            for action, names in known_as.items()
            if any(at <= action.updated_at + window and names.intersection(theirs) for at, *theirs in twins)
        }


class Retention:
    """The standing job, which one worker does at a time."""

    def __init__(self, age: timedelta) -> None:
        self._age, self._named = age, set[UUID]()
        self._pass: Pass | None = None
        self._owes_purge = True  # An earlier process may have left one undone.
        self._purged_at: datetime | None = None
        self.interval = min(_LONGEST_PAUSE, max(1, age.total_seconds()))

    def step(self) -> bool:
        if jobs.take(JOB, _LEASE) is None:
            self._pass = None
            return False
        self._pass = walk = self._pass or Pass(self._age, actors.SYSTEM)
        if walk.step():
            return True
        for action_id in walk.kept.keys() - self._named:
            logger.warning("Action %s is past retention, and was not erased. %s", action_id, walk.kept[action_id])
        self._pass, self._named = None, set(walk.kept)
        self._owes_purge |= walk.tally.actions > 0
        self._purge_if_due()
        return False

    def _purge_if_due(self) -> None:
        """It rewrites the whole search index, which is too much for every pass."""
        now = clock.now()
        if self._owes_purge and (self._purged_at is None or now - self._purged_at >= _BETWEEN_PURGES):
            search_index.purge()
            self._owes_purge, self._purged_at = False, now
