"""Copies of actions for display, in which the values that the tool lists as `sensitive` are masked."""

import copy
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, pairwise
from typing import Any, NoReturn, TypeVar

from approvals.lifecycle.chunking import CONTENT, chunks_to_read, with_sizes
from approvals.models import Action, Revision
from approvals.privacy.value_masker import MASK, ValueMasker
from core.money import format_money, major
from core.strict_json import changed_names
from policies.engine.headlines import in_headline
from policies.engine.proposals import fold
from policies.masks import AMOUNT, CEILING, Masks, stored_masks

_Version = TypeVar("_Version", Action, Revision)

MOST_READ_FOR_LIST = 1024 * 1024
"""How many bytes of arguments are read to mask one list."""

_SUM = re.compile(r"(?:\b[A-Z]{3} |[$€£¥₹] ?)\d+(?:[.,]\d+)*")
_TEXT_KEYS = ("explanation", "error", "message", "fault")


def masked(action: Action, masks: Masks | None = None) -> Action:
    """A masked copy, or the action itself if its tool masks nothing."""
    return masked_all([action], masks)[0]


def masked_all(actions: Sequence[Action], masks: Masks | None = None) -> list[Action]:
    """Masking reads the whole action, but a copy keeps only the `CONTENT` columns that its original had loaded."""
    masks = stored_masks() if masks is None else masks
    shown = {it.pk: Masking(it, masks).action for it in actions if it.tool in masks and not it.get_deferred_fields()}
    in_part = {it.pk: it for it in actions if it.tool in masks and it.pk not in shown}
    for some in chunks_to_read(list(in_part)):
        for whole in Action.objects.select_related("agent").filter(pk__in=some):
            shown[whole.pk] = _without_unloaded_content(Masking(whole, masks).action, in_part[whole.pk])
    return [shown.get(it.pk, it) for it in actions]


def masked_for_list(actions: Sequence[Action], masks: Masks) -> list[Action]:
    """The same at a bounded cost, for pages that refresh. Past `MOST_READ_FOR_LIST`, the largest show no value."""
    in_part = {it.pk: it for it in actions if it.tool in masks and "arguments" in it.get_deferred_fields()}
    sizes = sorted(with_sizes(list(in_part), ["arguments"]), key=lambda it: it[1]) if len(in_part) > 1 else []
    totals = accumulate(size for _, size in sizes)
    too_large = [pk for (pk, _), total in zip(sizes, totals, strict=True) if total > MOST_READ_FOR_LIST]
    unread = Action.objects.select_related("agent").defer(*set(CONTENT) - {"trace"}).in_bulk(too_large)
    shown = {pk: _without_unloaded_content(_wholly_masked(it, masks), in_part[pk]) for pk, it in unread.items()}
    shown |= {it.pk: it for it in masked_all([it for it in actions if it.pk not in shown], masks)}
    return [shown[it.pk] for it in actions]


def _wholly_masked(action: Action, masks: Masks) -> Action:
    """Mask every field that `Masking` could, without knowing the values."""

    def codes_only(entry: dict[str, Any]) -> dict[str, Any]:
        return {key: MASK for key in _TEXT_KEYS if entry.get(key)} | {
            key: entry.get(key) for key in ("code", "outcome")
        }

    vars(action)["save"] = _refuse_to_save
    action.headline = [MASK if index % 2 else part for index, part in enumerate(action.headline)]
    action.amount = None if AMOUNT in masks[action.tool] else action.amount
    action.subject, action.comment = action.subject and MASK, action.comment and MASK
    action.receipt, action.error = action.receipt and MASK, action.error and codes_only(action.error)
    action.reasons, action.trace = [*map(codes_only, action.reasons)], [*map(codes_only, action.trace)]
    action.reason, action.facts, action.fact_report, action.result, action.whole_result = MASK, {}, {}, None, None
    return action


def _without_unloaded_content(shown: Action, original: Action) -> Action:
    """Django would load a dropped column when it is read, unmasked, so that is refused."""
    for name in original.get_deferred_fields().intersection(CONTENT):
        vars(shown).pop(name, None)
    vars(shown)["refresh_from_db"] = _refuse_to_load
    return shown


def without_sums(text: str) -> str:
    return _SUM.sub(MASK, text)


