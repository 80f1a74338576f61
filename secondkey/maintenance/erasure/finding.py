"""What a request for erasure would reach. Nothing here writes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar
from urllib.parse import urlencode
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents.models import Agent
from approvals.models import Action, Status, identical_to
from approvals.operations import erasing
from approvals.operations.proposing_again import CAN_BE_PROPOSED_AGAIN
from approvals.privacy.masking import masked
from audit.corruption import in_chunks, readable_values
from core import clock
from core.chunks import chunks
from core.errors import Refusal
from core.strict_json import digest
from core.text import visible
from monitoring.models import RunEvent
from policies.engine.compiled import Policy
from policies.masks import stored_masks
from policies.versions import current_policy
from secondkey.maintenance.erasure import traces
from secondkey.maintenance.erasure.mentions import Hit, find, mention_of
from secondkey.maintenance.erasure.mentions.base import Doubt
from secondkey.maintenance.erasure.obstacles import obstacles_to_erasing
from secondkey.maintenance.erasure.plans import Found, Item, Plan, Wanted
from secondkey.maintenance.erasure.searching import FoundBy, Match, Search
from secondkey.maintenance.erasure.subjects import Subject, spellings

BATCH = 100
_Item = TypeVar("_Item")
_Run = tuple[int, str]
"""An agent's id and its label."""


