"""Who sees a list's entries: its managers, admins and auditors."""

from approvals.privacy.visibility import Visibility
from policies.engine.document import AUDITORS
from policies.models import ListEntry


def _sees_every_list(visibility: Visibility) -> bool:
    return visibility.user.is_active and (visibility.user.is_superuser or AUDITORS in visibility.groups)


def visible_lists(visibility: Visibility) -> list[str]:
    """Of those in the policy."""
    lists = visibility.policy.document.lists
    return [it.name for it in lists if _sees_every_list(visibility) or it.managers in visibility.groups]


def former_lists(visibility: Visibility) -> list[str]:
    """Those that the policy no longer has, and to which people had added. They have no managers."""
    if not _sees_every_list(visibility):
        return []
    entries = ListEntry.objects.exclude(list_name__in=visibility.policy.lists).order_by("list_name")
    return list(entries.values_list("list_name", flat=True).distinct())
