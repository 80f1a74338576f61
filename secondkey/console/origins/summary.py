"""The request and the targets of one action, for one person."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from agents.models import UserMessage
from approvals.lifecycle.origin_history import context_number
from approvals.lifecycle.traced_values import TracedValue, traced_values
from approvals.models import Action
from approvals.privacy.masking import Masking
from approvals.privacy.requests import masked_in_other_actions
from approvals.privacy.value_masker import MASK
from approvals.privacy.visibility import Visibility
from policies import versions
from policies.engine.origins.addresses import spellings
from policies.engine.origins.targets import Target, scalars, targets_of
from secondkey.console.origins.clues import ClueFinder, Clues
from secondkey.console.origins.request import Quote, Request
from secondkey.console.origins.sources import Source, Sources

MAX_SEARCHED = 10
"""How many of an action's values with no origin are looked for."""

_IN_VIEW = 4


@dataclass(frozen=True)
class TargetRow:
    target: Target
    value: str | None
    """None if it is masked, or can have no origin."""
    is_masked: bool
    source: Source | None
    editor: str
    """Who typed it in an edit, if anyone did."""
    clues: Clues | None


class OriginSummary:
    mask = MASK

    def __init__(self, action: Action, masking: Masking, visibility: Visibility, *, has_request: bool) -> None:
        self._action, self._masking, self._visibility = action, masking, visibility
        self._has_request = has_request
        self._policy = versions.policy_of(action.policy_version_id)
        self._spec = self._policy.tools[action.tool].spec
        self.is_request_checked = bool(context_number(self._policy, action.agent, action.token_id))

    @cached_property
    def _values(self) -> list[TracedValue]:
        return sorted(traced_values(self._action), key=lambda it: it.origin is not None)

    @cached_property
    def _unmasked(self) -> set[tuple[str, bool, str | None]]:
        """A value that the masked arguments do not give is masked, or is inside a masked text."""
        return _keys(targets_of(self._spec, self._masking.action.arguments))

    @cached_property
    def _masked_targets(self) -> set[str]:
        stored = _keys(targets_of(self._spec, self._action.arguments)) if self._masking.hides_any else set()
        hidden = {key[2] for key in stored} - {key[2] for key in self._unmasked} if stored else set()
        return {it for value in hidden if value for it in spellings(value)}

    @cached_property
    def request(self) -> Request:
        action = self._action
        messages = list(UserMessage.objects.filter(token=action.token_id)) if self._has_request else []
        mask = self._request_masker() if messages else str
        return Request([(it.created_at, mask(it.text)) for it in messages], action.judged_at or action.created_at)

    def _request_masker(self) -> Callable[[str], str]:
        """A value that this card shows anyway stays, since a mask in its place would show that it is the masked one."""
        elsewhere = masked_in_other_actions(self._action, self._visibility)
        if elsewhere is None:
            return lambda text: text and MASK
        shown = {*map(str, scalars(self._masking.action.arguments)), *(key[2] for key in self._unmasked)}
        return self._masking.masker_with(self._masked_targets | (elsewhere - shown))

    @cached_property
    def quotes(self) -> list[Quote]:
        return list(self.request.quotes([row.value for row in self.rows if row.value]))

    @cached_property
    def rows(self) -> list[TargetRow]:
        """Those with no origin first."""
        action, visibility, sources = self._action, self._visibility, Sources(self._visibility)
        if not self._values:
            return []
        finder = ClueFinder(
            action,
            self._masking.action,
            self._policy,
            visibility,
            self.request,
            self.is_request_checked,
            sources,
            self._masking.masker_with(self._masked_targets),
        )
        rows = []
        for number, it in enumerate(self._values):
            key = (it.target.path, it.target.is_text, it.value)
            value = it.value if key in self._unmasked else None
            editor = next((name for name, keys in self._edits if key not in keys), "") if value else ""
            is_searched = not it.origin and number < MAX_SEARCHED
            clues = finder.about(it.target, value, is_edited=bool(editor)) if value and is_searched else None
            source = sources.of(it.origin, value) if it.origin else None
            rows.append(TargetRow(it.target, value, value != it.value, source, editor, clues))
        return rows

    @cached_property
    def _edits(self) -> list[tuple[str, set[tuple[str, bool, str | None]]]]:
        """Latest first: each editor, with the values as they were before."""
        revisions = self._masking.revisions[::-1]
        return [(it.editor.username, _keys(targets_of(self._spec, it.arguments))) for it in revisions]

    @cached_property
    def count_without_origin(self) -> int:
        return sum(not row.source for row in self.rows)

    @property
    def rows_in_view(self) -> list[TargetRow]:
        return self.rows[: max(_IN_VIEW, min(self.count_without_origin, MAX_SEARCHED))]

    @property
    def folded_rows(self) -> list[TargetRow]:
        return self.rows[len(self.rows_in_view) :]


def _keys(targets: list[Target]) -> set[tuple[str, bool, str | None]]:
    return {(it.path, it.is_text, value) for it in targets for value in it.values}
