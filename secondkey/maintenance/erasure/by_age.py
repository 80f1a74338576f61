"""Retention: erasing what is old, a batch at a time."""

import logging
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from agents.models import Agent, Token
from approvals.lifecycle import search_index
from approvals.lifecycle.chunking import MOST_ACTIONS, chunks_to_read
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import FINGERPRINTS, OPEN, Action, KnownValue, Status, identical_to
from approvals.operations import erasing
from approvals.operations.proposing_again import CAN_BE_PROPOSED_AGAIN
from audit import actors
from audit.chains import record_administration
from core import clock
from core.locks import Busy, write_transaction
from monitoring import jobs
from monitoring.models import RunEvent
from policies.engine.compiled import Policy
from policies.engine.inputs import CONTEXT_SPAN
from policies.models import Effect, ListEntry
from policies.versions import current_policy
from secondkey.maintenance.erasure import list_entries, other_data
from secondkey.maintenance.erasure.obstacles import obstacles_to_erasing
from secondkey.maintenance.erasure.on_request import ErasedCounts

logger = logging.getLogger(__name__)

CAUSE = "age"
JOB = "retention"
_LEASE = timedelta(minutes=3)
_LONGEST_PAUSE = 60
_BETWEEN_PURGES = timedelta(hours=1)
_FAILED = "Erasing it raised an error, which is in the log. Run `secondkey audit verify`."
_HAS_YOUNGER_DUPLICATE = "It is kept as long as an identical, younger action, so that nobody can propose that again."
_GAVE_AN_ORIGIN = "It is kept while an action that may rely on one of its origins is open."


@dataclass
class RetentionRun:
    """One pass over everything that is older than both `age` and the policy's longest window."""

    age: timedelta
    actor: str
    started_at: datetime
    erased: ErasedCounts = field(default_factory=ErasedCounts)
    kept: dict[UUID, str] = field(default_factory=dict)
    """Why each old action was not erased."""
    _after_last_batch: Q = field(default_factory=Q)

    def effective_age(self, policy: Policy) -> timedelta:
        return max(self.age, erasing.longest_window(policy))

    def _cutoff(self, policy: Policy) -> datetime:
        return self.started_at - self.effective_age(policy)

    def _old(self, policy: Policy) -> tuple[QuerySet[Action], QuerySet[RunEvent], QuerySet[Token], QuerySet[ListEntry]]:
        cutoff = self._cutoff(policy)
        return (
            Action.objects.filter(erased_at=None, ended_at__lt=cutoff, updated_at__lt=cutoff),
            RunEvent.objects.filter(agent__in=Agent.objects.all(), created_at__lt=cutoff),
            other_data.tokens_with_content().filter(
                ~Exists(_open().filter(token=OuterRef("pk"))), expires_at__lt=cutoff
            ),
            list_entries.with_content().filter(removed_at__lt=cutoff),
        )

    def preview(self) -> ErasedCounts:
        actions, events, tokens, entries = self._old(current_policy())
        settled = actions.exclude(status=Status.UNKNOWN)
        return ErasedCounts(settled.count(), events.count(), tokens.count(), list_entries=entries.count())

    def step(self) -> bool:
        """Erase one batch. True if more may be left."""
        actions, events, tokens, entries = self._old(current_policy())
        ordered = actions.filter(self._after_last_batch).order_by("ended_at", "pk")
        if agent_of := dict(ordered.values_list("pk", "agent_id")[:MOST_ACTIONS]):
            batch, by_agent = next(chunks_to_read(list(agent_of))), defaultdict(list)
            for pk in batch:
                by_agent[agent_of[pk]].append(pk)
            for agent_id, action_ids in by_agent.items():
                self._try_to_erase(agent_id, action_ids)
            # A subquery, so that a corrupt time is never loaded and cannot stop the pass.
            last = batch[-1]
            ended_at = Subquery(Action.objects.filter(pk=last).values("ended_at"))
            self._after_last_batch = Q(ended_at__gt=ended_at) | Q(ended_at=ended_at, pk__gt=last)
            return True
        event_ids = list(events.values_list("pk", flat=True)[: other_data.EVENTS_AT_ONCE])
        token_ids = list(tokens.values_list("pk", flat=True)[: other_data.TOKENS_AT_ONCE])
        entry_ids = list(entries.values_list("pk", flat=True)[: list_entries.AT_ONCE])
        if not (event_ids or token_ids or entry_ids):
            other_data.blank_deliveries(self._cutoff(current_policy()))
            return False
        with write_transaction():
            deleted = RunEvent.objects.filter(pk__in=event_ids).delete()[0]
            blanked = other_data.blank_tokens(token_ids, self.started_at)
            removed = list_entries.blank_removed(entry_ids)
            record_administration(
                "erasure.aged", actor=self.actor, run_events=deleted, tokens=blanked, list_entries=removed
            )
        self.erased.run_events += deleted
        self.erased.tokens += blanked
        self.erased.list_entries += removed
        return True

    def _try_to_erase(self, agent_id: int, action_ids: list[UUID]) -> None:
        """If erasing the actions together fails, try each alone, so that one bad row holds up no other."""
        try:
            self._erase(agent_id, action_ids)
        except Busy:
            raise
        except Exception:
            if len(action_ids) == 1:
                logger.exception("Action %s is past retention, and could not be erased.", action_ids[0])
                self.kept[action_ids[0]] = _FAILED
                return
            logger.exception("A batch of old actions could not be erased. Each is now tried alone.")
            # During an outage this query raises, which ends the step.
            for action_id in Action.objects.filter(pk__in=action_ids).values_list("pk", flat=True):
                self._try_to_erase(agent_id, [action_id])

    def _erase(self, agent_id: int, action_ids: list[UUID]) -> None:
        with agent_transaction(agent_id) as tx:
            # Check the age again under the lock, since a window of the policy may have grown.
            actions = list(self._old(tx.policy)[0].filter(pk__in=action_ids))
            obstacles = _relied_on(actions) | self._with_younger_duplicates(actions, tx.policy)
            obstacles |= obstacles_to_erasing(actions)
            erasing.erase(tx, [it for it in actions if it.pk not in obstacles], actor=self.actor, cause=CAUSE)
        self.erased.actions += len(actions) - len(obstacles)
        self.kept |= obstacles

    def _with_younger_duplicates(self, actions: list[Action], policy: Policy) -> dict[UUID, str]:
        """A write that succeeded is kept while it stops a person from proposing an identical action again."""
        effects = [it for it in actions if it.status == Status.SUCCEEDED and it.effect == Effect.WRITE]
        fingerprints = {it: it.fingerprints for it in effects}
        window = erasing.longest_window(policy)
        younger = Action.objects.filter(
            identical_to(set().union(*fingerprints.values())),
            Q(status__in=OPEN) | (CAN_BE_PROPOSED_AGAIN & Q(updated_at__gte=self._cutoff(policy))),
        )
        duplicates = list(younger.values_list("created_at", *FINGERPRINTS))
        return {
            action.pk: _HAS_YOUNGER_DUPLICATE
            for action, own in fingerprints.items()
            if any(at <= action.updated_at + window and own.intersection(theirs) for at, *theirs in duplicates)
        }


