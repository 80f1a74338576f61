"""Channels, people's Slack links, and the delivery log."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from audit.chains import record_administration
from audit.models import Event
from core import clock
from core.locks import Busy, write_transaction
from core.text import plural
from notifications import operations
from notifications.models import (
    FLEET_TOPICS,
    Alerts,
    Channel,
    Delivery,
    EmailChannel,
    SlackChannel,
    SlackLink,
    WebhookChannel,
)
from secondkey.admin.base import ReadOnly, actor_of, show_once
from secondkey.admin.guarded import GuardedAdmin
from secondkey.admin.notifications_forms import ChannelForm, EmailForm, SlackForm, WebhookForm
from secondkey.admin.snapshots import Snapshot
from secondkey.base.addresses import base_url

_NAME_FIELDSET: Any = (None, {"fields": ["name", "active"]})
_AUDIENCE: Any = {
    "fields": ["every_group", "groups", "alerts"],
    "description": "It is told of the actions that these groups decide.",
}
_DETAILS: Any = (
    _("What it is told"),
    {
        "fields": ["details"],
        "description": _("Unless you choose more, a message has the tool, amount, agent and link."),
    },
)
_FOR_ADMINS_ONLY = {"secret", "signing_secret", "url"}  # Some receivers put a token in their address.
_WITH_DETAILS: Any = ["name", "active", "audience", "sends_details", "last_delivery"]
_MAX_LINKED = 20


class ChannelAdmin(GuardedAdmin):
    form: type[ChannelForm]
    view_on_site = False
    change_form_template = "admin/channel_form.html"
    change_list_template = "admin/channel_list.html"
    list_display = ["name", "active", "audience", "last_delivery"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Channel]:
        return super().get_queryset(request).filter(kind=self.form.kind)

    def get_fieldsets(self, request: HttpRequest, obj: Channel | None = None) -> Any:
        fieldsets = super().get_fieldsets(request, obj)
        if self.has_change_permission(request, obj):
            return fieldsets
        return [
            (title, {"fields": [name for name in options["fields"] if name not in _FOR_ADMINS_ONLY]})
            for title, options in fieldsets
            if not set(options["fields"]) <= _FOR_ADMINS_ONLY
        ]

    def marks(self, obj: Channel) -> dict[str, str]:
        """Digests of ciphertext, which reveal nothing about a secret."""
        held = {"The secret": obj.sealed, "The signing secret": obj.encrypted_signing_secret}
        return {label: sha256(bytes(sealed)).hexdigest() for label, sealed in held.items()}

    def authors(self, obj: Channel, seen: Snapshot, events: QuerySet[Event]) -> Iterator[str]:
        return (it.actor for it in events.filter(kind__startswith="channel.") if it.data["channel"] == obj.pk)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self._test))
        return [path("<int:pk>/test/", view, name=f"{self.opts.model_name}_test"), *super().get_urls()]

    def _test(self, request: HttpRequest, pk: int) -> HttpResponse:
        assert isinstance(request.user, User)
        if (channel := self.get_queryset(request).filter(pk=pk).first()) is None:
            messages.error(request, "No test was sent: that channel has been deleted.")
            return redirect(f"admin:notifications_{self.opts.model_name}_changelist")
        try:
            if operations.send_test(channel, asked_by=request.user):
                messages.success(
                    request, "A test is in the outbox, and a worker will send it. Reload to see how it went."
                )
            else:
                messages.info(request, "Your test is still in the outbox, so no other was added.")
        except Busy as busy:
            messages.error(request, busy.message)
        return redirect(f"{reverse('admin:notifications_delivery_changelist')}?channel__id__exact={pk}")

    @admin.display(description="For")
    def audience(self, channel: Channel) -> str:
        groups = ["every group"] if channel.every_group else sorted(group.name for group in channel.groups.all())
        groups += ["all alerts and halts"] if channel.alerts == Alerts.ALL else []
        return ", ".join([*groups, *([f"the agents of {channel.owner}"] if channel.owner else [])])

    @admin.display(description=_("Details"))
    def sends_details(self, channel: Channel) -> str:
        return str(_("Sent") if channel.details else _("Withheld"))

    @admin.display(description="Last delivery")
    def last_delivery(self, channel: Channel) -> str:
        last = channel.deliveries.order_by("-created_at").first()
        if last is None:
            return "None yet"
        url = reverse("admin:notifications_delivery_change", args=[last.pk])
        when = f"{last.created_at:%Y-%m-%d %H:%M} UTC"
        return format_html('<a href="{}">{}, {}</a> {}', url, last.get_state_display(), when, last.note)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form, channel = context["adminform"].form, context["original"]
        for name in ("secret", "signing_secret"):
            if name in form.fields and request.POST.get(name) and name not in form.errors:
                form.add_error(name, "Enter it again: a secret is never sent back to the browser.")
        if channel and self.has_change_permission(request, channel):
            context["test_url"] = reverse(f"admin:{self.opts.model_name}_test", args=[channel.pk])
        if self.form is SlackForm:
            context["request_url"] = base_url(request) + reverse("slack")
        return super().render_change_form(request, context, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        request.META["made_secret"] = form.made_secret
        record_administration(
            "channel.changed" if change else "channel.added",
            actor=actor_of(request),
            channel=form.instance.pk,
            fields=form.changed_data,
            binding=form.instance.binding,
            details=form.instance.gets_details,
        )

    def response_add(self, request: HttpRequest, obj: Channel, post_url_continue: str | None = None) -> HttpResponse:
        return self._reveal(request, obj) or super().response_add(request, obj, post_url_continue)

    def response_change(self, request: HttpRequest, obj: Channel) -> HttpResponse:
        return self._reveal(request, obj) or super().response_change(request, obj)

    def _reveal(self, request: HttpRequest, channel: Channel) -> HttpResponse | None:
        if not (secret := request.META.pop("made_secret")):
            return None
        advice = "Copy it now: it cannot be shown again. The receiver checks each webhook's signature with it."
        title, back = f"The secret of {channel}", channel.get_absolute_url()
        return show_once(self.admin_site, request, title=title, secret=secret, advice=advice, back=back)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [f"{channel}, with its secrets and its deliveries" for channel in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Channel) -> None:
        channel_id = obj.pk
        super().delete_model(request, obj)
        record_administration("channel.removed", actor=actor_of(request), channel=channel_id)


@admin.register(EmailChannel)
class EmailAdmin(ChannelAdmin):
    form = EmailForm
    fieldsets = [
        _NAME_FIELDSET,
        ("Who it is for", _AUDIENCE),
        ("Addresses", {"fields": ["sender", "recipients"]}),
        (
            "Server",
            {
                "fields": ["host", "port", "security", "username", "secret"],
                "description": "If any of these changes, the password must be entered again.",
            },
        ),
    ]


@admin.register(SlackChannel)
class SlackAdmin(ChannelAdmin):
    form = SlackForm
    list_display = _WITH_DETAILS
    fieldsets = [
        _NAME_FIELDSET,
        ("Who it is for", _AUDIENCE),
        _DETAILS,
        ("Slack", {"fields": ["slack_channel", "secret", "signing_secret", "url", "proxy"]}),
    ]


@admin.register(WebhookChannel)
class WebhookAdmin(ChannelAdmin):
    form = WebhookForm
    list_display = _WITH_DETAILS
    fieldsets = [
        _NAME_FIELDSET,
        ("Who it is for", _AUDIENCE | {"fields": ["every_group", "groups", "owner", "alerts"]}),
        _DETAILS,
        ("Receiver", {"fields": ["url", "proxy", "secret"]}),
    ]


@admin.register(SlackLink)
class SlackLinkAdmin(GuardedAdmin):
    list_display = ["user", "team_id", "member_id"]
    ordering = ["user__username"]

    def has_change_permission(self, request: HttpRequest, obj: SlackLink | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: SlackLink, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        self._record("slack.linked", request, obj)

    def delete_model(self, request: HttpRequest, obj: SlackLink) -> None:
        super().delete_model(request, obj)
        self._record("slack.unlinked", request, obj)

    def _record(self, kind: str, request: HttpRequest, link: SlackLink) -> None:
        record_administration(
            kind, actor=actor_of(request), user=link.user_id, team=link.team_id, member=link.member_id
        )


@admin.register(Delivery)
class DeliveryAdmin(ReadOnly):
    actions: Any = ["send_again", "drop"]
    change_list_template = "admin/channel_list.html"
    list_display = ["created_at", "channel", "what", "outcome"]
    list_filter = ["state", "channel", "topic"]
    list_select_related = ["channel", "agent"]
    ordering = ["-created_at"]
    fields = ["created_at", "channel", "topic", "agent", "about", "state", "attempts", "due_at", "ended_at", "note"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"listed_at": clock.now().isoformat()})

    def has_resend_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    @admin.display(description="Message")
    def what(self, delivery: Delivery) -> str:
        if delivery.topic in FLEET_TOPICS:
            return plural(delivery.size, delivery.topic)
        whose = f": {plural(delivery.size, 'action')} of {delivery.agent}" if delivery.agent else ""
        return delivery.get_topic_display() + whose

    @admin.display(description="Outcome")
    def outcome(self, delivery: Delivery) -> str:
        attempts = f", after {plural(delivery.attempts, 'attempt')}" if delivery.attempts else ""
        return f"{delivery.get_state_display()}{attempts}. {delivery.note}"

    @admin.display(description="About")
    def about(self, delivery: Delivery) -> str:
        topic, items = delivery.topic, delivery.parameters.get("items", [])
        linked = [(f"/actions/{it}/", it) for it in delivery.action_ids[:_MAX_LINKED]]
        linked += [(f"/{topic}s/{it['id']}/", f"{topic} {it['id']}") for it in items[:_MAX_LINKED]]
        more = f"and {delivery.size - len(linked):,} more" if delivery.size > len(linked) else ""
        return format_html("{}{}", format_html_join("", '<a href="{}">{}</a><br>', linked), more)

    def action_checkbox(self, obj: Delivery) -> SafeString:
        """With the state that the row shows, and never restored by the browser onto another row."""
        return format_html(
            '<input type="checkbox" name="{}" value="{}" class="action-select" aria-label="Select {}" '
            'autocomplete="off"><input type="hidden" name="seen-{}" value="{}">',
            *(ACTION_CHECKBOX_NAME, obj.pk, obj, obj.pk, _progress(obj)),
        )

    @admin.action(description="Try again now", permissions=["resend"])
    def send_again(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        _act_on(request, deliveries, operations.send_again, "{} will be tried again.", "sent, or due now")

    @admin.action(description="Drop, and stop warning", permissions=["resend"])
    def drop(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        _act_on(request, deliveries, operations.drop, "Dropped {}.", "sent or dropped")


def _progress(delivery: Delivery) -> str:
    return f"{delivery.state} {delivery.attempts}"


def _act_on(
    request: HttpRequest, chosen: QuerySet[Delivery], act: Callable[[QuerySet[Delivery]], int], done: str, already: str
) -> None:
    """Leaves out the rows that have changed since the list was loaded, and those that "select all" never counted."""
    with suppress(ValidationError):
        chosen = chosen.filter(created_at__lte=request.POST.get("listed_at") or clock.now())
    seen = {pk: request.POST.get(f"seen-{pk}") for pk in request.POST.getlist(ACTION_CHECKBOX_NAME)}
    try:
        with write_transaction():
            shown = Delivery.objects.filter(pk__in=list(seen)).select_for_update()
            changed = [it.pk for it in shown if seen.get(str(it.pk)) not in (None, _progress(it))]
            count = act(chosen.exclude(pk__in=changed))
    except Busy as busy:
        messages.error(request, busy.message)
        return
    if count:
        messages.success(request, done.format(plural(count, "message")))
    elif not changed:
        messages.info(request, f"Nothing was done: what you chose is already {already}.")
    if changed:
        messages.warning(
            request, f"Left {plural(len(changed), 'message')} alone that changed after you opened the list."
        )
