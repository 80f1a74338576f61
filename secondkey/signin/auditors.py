from typing import Any

from django.contrib.auth.backends import BaseBackend

from secondkey.signin.access import is_auditor


class ViewPermissions(BaseBackend):
    """Gives auditors every one of Django's `view` permissions, and no other. It signs nobody in."""

    def has_perm(self, user_obj: Any, perm: str, obj: Any = None) -> bool:
        return perm.partition(".")[2].startswith("view_") and self.has_module_perms(user_obj, "")

    def has_module_perms(self, user_obj: Any, app_label: str) -> bool:
        # An admin page asks dozens of times. The user object lasts for one request.
        if not hasattr(user_obj, "_is_auditor"):
            user_obj._is_auditor = is_auditor(user_obj)
        return bool(user_obj._is_auditor)
