"""Guessing from a tool's recent results which paths an admin may want to trust. No result says who can write it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any

from django.db.models import QuerySet

from approvals.lifecycle.chunking import MOST_BYTES, fitting_in
from approvals.models import Action, Status
from approvals.privacy.masking import masked_all
from policies.engine.compiled import Policy
from policies.engine.origins.targets import as_text
from policies.likely_targets import arguments_of, names_a_target, names_free_text

_MOST_SCANNED, _MOST_READ, _MOST_VALUES = 1000, 50, 2000
_LARGEST_ACTION = 200_000
_MOST_SUGGESTED, _MOST_SAMPLES = 10, 3
_LONGEST_VALUE, _MOST_WORDS = 200, 4
_FIELD_NAME = re.compile(r"[A-Za-z_][\w-]{0,63}", re.ASCII)


@dataclass(frozen=True)
class LikelyRecord:
    path: str
    samples: list[str]
    """Masked as the tool's actions are."""
    used: int
    """How many of its values the same agent later sent as a target."""


def likely_records(policy: Policy, tool: str) -> list[LikelyRecord]:
    """The most likely first."""
    calls = _latest_successes(Action.objects.filter(tool=tool))
    if not calls:
        return []
    sent_at = _targets_sent(policy, since=calls[-1].created_at)
    values, samples, used = (defaultdict[str, set[str]](set) for _ in range(3))
    for call, shown in zip(calls, masked_all(calls), strict=True):
        for path, value in islice(_values(call.full_result), _MOST_VALUES):
            values[path].add(value)
            if sent_at.get((call.agent_id, value), call.created_at) > call.created_at:
                used[path].add(value)
        for path, value in islice(_values(shown.full_result), _MOST_VALUES):
            samples[path].add(value)
    # A path inside a masked object has no sample, and its names may be masked values too.
    paths = [path for path in values if path in samples and _is_likely(path, values[path], is_used=bool(used[path]))]
    paths.sort(key=lambda path: (-len(used[path]), not names_a_target(path.rpartition(".")[2]), path))
    return [LikelyRecord(it, sorted(samples[it])[:_MOST_SAMPLES], len(used[it])) for it in paths[:_MOST_SUGGESTED]]


def _is_likely(path: str, values: Collection[str], *, is_used: bool) -> bool:
    """Names with spaces, and plain numbers, need more evidence than their shape."""
    _, *names = path.split(".")
    words = max(sum(not any(map(str.isdigit, word)) for word in value.split()) for value in values)
    if words > _MOST_WORDS or any(len(it) > _LONGEST_VALUE or not it.isprintable() for it in values):
        return False
    if names and names_free_text(names[-1]):
        return False
    is_named = bool(names) and (names[-1] == "id" or names_a_target(names[-1]))
    is_numeric = not any(character.isalpha() for value in values for character in value)
    return is_used or (bool(names) and words <= 1 and (is_named or not is_numeric))


def _targets_sent(policy: Policy, *, since: datetime) -> dict[tuple[int, str], datetime]:
    """When each agent last sent each value as a target, or as an argument that looks like one."""

    @cache
    def paths(name: str) -> set[str]:
        if (tool := policy.tools.get(name)) is None:
            return set()
        return {*tool.spec.targets, *(it.path for it in arguments_of(tool.spec) if it.is_target)}

    return {
        (action.agent_id, value): action.created_at
        for action in reversed(_latest_successes(Action.objects.filter(created_at__gte=since), paths))
        for path, value in islice(_values(action.arguments), _MOST_VALUES)
        if path in paths(action.tool)
    }


def _latest_successes(actions: QuerySet[Action], is_wanted: Callable[[str], object] = bool) -> list[Action]:
    """Newest first, with at most `MOST_BYTES` of content in all."""
    latest = actions.order_by("-created_at").values_list("pk", "tool", "status")[:_MOST_SCANNED]
    succeeded = [pk for pk, tool, status in latest if status == Status.SUCCEEDED and is_wanted(tool)]
    chosen = fitting_in(MOST_BYTES, succeeded[:_MOST_READ], largest=_LARGEST_ACTION)
    return list(Action.objects.filter(pk__in=chosen, erased_at=None).select_related("agent").order_by("-created_at"))


def _values(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Each text and number with its path, which applies to every entry of a list."""
    if isinstance(value, list):
        for item in value:
            yield from _values(item, path)
    elif isinstance(value, dict):
        for name in filter(_FIELD_NAME.fullmatch, value):
            yield from _values(value[name], f"{path}.{name}".removeprefix("."))
    elif path and (text := value if isinstance(value, str) else as_text(value)):
        yield path, text
