from approvals.operations.changing_policy import Publication, editing_policy, publish
from core.errors import Refusal
from policies.models import Grant, Source


class AlreadyRevoked(Refusal):
    pass


class GrantChanged(Refusal):
    pass


def revoke_grant(*, grant_id: int, actor: str, seen: str | None = None) -> tuple[Grant, Publication]:
    """Open actions that relied on it are cancelled by the worker's recheck. `seen` is its `terms`, as shown."""
    with editing_policy():
        grant = Grant.objects.select_related("agent", "tool").filter(pk=grant_id).first()
        if grant is None:
            raise AlreadyRevoked("That grant was already revoked, so nothing was done.")
        if seen not in (None, grant.terms):
            raise GrantChanged(
                f"Nothing was revoked: the grant of {grant.tool} to {grant.agent} changed after you opened the page. "
                "It is shown below as it is now."
            )
        grant.delete()
        return grant, publish(actor=actor, source=Source.ADMIN)
