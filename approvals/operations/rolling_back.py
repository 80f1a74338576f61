"""Rolling the policy back to an earlier version, with confirmation of anything that this would destroy."""

from dataclasses import dataclass

from agents.models import Key
from approvals.operations.changing_policy import PolicyChange, Publication, editing_policy, forecast
from audit import actors
from connectors.models import Credential
from core.errors import Refusal
from core.strict_json import digest
from policies import rows
from policies.drafts import draft_of
from policies.items import items_of
from policies.models import PolicyVersion, Source


class PolicyChangedMeanwhile(Refusal):
    pass


@dataclass
class UnconfirmedLosses(Exception):
    """The roll-back would destroy these for good, and the admin has not confirmed that."""

    open_actions: int
    keys: list[Key]
    credentials: list[str]
    """The names of their connectors."""

    @property
    def digest(self) -> str:
        return digest([self.open_actions, [key.pk for key in self.keys], self.credentials])


def roll_back_if_unchanged(
    *, to: PolicyVersion, seen: str, accept_losses: bool, seen_losses: str | None, actor: str
) -> Publication:
    """Publish an earlier version's content as a new version. No action, key or credential comes back.

    `seen` is the digest of the version that was current when the page was shown, and `seen_losses` that of the losses.
    """
    kept, change = items_of(to.document), PolicyChange(actor=actor, source=Source.ROLLBACK)

    def roll_back() -> Publication:
        latest = PolicyVersion.objects.latest("number")
        if items_of(latest.document) == kept:
            return Publication(None, [])
        if latest.digest != seen:
            raise PolicyChangedMeanwhile(
                f"The policy changed after you opened the page: {latest}, by {actors.name(latest.actor)}, is in force. "
                "Check what rolling back would change now."
            )
        draft = change.expect(draft_of(kept, base=latest))
        ended_by_verdict = forecast(draft).ended_by_verdict
        with editing_policy():
            change.require_current(draft)
            unrevoked = Key.objects.filter(revoked_at=None).select_related("agent").order_by("agent__name", "pk")
            keys = [key for key in unrevoked if ("agents", key.agent.name) not in kept]
            sealed = Credential.objects.order_by("connector__name").values_list("connector__name", flat=True)
            credentials = [name for name in sealed.distinct() if ("connectors", name) not in kept]
            rows.write_changes(draft.changes)
            publication = change.publish()
            losses = UnconfirmedLosses(publication.cancelled + ended_by_verdict, keys, credentials)
            is_accepted = accept_losses and seen_losses in (None, losses.digest)
            if (losses.open_actions or keys or credentials) and not is_accepted:
                raise losses
        return publication

    return change.run(roll_back)
