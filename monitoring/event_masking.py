"""Masking in a run's events, which may repeat what its tools mark `sensitive`."""

import re
from functools import cached_property, reduce
from itertools import accumulate, chain
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from approvals.models import Action
from approvals.privacy.masking import Masking
from approvals.privacy.value_masker import MASK, ValueMasker
from core.sizes import row_bytes
from monitoring.models import RunEvent
from monitoring.runs import TOOL_CALL, TOOL_RESULT
from policies.masks import Masks

_MAX_READ, _MAX_BYTES_READ = 1000, 10_000_000


class EventMasking:
    """A reported call is masked as a proposal is, since one that was refused, or never sent, left no action."""

    def __init__(self, actions: QuerySet[Action], events: QuerySet[RunEvent], masks: Masks) -> None:
        self._masks = masks
        # The client offers a tool to a model under a plainer name.
        self._tools = {name: tool for tool in masks for name in (re.sub(r"\.|^(?=[0-9-])", "_", tool), tool)}
        self._actions = actions.filter(tool__in=masks)
        named = reduce(or_, (Q(text__contains=f'"{name}"') for name in self._tools), Q(pk__in=[]))
        calls = events.filter(type=TOOL_CALL).alias(text=Cast("data", TextField()))
        self._calls = calls.filter(named, text__contains='"arguments"')

    def data_of(self, event: RunEvent) -> Any:
        if self._masker is None:
            return MASK
        data = dict(event.data)
        if event.type == TOOL_CALL and self._has(data, "arguments"):
            data["arguments"] = self._of_call(data).action.arguments
        elif event.type == TOOL_RESULT and self._has(data, "text"):
            data["text"] = MASK
        return self._masker.in_value(data)

    def _has(self, data: dict[str, Any], key: str) -> bool:
        return isinstance(data.get("tool"), str) and data["tool"] in self._tools and key in data

    def _of_call(self, data: dict[str, Any]) -> Masking:
        return Masking(Action(tool=self._tools[data["tool"]], arguments=data["arguments"]), self._masks)

    @cached_property
    def _masker(self) -> ValueMasker | None:
        """None if the run has too much that is masked to read for a page."""
        if _is_too_much(self._actions) or _is_too_much(self._calls):
            return None
        of_actions = (Masking(action, self._masks) for action in self._actions.iterator(4))
        reported = self._calls.values_list("data", flat=True).iterator(20)
        of_calls = (self._of_call(data) for data in reported if self._has(data, "arguments"))
        return ValueMasker({text for masking in chain(of_actions, of_calls) for text in masking.texts})


def _is_too_much(rows: QuerySet[Any]) -> bool:
    sizes = rows.values_list(row_bytes(rows.model), flat=True)[: _MAX_READ + 1].iterator(20)
    return any(count > _MAX_READ or total > _MAX_BYTES_READ for count, total in enumerate(accumulate(sizes), 1))
