"""What a request for erasure would reach. Nothing here writes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from approvals.models import FINGERPRINTS, Action, Note, Review, Revision, Status, identical_to
from approvals.operations import erasing
from approvals.operations.following_up import CAN_BE_PROPOSED_AGAIN
from approvals.remains import BLANK_ACTION, BLANK_REVISION
from core import clock
from core.chunks import chunks
from core.errors import Refusal, did_you_mean
from core.strict_json import digest
from monitoring.models import RunEvent
from policies.engine import paths
from policies.engine.compiled import Policy
from policies.engine.proposals import normalise_subject
from policies.versions import current_policy
from secondkey.erasure import traces
from secondkey.erasure.mentions import Mentions

BATCH = 100
_Item = TypeVar("_Item")
_DERIVED = {"salt", "subject_key", *FINGERPRINTS}


def batches(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    return chunks(items, BATCH)


@dataclass(frozen=True)
class Wanted:
    subject: tuple[str, str] | None = None
    """Its kind and its id, as typed."""
    actions: Sequence[UUID] = ()
    mentions: Sequence[str] = ()


@dataclass(frozen=True)
class Found:
    id: UUID
    agent_id: int
    created_at: datetime
    status: str
    headline: str
    found_by: str
    obstacle: str
    counts_until: datetime | None
    """Set while erasing it would give an agent room."""


@dataclass
class Plan:
    actions: list[Found] = field(default_factory=list)
    kept: list[Found] = field(default_factory=list)
    tokens: set[int] = field(default_factory=set)
    run_events: set[int] = field(default_factory=set)
    remarks: list[traces.Remark] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.actions or self.tokens or self.run_events or self.remarks)

    @property
    def counts_until(self) -> datetime | None:
        return max((it.counts_until for it in self.actions if it.counts_until), default=None)

    @property
    def digest(self) -> str:
        """So that a confirmation is of what was on screen."""
        return digest([[str(it.id) for it in self.actions], sorted(self.tokens), len(self.remarks)])


def plan_for(wanted: Wanted) -> Plan:
    policy, mentions, now, plan = current_policy(), Mentions(wanted.mentions), clock.now(), Plan()
    subject = _Subject(policy, *wanted.subject) if wanted.subject else None
    found_by = dict.fromkeys(_mentioning(mentions) if mentions else (), "mention")
    found_by |= dict(subject.actions() if subject else ())
    found_by |= dict.fromkeys(_existing(wanted.actions), "id")
    found_by = dict.fromkeys(_twins(list(found_by)), "identical") | found_by
    runs, their_tokens = set[tuple[int, str]](), set[int | None]()
    for some in batches(list(found_by)):
        actions = list(Action.objects.filter(pk__in=some, erased_at=None).select_related("agent"))
        obstacles = erasing.obstacles(actions)
        for action in actions:
            obstacle = obstacles.get(action.pk, "")
            until = None if obstacle else erasing.needed_until(policy, action)
            about = (action.pk, action.agent_id, action.created_at, action.status, str(action), found_by[action.pk])
            (plan.kept if obstacle else plan.actions).append(
                Found(*about, obstacle, until if until and until > now else None)
            )
            if not obstacle:
                runs.add((action.agent_id, action.run))
                their_tokens.add(action.token_id)
    for listed in (plan.actions, plan.kept):
        listed.sort(key=lambda it: (it.created_at, it.id))
    tokens = traces.tokens_with_content().values_list("pk", "key__agent_id", "tools", "arguments", "run")
    for pk, agent_id, tools, arguments, run in tokens.iterator():
        is_about = subject and any(subject.is_in(tool, arguments) for tool in tools)
        if pk in their_tokens or is_about or mentions.are_in(arguments, run):
            plan.tokens.add(pk)
            runs.add((agent_id, run))
    for agent_id, run in runs:
        plan.run_events.update(RunEvent.objects.filter(agent=agent_id, run=run).values_list("pk", flat=True))
    if mentions:
        events = RunEvent.objects.values_list("pk", "run", "type", "data").iterator()
        plan.run_events.update(pk for pk, *said in events if mentions.are_in(said))
    plan.remarks = list(traces.remarks(mentions, {str(it.id) for it in plan.actions}))
    return plan


def subject_kinds(policy: Policy) -> list[str]:
    stored = Action.objects.exclude(subject_kind="").order_by().values_list("subject_kind", flat=True).distinct()
    return sorted({*stored, *(tool.subject.kind for tool in policy.document.tools if tool.subject)})


class _Subject:
    def __init__(self, policy: Policy, kind: str, typed: str) -> None:
        if kind not in (known := subject_kinds(policy)):
            hint = did_you_mean(kind, known) or f" The kinds are: {', '.join(known) or 'none'}."
            raise Refusal(f"No tool or action has a subject of kind '{kind}'.{hint}")
        try:
            self._kind, self._id = kind, normalise_subject(typed)
        except ValueError as error:
            raise Refusal(str(error)) from None
        self._paths = {
            tool.name: tool.subject.id
            for tool in policy.document.tools
            if tool.subject and tool.subject.kind == kind and paths.is_argument(tool.subject.id)
        }

    def is_in(self, tool: str, arguments: Any) -> bool:
        value = paths.follow(arguments, paths.steps(self._paths[tool])) if tool in self._paths else None
        with suppress(ValueError):
            return isinstance(value, str | int) and normalise_subject(str(value)) == self._id
        return False

    def actions(self) -> Iterator[tuple[UUID, str]]:
        about = {"subject_kind": self._kind, "subject": self._id}
        for pk in Revision.objects.filter(**about).values_list("action_id", flat=True):
            yield pk, "earlier revision"
        for pk in Action.objects.filter(**about).values_list("pk", flat=True):
            yield pk, "subject"
        # One that never had its facts, or is older than its tool's subject, has the id in its arguments alone.
        unmarked = Action.objects.filter(tool__in=self._paths, subject="", erased_at=None)
        for pk, tool, arguments in unmarked.values_list("pk", "tool", "arguments").iterator():
            if self.is_in(tool, arguments):
                yield pk, "subject"


def _existing(action_ids: Sequence[UUID]) -> Sequence[UUID]:
    for action_id in action_ids:
        if not Action.objects.filter(pk=action_id).exists():
            raise Refusal(f"There is no action {action_id}.")
    return action_ids


def _twins(action_ids: Sequence[UUID]) -> Iterator[UUID]:
    """Those that a person could propose again, once the identical write that succeeded no longer stood in the way."""
    idle = Action.objects.filter(CAN_BE_PROPOSED_AGAIN)
    for some in batches(action_ids):
        effects = Action.objects.filter(pk__in=some, status=Status.SUCCEEDED, effect="write", erased_at=None)
        fingerprints = {it for row in effects.values_list(*FINGERPRINTS) for it in row if it}
        yield from idle.filter(identical_to(fingerprints)).values_list("pk", flat=True)


def _mentioning(mentions: Mentions) -> Iterator[UUID]:
    unerased = {"action__erased_at": None}
    sources: list[Any] = [
        Action.objects.filter(erased_at=None).values_list(
            "pk", "error", "idempotency_key", *BLANK_ACTION.keys() - _DERIVED
        ),
        Revision.objects.filter(**unerased).values_list("action_id", *BLANK_REVISION.keys() - _DERIVED),
        Review.objects.exclude(comment="").values_list("action_id", "comment"),
        Note.objects.exclude(text="").values_list("action_id", "text"),
    ]
    for rows in sources:
        yield from (pk for pk, *content in rows.iterator(chunk_size=BATCH) if mentions.are_in(content))
