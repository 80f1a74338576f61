from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.html import escape, format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from approvals.reports.connector_health import failing_connectors
from audit.models import Event
from connectors import jobs, vault
from connectors.kinds import kind_named, kind_names
from connectors.kinds.base import ConnectorSpec
from connectors.models import Connector, Credential, Errand, JobKind
from core.errors import Refusal
from core.spec import Problem
from secondkey.admin import credentials, upstream
from secondkey.admin.base import actor_of, page
from secondkey.admin.fields import zone_choices
from secondkey.admin.kind_fields import SettingsForm, settings_of
from secondkey.admin.policy import PolicyAdmin, PolicyNotSaved
from secondkey.admin.snapshots import Snapshot
from secondkey.console.templatetags.admin_links import admin_url
from secondkey.signin.access import may_act

_CERTIFICATE = "secondkey.certificate"


def usable_kinds() -> dict[str, type[ConnectorSpec]]:
    """Skips a kind whose package is broken, so that these pages still work."""
    kinds = {}
    for name in kind_names():
        with suppress(ValueError):
            kinds[name] = kind_named(name)
    return kinds


class ConnectorForm(SettingsForm):
    zone = forms.ChoiceField(
        choices=zone_choices, help_text="Agents of another zone reach it only if this zone accepts theirs."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ("break_after", "break_for"):
            self.fields[name].required = False

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name in ("break_after", "break_for"):
            if data.get(name) in (None, ""):
                data[name] = getattr(Connector(), name)
        return data


def _form_for(name: str) -> type[SettingsForm]:
    kind = kind_named(name)
    settings = list(settings_of(kind, skipped=vault.COMMON_KEYS))
    return ConnectorForm.with_settings(
        settings,
        kind=forms.ChoiceField(choices=[(name, name)], initial=name, help_text=escape(kind.about)),
        **credentials.fields_for(kind),
    )


@admin.register(Connector)
class ConnectorAdmin(PolicyAdmin):
    section = "connectors"
    locks = {"policy": True, "administration": True}  # A credential is set under the second alone.
    form = ConnectorForm
    change_form_template = "admin/connector_form.html"
    change_list_template = "admin/openapi/list.html"
    list_display = ["name", "kind", "zone", "address", "credential_state", "health"]
    readonly_fields = ["credential_state"]

    def _kind(self, request: HttpRequest, obj: Connector | None) -> str:
        asked = obj.kind if obj else request.POST.get("kind") or request.GET.get("kind")
        return asked if asked and asked in usable_kinds() else "http"

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **kwargs | {"form": _form_for(self._kind(request, obj))})

    def get_fieldsets(self, request: HttpRequest, obj: Connector | None = None) -> Any:
        kind = self._kind(request, obj)
        own = [it.name for it in _form_for(kind).own_settings]
        caution = "Changing where it connects or how it signs in cancels open actions, and needs the credential again."
        return [
            (None, {"fields": ["name", "kind", "zone", "timeout"]}),
            ("Destination", {"fields": own, "description": caution if obj else ""}),
            ("Credential", {"fields": ["credential_state", *credentials.fields_for(kind_named(kind))]}),
            ("When it is slow or failing", {"fields": ["max_concurrent", "break_after", "break_for"]}),
        ]

    def marks(self, obj: Connector) -> dict[str, str]:
        set_at = (
            Credential.objects.filter(connector=obj).order_by("updated_at").values_list("updated_at", flat=True).last()
        )
        return {"The credential": str(set_at)}

    def authors(self, obj: Connector, seen: Snapshot, events: QuerySet[Event]) -> Iterator[str]:
        yield from super().authors(obj, seen, events)
        yield from (
            event.actor for event in events.filter(kind="credential.set") if event.data["connector"] == obj.name
        )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<int:connector_id>/test/", view(require_POST(self.ask_for_test)), name="connector_test"),
            path("<int:connector_id>/test/<int:job_id>/", view(self.show_test), name="connector_tested"),
            path("<int:connector_id>/tools/", view(upstream.show), name="connector_tools"),
            *super().get_urls(),
        ]

    def ask_for_test(self, request: HttpRequest, connector_id: int) -> HttpResponse:
        if (connector := Connector.objects.filter(pk=connector_id).first()) is None:
            messages.error(request, "Nothing was tested: that connector has been deleted.")
            return redirect("admin:connectors_connector_changelist")
        try:
            job, is_new = jobs.submit_once(connector=connector, task=JobKind.TEST, actor=actor_of(request))
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return redirect("admin:connectors_connector_change", connector_id)
        messages.info(request, "The test has begun." if is_new else "A test is under way, so no other was begun.")
        return redirect("admin:connector_tested", connector_id, job.pk)

    def show_test(self, request: HttpRequest, connector_id: int, job_id: int) -> HttpResponse:
        job = jobs.refresh(get_object_or_404(Errand, pk=job_id, connector=connector_id, task=JobKind.TEST))
        response = page(request, "connector_test", title=f"Connection test of {job.connector}", job=job)
        if job.ended_at is None:
            response["Refresh"] = "1"
        return response

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing, failing = super().get_changelist_instance(request), {it.connector: it for it in failing_connectors()}
        for connector in listing.result_list:
            connector.failure = failing.get(connector.name)
        return listing

    @admin.display(description="Address")
    def address(self, connector: Connector) -> str:
        keys = ("base_url", "url", "host", "program")
        return next((str(connector.settings[key]) for key in keys if key in connector.settings), "")

    @admin.display(description="State")
    def health(self, connector: Connector) -> str:
        spec = vault.spec_of(connector)
        if problem := next(spec.check_settings(), None):
            link = admin_url("connectors", connector.name)
            return format_html(
                '{} {} <a href="{}">{}</a>', _("Refusing calls."), problem.message, link, _("Correct it")
            )
        if failure := getattr(connector, "failure", None):
            text = 'Failing, with {} held. {} <a href="{}">Check and test it</a>'
            return format_html(text, failure.held, failure.error, admin_url("connectors", connector.name))
        if part := next(iter(vault.credential_faults(spec)), None):
            link = admin_url("connectors", connector.name, part.value)
            return format_html('<a href="{}">Needs its {}</a>', link, part.label)
        return "Taking calls"

    @admin.display(description="Credential")
    def credential_state(self, connector: Connector) -> str:
        stored = Connector.objects.filter(pk=connector.pk).first()
        return "Not set" if stored is None else credentials.state_of(vault.spec_of(stored))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Opening a key can be slow, so it is done before the policy is locked.
        try:
            request.META[_CERTIFICATE] = credentials.uploaded_certificate(request) if may_act(request.user) else None
        except Refusal as refusal:
            request.META[_CERTIFICATE] = refusal
        return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Connector, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        entered: dict[str, Any] = {"secret": form.cleaned_data["secret"], "certificate": request.META[_CERTIFICATE]}
        for field in filter(entered.get, entered):
            try:
                if isinstance(entered[field], Refusal):
                    raise entered[field]
                vault.set_credential(connector=obj, actor=actor_of(request), **{field: entered[field]})
            except ValidationError:
                pass  # The check of the whole policy comes next, and names the field.
            except Refusal as refusal:
                raise PolicyNotSaved([Problem((*self.item_key(obj), field), refusal.message)]) from None

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context |= {
            "kinds": [(name, kind.about) for name, kind in usable_kinds().items()],
            "kind": self._kind(request, context["original"]),
        }
        response = super().render_change_form(request, context, *args, **kwargs)
        credentials.ask_again(request, context["adminform"].form)  # It is not rendered yet, and has every other error.
        return response

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, _permissions_needed, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, set(), protected
