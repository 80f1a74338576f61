from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents import keys
from agents.models import Agent, Key
from approvals.lifecycle.halting import revoke_key
from approvals.models import OPEN, Action
from core import clock
from core.errors import Refusal
from core.text import plural
from secondkey.admin.base import NeverDeleted, actor_of, show_once
from secondkey.admin.guarded import GuardedAdmin

_GRACE = timedelta(hours=1)
_VERBS = ("rotate", "revoke", "confirm")


class NewKeyForm(forms.ModelForm[Key]):
    agent = forms.ModelChoiceField(Agent.objects.filter(active=True))


@admin.register(Key)
class KeyAdmin(NeverDeleted, GuardedAdmin):
    locks = {"policy": True}  # Making a key takes its agent's lock, which comes before the administration chain's.
    form = NewKeyForm
    change_form_template = "admin/key_form.html"
    list_display = ["prefix", "agent", "state", "created_at", "last_used_at"]
    list_filter = ["agent"]
    readonly_fields = ["state"]
    search_fields = ["prefix"]

    def has_change_permission(self, request: HttpRequest, obj: Key | None = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: Key | None = None) -> Any:
        return [*self.list_display, "expires_at", "revoked_at"] if obj else ["agent"]

    @admin.display(description="State")
    def state(self, key: Key) -> str:
        return key.state(clock.now())

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Key:
        form.save(commit=False)
        key, request.META["new_key"] = keys.create_key(agent=form.cleaned_data["agent"], actor=actor_of(request))
        return key

    def response_add(self, request: HttpRequest, obj: Key, post_url_continue: str | None = None) -> HttpResponse:
        return self._reveal(request, obj, request.META.pop("new_key"))

    def _reveal(self, request: HttpRequest, key: Key, secret: str, note: str = "") -> HttpResponse:
        return show_once(
            self.admin_site,
            request,
            title=f"A new key for {key.agent.name}",
            secret=secret,
            advice=f"Copy it now: only its hash is stored. The agent sends it as a bearer token. {note}",
            back=reverse("admin:agents_agent_change", args=[key.agent_id]),
        )

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if key := context["original"]:
            open_actions = Action.objects.filter(agent=key.agent, key=key, status__in=OPEN).count()
            context |= {"state": self.state(key), "open_actions": plural(open_actions, "open action")}
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self._act))
        return [
            *(path(f"<int:pk>/{verb}/", view, {"verb": verb}, name=f"key_{verb}") for verb in _VERBS),
            *super().get_urls(),
        ]

    def _act(self, request: HttpRequest, pk: int, verb: str) -> HttpResponse:
        key = get_object_or_404(Key, pk=pk)
        try:
            if verb == "rotate":
                successor, secret = keys.rotate_key(key=key, grace=_GRACE, actor=actor_of(request))
                return self._reveal(request, successor, secret, f"The old key, {key}, works for one more hour.")
            if verb == "confirm":
                confirm(request, [key])
            else:
                revoke(request, key)
        except Refusal as refusal:
            self.message_user(request, refusal.message, messages.ERROR)
        return redirect("admin:agents_key_change", key.pk)


def confirm(request: HttpRequest, chosen: Iterable[Key]) -> None:
    if confirmed := keys.confirm_keys(keys=chosen, actor=actor_of(request)):
        messages.success(request, _("Confirmed: %(keys)s.") % {"keys": ", ".join(map(str, confirmed))})
    else:
        messages.info(request, _("Nothing was done: that was already confirmed."))


def revoke(request: HttpRequest, key: Key) -> None:
    """Never refused for a change since the page was loaded: the key may have leaked."""
    cancelled = revoke_key(key=key, actor=actor_of(request))
    if key.revoked_at and not cancelled:
        messages.info(request, f"Key {key} was already revoked, so nothing was done.")
        return
    messages.success(request, f"Key {key} is revoked. Cancelled {plural(cancelled, 'open action')}.")
    if key.expires_at and request.POST.get("state") == "active":
        messages.warning(request, "It was rotated after you opened the page. The new key was not revoked with it.")
