from approvals.operations.changing_policy import Publication, editing_policy, publish
from core.errors import Refusal
from policies.models import Grant, Source


class AlreadyRevoked(Refusal):
    pass


def revoke_grant(*, grant_id: int, actor: str) -> tuple[Grant, Publication]:
    """Open actions that relied on it are cancelled by the worker's recheck."""
    with editing_policy():
        grant = Grant.objects.select_related("agent", "tool").filter(pk=grant_id).first()
        if grant is None:
            raise AlreadyRevoked("That grant was already revoked.")
        grant.delete()
        return grant, publish(actor=actor, source=Source.ADMIN)