def _open() -> QuerySet[Action]:
    return Action.objects.filter(status__in=OPEN)


def _relied_on(actions: list[Action]) -> dict[UUID, str]:
    """An open action's origins are looked up again, as they were when it was judged, before it runs."""
    given = KnownValue.objects.filter(action__in=actions).values_list("action", "agent", "context", "at").distinct()
    found = {}
    for action_id, agent_id, context, at in given:
        since = _open().filter(Q(token=context) if context else Q(), agent=agent_id, judged_at__gte=at)
        if since.filter(judged_at__lt=at + CONTEXT_SPAN).exists():
            found[action_id] = _GAVE_AN_ORIGIN
    return found


class RetentionJob:
    """The periodic task. A lease makes sure that only one worker runs it at a time."""

    def __init__(self, age: timedelta) -> None:
        self._age, self._logged = age, set[UUID]()
        self._run: RetentionRun | None = None
        self._needs_purge = True  # An earlier process may have stopped before its purge.
        self._purged_at: datetime | None = None
        self.interval = min(_LONGEST_PAUSE, max(1, age.total_seconds()))

    def step(self) -> bool:
        if jobs.take(JOB, _LEASE) is None:
            self._run = None
            return False
        self._run = run = self._run or RetentionRun(self._age, actors.SYSTEM, clock.now())
        if run.step():
            return True
        for action_id in run.kept.keys() - self._logged:
            logger.warning("Action %s is past retention, and was not erased. %s", action_id, run.kept[action_id])
        self._run, self._logged = None, set(run.kept)
        self._needs_purge |= run.erased.actions > 0
        self._purge_if_due()
        return False

    def _purge_if_due(self) -> None:
        """A purge rewrites the whole search index, which is too slow to do after every pass."""
        now = clock.now()
        if self._needs_purge and (self._purged_at is None or now - self._purged_at >= _BETWEEN_PURGES):
            search_index.purge()
            self._needs_purge, self._purged_at = False, now
