from collections.abc import Callable, Iterator
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from audit import actors
from audit.models import Event
from core.errors import Refusal
from core.locks import lock, write_transaction
from policies.engine.document import AUDITORS, DEFAULT_REVIEWERS, check_group_name
from secondkey.admin.base import NeverDeleted, actor_of, show_once
from secondkey.admin.guarded import GuardedAdmin
from secondkey.admin.snapshots import Snapshot
from secondkey.base.addresses import base_url
from secondkey.maintenance import people
from secondkey.signin import factors
from secondkey.signin.second_factor import gave_confirmed_factor, gave_factor, is_fresh, url_with_next


def _changers_of(user_ids: set[str], events: QuerySet[Event]) -> Iterator[str]:
    for event in events.filter(kind__in=["user.added", "user.changed"]):
        if str(event.data["user"]) in user_ids:
            yield "the identity provider" if event.actor == actors.SYSTEM else event.actor


def _factor_ids(user: User) -> str:
    return ",".join(str(factor.pk) for factor in factors.devices_of(user))


class PersonForm(forms.ModelForm[User]):
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("name"),
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "choices"}),
        help_text="A person decides only the actions that policy sends to one of their groups. "
        f"A member of {AUDITORS} reads everything and changes nothing.",
    )
    is_superuser = forms.BooleanField(
        label="Admin", required=False, help_text="May change everything on these pages. It gives no right to review."
    )
    is_active = forms.BooleanField(
        label="Active",
        required=False,
        initial=True,
        help_text="Clear this when a person leaves. Their approvals stop counting for whatever has not yet run.",
    )

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=name).exists():
            raise forms.ValidationError("There is already a user with this name.")
        return name

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        audits = any(group.name == AUDITORS for group in data.get("groups", []))
        administers = data.get("is_active") and data.get("is_superuser") and not audits
        if not administers and not people.active_admins().exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError("This would leave no active admin.")
        return data


@admin.register(User)
class PersonAdmin(NeverDeleted, GuardedAdmin):
    form = PersonForm
    change_form_template = "admin/person_form.html"
    fields = ["username", "email", "groups", "is_superuser", "is_active"]
    list_display = ["username", "email", "in_groups", "is_admin", "is_active", "second_factor", "last_login"]
    list_filter = ["groups", "is_active"]
    search_fields = ["username", "email"]
    ordering = ["username"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        if obj is None:
            return []
        # Policy versions know an owner by the name.
        return ["username", "signs_in_with", *(["groups"] if people.is_from_provider(obj) else [])]

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        return [*self.fields, *(["signs_in_with"] if obj else [])]

    def marks(self, obj: User) -> dict[str, str]:
        return {"The list of their groups": self.in_groups(obj)} if people.is_from_provider(obj) else {}

    def authors(self, obj: User, seen: Snapshot, events: QuerySet[Event]) -> Iterator[str]:
        return _changers_of({str(obj.pk)}, events)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if user := context["original"]:
            context |= {"is_enrolled": factors.is_enrolled(user), "is_from_provider": people.is_from_provider(user)}
            context["factor_ids"] = _factor_ids(user)
            context["waiting_factors"] = factors.is_unconfirmed(user) and factors.describe(user)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="Signs in with")
    def signs_in_with(self, user: User) -> str:
        first = "The identity provider, which sets their groups" if people.is_from_provider(user) else "A password"
        held = set(factors.held_by(user).values_list("type", flat=True))
        names = {factors.PASSKEY: "a passkey", factors.APP: "an authenticator app"}
        second = " or ".join(name for kind, name in names.items() if kind in held)
        return f"{first}, then {second}" if second else f"{first}, and no second factor"

    @admin.display(description=gettext_lazy("Second factor"))
    def second_factor(self, user: User) -> str:
        if not factors.is_enrolled(user):
            return gettext("none")
        return gettext("confirmed") if factors.is_confirmed(user) else gettext("waiting to be confirmed")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"groups": Group.objects.filter(name=DEFAULT_REVIEWERS)}

    @admin.display(description="Groups")
    def in_groups(self, user: User) -> str:
        return ", ".join(sorted(group.name for group in user.groups.all())) or "none"

    @admin.display(description="Admin", boolean=True)
    def is_admin(self, user: User) -> bool:
        return user.is_superuser

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = obj.is_superuser
        if not change:
            obj.set_unusable_password()
        # Signing in and setting a password take no lock, so their columns are left alone.
        obj.save(update_fields=["email", "is_superuser", "is_staff", "is_active"] if change else None)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        people.record_person("user.changed" if change else "user.added", form.instance, actor=actor_of(request))

    def response_add(self, request: HttpRequest, obj: User, post_url_continue: str | None = None) -> HttpResponse:
        return self._invite(request, obj.pk)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self._invite))
        reset = self.admin_site.admin_view(require_POST(self._reset_factors))
        confirm = self.admin_site.admin_view(require_POST(self._confirm_factors))
        return [
            path("<int:pk>/confirm-factors/", confirm, name="person_confirm_factors"),
            path("<int:pk>/link/", view, name="person_link"),
            path("<int:pk>/reset-factors/", reset, name="person_reset_factors"),
            *super().get_urls(),
        ]

    def _confirm_factors(self, request: HttpRequest, pk: int) -> HttpResponse:
        assert isinstance(request.user, User)
        user, back = get_object_or_404(User, pk=pk), reverse("admin:auth_user_change", args=[pk])
        # Otherwise an admin's password would be enough to confirm the factor that it had just added.
        if not factors.is_confirmed(request.user):
            text = gettext(
                "Nothing was confirmed: you need a confirmed second factor of your own. Ask an admin who has one, "
                "or run this on the server: secondkey user confirm-factors %(name)s"
            )
            self.message_user(request, text % {"name": user.username}, messages.ERROR)
            return redirect(back)
        if not is_fresh(request):
            self.message_user(request, gettext("Nothing was confirmed yet. Press the button again."), messages.WARNING)
            return redirect(url_with_next("confirm", back))
        self._change_factors(
            request,
            user,
            factors.confirm,
            done=gettext("The second factors of %(name)s now count.") % {"name": user.username},
            stale=gettext("Nothing was confirmed: their second factors changed after you opened the page."),
        )
        return redirect(back)

    def _reset_factors(self, request: HttpRequest, pk: int) -> HttpResponse:
        assert isinstance(request.user, User)
        user, back = get_object_or_404(User, pk=pk), reverse("admin:auth_user_change", args=[pk])
        # Otherwise an old session of an admin could remove the factor that it cannot give.
        if factors.is_enrolled(request.user) and not gave_factor(request, lately=True):
            self.message_user(request, "Nothing was reset yet. Press the button again.", messages.WARNING)
            return redirect(url_with_next("confirm", back))
        self._change_factors(
            request,
            user,
            factors.reset,
            done=f"{user.username} has no second factor now, and is signed out everywhere.",
            stale="Nothing was reset: their second factors changed after you opened the page.",
        )
        return redirect(back)

    def _change_factors(
        self, request: HttpRequest, user: User, change: Callable[..., None], *, done: str, stale: str
    ) -> None:
        try:
            with write_transaction():
                lock(administration=True)
                if (held := _factor_ids(user)) and request.POST.get("factor_ids", held) != held:
                    raise Refusal(stale)
                change(user=user, actor=actor_of(request))
            self.message_user(request, done)
        except Refusal as refusal:
            self.message_user(request, refusal.message, messages.ERROR)

    def _invite(self, request: HttpRequest, pk: int) -> HttpResponse:
        user, has_given_factor = get_object_or_404(User, pk=pk), gave_confirmed_factor(request, lately=False)
        try:
            link = people.password_link(
                user=user, base_url=base_url(request), actor=actor_of(request), gave_factor=has_given_factor
            )
        except Refusal as refusal:
            self.message_user(request, refusal.message, messages.ERROR)
            return redirect("admin:auth_user_change", user.pk)
        return show_once(
            self.admin_site,
            request,
            title=f"A one-time link for {user.username}",
            secret=link,
            advice=" ".join(_advice_on_link(user)),
            back=reverse("admin:auth_user_changelist"),
        )


