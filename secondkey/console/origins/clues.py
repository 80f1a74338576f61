"""What can be said of a value that has no origin: where it first appeared, its near twin, and why it has none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from django.utils.translation import gettext as _

from approvals.lifecycle.decision_inputs import origins_as_judged
from approvals.lifecycle.origin_history import StoredHistory, history_of
from approvals.models import Action
from approvals.privacy.lists import visible_lists
from approvals.privacy.visibility import Visibility
from core import clock
from policies.engine.compiled import Policy
from policies.engine.document import LIST, RECORD, REQUEST
from policies.engine.inputs import Origins
from policies.engine.origins import tracing
from policies.engine.origins.addresses import addresses_in, spellings
from policies.engine.origins.targets import Target, trusted_values
from policies.queries import live_entries
from secondkey.console.origins.earlier import EarlierActions, Field
from secondkey.console.origins.passages import Parts, Texts, passage_around, span_of
from secondkey.console.origins.request import Request
from secondkey.console.origins.sources import Source, Sources
from secondkey.console.origins.twins import Spelling, Twin, twins_of

MAX_COMPARED = 5000
"""Of the request's words, of the context's values, and of the entries of a target's lists."""

_MOST_TWINS_TRIED = 20
_PUNCTUATION = "\"'()[]<>.,;:!?\u2018\u2019\u201c\u201d"


@dataclass
class Clues:
    notes: list[str] = field(default_factory=list)
    found_in: Field | None = None
    passage: Parts = field(default_factory=list)
    twin: Twin | None = None
    twin_source: Source | None = None
    is_made_up: bool = False


