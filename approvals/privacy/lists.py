"""Who sees a list's entries: its managers, admins and auditors."""

from approvals.privacy.visibility import Visibility
from policies.engine.document import AUDITORS


def sees_every_list(visibility: Visibility) -> bool:
    """Those that the policy no longer has, too."""
    return visibility.user.is_active and (visibility.user.is_superuser or AUDITORS in visibility.groups)


def visible_lists(visibility: Visibility) -> list[str]:
    """Of those in the policy."""
    lists = visibility.policy.document.lists
    return [it.name for it in lists if sees_every_list(visibility) or it.managers in visibility.groups]
