"""Planning an erasure on request: finding everything that it would erase. Nothing here writes.

A row that cannot be read raises, so that an erasure which missed it is never reported as complete.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import Max
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents.models import Agent
from approvals.lifecycle.chunking import ROWS_AT_ONCE, chunks_to_read
from approvals.models import Action, Status, identical_to
from approvals.operations import erasing
from approvals.operations.proposing_again import CAN_BE_PROPOSED_AGAIN
from approvals.privacy.masking import masked
from core import clock
from core.chunks import chunks
from core.errors import Refusal
from core.strict_json import digest
from core.text import visible
from monitoring.models import RunEvent
from policies.engine.compiled import Policy
from policies.masks import Masks, stored_masks
from policies.versions import current_policy
from secondkey.maintenance.erasure import list_entries, other_data
from secondkey.maintenance.erasure.mentions import CERTAIN, MentionMatch, closest, find, mention_of
from secondkey.maintenance.erasure.mentions.base import Uncertainty
from secondkey.maintenance.erasure.obstacles import obstacles_to_erasing
from secondkey.maintenance.erasure.plans import ErasureItem, ErasurePlan, ErasureRequest, FoundAction
from secondkey.maintenance.erasure.searching import ActionMatch, ErasureSearch, FoundBy, every_row
from secondkey.maintenance.erasure.subjects import SubjectMatcher, require_known_kind, spellings

_Run = tuple[int, str]
"""An agent's id and the run's label."""


def plan_for(request: ErasureRequest) -> ErasurePlan:
    policy, subject = current_policy(), None
    if request.subject:
        require_known_kind(policy, request.subject[0])
        subject = SubjectMatcher(policy, *request.subject)
    search = ErasureSearch(subject, [mention_of(it) for it in request.mentions])
    for action_id in request.actions:
        if not Action.objects.filter(pk=action_id).exists():
            raise Refusal(f"There is no action {action_id}.")
    agents = dict(Agent.objects.values_list("pk", "name"))
    planner = _Planner(policy, stored_masks(), agents, search, ErasurePlan(chosen=request.near))
    planner.add_actions(request.actions)
    planner.add_tokens()
    planner.add_run_events()
    planner.add_remarks()
    planner.add_list_entries()
    planner.add_receipts()
    return planner.plan


class _Planner:
    """Each step adds to the plan, and uses what the earlier steps found. "Their" means the person being erased."""

    def __init__(
        self, policy: Policy, masks: Masks, agents: dict[int, str], search: ErasureSearch, plan: ErasurePlan
    ) -> None:
        self._policy, self._masks, self._agents, self._search, self.plan = policy, masks, agents, search, plan
        self._matches: dict[UUID, ActionMatch] = {}
        self._their_tokens: set[int | None] = set()
        self._their_runs: set[_Run] = set()
        self._shared_runs: set[_Run] = set()
        self._their_subjects: set[str] = set()

    def _is_theirs(self, action_id: UUID) -> bool:
        match = self._matches.get(action_id)
        return match is not None and (not match.uncertainty or str(action_id) in self.plan.chosen)

    def add_actions(self, named: Sequence[UUID]) -> None:
        self._matches = self._search.actions() | dict.fromkeys(named, ActionMatch(FoundBy.ID))
        for pk, uncertainty in _retryable_duplicates(list(filter(self._is_theirs, self._matches))):
            if pk not in self._matches or (self._matches[pk].uncertainty and not uncertainty):
                self._matches[pk] = ActionMatch(FoundBy.IDENTICAL, uncertainty)
        near = []
        for batch in chunks_to_read(list(self._matches)):
            actions = list(Action.objects.filter(pk__in=batch, erased_at=None).select_related("agent"))
            obstacles = obstacles_to_erasing([it for it in actions if self._is_theirs(it.pk)])
            for action in actions:
                found = self._described(action, obstacles.get(action.pk, ""))
                if self._matches[action.pk].uncertainty:
                    near.append(found)
                if self._is_theirs(action.pk):
                    self._add_action(action, found)
        for listed in (self.plan.actions, self.plan.kept, near):
            listed.sort(key=lambda it: (it.created_at, it.id))
        for it in near:
            self.plan.near.append(ErasureItem(str(it.id), it.headline, it.url, self._why_near(it.id), it.excerpt))
        batches = chunks([it.id for it in self.plan.actions])
        ends = (erasing.words_that_count(it, clock.now()).aggregate(end=Max("counts_until"))["end"] for it in batches)
        self.plan.no_records_until = max(filter(None, ends), default=None) if self._policy.trusted else None

    def _why_near(self, action_id: UUID) -> str:
        match = self._matches[action_id]
        where = {
            FoundBy.REVISION: _("An earlier revision holds it."),
            FoundBy.NOTE: _("A note or a comment holds it."),
            FoundBy.ORIGIN: _("A value to which it gave an origin holds it."),
        }
        return f"{where.get(match.found_by, '')} {match.uncertainty}".strip()

    def _add_action(self, action: Action, found: FoundAction) -> None:
        (self.plan.kept if found.obstacle else self.plan.actions).append(found)
        if found.obstacle:
            return
        run, subject = (action.agent_id, action.run), self._search.subject
        self._their_runs.add(run)
        self._their_tokens.add(action.token_id)
        if subject and subject.has_another_in(action) and self._matches[action.pk].found_by != FoundBy.ID:
            self._shared_runs.add(run)
        else:
            self._their_subjects.add(action.subject_key)

    def _described(self, action: Action, obstacle: str) -> FoundAction:
        match, shown = self._matches[action.pk], masked(action, self._masks)
        until = None if obstacle else erasing.needed_until(self._policy, action)
        needs_excerpt = match.uncertainty or match.found_by == FoundBy.MENTION
        return FoundAction(
            id=action.pk,
            agent_id=action.agent_id,
            created_at=action.created_at,
            status=action.status,
            tool=action.tool,
            receipt=visible(shown.receipt or ""),
            url=action.get_absolute_url(),
            headline=str(shown),
            found_by=str((FoundBy.CHOICE if match.uncertainty else match.found_by).label),
            excerpt=self._search.excerpt(shown) if needs_excerpt else "",
            obstacle=obstacle,
            counts_until=until if until and until > clock.now() else None,
        )

    def add_tokens(self) -> None:
        """Tokens and run events are listed with no excerpt, since they may hold `sensitive` values."""
        in_request: dict[int, MentionMatch | None] = {}
        for message in every_row(other_data.messages_with_content()) if self._search.mentions else ():
            if found := find(self._search.mentions, message.text):
                in_request[message.token_id] = closest([in_request.get(message.token_id), found])
        tokens = other_data.tokens_with_content().order_by("pk")
        rows = tokens.values_list("pk", "key__agent", "tools", "arguments", "run", other_data.has_request())
        for pk, agent_id, tools, arguments, run, has_request in rows.iterator(ROWS_AT_ONCE):
            match = CERTAIN if pk in self._their_tokens else self._search.in_token(tools, arguments, run)
            if (match := closest([match, in_request.get(pk)])) is None:
                continue
            agent = self._agents[agent_id]
            if has_request:
                title = _("A token of %(agent)s, with the user's request") % {"agent": agent}
            else:
                title = _("A token of %(agent)s, for %(tools)s") % {"agent": agent, "tools": ", ".join(tools)}
            item = ErasureItem(f"token:{pk}", title, reverse("agent", args=[agent]), str(match.uncertainty))
            if self.plan.include(item):
                self.plan.tokens.add(pk)
                self.plan.others.append(item)
                self._their_runs.add((agent_id, run))

    def add_run_events(self) -> None:
        matches: dict[_Run, dict[int, MentionMatch]] = defaultdict(dict)
        for event in every_row(RunEvent.objects.all()) if self._search.mentions else ():
            if match := find(self._search.mentions, [event.data, event.run, event.type]):
                matches[event.agent_id, event.run][event.pk] = match
        for run in sorted(self._their_runs):
            events = list(RunEvent.objects.filter(agent=run[0], run=run[1]).values_list("pk", "claimed_action"))
            is_shared = bool(events) and self._is_shared(run)
            for pk, claimed in events:
                if not is_shared or (claimed and self._is_theirs(claimed)):
                    matches[run][pk] = CERTAIN
                else:
                    matches[run].setdefault(pk, MentionMatch(Uncertainty.SHARED_RUN))
        for run, found in matches.items():
            self._add_events("events", run, {pk: match for pk, match in found.items() if not match.uncertainty})
            self._add_events("run", run, {pk: match for pk, match in found.items() if match.uncertainty})

    def _is_shared(self, run: _Run) -> bool:
        """Whether the run has an action that is, or may be, about somebody else."""
        actions = Action.objects.filter(agent=run[0], run=run[1], erased_at=None)
        return run in self._shared_runs or any(
            pk in self._matches or not subject or subject not in self._their_subjects
            for pk, subject in actions.values_list("pk", "subject_key")
            if not self._is_theirs(pk)
        )

    def _add_events(self, prefix: str, run: _Run, matches: dict[int, MentionMatch]) -> None:
        if not matches:
            return
        agent, label, first, count = self._agents[run[0]], run[1], matches[min(matches)], len(matches)
        title = ngettext("%(count)d event of a run of %(agent)s", "%(count)d events of a run of %(agent)s", count)
        item = ErasureItem(
            # The reference covers exactly these events, so that choosing it erases none that arrive later.
            f"{prefix}:{digest(sorted(matches))[:12]}",
            title % {"count": count, "agent": agent},
            f"{reverse('run', args=[agent])}?{urlencode({'label': label})}",
            str(first.uncertainty),
        )
        if self.plan.include(item):
            self.plan.run_events.update(matches)
            self.plan.others.append(item)

    def add_remarks(self) -> None:
        for remark in other_data.remarks(self._search.mentions, {str(it.id) for it in self.plan.actions}):
            if self.plan.include(remark.item):
                self.plan.remarks.append(remark)
                self.plan.others.append(remark.item)

    def add_list_entries(self) -> None:
        shortened = set()
        for entry, item in list_entries.in_console(self._search.mentions):
            if self.plan.include(item):
                self.plan.list_entries.add(entry.pk)
                self.plan.others.append(item)
                if entry.removed_at is None:
                    shortened.add(entry.list_name)
        self.plan.loosens = list_entries.loosening_warnings(self._policy, shortened)
        self.plan.staying += list_entries.in_policy(self._policy, self._search.mentions)

    def add_receipts(self) -> None:
        """List the receipts that mention the person. They are never erased."""
        receipts: dict[UUID, str | None] = {it.id: it.receipt for it in self.plan.actions}
        if self._search.mentions:
            receipts |= Action.objects.exclude(erased_at=None).exclude(receipt=None).values_list("pk", "receipt")
        why = _("Its receipt names them, and stays for the books.")
        for pk, receipt in receipts.items():
            if (match := find(self._search.mentions, receipt)) and not match.uncertainty:
                title = _("Action %(id)s") % {"id": str(pk)[:8]}
                self.plan.staying.append(ErasureItem(str(pk), title, reverse("action", args=[pk]), why))


def _retryable_duplicates(action_ids: Sequence[UUID]) -> Iterator[tuple[UUID, Uncertainty]]:
    """The actions that a person could propose again once an identical write that succeeded is erased.

    Policy treats ids that differ only in case or punctuation as the same, but they may belong to two people.
    """
    retryable = Action.objects.filter(CAN_BE_PROPOSED_AGAIN)
    for batch in chunks_to_read(action_ids):
        effects = list(Action.objects.filter(pk__in=batch, status=Status.SUCCEEDED, effect="write", erased_at=None))
        identical = retryable.filter(identical_to({it for effect in effects for it in effect.fingerprints}))
        for other in identical.iterator(ROWS_AT_ONCE):
            alike = (it for it in effects if it.fingerprints & other.fingerprints)
            is_same = any(_subject_spellings(it) == _subject_spellings(other) for it in alike)
            yield other.pk, Uncertainty.NONE if is_same else Uncertainty.SPELLING


def _subject_spellings(action: Action) -> set[str]:
    return spellings(action.subject, action.arguments, action.facts)