@dataclass
class ClueFinder:
    action: Action
    shown: Action
    policy: Policy
    """The one that judged the action."""
    visibility: Visibility
    request: Request
    is_request_checked: bool
    sources: Sources
    mask: Callable[[str], str]
    _entries: dict[str, list[Spelling]] = field(default_factory=dict)

    def about(self, target: Target, value: str, *, is_edited: bool) -> Clues:
        clues = Clues([*self._other_origins(target, value)])
        clues.notes = clues.notes or [*self._in_request(value), *self._in_records(target, value)]
        is_explained = is_edited or bool(clues.notes)
        if twins := list(self._twins(target, value)):
            clues.twin, clues.twin_source = next((it for it in twins if it[1].is_named), twins[0])
        gaps = [*self._earlier.gaps, *self.request.gaps]
        if found := self._earlier.first_with(value):
            self._quote(clues, found, value)
        elif gaps and not is_explained:
            clues.notes.append(" ".join([_("It was not found in the earlier results."), *gaps]))
        else:
            clues.is_made_up = not is_explained
        return clues

    def _quote(self, clues: Clues, found: Field, value: str) -> None:
        is_record = any(
            (it.name, it.tool, it.path) == (RECORD, found.action.tool, found.path)
            for it in self._origins.get(value, ())
        )
        if is_record or any(it.name == REQUEST for it in self._origins.get(value, ())):
            return
        text = self.mask(found.text)
        clues.found_in = Field(found.action, self.mask(found.path), "", found.is_comment)
        clues.passage = passage_around(text, span) if (span := span_of(value, text)) else []
        if found.repeats_argument(value) and not found.is_comment:
            clues.notes.append(_("The agent had itself sent it in that call."))
        if self._earlier.gaps:
            clues.notes.append(" ".join([_("It may have appeared before that."), *self._earlier.gaps]))

    @cached_property
    def _earlier(self) -> EarlierActions:
        return EarlierActions(self.action, self.policy, self.visibility)

    @cached_property
    def _origins(self) -> Origins:
        return origins_as_judged(self.policy, self.action)

    def _history(self, action: Action) -> StoredHistory:
        """As it was when this action was judged, or when an earlier one ended."""
        at = action.judged_at if action is self.action else action.ended_at
        return history_of(self.policy, self.action.agent, self.action.token_id, at or clock.now(), in_the_past=True)

    # Why it has no origin.

    def _other_origins(self, target: Target, value: str) -> Iterator[str]:
        for origin in {it.name: it for it in self._origins.get(value, ())}.values():
            source = self.sources.of(origin.plain(), value)
            if origin.name.startswith(LIST) and origin.name in target.accepts:
                yield _("It has since been put %(origin)s.") % {"origin": source.words}
            elif source.is_named and (not origin.fact or self._facts.keys() & spellings(value)):
                yield _("It has an origin that this argument does not accept: %(origin)s.") % {"origin": source.words}

    def _in_request(self, value: str) -> Iterator[str]:
        if Texts(self.request.texts).first_with(value) is None:
            return
        if self.is_request_checked:
            yield _("The request has it, but not whole and exactly as it is written here.")
        else:
            yield _("It is in the request, but that is only the agent's claim.")

    def _in_records(self, target: Target, value: str) -> Iterator[str]:
        same = spellings(value)
        record = next((self._earlier.records[it] for it in same if it in self._earlier.records), None)
        if RECORD not in target.accepts or not (record or self._facts.keys() & same):
            return
        history = self._history(record or self.action)
        if history.prose() is None:
            yield _(
                "A trusted record holds it, but records give no origin here for now: the agent has sent too much text, "
                "or what it sent before the policy trusted records is still being read."
            )
        elif not record or tracing.echoes(self.policy, [value], history):
            yield _(
                "A trusted record holds it, but the agent had sent it first, so the record may only be repeating it. "
                "If it is right, a list can give it an origin."
            )
        else:
            yield _("A trusted record holds it, but that record did not count when this action was judged.")

    @cached_property
    def _facts(self) -> dict[str, dict[str, str]]:
        """The trusted values of the action's own facts, each with its origin."""
        declared = self.policy.tools[self.action.tool].spec.facts
        return {
            value: {"name": RECORD, "fact": name, "path": path}
            for name, fact in declared.items()
            for value, path in trusted_values(self.policy.tools[fact.tool].spec, self.shown.facts.get(name))
        }

    # Near twins.

    def _twins(self, target: Target, value: str) -> Iterator[tuple[Twin, Source]]:
        """The known value may be shown only if its source `is_named`."""
        listed = {it: name for name in target.accepts if name.startswith(LIST) for it in self._entries_of(name)}
        for twin in islice(twins_of(value, [*self._typed, *self._in_context, *listed]), _MOST_TWINS_TRIED):
            text = twin.known.text
            if twin.known in listed:
                is_visible = listed[twin.known].removeprefix(LIST) in visible_lists(self.visibility)
                words = self.sources.of({"name": listed[twin.known]}, text).words
                source: Source | None = Source(words, is_named=is_visible)
            elif twin.known in self._typed:
                source = Source(_("typed by the user") if self.is_request_checked else _("in the claimed request"))
            else:
                source = self._source_in_context(text)
            if source and self.mask(text) == text:
                yield twin, source

    def _source_in_context(self, value: str) -> Source | None:
        stored = (it.plain() for _, it in self._history(self.action).known([value]) if it.name != tracing.VOUCHED)
        origins = [self._facts[value]] if value in self._facts else stored
        return next((it for origin in origins if (it := self.sources.of(origin, value)).is_named), None)

    @cached_property
    def _typed(self) -> list[Spelling]:
        text = "\n".join(self.request.texts)
        words = dict.fromkeys([*addresses_in(text), *(word.strip(_PUNCTUATION) for word in text.split())])
        return [*map(Spelling, islice(words, MAX_COMPARED))]

    @cached_property
    def _in_context(self) -> list[Spelling]:
        values = dict.fromkeys([*self._facts, *self._earlier.reviewed_targets, *self._earlier.records])
        return [*map(Spelling, islice(values, MAX_COMPARED))]

    def _entries_of(self, origin: str) -> list[Spelling]:
        """As the list is now."""
        name, policy = origin.removeprefix(LIST), self.visibility.policy
        if name not in self._entries and name in policy.lists:
            added = live_entries(name).order_by("-pk")
            entries = [*sorted(policy.lists[name]), *added.values_list("value", flat=True)[:MAX_COMPARED]]
            self._entries[name] = [*map(Spelling, entries[:MAX_COMPARED])]
        return self._entries.get(name, [])
