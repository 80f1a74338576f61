from approvals.operations.changing_policy import PolicyChange, Publication, editing_policy
from core.errors import Refusal
from policies.models import Grant, Source


class GrantChanged(Refusal):
    """The grant was changed or revoked after the page was shown."""


def revoke_grant(*, grant_id: int, actor: str, seen: str | None = None) -> tuple[Grant, Publication]:
    """The worker's recheck cancels open actions that relied on the grant. `seen` is its `terms` as displayed."""
    change = PolicyChange(actor=actor, source=Source.ADMIN)

    @editing_policy()
    def revoke() -> tuple[Grant, Publication]:
        grant = Grant.objects.select_related("agent", "tool").filter(pk=grant_id).first()
        if grant is None:
            raise GrantChanged("That grant was already revoked, so nothing was done.")
        if seen not in (None, grant.terms):
            raise GrantChanged(
                f"Nothing was revoked: the grant of {grant.tool} to {grant.agent} changed after you opened the page. "
                "It is shown below as it is now."
            )
        grant.delete()
        return grant, change.publish()

    return change.run(revoke)
