"""An origin in words, naming only what one person may see."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from approvals.models import Action, ReviewDecision
from approvals.privacy.visibility import Visibility
from policies.engine.document import APPROVED, LIST, REQUEST
from policies.engine.origins.addresses import addresses_in, spellings
from policies.engine.origins.targets import as_text, scalars

_MOST_READ = 20


@dataclass(frozen=True)
class Source:
    words: str
    url: str = ""
    is_named: bool = True
    """False if the reader may not see the list or the action that holds the value."""


class Sources:
    def __init__(self, visibility: Visibility) -> None:
        self._visibility = visibility
        self._read: dict[str, tuple[Action | None, set[str] | None, str]] = {}

    def of(self, origin: Mapping[str, str], value: str | None) -> Source:
        """`value` is None if it is masked."""
        name = origin["name"]
        if name == REQUEST:
            return Source(_("typed by the user"))
        if name.startswith(LIST):
            return Source(_("on list %(name)s") % {"name": name.removeprefix(LIST)})
        if "fact" in origin:
            return Source(_("in this action's fact %(fact)s, at %(path)s") % origin)
        unnamed = _("approved earlier") if name == APPROVED else _("in a trusted record")
        action, unmasked, approvers = self._action(origin["action"], name) if value else (None, None, "")
        if action and action.erased_at:
            return Source(_("%(origin)s, since erased") % {"origin": unnamed}, action.get_absolute_url())
        if not (action and value) or (unmasked is not None and unmasked.isdisjoint(spellings(value))):
            return Source(unnamed, is_named=False)
        if name == APPROVED:
            words = _("approved earlier by %(names)s, for %(tool)s") % {"names": approvers, "tool": action.tool}
            return Source(words, action.get_absolute_url())
        return Source(_("in the record of %(tool)s, at %(path)s") % origin, action.get_absolute_url())

    def _action(self, action_id: str, origin: str) -> tuple[Action | None, set[str] | None, str]:
        """With the values that its masks leave, if it has masks, and with who approved it."""
        key, visibility = f"{origin} {action_id}", self._visibility
        if key not in self._read and len(self._read) < _MOST_READ:
            actions = visibility.actions.filter(pk=action_id)
            action, unmasked, approvers = actions.only("tool", "digest", "erased_at").first(), None, ""
            if action and action.tool in visibility.masks:
                shown = visibility.masking(actions.get()).action
                texts = [
                    *filter(None, map(as_text, scalars(shown.arguments if origin == APPROVED else shown.full_result)))
                ]
                unmasked = {*texts, *(addresses_in("\n".join(texts)) if origin == APPROVED else ())}
            if action and origin == APPROVED:
                reviews = action.reviews.filter(decision=ReviewDecision.APPROVE, digest=action.digest)
                approvers = ", ".join(reviews.values_list("reviewer__username", flat=True))
            self._read[key] = action, unmasked, approvers
        return self._read.get(key, (None, None, ""))
