"""Telling whether an action or a token is about the subject that was asked for."""

from contextlib import suppress
from typing import Any

from approvals.models import Action
from core.errors import Refusal, did_you_mean
from core.text import visible
from policies.engine import paths
from policies.engine.compiled import Policy
from policies.engine.proposals import fold, normalise_subject
from policies.engine.spellings import loose_id
from secondkey.maintenance.erasure.mentions import Hit, closest, find, leaves, mention_of
from secondkey.maintenance.erasure.mentions.base import Doubt
from secondkey.maintenance.erasure.mentions.ids import Id
from secondkey.maintenance.erasure.mentions.numbers import Number
from secondkey.maintenance.erasure.mentions.spellings import tidy


def subject_kinds(policy: Policy) -> list[str]:
    stored = Action.objects.exclude(subject_kind="").order_by().values_list("subject_kind", flat=True).distinct()
    return sorted({*stored, *(tool.subject.kind for tool in policy.document.tools if tool.subject)})


def spellings(subject: str, *content: Any) -> set[str]:
    """A subject is stored in lower case, so only the arguments or facts that it came from say whose it is."""
    if not subject:
        return set()
    return {tidy(it.text) for it in leaves(content) if not it.is_key and fold(it.text).strip(" ") == subject}


class Subject:
    def __init__(self, policy: Policy, kind: str, typed: str) -> None:
        known = subject_kinds(policy)
        if kind.lower() not in map(str.lower, known):
            hint = did_you_mean(kind, known) or f" The kinds are: {', '.join(known) or 'none'}."
            raise Refusal(f"No tool or action has a subject of kind '{kind}'.{hint}")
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

    def in_stored(self, kind: str, subject: str, *content: Any) -> Hit | None:
        if not subject or kind.lower() != self._kind or loose_id(subject) != self._loose_id:
            return None
        return closest(map(self._compared, sorted(spellings(subject, *content)) or [subject]))

    def in_arguments(self, tool: str, arguments: Any) -> Hit | None:
        value = paths.follow(arguments, self._paths[tool]) if tool in self._paths else None
        with suppress(ValueError):
            if isinstance(value, str | int) and loose_id(normalise_subject(str(value))) == self._loose_id:
                return self._compared(tidy(str(value)))
        return None

    def has_another_in(self, action: Action) -> bool:
        """As has a refund to another customer that only mentions this one."""
        return (
            bool(action.subject)
            and action.subject_kind.lower() == self._kind
            and loose_id(action.subject) != self._loose_id
        )

    def doubt_in(self, kind: str, subject: str, *content: Any) -> Doubt:
        """Where the id is only part of the action's own subject, or is another kind's: order 1042 is no customer."""
        own = sorted(it for it in spellings(subject, *content) if find([self.mention], it))
        if own and kind.lower() != self._kind and isinstance(self.mention, Id | Number):
            return Doubt.KIND
        hit = closest(map(self._compared, own))
        return hit.doubt if hit else Doubt.NONE

    def _compared(self, spelling: str) -> Hit:
        """Only a number, an address or a name is the same subject in another spelling."""
        if spelling == self._typed:
            return Hit(Doubt.NONE)
        hit = find([self.mention], spelling)
        is_alike = not isinstance(self.mention, Id) and type(mention_of(spelling, is_id=True)) is type(self.mention)
        return hit if hit and (hit.doubt or is_alike) else Hit(Doubt.SPELLING, visible(spelling))
