from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy

from policies.engine.monitors import MONITORS, MonitorSpec
from policies.models import Monitor, Response
from secondkey.admin.kind_fields import KindSetting, SettingsForm, settings_of
from secondkey.admin.policy import PolicyAdmin

_EFFECTS = {
    Response.NONE: gettext_lazy("Nothing happens. The detector still learns what is usual."),
    Response.ALERT: gettext_lazy("An alert opens under Fleet, and goes out to the channels. The agent carries on."),
    Response.SUPERVISE: gettext_lazy(
        "Every write of that agent then waits for a person, even one that policy allows. Those that policy alone had "
        "approved, and that have not started, are cancelled. Its reads go on. It lasts until an admin ends it."
    ),
    Response.HALT: gettext_lazy(
        "That agent's proposals are refused, and its approved actions that have not started are cancelled. "
        "Its pending ones can be denied, but not approved. It lasts until an admin resumes the agent."
    ),
}


def _response_field() -> forms.ChoiceField:
    choices = [
        (it.value, format_html("<span><strong>{}</strong> {}</span>", it.label, effect))
        for it, effect in _EFFECTS.items()
    ]
    return forms.ChoiceField(
        choices=choices,
        initial=Response.ALERT,
        widget=forms.RadioSelect({"class": "responses"}),
        help_text=gettext_lazy("Closing the alert, or changing this, ends no supervision or halt that has begun."),
    )


@admin.register(Monitor)
class MonitorAdmin(PolicyAdmin):
    section = "monitors"
    change_list_template = "admin/monitor_list.html"
    change_form_template = "admin/monitor_form.html"
    list_display = ["name", "response", "notices"]

    def _detector(self, request: HttpRequest, obj: Monitor | None) -> str:
        asked = obj.name if obj else request.GET.get("name")
        return asked if asked and asked in MONITORS else next(iter(_unlisted()), "rate")

    def _settings(self, request: HttpRequest, obj: Monitor | None) -> list[KindSetting]:
        return list(settings_of(MONITORS[self._detector(request, obj)], skipped=MonitorSpec.model_fields))

    def get_fields(self, request: HttpRequest, obj: Monitor | None = None) -> Any:
        return ["name", "response", *(it.name for it in self._settings(request, obj))]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        name, settings = self._detector(request, obj), self._settings(request, obj)
        fields = {"response": _response_field()}
        if obj is None:
            fields["name"] = forms.ChoiceField(label="Detector", choices=[(name, name)])
        form = SettingsForm.with_settings(settings, **fields)
        return super().get_form(request, obj, change, **kwargs | {"form": form})

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["notices"] = MONITORS[self._detector(request, context["original"])].about
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="Notices")
    def notices(self, monitor: Monitor) -> str:
        return MONITORS[monitor.name].about

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        effects = [(it.label, effect) for it, effect in _EFFECTS.items()]
        return super().changelist_view(
            request, {"unlisted": _unlisted().items(), "effects": effects, "title": "Monitors"}
        )


def _unlisted() -> dict[str, str]:
    listed = set(Monitor.objects.values_list("name", flat=True))
    return {name: spec.about for name, spec in MONITORS.items() if name not in listed}
