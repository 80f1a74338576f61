from importlib import import_module

from django.contrib.admin import apps

_MODULES = (
    "tools",
    "rules",
    "limits",
    "lists",
    "monitors",
    "zones",
    "connectors",
    "versions",
    "agents",
    "keys",
    "halts",
    "people",
    "notifications",
    "records",
)


class AdminConfig(apps.SimpleAdminConfig):
    default_site = "secondkey.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        for module in _MODULES:
            import_module(f"secondkey.admin.{module}")
