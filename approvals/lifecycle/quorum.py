"""Who may decide an action, and how far its approvals have come."""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Self

from django.contrib.auth.models import User

from approvals.models import Action, Review, ReviewDecision
from core.durations import parse_duration
from core.matching import matched
from core.text import plural
from policies.engine.compiled import Policy
from policies.engine.document import AUDITORS, DEFAULT_REVIEWERS
from policies.engine.verdicts import RequiredReview, people_needed
from policies.warnings import PolicyWarning


def active_members(groups: Iterable[str]) -> dict[str, dict[int, str]]:
    """For each group, its people's names by id. An auditor decides nothing, so is left out of all of them."""
    members: dict[str, dict[int, str]] = {group: {} for group in groups}
    people = (
        User.objects.filter(is_active=True, groups__name__in=members)
        .exclude(groups__name=AUDITORS)
        .order_by("username")
    )
    for group, user_id, name in people.values_list("groups__name", "pk", "username"):
        members[group][user_id] = name
    return members


def groups_of(user: User) -> set[str]:
    """Those in which this person decides."""
    names = {group.name for group in user.groups.all()} if user.is_active else set()
    return set() if AUDITORS in names else names


def escalations(requirements: Iterable[RequiredReview], judged_at: datetime | None) -> list[datetime | None]:
    """For each requirement, when its second group may start to decide."""
    return [judged_at + parse_duration(it["after"]) if judged_at and "after" in it else None for it in requirements]


def next_escalation(
    requirements: Iterable[RequiredReview], judged_at: datetime | None, now: datetime
) -> datetime | None:
    return min((moment for moment in escalations(requirements, judged_at) if moment and moment > now), default=None)


def next_wake(action: Action, now: datetime) -> datetime:
    """When the poller must next look at a pending action: at its next escalation, or its deadline."""
    return min(action.expires_at, next_escalation(action.requirements, action.judged_at, now) or action.expires_at)


def deciding_groups(action: Action, now: datetime) -> list[list[str]]:
    """For each requirement, the groups whose people can meet it now."""
    return [
        [needs["group"], *([needs["escalate_to"]] if moment and moment <= now else [])]
        for needs, moment in zip(action.requirements, escalations(action.requirements, action.judged_at), strict=True)
    ]


def asked_groups(action: Action, now: datetime) -> list[str]:
    """Every group whose people can decide it now."""
    return list(dict.fromkeys(group for either in deciding_groups(action, now) for group in either))


@dataclass(frozen=True)
class Requirement:
    groups: list[str]
    needed: int
    members: dict[int, str]
    approvers: dict[int, str]
    """Those whose approval counts. It stops counting if they leave the group, or come to own the agent."""
    escalates: tuple[str, datetime] | None
    """To which group and when, if that is still to come."""

    @property
    def group(self) -> str:
        return " or ".join(self.groups)

    @property
    def is_met(self) -> bool:
        return len(self.approvers) >= self.needed


class _NeededApproval(NamedTuple):
    """One of the approvals that are needed. Each takes a different person."""

    group: str
    open_to: set[str]
    """That group, and any that every requirement which needs this approval has escalated to."""


def _needed_approvals(action: Action, now: datetime) -> list[_NeededApproval]:
    asked = list(zip(action.requirements, deciding_groups(action, now), strict=True))
    needed = []
    for group, count in people_needed(action.requirements).items():
        for number in range(count):
            needing = [
                set(either) for needs, either in asked if needs["group"] == group and needs["approvals"] > number
            ]
            needed.append(_NeededApproval(group, set.intersection(*needing)))
    return needed


