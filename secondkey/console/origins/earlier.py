"""The earlier actions of one action's context, as one person may see them. Only masked copies are searched, so what is
found says nothing of a masked value.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from approvals.lifecycle.chunking import fitting_in
from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility
from policies.engine.compiled import Policy
from policies.engine.inputs import CONTEXT_SPAN
from policies.engine.origins.targets import number_as_text, scalars, trusted_values
from policies.engine.origins.tracing import approved_in
from secondkey.console.origins.passages import Texts

MAX_ACTIONS, MAX_BYTES = 200, 4 * 1024 * 1024


@dataclass(frozen=True)
class Field:
    """One text that the agent was given."""

    action: Action
    path: str
    text: str
    is_comment: bool = False

    def repeats_argument(self, value: str) -> bool:
        return Texts([str(it) for it in scalars(self.action.arguments)]).first_with(value) is not None


class EarlierActions:
    def __init__(self, action: Action, policy: Policy, visibility: Visibility) -> None:
        self._action, self._policy = action, policy
        context = visibility.actions.filter(created_at__lte=action.created_at).exclude(pk=action.pk)
        agent = policy.agents.get(action.agent.name)
        is_per_token = action.agent.name in policy.per_token
        sees_all = all(visibility.sees_tool(grant.tool) for grant in (agent.grants if agent else ()))
        if is_per_token and action.token_id:
            context = context.filter(token=action.token_id)
        else:
            context = context.filter(agent=action.agent_id, created_at__gt=action.created_at - CONTEXT_SPAN)
            context = context.filter(token=None) if is_per_token else context
        latest = list(context.order_by("-created_at").values_list("pk", flat=True)[: MAX_ACTIONS + 1])
        fitting = fitting_in(MAX_BYTES, latest[:MAX_ACTIONS])
        stored = visibility.actions.filter(pk__in=fitting).select_related("agent")
        maskings = [*map(visibility.masking, sorted(stored, key=lambda it: it.ended_at or it.created_at))]
        self._shown = [it.action for it in maskings]
        gaps = {
            _("The search stopped at %(count)s of the latest actions.") % {"count": len(fitting)}: len(latest)
            > len(fitting),
            _("You do not see all of this agent's tools."): not (
                sees_all and visibility.sees_all_of(action.agent.name)
            ),
            _("Masked values were not searched."): any(it.hides_any for it in maskings),
            _("Some earlier actions were erased."): any(it.erased_at for it in self._shown),
        }
        self.gaps = [text for text, applies in gaps.items() if applies]
        """Why not everything was searched."""

    @cached_property
    def _answered(self) -> list[Action]:
        times = ((it, it.last_attempt_at if it.result is not None else it.ended_at) for it in self._shown)
        return [it for it, at in times if at and at <= self._action.created_at]

    @cached_property
    def _fields(self) -> list[Field]:
        found = []
        for action in self._answered:
            found += [Field(action, path, text) for path, text in _texts_in(action.result)]
            found += [Field(action, "error", action.error["message"])] if action.error else []
            found += [Field(action, "", action.comment, is_comment=True)] if action.comment else []
        return found

    @cached_property
    def _texts(self) -> Texts:
        return Texts([it.text for it in self._fields])

    def first_with(self, value: str) -> Field | None:
        index = self._texts.first_with(value)
        return None if index is None else self._fields[index]

    @cached_property
    def records(self) -> dict[str, Action]:
        """Each value at a trusted path, with the first action that has it. Not every one had an origin."""
        tools = self._policy.tools
        succeeded = [it for it in self._answered if it.status == Status.SUCCEEDED and it.tool in tools]
        return {value: it for it in succeeded[::-1] for value, _ in trusted_values(tools[it.tool].spec, it.full_result)}

    @cached_property
    def reviewed_targets(self) -> list[str]:
        tools = self._policy.tools
        reviewed = (it for it in self._shown if it.decided_at and it.tool in tools)
        return [value for it in reviewed for value, _ in approved_in(tools[it.tool], it.arguments)]


def _texts_in(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Keys too. A path is written as in `trusted`."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield path, name
            yield from _texts_in(item, f"{path}.{name}"[:200].removeprefix("."))
    elif isinstance(value, list):
        for item in value:
            yield from _texts_in(item, path)
    elif not isinstance(value, bool | None):
        yield path, value if isinstance(value, str) else number_as_text(value)
