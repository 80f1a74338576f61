"""What the checks read: each action's history, and the history of administration."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User

from approvals.models import Action
from audit.chains import ADMINISTRATION, RESTORE
from audit.statements import LoggedEvent, events_where
from monitoring import statements
from monitoring.effects.lists import ListHistory, ListsThen
from policies.engine.compiled import Policy
from policies.engine.conditions import Condition, UsedIn
from policies.engine.conditions.faults import compiled_for
from policies.engine.document import ToolSpec
from policies.versions import policy_of

CLAIM = "action.running"
JUDGEMENTS = ("action.proposed", "action.judged", "action.edited")
CLOCK_MARGIN = timedelta(minutes=5)
"""The allowance for clock differences and slow commits, where no lock orders two events."""


class FailedCheck(NamedTuple):
    code: str
    detail: str
    """It holds figures and the policy's names, and nothing that an agent wrote."""


class PolicyNotLoadable(Exception):
    """A policy version cannot be loaded here, as when the package of one of its connector kinds is gone."""


@dataclass
class ActionHistory:
    action: Action
    agent: str
    events: list[LoggedEvent]
    approvals: set[tuple[int, str, int]]
    """The reviewer, digest and revision of each stored review that approves."""
    admin: "AdminHistory"

    @cached_property
    def claims(self) -> list[LoggedEvent]:
        return [event for event in self.events if event.kind == CLAIM]

    @cached_property
    def before_first_claim(self) -> list[LoggedEvent]:
        """Everything before the first claim."""
        return self.events[: self.events.index(self.claims[0])]

    @cached_property
    def judgements(self) -> list[LoggedEvent]:
        return [
            event
            for event in self.before_first_claim
            if event.kind in JUDGEMENTS and event.data["status"] != "checking"
        ]

    @property
    def judgement(self) -> LoggedEvent:
        """The judgement of the revision that ran."""
        return self.judgements[-1]

    @property
    def requirements(self) -> list[dict[str, Any]]:
        """As it was judged. A change of policy may have asked for more since."""
        return list(self.judgement.data["requirements"])

    @property
    def claim_was_lost(self) -> bool:
        """Whether a recorded restore, at which it was open, is why it was settled with no claim in the log."""
        if self.claims or any(event.kind == "action.succeeded" for event in self.events):
            return False
        return any(
            before.id < restore.id < event.id
            for before, event in pairwise(self.events)
            if event.kind == "action.unknown" and event.data.get("cause") == "restored"
            for restore in self.admin.restores
        )

    def terms_at(self, event: LoggedEvent) -> LoggedEvent:
        """The last event before this one that set the action's requirements and delay."""
        changes = [
            it
            for it in self.before_first_claim
            if it.kind == "action.rejudged" and self.judgement.id < it.id < event.id
        ]
        return changes[-1] if changes else self.judgement


class AdminHistory:
    """The policy versions, restores, halts, lists and group memberships that the administration chain records."""

    def __init__(self, events: Iterable[LoggedEvent]) -> None:
        self._published: list[LoggedEvent] = []
        self.restores: list[LoggedEvent] = []
        self.halts: dict[int, list[LoggedEvent]] = defaultdict(list)
        self._memberships: dict[int, list[LoggedEvent]] = defaultdict(list)
        self._policies: dict[int, Policy] = {}
        self._conditions: dict[tuple[str, UsedIn, int], Condition] = {}
        self._lists = ListHistory()
        for event in events:
            if event.kind == "policy.published":
                self._published.append(event)
            elif event.kind == RESTORE:
                self.restores.append(event)
            elif "halt" in event.data:
                self.halts[event.data["halt"]].append(event)
            elif "groups" in event.data and "user" in event.data:
                self._memberships[event.data["user"]].append(event)

    def version_at(self, event: LoggedEvent) -> int:
        earlier = bisect_left(self._published, event.id, key=lambda it: it.id)
        return max(self._published[earlier - 1].data["version"] if earlier else 0, int(event.data.get("policy", 0)))

    def policy_at(self, event: LoggedEvent) -> Policy:
        """The policy in force, even if the event says that it used an older one."""
        return self.policy(self.version_at(event))

    def lists_at(self, event: LoggedEvent) -> ListsThen:
        return ListsThen(self.policy_at(event).lists, self._lists, event)

    def policy(self, number: int) -> Policy:
        if number not in self._policies:
            try:
                self._policies[number] = policy_of(number)
            except ValueError as error:
                raise PolicyNotLoadable(f"Policy version {number} cannot be loaded here.") from error
        return self._policies[number]

    def condition(self, source: str, place: UsedIn, tool: ToolSpec) -> Condition:
        """`tool` is of a policy that `policy_at` gave, and so lives as long as this does."""
        if (key := (source, place, id(tool))) not in self._conditions:
            self._conditions[key] = compiled_for(source, place, tool, None)
        return self._conditions[key]

    @cached_property
    def user_ids(self) -> dict[str, int]:
        return dict(User.objects.values_list("username", "pk"))

    @cached_property
    def _members_now(self) -> set[tuple[int, str]]:
        return set(User.objects.values_list("pk", "groups__name"))

    def may_have_been_in(self, user_id: int, group: str, event: LoggedEvent) -> bool:
        """False only if the log has this person outside the group from before the event until now."""
        records = self._memberships.get(user_id, [])
        older = [index for index, it in enumerate(records) if it.id < event.id and it.at < event.at - CLOCK_MARGIN]
        since = records[older[-1] if older else 0 :]
        return not since or (user_id, group) in self._members_now or any(group in it.data["groups"] for it in since)


def read_histories(action_ids: Collection[UUID]) -> dict[UUID, ActionHistory]:
    """An action whose row is gone is left out."""
    actions, names = statements.actions_without_results(action_ids), statements.agent_names()
    events, approvals = defaultdict(list), defaultdict(set)
    for event in events_where(*statements.among("action_id", action_ids)):
        events[event.action_id].append(event)
    for action_id, reviewer, digest, revision in statements.approvals_of(action_ids):
        approvals[action_id].add((reviewer, digest, revision))
    # Administration is read last, so that it holds everything that those events depended on.
    wanted = "chain = %s AND (kind IN (%s, %s) OR kind LIKE %s OR kind LIKE %s)"
    admin = AdminHistory(events_where(wanted, [ADMINISTRATION, "policy.published", RESTORE, "halt.%", "user.%"]))
    return {it.pk: ActionHistory(it, names[it.agent_id], events[it.pk], approvals[it.pk], admin) for it in actions}
