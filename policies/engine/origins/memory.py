"""A `tracing.History` in memory. It is told each step of an action, as `approvals.lifecycle.origins` is."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any

from policies.engine.compiled import CompiledTool, Policy
from policies.engine.conditions.lists import Lists
from policies.engine.document import APPROVED, RECORD
from policies.engine.inputs import CONTEXT_SPAN, Origin
from policies.engine.origins import tracing
from policies.engine.origins.sent import MAX_PROSE, Prose, Sent, prose_size, sent_in
from policies.engine.proposals import Proposal

FOREVER = datetime.max.replace(tzinfo=UTC)


@dataclass(slots=True)
class _SentText:
    text: str
    """A loose form, or an action's prose."""
    at: datetime
    counts_until: datetime
    is_final: bool = False
    """Whether its action has ended. Until then `counts_until` can move either way."""

    def may_count(self, now: datetime) -> bool:
        return self.counts_until > now or not self.is_final


@dataclass(slots=True)
class Contribution:
    """What one action has added to a history, so that its later steps can change that."""

    action: str = ""
    sent: list[_SentText] = field(default_factory=list)
    lasting: list[_SentText] = field(default_factory=list)
    is_withdrawn: bool = False


class SentForms:
    """The phrases of one context, or the lasting values that all contexts of an agent share."""

    def __init__(self) -> None:
        self._by_form: dict[str, list[_SentText]] = defaultdict(list)
        self._recent: set[str] = set()
        """The forms that `_prune` may yet have work on."""
        self._pruned_at = datetime.min.replace(tzinfo=UTC)

    def add(self, forms: Collection[str], now: datetime, counts_until: datetime) -> list[_SentText]:
        if now - self._pruned_at > CONTEXT_SPAN:
            self._prune(now)
        new = [_SentText(form, now, counts_until) for form in forms]
        for sent in new:
            self._by_form[sent.text].append(sent)
        self._recent.update(forms)
        return new

    def first_sent(self, form: str, now: datetime) -> datetime | None:
        counting = [it for it in self._by_form.get(form, ()) if it.counts_until > now]
        return min(counting, key=attrgetter("counts_until", "at")).at if counting else None

    def _prune(self, now: datetime) -> None:
        """Of those that count for good, the first is enough."""
        forms, self._recent, self._pruned_at = self._recent, set(), now
        for form in forms:
            kept = [it for it in self._by_form.pop(form) if it.may_count(now)]
            for_good = sorted((it for it in kept if it.is_final and it.counts_until == FOREVER), key=attrgetter("at"))
            if others := [it for it in kept if not it.is_final or it.counts_until < FOREVER]:
                self._recent.add(form)
            if kept:
                self._by_form[form] = for_good[:1] + others


@dataclass
class MemoryLists(Lists):
    """What rules read as `lists`."""

    in_console: Mapping[str, Set[str]] = field(default_factory=dict)

    def has_added(self, name: str, entries: Sequence[str]) -> bool:
        return any(entry in self.added(name) for entry in entries)

    def added(self, name: str) -> Set[str]:
        return self.in_console.get(name, frozenset())


class MemoryHistory:
    """One context. Set `now` before each step, and never back."""

    def __init__(
        self, now: datetime, *, messages: Sequence[tuple[datetime, str]] = (), lasting: SentForms | None = None
    ) -> None:
        self.now = self._pruned_at = now
        self.lists: Mapping[str, Container[str]] = {}
        """The entries that people added in the console, by list. The policy has the others."""
        self._messages, self._lasting, self._phrases = messages, lasting or SentForms(), SentForms()
        self._prose: list[_SentText] = []
        self._known: dict[str, list[tuple[Origin, Contribution]]] = {}

    def requests(self) -> Sequence[tuple[datetime, str]]:
        return [(at, text) for at, text in self._messages if at <= self.now]

    def known(self, values: Collection[str]) -> Iterator[tuple[str, Origin]]:
        return ((value, origin) for value in values for origin, _ in self._origins(value))

    def listed(self, entries: Collection[str], lists: Collection[str]) -> Iterator[tuple[str, str]]:
        return ((entry, name) for name in lists for entry in entries if entry in self.lists.get(name, ()))

    def first_sent(self, forms: Collection[str]) -> dict[str, datetime]:
        times = {form: [it.first_sent(form, self.now) for it in (self._phrases, self._lasting)] for form in forms}
        return {form: min(filter(None, found)) for form, found in times.items() if any(found)}

    def prose(self) -> Prose | None:
        texts, size = [], 0
        for sent in (it for it in self._prose if it.counts_until > self.now):
            texts.append((sent.at, sent.text))
            if (size := size + prose_size(sent.text)) > MAX_PROSE:
                return None
        return Prose(texts)

    def send(self, own: Contribution, policy: Policy, proposal: Proposal, *, is_allowed: bool) -> Sent:
        """It was proposed, or its facts came in."""
        self._prune()
        sent, for_a_day = tracing.sent_by(policy, proposal, self, is_allowed=is_allowed), self.now + CONTEXT_SPAN
        own.lasting += self._lasting.add(sent.lasting, self.now, FOREVER)
        own.sent += self._phrases.add(sent.phrases, self.now, for_a_day)
        self._add_known(own, tracing.VOUCHED, policy.tools[proposal.tool], [(value, "") for value in sent.vouched])
        if sent.prose:
            self._prose.append(_SentText(sent.prose, self.now, for_a_day))
            own.sent.append(self._prose[-1])
        return sent

    def approve(
        self, own: Contribution, tool: CompiledTool, arguments: Mapping[str, Any], *, was_edited: bool = False
    ) -> None:
        """People fully approved these arguments. What an edit took out still counts as the agent's own word."""
        self._add_known(own, APPROVED, tool, tracing.approved_in(tool, arguments))
        kept = sent_in(tracing.values_sent(tool, arguments)) if was_edited else None
        for sent in own.sent:
            if kept is None or sent.text == kept.prose or sent.text in kept.phrases:
                sent.counts_until = min(sent.counts_until, self.now)

    def succeed(self, own: Contribution, policy: Policy, tool: CompiledTool, result: Any) -> None:
        self._add_known(own, RECORD, tool, tracing.records_in(policy, tool, result, self))

    def end(self, own: Contribution, *, was_sent: bool) -> None:
        """If no receiver got its values, they count here for one day more, and an approval of it counts no more."""
        for sent in own.lasting:
            sent.is_final = True
            if not was_sent:
                sent.counts_until = self.now
                own.sent += self._phrases.add([sent.text], sent.at, self.now)
        for sent in own.sent:
            sent.is_final = True
            sent.counts_until = sent.counts_until if was_sent else self.now + CONTEXT_SPAN
        own.sent, own.lasting, own.is_withdrawn = [], [], not was_sent

    def reverse(self, own: Contribution) -> None:
        own.is_withdrawn = True

    def _add_known(self, own: Contribution, name: str, tool: CompiledTool, values: Iterable[tuple[str, str]]) -> None:
        self._prune()
        for value, path in values:
            self._known.setdefault(value, []).append((Origin(name, self.now, tool.name, path, own.action), own))

    def _origins(self, value: str) -> list[tuple[Origin, Contribution]]:
        since = self.now - CONTEXT_SPAN
        return [
            (origin, own) for origin, own in self._known.get(value, ()) if origin.at > since and not own.is_withdrawn
        ]

    def _prune(self) -> None:
        if self.now - self._pruned_at > CONTEXT_SPAN:
            self._known = {value: origins for value in self._known if (origins := self._origins(value))}
            self._prose = [it for it in self._prose if it.may_count(self.now)]
            self._pruned_at = self.now
