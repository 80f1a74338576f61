"""What the checks read: one action's story, and what administration had put in force around it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q

from agents.models import Agent
from approvals.models import Action, Decision, Review
from audit.chains import ADMINISTRATION, RESTORE
from audit.corruption import readable, readable_values
from audit.models import Event
from policies.engine.compiled import Policy
from policies.versions import policy_of

CLAIM = "action.running"
JUDGEMENTS = ("action.proposed", "action.judged", "action.edited")
DOUBT = timedelta(minutes=5)
"""What is allowed for clocks and slow commits, where no lock orders two events."""


class Flaw(NamedTuple):
    code: str
    detail: str
    """It holds figures and the policy's names, and nothing that an agent wrote."""


class Step(NamedTuple):
    id: int
    at: datetime
    kind: str
    actor: str
    data: dict[str, Any]


class Unreadable(Exception):
    """A policy version cannot be loaded here, as when the package of one of its connector kinds is gone."""


@dataclass
class Story:
    action: Action
    agent: str
    steps: list[Step]
    approvals: set[tuple[int, str, int]]
    """The reviewer, digest and revision of each stored review that approves."""

    @cached_property
    def claims(self) -> list[Step]:
        return [step for step in self.steps if step.kind == CLAIM]

    @cached_property
    def lead_up(self) -> list[Step]:
        """Everything before the first claim."""
        return self.steps[: self.steps.index(self.claims[0])]

    @cached_property
    def judgements(self) -> list[Step]:
        return [step for step in self.lead_up if step.kind in JUDGEMENTS and step.data["status"] != "checking"]

    @property
    def judgement(self) -> Step:
        """That of the revision which ran."""
        return self.judgements[-1]

    @property
    def requirements(self) -> list[dict[str, Any]]:
        """As it was judged. A change of policy may have asked for more since."""
        return list(self.judgement.data["requirements"])

    def terms_at(self, step: Step) -> Step:
        """The latest to set its requirements and delay by then."""
        changes = [it for it in self.lead_up if it.kind == "action.rejudged" and self.judgement.id < it.id < step.id]
        return changes[-1] if changes else self.judgement


def read_stories(action_ids: Collection[UUID]) -> dict[UUID, Story]:
    """A row that cannot be read counts as missing."""
    actions = readable(Action.objects.defer("result", "whole_result", "fact_report"), list(action_ids))
    names = dict(Agent.objects.values_list("pk", "name"))
    stories = {it.pk: Story(it, names[it.agent_id], [], set()) for it in actions if it and it.agent_id in names}
    events = Event.objects.filter(action_id__in=stories).order_by("action_id", "seq")
    for action_id, *columns in readable_values(events, "action_id", *Step._fields):
        if (step := Step._make(columns)).at:
            stories[action_id].steps.append(step)
    reviews = Review.objects.filter(action__in=list(stories), decision=Decision.APPROVE)
    for action_id, reviewer, digest, revision in readable_values(reviews, "action", "reviewer", "digest", "revision"):
        stories[action_id].approvals.add((reviewer, digest, revision))
    return stories


class Administration:
    """Read it after the stories, so that it holds whatever they saw."""

    def __init__(self) -> None:
        wanted = Q(kind__in=("policy.published", RESTORE)) | Q(kind__startswith="halt.") | Q(kind__startswith="user.")
        events = Event.objects.filter(wanted, chain=ADMINISTRATION).order_by("seq")
        self._published: list[Step] = []
        self.restores: list[Step] = []
        self.halts: dict[int, list[Step]] = defaultdict(list)
        self._memberships: dict[int, list[Step]] = defaultdict(list)
        self._policies: dict[int, Policy] = {}
        for step in map(Step._make, readable_values(events, *Step._fields)):
            if not (step.at and isinstance(step.data, dict)):
                continue
            if step.kind == "policy.published":
                self._published.append(step)
            elif step.kind == RESTORE:
                self.restores.append(step)
            elif isinstance(step.data.get("halt"), int):
                self.halts[step.data["halt"]].append(step)
            elif "groups" in step.data and isinstance(step.data.get("user"), int):
                self._memberships[step.data["user"]].append(step)

    def version_at(self, step: Step) -> int:
        earlier = bisect_left(self._published, step.id, key=lambda it: it.id)
        return max(self._published[earlier - 1].data["version"] if earlier else 0, int(step.data.get("policy", 0)))

    def policy_at(self, step: Step) -> Policy:
        """The one in force, even if the step says that it used an older one."""
        number = self.version_at(step)
        if number not in self._policies:
            try:
                self._policies[number] = policy_of(number)
            except ValueError as error:
                raise Unreadable(f"Policy version {number} cannot be loaded here.") from error
        return self._policies[number]

    @cached_property
    def user_ids(self) -> dict[str, int]:
        return dict(User.objects.values_list("username", "pk"))

    @cached_property
    def _members_now(self) -> set[tuple[int, str]]:
        return set(User.objects.values_list("pk", "groups__name"))

    def may_have_been_in(self, user_id: int, group: str, step: Step) -> bool:
        """False only if the log has this person outside the group from before the step until now."""
        records = self._memberships.get(user_id, [])
        settled = [index for index, it in enumerate(records) if it.id < step.id and it.at < step.at - DOUBT]
        since = records[settled[-1] if settled else 0 :]
        return not since or (user_id, group) in self._members_now or any(group in it.data["groups"] for it in since)
