"""Reading every action, and all that belongs to one, for a subject and for mentions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy

from approvals.models import Action, Note, Review, Revision
from audit.corruption import in_chunks, readable_values
from secondkey.maintenance.erasure.mentions import Hit, closest, find
from secondkey.maintenance.erasure.mentions.base import Doubt, Mention
from secondkey.maintenance.erasure.subjects import Subject

_SENT = ("arguments", "facts", "result", "whole_result", "reason", "comment", "run", "receipt", "idempotency_key")
_ABOUT = ("subject_kind", "subject", "arguments", "facts")
_CONCLUDED = ("error", "fact_report", "trace", "reasons")
"""These may quote the subject in lower case. So may the headline, which holds nothing else of its own."""


class FoundBy(TextChoices):
    SUBJECT = "subject", gettext_lazy("subject")
    REVISION = "revision", gettext_lazy("earlier revision")
    MENTION = "mention", gettext_lazy("mention")
    NOTE = "note", gettext_lazy("note or comment")
    ID = "id", gettext_lazy("id")
    IDENTICAL = "identical", gettext_lazy("identical")
    CHOICE = "choice", gettext_lazy("your choice")


@dataclass(frozen=True)
class Match:
    found_by: FoundBy
    doubt: Doubt = Doubt.NONE


class Search:
    def __init__(self, subject: Subject | None, mentions: Sequence[Mention]) -> None:
        self.subject, self._typed = subject, mentions
        self.mentions = [*mentions, subject.mention] if subject else mentions
        self.unreadable: list[UUID] = []

    def actions(self) -> dict[UUID, Match]:
        """The closest match in each."""
        matches: dict[UUID, Match] = {}
        for pk, match in self._matches() if self.mentions else ():
            if pk not in matches or (matches[pk].doubt and not match.doubt):
                matches[pk] = match
        return matches

    def in_token(self, tools: Iterable[str], arguments: Any, run: str) -> Hit | None:
        bound = [self.subject.in_arguments(tool, arguments) for tool in tools] if self.subject else []
        return closest([*bound, find(self.mentions, [arguments, run])])

    def excerpt(self, masked: Action) -> str:
        """Empty where the value is masked, or is in a note or an earlier revision."""
        hit = self._mention_in(masked)
        return hit.excerpt if hit else ""

    def _matches(self) -> Iterator[tuple[UUID, Match]]:
        for chunk in in_chunks(Action.objects.filter(erased_at=None), "pk"):
            for (pk,), action in chunk:
                if action is None:
                    self.unreadable.append(pk)
                    continue
                for found_by, hit in (
                    (FoundBy.SUBJECT, self._subject_of(action)),
                    (FoundBy.MENTION, self._mention_in(action)),
                ):
                    if hit:
                        yield pk, Match(found_by, hit.doubt)
        revisions = Revision.objects.filter(action__erased_at=None)
        columns = ("action_id", "subject_kind", "subject", "arguments", "action__facts")
        for pk, kind, subject, arguments, facts in readable_values(revisions, *columns):
            about = self.subject.in_stored(kind, subject, arguments, facts) if self.subject else None
            mentioned = self._judged(partial(find, value=arguments), kind, subject, arguments, facts)
            if hit := closest([about, mentioned]):
                yield pk, Match(FoundBy.REVISION, hit.doubt)
        comments = readable_values(Review.objects.exclude(comment=""), "action_id", "comment")
        notes = readable_values(Note.objects.exclude(text=""), "action_id", "text")
        for pk, text in (*comments, *notes):
            if find(self.mentions, text):
                for row in readable_values(Action.objects.filter(pk=pk), *_ABOUT):
                    if hit := self._judged(partial(find, value=text), *row):
                        yield pk, Match(FoundBy.NOTE, hit.doubt)

    def _subject_of(self, action: Action) -> Hit | None:
        if not self.subject:
            return None
        if action.subject:
            return self.subject.in_stored(action.subject_kind, action.subject, action.arguments, action.facts)
        # One that never had its facts, or is older than its tool's subject, has the id in its arguments alone.
        return self.subject.in_arguments(action.tool, action.arguments)

    def _mention_in(self, action: Action) -> Hit | None:
        return self._judged(partial(_find_in, action), *(getattr(action, it) for it in _ABOUT))

    def _judged(self, finding: Callable[[Sequence[Mention]], Hit | None], *about: Any) -> Hit | None:
        """A hit on the subject's id is doubted where the action is about a subject that only resembles it."""
        hit = finding(self.mentions)
        if hit and self.subject and (doubt := self.subject.doubt_in(*about)):
            return closest([replace(hit, doubt=doubt), finding(self._typed)])
        return hit


def _find_in(action: Action, mentions: Sequence[Mention]) -> Hit | None:
    sent, concluded = ([getattr(action, it) for it in columns] for columns in (_SENT, _CONCLUDED))
    return closest([find(mentions, sent), find(mentions, concluded, ignoring=action.subject)])
