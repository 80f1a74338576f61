"""An action's events, comments and edits, as the console shows them."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext_lazy as _

from approvals.lifecycle.reviewing import COMMENT_GAP
from approvals.lifecycle.states import RESTORED
from approvals.models import Action, Status
from approvals.privacy.masking import Masking
from audit import actors
from audit.models import Event
from core.money import format_money
from policies.engine.document import ToolSpec
from secondkey.console.templatetags.console import mark_amounts, tree

_SENTENCES = {
    "action.proposed": "Proposed by {actor}",
    "action.fetching": "Facts asked for",
    "action.judged": "Judged on its facts",
    "action.escalated": "Escalated",
    "action.edited": "Edited by {actor}",
    "action.endorsed": "Approved by {actor}, with more approvals to come",
    "action.approved": "Approved by {actor}",
    "action.denied": "Denied by {actor}",
    "action.lifted": "The denial's block was lifted by {actor}",
    "action.held": "Held, since connector {connector} keeps failing",
    "action.running": "Attempt {attempt} started",
    "action.deferred": "The attempt did not get through, and another is due",
    "action.accepted": _("The receiver accepted it, and its confirmation is awaited"),
    "action.rejudged": _("Judged again, since {actor} made policy stricter"),
    "action.reversed": _("Marked as reversed by {actor}"),
    "action.succeeded": "Succeeded",
    "action.failed": "Failed",
    "action.unknown": "The outcome became unknown",
    "action.expired": "Expired",
    "action.cancelled": "Cancelled by {actor}",
    "action.settled": "Settled as {status} by {actor}",
    "action.repeated": "Proposed again by {actor}",
    "action.erased": "Its content was erased by {actor}",
    "action.dismissed": "Dismissed by {actor}",
    "action.contradicted": "A late reply says that it did take effect. Check at the receiver",
}
_BY_POLICY = {Status.APPROVED: ", and allowed by policy", Status.DENIED: ", and denied by policy"}


def events_of(action: Action) -> list[Event]:
    return list(Event.objects.filter(action_id=action.pk).order_by("seq"))


def describe(events: list[Event]) -> list[str]:
    names = actors.names(event.actor for event in events)
    return [_sentence(event, names[event.actor]) for event in events]


def _sentence(event: Event, actor: str) -> str:
    sentence = str(_SENTENCES.get(event.kind, event.kind)).format(actor=actor, **event.data)
    if event.data.get("cause") == RESTORED:
        sentence += " at a restore"
    if "terms" in event.data and event.kind != "action.rejudged":
        sentence += _BY_POLICY.get(event.data["status"], "")
    return sentence


def comments_on(action: Action) -> list[tuple[str, str]]:
    """Each with its author. The last may come from settling or cancelling it, or from an earlier denial."""
    comments = list(action.reviews.exclude(comment="").values_list("reviewer__username", "comment"))
    rest = action.comment + COMMENT_GAP
    for _author, text in comments:
        rest = rest.removeprefix(text + COMMENT_GAP)
    return [*comments, ("A reviewer", rest.strip())] if rest.strip() else comments


@dataclass(frozen=True)
class Edit:
    editor: str
    at: datetime
    changes: list[tuple[str, str, str]]
    """Each argument, with what it was and became, as markup."""


def edits_of(masking: Masking, tool: ToolSpec) -> list[Edit]:
    def markup(revision: Any, name: str) -> str:
        if tool.money and tool.money.amount == f"args.{name}" and revision.amount is not None:
            return mark_amounts(format_money(revision.amount, revision.currency))
        return tree(revision.arguments[name]) if name in revision.arguments else "not given"

    revisions: list[Any] = [*masking.revisions, masking.action]
    return [
        Edit(old.editor.username, old.replaced_at, [(name, markup(old, name), markup(new, name)) for name in names])
        for (old, new), names in zip(pairwise(revisions), masking.edited_names, strict=True)
    ]
