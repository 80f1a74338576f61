"""Who may halt, supervise and write notes: admins, and reviewers of the actions that are affected."""

from functools import cached_property

from django.utils.translation import gettext as _

from agents.models import Scope
from approvals.lifecycle.quorum import groups_of
from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility
from policies.engine.document import AUDITORS, DEFAULT_REVIEWERS
from policies.engine.groups import groups_asked


class UserPermissions:
    def __init__(self, visibility: Visibility) -> None:
        self._visibility = visibility

    @cached_property
    def _groups(self) -> set[str]:
        return groups_of(self._visibility.user)

    @cached_property
    def _covers_all(self) -> bool:
        user = self._visibility.user
        is_admin = user.is_active and user.is_superuser and AUDITORS not in self._visibility.groups
        return is_admin or DEFAULT_REVIEWERS in self._groups

    @cached_property
    def _reviewable(self) -> set[tuple[str, str]]:
        """Each (agent, tool) whose actions can be sent to this user's groups, or are pending for them now."""
        visibility, policy = self._visibility, self._visibility.policy
        if not self._groups:
            return set()
        granted = ((agent, policy.tools[tool]) for agent, tool in policy.grants if tool in visibility.tools)
        reviewable = {
            (agent, tool.name)
            for agent, tool in granted
            if self._groups & tool.asks and self._groups & groups_asked(policy.document, tool.spec, [agent])
        }
        pending = visibility.actions.filter(status=Status.PENDING).order_by()
        for agent, tool, needs in pending.values_list("agent__name", "tool", "requirements").distinct():
            if self._groups.intersection(Action(requirements=needs).groups):
                reviewable.add((agent, tool))
        return reviewable

    def may_halt(self, scope: str, name: str = "") -> bool:
        """Supervising an agent needs the same permission as halting it."""
        if self._covers_all:
            return True
        zones = self._visibility.policy.zones_touched
        return any(
            scope == Scope.ALL
            or name in {Scope.AGENT: [agent], Scope.TOOL: [tool]}.get(Scope(scope), zones(agent, tool))
            for agent, tool in self._reviewable
        )

    def why_not_halt(self, scope: str, name: str = "") -> str:
        if self.may_halt(scope, name):
            return ""
        if not self._reviewable:
            return _("No action is ever sent to a group of yours, so you cannot halt or supervise. Ask an admin.")
        return _("None of the actions that this would affect is sent to a group of yours. Ask an admin.")

    def why_no_note(self, action: Action) -> str:
        is_asked = not self._groups.isdisjoint(action.groups)
        if self._covers_all or is_asked or (action.agent.name, action.tool) in self._reviewable:
            return ""
        return _("Notes are for admins, and for people who decide actions like this one.")