def batches(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    return chunks(items, BATCH)


def plan_for(wanted: Wanted) -> Plan:
    policy = current_policy()
    subject = Subject(policy, *wanted.subject) if wanted.subject else None
    finder = _Finder(policy, Search(subject, [mention_of(it) for it in wanted.mentions]), Plan(chosen=wanted.near))
    finder.add_actions(_existing(wanted.actions))
    finder.add_tokens()
    finder.add_run_events()
    finder.add_remarks()
    finder.add_what_stays()
    return finder.plan


def _existing(action_ids: Sequence[UUID]) -> Sequence[UUID]:
    for action_id in action_ids:
        if not Action.objects.filter(pk=action_id).exists():
            raise Refusal(f"There is no action {action_id}.")
    return action_ids


class _Finder:
    """Each step adds to the plan, and reads what the earlier ones noted."""

    def __init__(self, policy: Policy, search: Search, plan: Plan) -> None:
        self._policy, self._search, self.plan = policy, search, plan
        self._agents = dict(Agent.objects.values_list("pk", "name"))
        self._masks = stored_masks()
        self._matches: dict[UUID, Match] = {}
        self._their_tokens: set[int | None] = set()
        self._their_runs: set[_Run] = set()
        self._shared_runs: set[_Run] = set()
        self._their_subjects: set[str] = set()

    def _is_theirs(self, action_id: UUID) -> bool:
        match = self._matches.get(action_id)
        return match is not None and (not match.doubt or str(action_id) in self.plan.chosen)

    def add_actions(self, named: Sequence[UUID]) -> None:
        self._matches = self._search.actions() | dict.fromkeys(named, Match(FoundBy.ID))
        for pk, doubt in _twins(list(filter(self._is_theirs, self._matches))):
            if pk not in self._matches or (self._matches[pk].doubt and not doubt):
                self._matches[pk] = Match(FoundBy.IDENTICAL, doubt)
        near = []
        for some in batches(list(self._matches)):
            actions = list(Action.objects.filter(pk__in=some, erased_at=None).select_related("agent"))
            obstacles = obstacles_to_erasing([it for it in actions if self._is_theirs(it.pk)])
            for action in actions:
                found = self._described(action, obstacles.get(action.pk, ""))
                if self._matches[action.pk].doubt:
                    near.append(found)
                if self._is_theirs(action.pk):
                    self._add_action(action, found)
        for listed in (self.plan.actions, self.plan.kept, near):
            listed.sort(key=lambda it: (it.created_at, it.id))
        self.plan.near += [Item(str(it.id), it.headline, it.url, self._why_near(it.id), it.excerpt) for it in near]

    def _why_near(self, action_id: UUID) -> str:
        match = self._matches[action_id]
        places = {
            FoundBy.REVISION: _("An earlier revision holds it."),
            FoundBy.NOTE: _("A note or a comment holds it."),
        }
        return f"{places.get(match.found_by, '')} {match.doubt}".strip()

    def _add_action(self, action: Action, found: Found) -> None:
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

    def _described(self, action: Action, obstacle: str) -> Found:
        match, shown = self._matches[action.pk], masked(action, self._masks)
        until = None if obstacle else erasing.needed_until(self._policy, action)
        needs_excerpt = match.doubt or match.found_by == FoundBy.MENTION
        return Found(
            id=action.pk,
            agent_id=action.agent_id,
            created_at=action.created_at,
            status=action.status,
            tool=action.tool,
            receipt=visible(shown.receipt or ""),
            url=action.get_absolute_url(),
            headline=str(shown),
            found_by=str((FoundBy.CHOICE if match.doubt else match.found_by).label),
            excerpt=self._search.excerpt(shown) if needs_excerpt else "",
            obstacle=obstacle,
            counts_until=until if until and until > clock.now() else None,
        )

    def add_tokens(self) -> None:
        """Like run events, they are shown with no excerpt, since they may hold what is `sensitive`."""
        tokens = traces.tokens_with_content().order_by("pk")
        for pk, agent_id, tools, arguments, run in readable_values(
            tokens, "pk", "key__agent_id", "tools", "arguments", "run"
        ):
            hit = Hit(Doubt.NONE) if pk in self._their_tokens else self._search.in_token(tools, arguments, run)
            if hit is None:
                continue
            agent = self._agents[agent_id]
            title = _("A token of %(agent)s, for %(tools)s") % {"agent": agent, "tools": ", ".join(tools)}
            item = Item(f"token:{pk}", title, reverse("agent", args=[agent]), str(hit.doubt))
            if self.plan.takes(item):
                self.plan.tokens.add(pk)
                self.plan.others.append(item)
                self._their_runs.add((agent_id, run))

    def add_run_events(self) -> None:
        hits: dict[_Run, dict[int, Hit]] = defaultdict(dict)
        for chunk in in_chunks(RunEvent.objects.order_by("pk"), "pk") if self._search.mentions else ():
            for event in (event for _key, event in chunk if event):
                if hit := find(self._search.mentions, [event.data, event.run, event.type]):
                    hits[event.agent_id, event.run][event.pk] = hit
        for run in sorted(self._their_runs):
            events = readable_values(RunEvent.objects.filter(agent=run[0], run=run[1]), "pk", "claimed_action")
            is_shared = bool(events) and self._is_shared(run)
            for pk, claimed in events:
                if not is_shared or self._is_theirs(claimed):
                    hits[run][pk] = Hit(Doubt.NONE)
                else:
                    hits[run].setdefault(pk, Hit(Doubt.SHARED_RUN))
        for run, found in hits.items():
            self._add_events("events", run, {pk: hit for pk, hit in found.items() if not hit.doubt})
            self._add_events("run", run, {pk: hit for pk, hit in found.items() if hit.doubt})

    def _is_shared(self, run: _Run) -> bool:
        """Whether it holds an action that is, or may be, somebody else's."""
        actions = Action.objects.filter(agent=run[0], run=run[1], erased_at=None)
        return run in self._shared_runs or any(
            pk in self._matches or not subject or subject not in self._their_subjects
            for pk, subject in readable_values(actions, "pk", "subject_key")
            if not self._is_theirs(pk)
        )

    def _add_events(self, prefix: str, run: _Run, hits: dict[int, Hit]) -> None:
        if not hits:
            return
        agent, label, first = self._agents[run[0]], run[1], hits[min(hits)]
        title = ngettext("%(count)d event of a run of %(agent)s", "%(count)d events of a run of %(agent)s", len(hits))
        item = Item(
            # It names these very events, so that a choice reaches none that came later.
            f"{prefix}:{digest(sorted(hits))[:12]}",
            title % {"count": len(hits), "agent": agent},
            f"{reverse('run', args=[agent])}?{urlencode({'label': label})}",
            str(first.doubt),
        )
        if self.plan.takes(item):
            self.plan.run_events.update(hits)
            self.plan.others.append(item)

    def add_remarks(self) -> None:
        for remark in traces.remarks(self._search.mentions, {str(it.id) for it in self.plan.actions}):
            if self.plan.takes(remark.item):
                self.plan.remarks.append(remark)
                self.plan.others.append(remark.item)

    def add_what_stays(self) -> None:
        receipts = [(it.id, it.receipt) for it in self.plan.actions]
        if self._search.mentions:
            receipts += readable_values(Action.objects.exclude(erased_at=None).exclude(receipt=None), "pk", "receipt")
        hits = ((pk, find(self._search.mentions, receipt)) for pk, receipt in receipts)
        why = {pk: _("Its receipt names them, and stays for the books.") for pk, hit in hits if hit and not hit.doubt}
        why |= dict.fromkeys(self._search.unreadable, _("It cannot be read. Run: secondkey audit verify"))
        for pk, reason in why.items():
            title = _("Action %(id)s") % {"id": str(pk)[:8]}
            self.plan.staying.append(Item(str(pk), title, reverse("action", args=[pk]), reason))


def _twins(action_ids: Sequence[UUID]) -> Iterator[tuple[UUID, Doubt]]:
    """Those that a person could propose again, once the identical write that succeeded no longer stood in the way.

    Policy takes ids that differ in case or punctuation for one. They may still be two people's.
    """
    idle = Action.objects.filter(CAN_BE_PROPOSED_AGAIN)
    for some in batches(action_ids):
        effects = list(Action.objects.filter(pk__in=some, status=Status.SUCCEEDED, effect="write", erased_at=None))
        for twin in idle.filter(identical_to({it for effect in effects for it in effect.fingerprints})):
            alike = (it for it in effects if it.fingerprints & twin.fingerprints)
            yield twin.pk, Doubt.NONE if any(_spelt(it) == _spelt(twin) for it in alike) else Doubt.SPELLING


def _spelt(action: Action) -> set[str]:
    return spellings(action.subject, action.arguments, action.facts)