def _advice_on_link(user: User) -> Iterator[str]:
    yield gettext("Send it to them privately. It sets their password, and works once, within three days.")
    yield gettext("Any earlier link has stopped working.")
    if factors.is_unconfirmed(user):
        yield gettext(
            "They will be asked for a second factor that nobody has confirmed. If someone else added it, reset it."
        )
    elif not factors.is_enrolled(user) and not people.link_vouches(user):
        yield gettext("A second factor that they add will need confirming, since you have not given a confirmed one.")


class GroupForm(forms.ModelForm[Group]):
    members = forms.ModelMultipleChoiceField(
        User.objects.order_by("username"), required=False, widget=forms.CheckboxSelectMultiple({"class": "choices"})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial = {**self.initial, "members": self.instance.user_set.all()}

    def clean_name(self) -> str:
        try:
            return check_group_name(self.cleaned_data["name"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def clean_members(self) -> QuerySet[User]:
        members: QuerySet[User] = self.cleaned_data["members"]
        is_auditors = self.cleaned_data.get("name", self.instance.name) == AUDITORS
        if is_auditors and not User.objects.filter(is_active=True, is_superuser=True).exclude(pk__in=members).exists():
            raise forms.ValidationError("An auditor changes nothing, so this would leave no active admin.")
        return members


@admin.register(Group)
class GroupAdmin(NeverDeleted, GuardedAdmin):
    form = GroupForm
    fields = ["name", "members"]
    list_display = ["name", "active_members"]
    ordering = ["name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Group | None = None) -> list[str]:
        return ["name"] if obj else []  # Waiting actions know a group by it.

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> Any:
        return self.fields if self.has_change_permission(request, obj) else self.list_display

    def authors(self, obj: Group, seen: Snapshot, events: QuerySet[Event]) -> Iterator[str]:
        members = {str(pk) for pk in obj.user_set.values_list("pk", flat=True)}
        return _changers_of(members ^ set(seen.fields["members"]), events)

    @admin.display(description="Active members")
    def active_members(self, group: Group) -> str:
        return ", ".join(sorted(user.username for user in group.user_set.filter(is_active=True))) or "none"

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        before, after = set(form.instance.user_set.all()), set(form.cleaned_data["members"])
        form.instance.user_set.set(after)
        for user in before ^ after:
            people.record_person("user.changed", user, actor=actor_of(request))
