from django import template
from django.http import HttpRequest

from approvals.privacy.lists import former_lists, visible_lists
from secondkey.console.cards import Card
from secondkey.console.value_lists.offers import Offer, offers_on
from secondkey.signin.access import visibility_of

register = template.Library()


@register.filter
def has_lists(request: HttpRequest) -> bool:
    visibility = visibility_of(request)
    return bool(visible_lists(visibility) or former_lists(visibility))


@register.filter
def list_offers(card: Card) -> list[Offer]:
    return [] if card.step_up else offers_on(card)
