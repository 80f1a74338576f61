from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.html import escape

from policies.engine.monitors import MONITORS, MonitorSpec
from policies.models import Monitor
from secondkey.admin.kind_fields import Setting, SettingsForm, settings_of
from secondkey.admin.policy import PolicyAdmin


@admin.register(Monitor)
class MonitorAdmin(PolicyAdmin):
    section = "monitors"
    change_list_template = "admin/monitor_list.html"
    list_display = ["name", "response", "notices"]

    def _detector(self, request: HttpRequest, obj: Monitor | None) -> str:
        asked = obj.name if obj else request.GET.get("name")
        return asked if asked and asked in MONITORS else next(iter(_unlisted()), "rate")

    def _settings(self, request: HttpRequest, obj: Monitor | None) -> list[Setting]:
        return list(settings_of(MONITORS[self._detector(request, obj)], skipped=MonitorSpec.model_fields))

    def get_fields(self, request: HttpRequest, obj: Monitor | None = None) -> Any:
        return ["name", "response", *(it.name for it in self._settings(request, obj))]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        name, settings = self._detector(request, obj), self._settings(request, obj)
        fields = {}
        if obj is None:
            about = escape(MONITORS[name].about)
            fields["name"] = forms.ChoiceField(label="Detector", choices=[(name, name)], help_text=about)
        form = SettingsForm.having(settings, **fields)
        return super().get_form(request, obj, change, **kwargs | {"form": form})

    @admin.display(description="Notices")
    def notices(self, monitor: Monitor) -> str:
        return MONITORS[monitor.name].about

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"unlisted": _unlisted().items(), "title": "Monitors"})


def _unlisted() -> dict[str, str]:
    listed = set(Monitor.objects.values_list("name", flat=True))
    return {name: spec.about for name, spec in MONITORS.items() if name not in listed}
