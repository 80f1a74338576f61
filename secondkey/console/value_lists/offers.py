"""What a card offers to add to a list with its approval."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _

from approvals.lifecycle.traced_values import lacks_origin, traced_values
from approvals.lifecycle.transaction import Conflict
from approvals.operations.changing_lists import why_not_add
from approvals.privacy.masking import masked
from core.strict_json import digest
from policies.engine.document import LIST
from policies.engine.origins.lists import is_pattern, why_not_an_entry
from policies.engine.origins.targets import targets_of
from secondkey.console.cards import Card

MAX_VALUES, MAX_LENGTH = 5, 500
"""More would not be read beside a button."""


@dataclass(frozen=True)
class Offer:
    name: str
    values: list[str]

    @property
    def key(self) -> str:
        """The form sends this, so that what is added is what was shown."""
        return digest([self.name, self.values])


def offers_on(card: Card) -> list[Offer]:
    """Only to the person whose approval would be the last."""
    if not (card.is_pending and lacks_origin(card.action)) or card.cannot_approve:
        return []
    if not card.quorum.would_be_met_by(card.viewer):
        return []
    spec, by_list = card.current_tool.spec, defaultdict[str, dict[str, None]](dict)
    # A list's readers may not see a sensitive value, nor an address inside one.
    masked_targets = targets_of(card.tool.spec, masked(card.action, card.visibility.masks).arguments)
    unmasked = {value for target in masked_targets for value in target.values}
    for it in traced_values(card.action):
        if it.value and not it.origin and _is_exact(it.value) and it.value in unmasked:
            accepts = (spec.addresses_in if it.target.is_text else spec.targets).get(it.target.path, ())
            for origin in (origin for origin in accepts if origin.startswith(LIST)):
                by_list[origin.removeprefix(LIST)][it.value] = None
    return [
        Offer(name, list(values))
        for name, values in by_list.items()
        if len(values) <= MAX_VALUES
        and len("".join(values)) <= MAX_LENGTH
        and not why_not_add(card.visibility.policy, name, card.viewer)
    ]


def _is_exact(value: str) -> bool:
    """The agent chose it, so it must never become a pattern."""
    return not (is_pattern(value) or why_not_an_entry(value))


def chosen(card: Card, key: str, action_digest: str) -> Offer:
    offer = next((it for it in offers_on(card) if it.key == key), None)
    if offer is None or action_digest != card.action.digest:
        raise Conflict(_("This can no longer be approved and added to the list as it was shown. Read it again."))
    return offer
