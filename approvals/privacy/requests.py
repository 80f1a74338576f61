"""A token's request is on the card of each of its actions, and may hold what any of them masks."""

from itertools import accumulate

from approvals.lifecycle.chunking import CONTENT, with_sizes
from approvals.models import Action
from approvals.privacy.masking import MOST_READ_FOR_LIST, Masking
from approvals.privacy.visibility import Visibility

MAX_ACTIONS = 1000

_READ = ("arguments", "fact_report")


def masked_in_other_actions(action: Action, visibility: Visibility) -> set[str] | None:
    """The arguments that are masked for this person in the token's other actions, whether or not they see those.

    None if these cannot all be known: there are too many to read for a page, or some were erased.
    """
    masks = {
        tool: [it for it in paths if not it.startswith(("facts.", "result."))]
        for tool, paths in visibility.masks.items()
    }
    tools = [tool for tool, paths in masks.items() if paths]
    others = Action.objects.filter(token=action.token_id, tool__in=tools).exclude(pk=action.pk)
    ids = list(others.values_list("pk", flat=True)[: MAX_ACTIONS + 1])
    totals = accumulate(size for _, size in with_sizes(ids, _READ))
    if len(ids) > MAX_ACTIONS or any(it > MOST_READ_FOR_LIST for it in totals):
        return None
    stored = Action.objects.filter(pk__in=ids).defer(*set(CONTENT).difference(_READ))
    if any(it.erased_at for it in stored):
        return None
    return {text for it in stored if not visibility.can_decide(it) for text in Masking(it, masks).texts}
