"""Everything that the detail pane says of one action, to one person."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q
from django.utils import timezone

from agents.models import Halt
from agents.queries import live_halts
from approvals.models import Action, Review, Status
from approvals.operations.reviewing import MAX_COMMENT_LENGTH, why_not_call_off, why_not_settle
from approvals.quorum import Quorum
from approvals.recheck import why_it_could_not_run
from approvals.turns import halt_covering
from audit import actors
from audit.models import Event
from connectors.kinds.base import Preview
from connectors.vault import credential_fault
from core.strict_json import digest
from policies import versions
from policies.engine import paths
from policies.engine.compiled import CompiledTool
from policies.engine.facts import held_paths
from policies.engine.verdicts import STRICTNESS

_STORY = {
    "action.proposed": "Proposed by {actor}",
    "action.fetching": "Facts asked for",
    "action.judged": "Judged on its facts",
    "action.escalated": "Escalated",
    "action.endorsed": "Approved by {actor}, with more approvals to come",
    "action.approved": "Approved by {actor}",
    "action.denied": "Denied by {actor}",
    "action.running": "Attempt {attempt} started",
    "action.deferred": "The attempt did not get through, and another is due",
    "action.succeeded": "Succeeded",
    "action.failed": "Failed",
    "action.unknown": "The outcome became unknown",
    "action.expired": "Expired",
    "action.cancelled": "Cancelled by {actor}",
    "action.settled": "Settled as {status} by {actor}",
    "action.contradicted": "A late reply says that it did take effect. Check at the receiver",
}
_MOST_TWINS = 5
_AT_PROPOSAL = {Status.APPROVED: ", and allowed by policy", Status.DENIED: ", and denied by policy"}


@dataclass(frozen=True)
class Argument:
    name: str
    value: Any
    description: str
    is_amount: bool


class Card:
    max_comment = MAX_COMMENT_LENGTH

    def __init__(self, action: Action, viewer: User) -> None:
        self.action, self.viewer, self.now = action, viewer, timezone.now()

    @cached_property
    def tool(self) -> CompiledTool:
        """As it was when the action was frozen."""
        return versions.policy_of(self.action.policy_version_id).tools[self.action.tool]

    @cached_property
    def quorum(self) -> Quorum:
        return Quorum(self.action, self.now)

    @cached_property
    def halt(self) -> Halt | None:
        return halt_covering(
            live_halts(), versions.current_policy(), agent=self.action.agent.name, tool=self.action.tool
        )

    @property
    def is_pending(self) -> bool:
        return self.action.status == Status.PENDING

    @property
    def causes(self) -> list[dict[str, Any]]:
        """The verdicts that decided what became of it at proposal."""
        outcomes = {verdict["outcome"] for verdict in self.action.trace}
        strictest = next((outcome for outcome in reversed(STRICTNESS) if outcome in outcomes), "")
        return [verdict for verdict in self.action.trace if verdict["outcome"] == strictest]

    @property
    def twins(self) -> list[Action]:
        """The earlier identical actions that it was held or denied for."""
        if {"repeat", "denied"}.isdisjoint(verdict["code"] for verdict in self.action.trace):
            return []
        alike = Action.objects.filter(fingerprint=self.action.fingerprint, judged_at__lt=self.action.judged_at)
        weighty = alike.filter(Q(counted_at__isnull=False) | Q(denied_at__isnull=False))
        return list(weighty.select_related("agent").order_by("-judged_at")[:_MOST_TWINS])

    @property
    def held_facts(self) -> list[tuple[str, Any]]:
        values = {path: self.action.proposal.at(path) for path in held_paths(self.tool.spec)}
        return [(path.removeprefix("facts."), None if it is paths.ABSENT else it) for path, it in values.items()]

    @property
    def arguments(self) -> list[Argument]:
        """In the schema's order, so that an agent cannot choose what is read first."""
        spec = self.tool.spec
        listed = {name: it for name, it in spec.parameters.get("properties", {}).items() if isinstance(it, dict)}
        return [
            Argument(
                name,
                self.action.arguments[name],
                listed.get(name, {}).get("description", ""),
                is_amount=spec.money is not None and spec.money.amount == f"args.{name}",
            )
            for name in listed | self.action.arguments
            if name in self.action.arguments
        ]

    @cached_property
    def preview(self) -> Preview:
        return self.tool.connector.preview(self.tool.spec.request, self.action.arguments)

    @cached_property
    def warnings(self) -> list[str]:
        if not self.is_pending:
            return []
        policy = versions.current_policy()
        warnings = [f"Nobody can approve this yet. {it} An admin can add one." for it in self.quorum.obstacles()]
        if cause := why_it_could_not_run(self.action, policy, self.now):
            warnings.append(f"If it is approved now, it will be cancelled. {cause.message}")
        elif fault := credential_fault(policy.tools[self.action.tool].connector):
            warnings.append(f"If it is approved now, it will fail. {fault}")
        return warnings

    @cached_property
    def cannot_deny(self) -> str:
        if not self.is_pending:
            return ""
        return (
            "Its deadline has passed." if self.now >= self.action.expires_at else self.quorum.why_not_deny(self.viewer)
        )

    @cached_property
    def cannot_approve(self) -> str:
        if not self.is_pending:
            return ""
        halted = f"Nothing can be approved while {self.halt} is halted." if self.halt else ""
        quorum, viewer = self.quorum, self.viewer
        return self.cannot_deny or quorum.why_not_approve(viewer) or quorum.why_approval_adds_nothing(viewer) or halted

    @cached_property
    def cannot_settle(self) -> str:
        return why_not_settle(self.action, self.viewer) if self.action.status == Status.UNKNOWN else ""

    @cached_property
    def cannot_call_off(self) -> str:
        return why_not_call_off(self.action, self.viewer) if self.is_cooling_off else ""

    @property
    def is_cooling_off(self) -> bool:
        return self.action.status == Status.APPROVED and bool(self.action.delay)

    @property
    def comments(self) -> list[tuple[str, str]]:
        """Each with its author. The last may come from settling or cancelling it, or from an earlier denial."""
        reviews = Review.objects.filter(action=self.action).exclude(comment="").select_related("reviewer")
        comments = [(review.reviewer.username, review.comment) for review in reviews]
        if self.action.comment and self.action.comment not in (text for _, text in comments):
            comments.append(("A reviewer", self.action.comment))
        return comments

    @property
    def story(self) -> list[tuple[datetime, str]]:
        events = list(Event.objects.filter(action_id=self.action.pk).order_by("seq"))
        names = actors.names(event.actor for event in events)
        return [
            (
                event.at,
                _STORY.get(event.kind, event.kind).format(actor=names[event.actor], **event.data)
                + (
                    _AT_PROPOSAL.get(event.data["status"], "")
                    if event.kind in ("action.proposed", "action.judged")
                    else ""
                ),
            )
            for event in events
        ]

    @cached_property
    def next_id(self) -> UUID | None:
        """The oldest other action that waits, offered once this one needs nothing more."""
        if self.is_pending:
            return None
        waiting = Action.objects.filter(status=Status.PENDING).order_by("created_at", "pk")
        return waiting.values_list("pk", flat=True).first()

    @property
    def state(self) -> str:
        """Changes whenever the pane would, so that a page is redrawn only then."""
        approvers = [list(requirement.approvers.values()) for requirement in self.quorum.requirements]
        excuses = [self.cannot_approve, self.cannot_deny, self.cannot_settle, self.cannot_call_off]
        moving = [self.action.updated_at.isoformat(), self.action.status, bool(self.next_id)]
        return digest([str(self.action.pk), *moving, approvers, excuses, self.warnings])[:16]
