"""Reads from the database what the engine must know about the past. It is exact while `locks_for` are held."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Count, Q, Sum

from agents.models import Agent, Mode
from approvals.models import Action, Status, identical_to
from policies.engine import accounts
from policies.engine.accounts import Account
from policies.engine.circumstances import (
    CONTEXT_ACTIONS,
    CONTEXT_SPAN,
    DENIAL_STANDS,
    Circumstances,
    Context,
    remembered,
)
from policies.engine.compiled import Policy
from policies.engine.proposals import Proposal
from policies.models import Effect


class Total(Sum):
    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        """SUM fails on overflow there. TOTAL does not, and is exact up to 2^53, which is above any threshold."""
        return self.as_sql(compiler, connection, function="TOTAL", **context)


def locks_for(policy: Policy, proposals: Sequence[Proposal]) -> dict[str, Any]:
    """Arguments for `core.locks.lock`. The agent's lock, which is already held, covers limits per agent."""
    subjects, limits = set(), set()
    for proposal in proposals:
        tool = policy.tools[proposal.tool]
        if proposal.subject:
            subjects.add(f"{proposal.subject_kind}\n{proposal.subject}")
        if accounts.of_repeats(tool, proposal):
            subjects.add(proposal.fingerprint)
        shared = (limit for limit in tool.limits if limit.per in ("zone", "all"))
        limits |= {f"{limit.name}\n{proposal.zone * (limit.per == 'zone')}" for limit in shared}
    return {"subjects": subjects, "limits": limits}


class Past:
    """The past of some proposals of one agent, read in a few statements however many they are."""

    def __init__(
        self,
        policy: Policy,
        agent: Agent,
        token_id: int | None,
        proposals: Sequence[Proposal],
        now: datetime,
        replacing: Action | None = None,
    ) -> None:
        """An edit is judged with the context of the action that it is `replacing`, and totals that leave that out."""
        self._policy, self._agent, self._now = policy, agent, now
        self._others = Action.objects.exclude(pk=replacing.pk) if replacing else Action.objects.all()
        tools = [policy.tools[proposal.tool] for proposal in proposals]
        self._totals = self._sum(
            {it for tool, proposal in zip(tools, proposals, strict=True) for it in accounts.read_by(tool, proposal)}
        )
        parts, then = {part for tool in tools for part in tool.context_read}, replacing and replacing.judged_at
        self._context = context_of(policy, agent, token_id, parts, then or now, in_the_past=bool(then))
        self._denied_comments: dict[str, str] = {}
        self._subjects_denied: dict[tuple[str, str], datetime] = {}
        if proposals:
            self._read_denials(proposals)

    def of(self, proposal: Proposal) -> Circumstances:
        subject = self._policy.tools[proposal.tool].spec.subject
        denied_at = self._subjects_denied.get((proposal.subject_kind, proposal.subject))
        return Circumstances(
            totals=self._totals,
            context=self._context,
            supervised=self._agent.mode == Mode.SUPERVISED,
            denied_comment=self._denied_comments.get(proposal.fingerprint),
            subject_denied=bool(subject and denied_at and denied_at > self._now - subject.window),
        )

    def add(self, proposal: Proposal, *, reviewed: bool) -> None:
        """Take in an action that was accepted and is not yet stored."""
        for account in accounts.fed_by(self._policy, proposal, reviewed=reviewed):
            self._totals[account] += account.weight(proposal)

    def _sum(self, wanted: set[Account]) -> Counter[Account]:
        """One statement for all the accounts that differ only in their subject or fingerprint."""
        alike: dict[tuple[Account, str], list[str]] = defaultdict(list)
        for account in wanted:
            column = "fingerprint" if account.fingerprint else "subject" if account.subject else ""
            alike[account._replace(subject="", fingerprint=""), column].append(account.fingerprint or account.subject)
        totals: Counter[Account] = Counter()
        for (shape, column), keys in alike.items():
            counted = Q(counted_at__gt=self._now - shape.window)
            counted |= Q(status=Status.UNKNOWN) if column == "fingerprint" else Q()
            actions = self._others.filter(counted, **self._narrowing(shape))
            measure = Total("amount") if shape.currency else Count("*")
            if column == "fingerprint":
                found = actions.filter(identical_to(keys)).values_list("fingerprint", "first_fingerprint")
                for *fingerprints, count in found.annotate(total=measure):
                    totals.update({shape._replace(fingerprint=it): count for it in fingerprints if it in keys})
            elif column == "subject":
                for subject, total in actions.filter(subject__in=keys).values_list("subject").annotate(total=measure):
                    totals[shape._replace(subject=subject)] = int(total)
            else:
                totals[shape] = int(actions.aggregate(total=measure)["total"] or 0)
        return totals

    def _narrowing(self, account: Account) -> dict[str, Any]:
        wanted = {
            "currency": account.currency,
            "tool__in": account.tools,
            "agent": account.agent and self._agent,
            "zone": account.zone,
            "subject_kind": account.subject_kind,
        }
        unreviewed = {"reviewed": False} if account.only_unreviewed else {}
        return {lookup: value for lookup, value in wanted.items() if value} | unreviewed

    def _read_denials(self, proposals: Sequence[Proposal]) -> None:
        stands_since = self._now - DENIAL_STANDS
        recent = identical_to({proposal.fingerprint for proposal in proposals}) & Q(denied_at__gt=stands_since)
        specs = [subject for proposal in proposals if (subject := self._policy.tools[proposal.tool].spec.subject)]
        if specs:
            since = self._now - max(spec.window for spec in specs)
            recent |= Q(subject__in={proposal.subject for proposal in proposals} - {""}, denied_at__gt=since)
        columns = ("denied_at", "fingerprint", "first_fingerprint", "comment", "effect", "subject_kind", "subject")
        denials = Action.objects.filter(recent, lifted_at=None).order_by("denied_at").values_list(*columns)
        for denied_at, fingerprint, first, comment, effect, kind, subject_id in denials:
            if denied_at > stands_since:
                self._denied_comments |= {fingerprint: comment, first or fingerprint: comment}
            if effect == Effect.WRITE:
                self._subjects_denied[kind, subject_id] = denied_at