@dataclass
class Quorum:
    owner_id: int | None
    _needed: list[_NeededApproval]
    _members: dict[str, dict[int, str]] = field(default_factory=dict)
    _approvals: dict[int, set[str]] = field(default_factory=dict)
    """For each person who approved, the groups that they were in then and still are."""
    requirements: list[Requirement] = field(default_factory=list)

    @classmethod
    def load(cls, action: Action, now: datetime) -> Self:
        quorum = cls(action.agent.owner_id, _needed_approvals(action, now))
        if action.requirements:
            quorum._members = active_members(action.groups)
            quorum._count(action.reviews.filter(decision=ReviewDecision.APPROVE, digest=action.digest))
            quorum.requirements = list(quorum._progress(action, now))
        return quorum

    def _count(self, approvals: Iterable[Review]) -> None:
        for review in approvals:
            if review.reviewer_id != self.owner_id:
                still_in = {group for group in review.groups if review.reviewer_id in self._members.get(group, ())}
                self._approvals.setdefault(review.reviewer_id, set()).update(still_in)

    def _progress(self, action: Action, now: datetime) -> Iterator[Requirement]:
        filled = {person: self._needed[index] for index, person in self._fill(self._approvals).items()}
        moments = escalations(action.requirements, action.judged_at)
        for needs, groups, moment in zip(action.requirements, deciding_groups(action, now), moments, strict=True):
            members = {user_id: name for group in groups for user_id, name in self._members[group].items()}
            approvers = {
                person: members[person]
                for person, own_groups in self._approvals.items()
                if person in filled and filled[person].group == needs["group"] and own_groups.intersection(groups)
            }
            escalates = (needs["escalate_to"], moment) if moment and moment > now else None
            yield Requirement(groups, needs["approvals"], members, approvers, escalates)

    def _fill(self, people: Mapping[int, set[str]]) -> dict[int, int]:
        """Who gives each needed approval, given each person's groups."""
        return matched(
            {
                person: [index for index, needed in enumerate(self._needed) if groups & needed.open_to]
                for person, groups in people.items()
            }
        )

    @property
    def is_met(self) -> bool:
        return all(requirement.is_met for requirement in self.requirements)

    @property
    def groups(self) -> list[str]:
        return list(dict.fromkeys(group for requirement in self.requirements for group in requirement.groups))

    def groups_of(self, user: User) -> list[str]:
        return [group for group in self.groups if user.pk in self._members[group]]

    def why_not_deny(self, user: User) -> str:
        return "" if self.groups_of(user) else f"Only people in {' or '.join(self.groups)} can decide this action."

    def why_not_approve(self, user: User) -> str:
        if user.pk == self.owner_id:
            return "You own this agent, so you cannot approve its actions."
        return self.why_not_deny(user)

    def why_approval_adds_nothing(self, user: User) -> str:
        unmet = [requirement for requirement in self.requirements if not requirement.is_met]
        with_theirs = self._approvals | {user.pk: set(self.groups_of(user))}
        if not unmet or len(self._fill(with_theirs)) > len(self._fill(self._approvals)):
            return ""
        missing = " and ".join(f"{needs.needed - len(needs.approvers)} more from {needs.group}" for needs in unmet)
        if user.pk in self._approvals:
            once = " Nobody counts for two groups." if len(self.groups_of(user)) > 1 else ""
            return f"You have already approved this. It needs {missing}.{once}"
        return f"Your group has already approved this. It needs {missing}."

    def would_be_met_by(self, user: User) -> bool:
        return len(self._fill(self._approvals | {user.pk: set(self.groups_of(user))})) == len(self._needed)

    def obstacles(self) -> list[str]:
        faults = (shortage(needs.group, needs.needed, needs.members, self.owner_id) for needs in self.requirements)
        if found := [fault for fault in faults if fault]:
            return found
        people = {person for members in self._members.values() for person in members if person != self.owner_id}
        everyone = {it: {group for group, members in self._members.items() if it in members} for it in people}
        if len(self._fill(everyone)) == len(self._needed):
            return []
        return [
            f"It takes {len(self._needed)} different people from {' and '.join(self.groups)}, and there are too few."
        ]


def shortage(group: str, needed: int, members: dict[int, str], owner_id: int | None) -> str:
    """Why this group could never give that many approvals, if so."""
    eligible = len(members.keys() - {owner_id})
    if eligible >= needed:
        return ""
    if not members:
        return f"Group {group} has no active members."
    if not eligible:
        return f"The only member of group {group} owns the agent, and an owner never approves."
    besides = " besides the agent's owner" if owner_id in members else ""
    return f"It takes {needed} approvals from group {group}, which has only {plural(eligible, 'member')}{besides}."


def unreviewable(policy: Policy) -> list[PolicyWarning]:
    """Where the policy can send actions to a review that nobody could give."""
    routes = list(_routes(policy))
    members = active_members({group for _, _, group, _ in routes})
    owners = dict(User.objects.values_list("username", "pk"))
    tools_by_fault: dict[tuple[str, str], set[str]] = {}
    for tool, owner, group, needed in routes:
        if fault := shortage(group, needed, members[group], owners.get(owner or "")):
            tools_by_fault.setdefault((group, fault), set()).add(tool)
    return [
        PolicyWarning(
            f"Nobody can approve {_some(sorted(tools))}. {fault}",
            ("groups", group, "members"),
            f"Add a member: secondkey user add NAME --group {shlex.quote(group)}",
        )
        for (group, fault), tools in tools_by_fault.items()
    ]


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def _routes(policy: Policy) -> Iterator[tuple[str, str | None, str, int]]:
    """Each tool, owner, group and number of approvals that can come together."""
    for tool in policy.tools.values():
        holders = [agent for agent in policy.agents.values() if (agent.name, tool.name) in policy.grants]
        for name, owner in [(agent.name, agent.owner) for agent in holders] or [("", None)]:
            rules = [it for it in tool.rule_specs if (not name or it.is_for(name)) and not it.shadow]
            for source in (*tool.spec.tiers, *rules, *tool.limits):
                if source.outcome == "review":
                    yield tool.name, owner, source.reviewers, source.approvals
                if source.escalate_to:
                    yield tool.name, owner, source.escalate_to, 1
            # A read that some rule allows is taken as covered, or every policy would be warned about.
            covered = any(not rule.when or rule.outcome == "allow" for rule in rules)
            # Any write can be held as a repeat, and what is held so goes to the default group.
            is_write, crosses = tool.spec.effect == "write", len(policy.zones_touched(name, tool.name)) > 1
            if is_write or crosses or not (tool.spec.tiers or covered):
                yield tool.name, owner, DEFAULT_REVIEWERS, 1
