"""Scanning every action, with its revisions, reviews and notes, for a subject and for mentions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet, TextChoices
from django.utils.translation import gettext_lazy

from approvals.lifecycle.chunking import ROWS_AT_ONCE
from approvals.models import Action, KnownValue, Note, Review, Revision
from secondkey.maintenance.erasure.mentions import MentionMatch, closest, find
from secondkey.maintenance.erasure.mentions.base import Mention, Uncertainty
from secondkey.maintenance.erasure.subjects import SubjectMatcher

_Row = TypeVar("_Row", bound=Model)
_SENT = ("arguments", "facts", "result", "whole_result", "reason", "comment", "run", "receipt", "idempotency_key")
_ABOUT = ("subject_kind", "subject", "arguments", "facts")
_CONCLUDED = ("error", "fact_report", "trace", "reasons")
"""These may quote the subject in lower case. The headline is not searched, since it only repeats other columns."""


def every_row(rows: QuerySet[_Row]) -> Iterator[_Row]:
    """Read a large table with one short query for each batch."""
    rows = rows.order_by("pk")
    batch = rows
    while True:
        last = None
        for last in batch[:500].iterator(ROWS_AT_ONCE):
            yield last
        if last is None:
            return
        batch = rows.filter(pk__gt=last.pk)


class FoundBy(TextChoices):
    SUBJECT = "subject", gettext_lazy("subject")
    REVISION = "revision", gettext_lazy("earlier revision")
    MENTION = "mention", gettext_lazy("mention")
    NOTE = "note", gettext_lazy("note or comment")
    ORIGIN = "origin", gettext_lazy("value with an origin")
    ID = "id", gettext_lazy("id")
    IDENTICAL = "identical", gettext_lazy("identical")
    CHOICE = "choice", gettext_lazy("your choice")


@dataclass(frozen=True)
class ActionMatch:
    found_by: FoundBy
    uncertainty: Uncertainty = Uncertainty.NONE


class ErasureSearch:
    def __init__(self, subject: SubjectMatcher | None, mentions: Sequence[Mention]) -> None:
        self.subject, self._typed = subject, mentions
        self.mentions = [*mentions, subject.mention] if subject else mentions

    def actions(self) -> dict[UUID, ActionMatch]:
        """The closest match in each action that has one."""
        matches: dict[UUID, ActionMatch] = {}
        for pk, match in self._matches() if self.mentions else ():
            if pk not in matches or (matches[pk].uncertainty and not match.uncertainty):
                matches[pk] = match
        return matches

    def in_token(self, tools: Iterable[str], arguments: Any, run: str) -> MentionMatch | None:
        bound = [self.subject.in_arguments(tool, arguments) for tool in tools] if self.subject else []
        return closest([*bound, find(self.mentions, [arguments, run])])

    def excerpt(self, masked: Action) -> str:
        """Empty where the value is masked, or is in a note or an earlier revision."""
        found = self._mention_in(masked)
        return found.excerpt if found else ""

    def _matches(self) -> Iterator[tuple[UUID, ActionMatch]]:
        for action in every_row(Action.objects.filter(erased_at=None)):
            if found := self._subject_of(action):
                yield action.pk, ActionMatch(FoundBy.SUBJECT, found.uncertainty)
            if found := self._mention_in(action):
                yield action.pk, ActionMatch(FoundBy.MENTION, found.uncertainty)
        revisions = Revision.objects.filter(action__erased_at=None)
        columns = ("action_id", "subject_kind", "subject", "arguments", "action__facts")
        for pk, kind, subject, arguments, facts in revisions.values_list(*columns).iterator(ROWS_AT_ONCE):
            about = self.subject.in_stored(kind, subject, arguments, facts) if self.subject else None
            mentioned = self._find_about(partial(find, value=arguments), kind, subject, arguments, facts)
            if found := closest([about, mentioned]):
                yield pk, ActionMatch(FoundBy.REVISION, found.uncertainty)
        comments = Review.objects.exclude(comment="").values_list("action_id", "comment")
        notes = Note.objects.exclude(text="").values_list("action_id", "text")
        yield from self._matches_beside(FoundBy.NOTE, (*comments, *notes))
        # A value is given with its field's name, which may show that a number is an amount.
        known = ((it.action_id, {it.path.rpartition(".")[2]: it.value}) for it in every_row(KnownValue.objects.all()))
        yield from self._matches_beside(FoundBy.ORIGIN, known)

    def _matches_beside(self, how: FoundBy, values: Iterable[tuple[UUID, Any]]) -> Iterator[tuple[UUID, ActionMatch]]:
        """In values that other tables hold for an action."""
        for pk, value in values:
            if find(self.mentions, value):
                row = Action.objects.values_list(*_ABOUT).get(pk=pk)
                if found := self._find_about(partial(find, value=value), *row):
                    yield pk, ActionMatch(how, found.uncertainty)

    def _subject_of(self, action: Action) -> MentionMatch | None:
        if not self.subject:
            return None
        if action.subject:
            return self.subject.in_stored(action.subject_kind, action.subject, action.arguments, action.facts)
        # If its facts were never fetched, or it predates its tool's subject, only the arguments have the id.
        return self.subject.in_arguments(action.tool, action.arguments)

    def _mention_in(self, action: Action) -> MentionMatch | None:
        return self._find_about(partial(_find_in, action), *(getattr(action, it) for it in _ABOUT))

    def _find_about(
        self, find_in: Callable[[Sequence[Mention]], MentionMatch | None], *about: Any
    ) -> MentionMatch | None:
        """A match of the subject's id is uncertain if the action's own subject only resembles that id."""
        found = find_in(self.mentions)
        if found and self.subject and (uncertainty := self.subject.uncertainty_in(*about)):
            return closest([replace(found, uncertainty=uncertainty), find_in(self._typed)])
        return found


def _find_in(action: Action, mentions: Sequence[Mention]) -> MentionMatch | None:
    sent, concluded = ([getattr(action, it) for it in columns] for columns in (_SENT, _CONCLUDED))
    return closest([find(mentions, sent), find(mentions, concluded, ignoring=action.subject)])
