"""A roll-back that a person asks for from a page: it does what the page showed, and destroys nothing unasked."""

from dataclasses import dataclass

from agents.models import Key
from approvals.operations.applying import roll_back
from approvals.operations.changing_policy import Publication, editing_policy
from connectors.models import Credential
from core.errors import Refusal
from policies.items import items_of
from policies.models import PolicyVersion


class PolicyMoved(Refusal):
    def __init__(self) -> None:
        super().__init__("The policy changed after you opened the page. Check what rolling back would change now.")


@dataclass
class WouldLose(Exception):
    """What no later roll-back could bring back."""

    open_actions: int
    keys: list[Key]
    credentials: list[str]
    """The names of their connectors."""


def roll_back_as_seen(*, to: PolicyVersion, seen: str, accept_losses: bool, actor: str) -> Publication:
    """`seen` is the digest of the version that was in force when the person looked."""
    kept = items_of(to.document)
    with editing_policy():
        if PolicyVersion.objects.values_list("digest", flat=True).latest("number") != seen:
            raise PolicyMoved
        unrevoked = Key.objects.filter(revoked_at=None).select_related("agent").order_by("agent__name", "pk")
        keys = [key for key in unrevoked if ("agents", key.agent.name) not in kept]
        sealed = Credential.objects.order_by("connector__name").values_list("connector__name", flat=True)
        credentials = [name for name in sealed if ("connectors", name) not in kept]
        publication = roll_back(to=to, actor=actor)
        if (publication.cancelled or keys or credentials) and not accept_losses:
            raise WouldLose(publication.cancelled, keys, credentials)
    return publication
