"""Deciding whether an action or a token is about the subject of an erasure request."""

from contextlib import suppress
from typing import Any

from approvals.models import Action
from core.errors import Refusal, did_you_mean
from core.text import visible
from policies.engine import paths
from policies.engine.compiled import Policy
from policies.engine.proposals import fold, normalise_subject
from policies.engine.spellings import loose_id
from secondkey.maintenance.erasure.mentions import CERTAIN, MentionMatch, closest, find, mention_of, scalars
from secondkey.maintenance.erasure.mentions.base import Uncertainty
from secondkey.maintenance.erasure.mentions.ids import IdMention
from secondkey.maintenance.erasure.mentions.numbers import NumberMention
from secondkey.maintenance.erasure.mentions.spellings import tidy


def subject_kinds(policy: Policy) -> list[str]:
    stored = Action.objects.exclude(subject_kind="").order_by().values_list("subject_kind", flat=True).distinct()
    return sorted({*stored, *(tool.subject.kind for tool in policy.document.tools if tool.subject)})


def require_known_kind(policy: Policy, kind: str) -> None:
    known = subject_kinds(policy)
    if kind.lower() not in map(str.lower, known):
        hint = did_you_mean(kind, known) or f" The kinds are: {', '.join(known) or 'none'}."
        raise Refusal(f"No tool or action has a subject of kind '{kind}'.{hint}")


def spellings(subject: str, *content: Any) -> set[str]:
    """The subject's original spellings. It is stored in lower case, so only the arguments or facts have them."""
    if not subject:
        return set()
    return {tidy(it.text) for it in scalars(content) if not it.is_key and fold(it.text).strip(" ") == subject}


class SubjectMatcher:
    def __init__(self, policy: Policy, kind: str, typed: str) -> None:
        try:
            self._loose_id = loose_id(normalise_subject(typed))
        except ValueError as error:
            raise Refusal(str(error)) from None
        self._kind, self._typed = kind.lower(), tidy(typed)
        self.mention = mention_of(typed, is_id=True)
        self._paths = {
            tool.name: paths.steps(tool.subject.id)
            for tool in policy.document.tools
            if tool.subject and tool.subject.kind.lower() == self._kind and paths.is_argument(tool.subject.id)
        }

    def in_stored(self, kind: str, subject: str, *content: Any) -> MentionMatch | None:
        if not subject or kind.lower() != self._kind or loose_id(subject) != self._loose_id:
            return None
        return closest(map(self._compare, sorted(spellings(subject, *content)) or [subject]))

    def in_arguments(self, tool: str, arguments: Any) -> MentionMatch | None:
        value = paths.follow(arguments, self._paths[tool]) if tool in self._paths else None
        with suppress(ValueError):
            if isinstance(value, str | int) and loose_id(normalise_subject(str(value))) == self._loose_id:
                return self._compare(tidy(str(value)))
        return None

    def has_another_in(self, action: Action) -> bool:
        """Whether the action is about another subject of this kind, such as a refund to another customer."""
        is_same_kind = action.subject_kind.lower() == self._kind
        return bool(action.subject) and is_same_kind and loose_id(action.subject) != self._loose_id

    def uncertainty_in(self, kind: str, subject: str, *content: Any) -> Uncertainty:
        """Uncertain if the id is only part of the action's subject, or is of another kind, such as an order's."""
        own = sorted(it for it in spellings(subject, *content) if find([self.mention], it))
        if own and kind.lower() != self._kind and isinstance(self.mention, IdMention | NumberMention):
            return Uncertainty.KIND
        match = closest(map(self._compare, own))
        return match.uncertainty if match else Uncertainty.NONE

    def _compare(self, spelling: str) -> MentionMatch:
        """Only a number, an address or a name is the same subject in another spelling."""
        if spelling == self._typed:
            return CERTAIN
        match = find([self.mention], spelling)
        is_id = isinstance(self.mention, IdMention)
        is_alike = not is_id and type(mention_of(spelling, is_id=True)) is type(self.mention)
        if match and (match.uncertainty or is_alike):
            return match
        return MentionMatch(Uncertainty.SPELLING, visible(spelling))