class Masking:
    """Masks one action: the values at its tool's sensitive paths, and every repeat of them in its other fields."""

    def __init__(self, action: Action, masks: Masks) -> None:
        self._stored, own = action, masks.get(action.tool, ())
        self._paths, self.hides_amount = [it for it in own if it not in (AMOUNT, CEILING)], AMOUNT in own
        self._hides_sums = self.hides_amount or CEILING in own

    @cached_property
    def values(self) -> dict[str, list[Any]]:
        """The real values, for each sensitive path that has any."""
        found: dict[str, list[Any]] = {path: [] for path in self._paths}
        for path, values in found.items():
            for whole in self._roots(path):
                _masked_at(whole, path.split(".")[1:], values)
        return {path: values for path, values in found.items() if values}

    @property
    def hides_any(self) -> bool:
        return bool(self.values) or (self.hides_amount and self._stored.amount is not None)

    def _roots(self, path: str) -> list[Any]:
        """Every stored version of the arguments, the facts or the result, whichever the path starts with."""
        action, report = self._stored, self._stored.fact_report
        if path.startswith("args."):
            return [action.arguments, *(it.arguments for it in self._earlier)]
        if path.startswith("facts."):
            changed = (
                _nested(it["path"], it[when])
                for it in report.get("changes", ())
                for when in ("was", "now")
                if when in it
            )
            return [action.facts, report.get("fresh"), report.get("found"), *changed]
        return [action.result, action.whole_result, report.get("last_check", {}).get("answer")]

    @cached_property
    def _earlier(self) -> list[Revision]:
        return list(self._stored.earlier_revisions.select_related("editor")) if self._stored.revision > 1 else []

    @cached_property
    def texts(self) -> set[str]:
        """Each masked value as text. A masked object may repeat unmasked arguments, such as an id: those stay."""
        named = [value for values in self.values.values() for value in values]
        sent_openly = {*_leaves(self._at_paths("args", self._stored.arguments)), self._stored.currency}
        alone = _leaves([value for value in named if not isinstance(value, dict)])
        return {*alone, *self._amounts, *(text for text in _leaves(named) if text not in sent_openly)}

    @property
    def _amounts(self) -> Iterator[str]:
        """A masked amount in both minor and major units, since an agent and a receiver may each use either."""
        versions: list[Action | Revision] = [self._stored, *self._earlier] if self.hides_amount else []
        for version in versions:
            if version.amount is not None:
                yield from (str(version.amount), f"{major(version.amount, version.currency).normalize():f}")

    @cached_property
    def _masker(self) -> ValueMasker:
        return ValueMasker(self.texts)

    def text(self, text: str) -> str:
        """Mask any text about the action, such as a note."""
        return self._in_text(self._masker, text) if self.hides_any else text

    def masker_with(self, others: Collection[str]) -> Callable[[str], str]:
        """Like `text`, with these values masked too, and with a limit of its own on the work."""
        return partial(self._in_text, ValueMasker({*self.texts, *others})) if self.hides_any or others else str

    def _in_text(self, masker: ValueMasker, text: str) -> str:
        return masker.in_text(without_sums(text) if self._hides_sums else text)

    @cached_property
    def action(self) -> Action:
        if not self.hides_any:
            return self._stored
        action, report = self._masked_version(self._stored), self._stored.fact_report
        action.facts = self._value("facts", action.facts)
        action.result, action.whole_result = (self._value("result", it) for it in (action.result, action.whole_result))
        action.reason, action.comment = self.text(action.reason), self.text(action.comment)
        action.receipt = action.receipt and self.text(action.receipt)
        action.error = action.error and self._mask_texts(action.error)
        action.reasons, action.trace = [*map(self._mask_texts, action.reasons)], [*map(self._mask_texts, action.trace)]
        action.fact_report = self._mask_texts(report) | {
            key: self._report(key, report[key]) for key in report.keys() - _TEXT_KEYS
        }
        return action

    @property
    def revisions(self) -> list[Revision]:
        return [self._masked_version(it) for it in self._earlier] if self.hides_any else self._earlier

    @property
    def edited_names(self) -> list[list[str]]:
        """For each earlier revision, the arguments that its edit changed. Masked copies would hide the difference."""
        versions = [it.arguments for it in self._earlier] + [self._stored.arguments]
        return [changed_names(old, new) for old, new in pairwise(versions)]

    def _masked_version(self, stored: _Version) -> _Version:
        """A copy, masked in the fields that an action and its earlier revisions have in common."""
        version = copy.copy(stored)
        vars(version)["save"] = _refuse_to_save
        hidden = set(self._in_headlines)
        if stored.subject and stored.subject in {fold(text).strip(" ") for text in self.texts}:
            hidden.add(in_headline(stored.subject))
            version.subject = MASK
        if self.hides_amount and stored.amount is not None:
            hidden.add(format_money(stored.amount, stored.currency))
            version.amount = None
        own_amount = version.amount is not None and format_money(version.amount, version.currency)
        version.headline = [
            part if index % 2 == 0 or part == own_amount else MASK if part in hidden else self.text(part)
            for index, part in enumerate(stored.headline)
        ]
        version.arguments = self._value("args", stored.arguments)
        return version

    @cached_property
    def _in_headlines(self) -> set[str]:
        """The masked values and their parent objects as a headline writes them, since it truncates long values."""
        found: list[Any] = []
        for path in self.values:
            names = path.split(".")[1:]
            for whole in () if path.startswith("result.") else self._roots(path):
                for length in range(1, len(names)):
                    _masked_at(whole, names[:length], found)
        return {*map(in_headline, [*found, *_nodes(list(self.values.values()))])}

    def _at_paths(self, root: str, value: Any) -> Any:
        for path in self._paths:
            if path.startswith(f"{root}."):
                value = _masked_at(value, path.split(".")[1:], [])
        return value

    def _value(self, root: str, value: Any) -> Any:
        return self._masker.in_value(self._at_paths(root, value))

    def _mask_texts(self, entry: dict[str, Any]) -> dict[str, Any]:
        """Mask the text of a verdict, a reason or an error. Its codes stay."""
        kept = {key: it for key, it in entry.items() if not (self._hides_sums and key == "figures")}
        return kept | {key: self.text(entry[key]) for key in _TEXT_KEYS if entry.get(key)}

    def _report(self, key: str, part: Any) -> Any:
        if key == "last_check":
            return self._mask_texts(part) | {"answer": self._value("result", part.get("answer"))}
        if key == "changes":
            return [it | {when: self._changed(it["path"], it[when]) for when in it.keys() - {"path"}} for it in part]
        return self._value("facts", part)

    def _changed(self, path: str, value: Any) -> Any:
        shown = self._at_paths("facts", _nested(path, value))
        for name in path.split(".")[1:]:
            shown = shown[name] if isinstance(shown, dict) else shown
        return self._masker.in_value(shown)


