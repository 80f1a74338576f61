from importlib import import_module

from django.contrib.admin import apps


class AdminConfig(apps.SimpleAdminConfig):
    default_site = "secondkey.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        for module in ("tools", "rules", "connectors", "agents", "keys", "people", "records"):
            import_module(f"secondkey.admin.{module}")