def context_of(
    policy: Policy,
    agent: Agent,
    token_id: int | None,
    parts: Collection[str],
    now: datetime,
    *,
    in_the_past: bool = False,
) -> Context:
    """What the agent had been given back by `now`. Labels are those that the tools have in `policy`."""
    if not parts:
        return Context()
    own = Action.objects.filter(agent=agent)
    if agent.name in policy.agents and policy.agents[agent.name].context == "token":
        own = own.filter(Q(token_id=token_id))
    labels: set[str] = set()
    if "labels" in parts and policy.labels:
        answered = own.filter(tool__in=policy.labels, attempts__gt=0, ended_at__gt=now - CONTEXT_SPAN)
        answered = answered.filter(ended_at__lte=now) if in_the_past else answered
        labels = {label for tool in answered.values_list("tool", flat=True).distinct() for label in policy.labels[tool]}
    latest: list[tuple[str, Any, datetime | None]] = []
    if "actions" in parts:
        succeeded = own.filter(status=Status.SUCCEEDED, updated_at__gt=now - CONTEXT_SPAN)
        succeeded = succeeded.filter(updated_at__lte=now) if in_the_past else succeeded
        latest = list(succeeded.order_by("-updated_at").values_list("tool", "arguments", "erased_at")[:CONTEXT_ACTIONS])
    # An erased action has no `args` at all, so that reading them is an error against the agent.
    entries = [
        {"tool": tool} if erased else remembered(tool, arguments) for tool, arguments, erased in reversed(latest)
    ]
    return Context(sorted(labels), entries)