def _masked_at(value: Any, names: Sequence[str], taken: list[Any]) -> Any:
    """A copy that is masked at the path. The real values are appended to `taken`.

    A path applies to each entry of a list that it passes through, unless a number picks one. A string in the middle
    of the path, such as a truncated body, may hold anything, so all of it is masked.
    """
    if value in (None, "", [], {}):
        return value
    if not names or isinstance(value, str):
        taken.append(value)
        return MASK
    if isinstance(value, list) and names[0].isdecimal():
        return [_masked_at(it, names[1:], taken) if index == int(names[0]) else it for index, it in enumerate(value)]
    if isinstance(value, list):
        return [_masked_at(item, names, taken) for item in value]
    if not isinstance(value, dict):
        return value
    # `_nested` writes a list's entry under its number.
    return {
        name: _masked_at(item, names[1:], taken)
        if name == names[0]
        else _masked_at(item, names, taken)
        if name.isdecimal()
        else item
        for name, item in value.items()
    }


def _nested(path: str, value: Any) -> Any:
    """The facts that would hold only this value, at this path."""
    for name in reversed(path.split(".")[1:]):
        value = {name: value}
    return value


def _nodes(value: Any) -> Iterator[Any]:
    unseen = [value]
    while unseen:
        yield (value := unseen.pop())
        if isinstance(value, dict | list):
            unseen += value.values() if isinstance(value, dict) else value


def _leaves(value: Any) -> Iterable[str]:
    return (str(it) for it in _nodes(value) if isinstance(it, str | int | float) and not isinstance(it, bool))


def _refuse_to_save(*args: Any, **kwargs: Any) -> NoReturn:
    raise TypeError("This copy is masked. Saving it would lose the real values.")


def _refuse_to_load(*args: Any, **kwargs: Any) -> NoReturn:
    raise TypeError("This copy is masked. Load the column with its original, so that it is masked too.")
