"""A roll-back that a person asks for from a page: it does what the page showed, and destroys nothing unasked."""

from dataclasses import dataclass

from agents.models import Key
from approvals.operations.applying import roll_back
from approvals.operations.changing_policy import Publication, editing_policy
from audit import actors
from connectors.models import Credential
from core.errors import Refusal
from core.strict_json import digest
from policies.items import items_of
from policies.models import PolicyVersion


class PolicyMoved(Refusal):
    def __init__(self, latest: PolicyVersion) -> None:
        super().__init__(
            f"The policy changed after you opened the page: {latest}, by {actors.name(latest.actor)}, is in force. "
            "Check what rolling back would change now."
        )


@dataclass
class WouldLose(Exception):
    """What no later roll-back could bring back."""

    open_actions: int
    keys: list[Key]
    credentials: list[str]
    """The names of their connectors."""

    @property
    def digest(self) -> str:
        return digest([self.open_actions, [key.pk for key in self.keys], self.credentials])


def roll_back_as_seen(
    *, to: PolicyVersion, seen: str, accept_losses: bool, seen_losses: str | None, actor: str
) -> Publication:
    """`seen` is the digest of the version in force when the person looked, and `seen_losses` that of `WouldLose`."""
    kept = items_of(to.document)
    with editing_policy():
        latest = PolicyVersion.objects.latest("number")
        if items_of(latest.document) == kept:
            return Publication(None, [])
        if latest.digest != seen:
            raise PolicyMoved(latest)
        unrevoked = Key.objects.filter(revoked_at=None).select_related("agent").order_by("agent__name", "pk")
        keys = [key for key in unrevoked if ("agents", key.agent.name) not in kept]
        sealed = Credential.objects.order_by("connector__name").values_list("connector__name", flat=True)
        credentials = [name for name in sealed if ("connectors", name) not in kept]
        publication = roll_back(to=to, actor=actor)
        losses = WouldLose(publication.cancelled, keys, credentials)
        is_accepted = accept_losses and seen_losses in (None, losses.digest)
        if (publication.cancelled or keys or credentials) and not is_accepted:
            raise losses
    return publication
