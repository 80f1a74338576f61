"""What one person may see. Every page, count, export and message about actions asks `Visibility`."""

from collections.abc import Hashable, Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import Any, Self, TypeVar

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from agents.models import Agent, Halt, ModeChange, Scope
from approvals.lifecycle.quorum import asked_groups
from approvals.models import OPEN, Action, Status
from approvals.privacy.masking import Masking, masked_for_list
from core import clock
from policies.engine.compiled import Policy
from policies.engine.document import AUDITORS, DEFAULT_REVIEWERS
from policies.masks import AMOUNT, Masks, stored_masks
from policies.versions import current_policy

_Reasoned = TypeVar("_Reasoned", Halt, ModeChange)

_UNFINISHED = (*OPEN, Status.UNKNOWN)


class Visibility:
    """Use one for a single request or message, since it caches what it reads."""

    def __init__(self, user: User, policy: Policy | None = None) -> None:
        self.user, self._policy = user, policy

    @classmethod
    def of_command_line(cls) -> Self:
        """Sees everything that an admin does, and is in no group."""
        visibility = cls(User(is_superuser=True))
        visibility.groups = frozenset()
        return visibility

    @cached_property
    def policy(self) -> Policy:
        return self._policy or current_policy()

    @cached_property
    def groups(self) -> frozenset[str]:
        return frozenset(group.name for group in self.user.groups.all() if self.user.is_active)

    @cached_property
    def sees_all(self) -> bool:
        return self.user.is_active and (self.user.is_superuser or bool(self.groups & {AUDITORS, DEFAULT_REVIEWERS}))

    @property
    def key(self) -> Hashable:
        """Equal for people who see the same things."""
        return self.sees_all, self.groups

    # Actions.

    @cached_property
    def tools(self) -> set[str]:
        """The tools of the current policy for which this person sees every action."""
        return {name for name, tool in self.policy.tools.items() if self.sees_all or self.groups & tool.seen_by}

    def sees_tool(self, name: str) -> bool:
        return self.sees_all or name in self.tools

    @cached_property
    def condition(self) -> Q:
        """The filter for visible actions. A group that an earlier policy asked sees an action until it is resolved."""
        if self.sees_all:
            return Q()
        by_tool, unfinished = Q(tool__in=self.tools), Q(status__in=_UNFINISHED) | Q(needs_attention=True)
        others = Action.objects.filter(unfinished, reviewed=True).exclude(by_tool)
        kinds = others.order_by().values_list("requirements", flat=True).distinct()
        for needs in kinds:
            if not self.groups.isdisjoint(Action(requirements=needs).groups):
                by_tool |= unfinished & Q(requirements=needs)
        return by_tool

    @property
    def actions(self) -> QuerySet[Action]:
        return Action.objects.filter(self.condition)

    @cached_property
    def sees_any(self) -> bool:
        return self.sees_all or bool(self.tools) or self.actions.exists()

    # Values.

    @cached_property
    def masks(self) -> Masks:
        return stored_masks()

    @property
    def masked_amounts(self) -> list[str]:
        """The tools whose amounts must be left out of sums, since the sum of one action would reveal its amount."""
        return sorted(tool for tool, paths in self.masks.items() if AMOUNT in paths and self.sees_tool(tool))

    @property
    def may_reveal(self) -> bool:
        return self.user.is_active and (self.user.is_superuser or AUDITORS in self.groups)

    def can_decide(self, action: Action) -> bool:
        if action.status != Status.PENDING or (now := clock.now()) >= action.expires_at:
            return False
        return AUDITORS not in self.groups and not self.groups.isdisjoint(asked_groups(action, now))

    def masking(self, action: Action) -> Masking:
        return Masking(action, self.masks if action.tool in self.masks and not self.can_decide(action) else {})

    def shown(self, actions: Iterable[Action]) -> list[Action]:
        """The actions, masked for this person. A page must take everything that it displays from these copies."""
        actions = list(actions)
        hidden = [it for it in actions if it.tool in self.masks and not self.can_decide(it)]
        copies = {it.pk: it for it in masked_for_list(hidden, self.masks)} if hidden else {}
        return [copies.get(it.pk, it) for it in actions]

    def lines(self, action_ids: Sequence[Any]) -> list[Action]:
        """The visible actions among these, masked and with only the columns that a list needs, oldest first."""
        return self.shown(in_brief(self.actions.filter(pk__in=action_ids)).order_by("created_at", "pk"))

    # Agents and halts.

    @property
    def agents(self) -> QuerySet[Agent]:
        return Agent.objects.all() if self.sees_all else Agent.objects.filter(name__in=self._agent_names)

    @cached_property
    def _agent_names(self) -> set[str]:
        """The agents that can propose, or have proposed, something that this person sees."""
        have = Agent.objects.filter(Exists(self.actions.filter(agent=OuterRef("pk")))).values_list("name", flat=True)
        return {*have, *(agent for agent, tool in self.policy.grants if tool in self.tools)}

    def sees_agent(self, name: str) -> bool:
        return self.sees_all or name in self._agent_names

    def sees_all_of(self, agent: str) -> bool:
        """Whether this person sees every tool that the agent can propose, and so may read text about the agent."""
        if self.sees_all:
            return True
        grants = self.policy.agents[agent].grants if agent in self.policy.agents else []
        return bool(grants) and all(grant.tool in self.tools for grant in grants)

    @cached_property
    def halts(self) -> QuerySet[Halt]:
        """The halts that cover something that this person sees."""
        if self.sees_all or not self.sees_any:
            return Halt.objects.all() if self.sees_all else Halt.objects.none()
        zones = {agent.zone for agent in self.agents} | {self.policy.tools[it].connector.zone for it in self.tools}
        covering = Q(scope=Scope.AGENT, name__in=self._agent_names) | Q(scope=Scope.TOOL, name__in=self.tools)
        return Halt.objects.filter(covering | Q(scope=Scope.ZONE, name__in=zones) | Q(scope=Scope.ALL))

    def live_halts(self) -> list[Halt]:
        return [self.halt_shown(it) for it in self.halts.filter(lifted_at=None).order_by("created_at")]

    def halt_shown(self, halt: Halt) -> Halt:
        return self.with_reason(halt, halt.name) if halt.scope == Scope.AGENT else halt

    def with_reason(self, record: _Reasoned, agent: str) -> _Reasoned:
        """Hide the reason for a halt or a supervision if it may be about a tool that this person does not see."""
        if self.sees_all_of(agent):
            return record
        shown = copy(record)
        shown.reason = _("The reason is shown to those who see all of this agent's tools.")
        if isinstance(shown, Halt):
            shown.lift_reason = ""
        return shown


def in_brief(actions: QuerySet[Action]) -> QuerySet[Action]:
    """Load only the columns that a list row and `can_decide` need."""
    shown = ("headline", "tool", "status", "amount", "currency", "subject", "created_at", "agent__name")
    return actions.select_related("agent").only(*shown, "requirements", "judged_at", "expires_at")
