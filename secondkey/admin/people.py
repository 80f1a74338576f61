from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST

from core.errors import Refusal
from policies.engine.document import DEFAULT_REVIEWERS, check_group_name
from secondkey import people
from secondkey.addresses import base_url
from secondkey.admin.base import NeverDeleted, actor_of, show_once


class PersonForm(forms.ModelForm[User]):
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("name"),
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "choices"}),
        help_text="A person decides only the actions that policy sends to one of their groups.",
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
        others = User.objects.filter(is_active=True, is_superuser=True).exclude(pk=self.instance.pk)
        if not (data.get("is_active") and data.get("is_superuser")) and not others.exists():
            raise forms.ValidationError("This would leave no active admin.")
        return data


@admin.register(User)
class PersonAdmin(NeverDeleted):
    form = PersonForm
    change_form_template = "admin/person_form.html"
    fields = ["username", "email", "groups", "is_superuser", "is_active"]
    list_display = ["username", "email", "in_groups", "is_admin", "is_active", "last_login"]
    list_filter = ["groups", "is_active"]
    search_fields = ["username", "email"]
    ordering = ["username"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        return ["username"] if obj else []  # Policy versions know an owner by it.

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
        obj.save()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        people.record_person("user.changed" if change else "user.added", form.instance, actor=actor_of(request))

    def response_add(self, request: HttpRequest, obj: User, post_url_continue: str | None = None) -> HttpResponse:
        return self._invite(request, obj.pk)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self._invite))
        return [path("<int:pk>/link/", view, name="person_link"), *super().get_urls()]

    def _invite(self, request: HttpRequest, pk: int) -> HttpResponse:
        user = get_object_or_404(User, pk=pk)
        try:
            link = people.password_link(user=user, base_url=base_url(request), actor=actor_of(request))
        except Refusal as refusal:
            self.message_user(request, refusal.message, messages.ERROR)
            return redirect("admin:auth_user_change", user.pk)
        return show_once(
            self.admin_site,
            request,
            title=f"A one-time link for {user.username}",
            secret=link,
            advice="Send it to them privately. It sets their password, and works once, within three days.",
            back=reverse("admin:auth_user_changelist"),
        )


class GroupForm(forms.ModelForm[Group]):
    members = forms.ModelMultipleChoiceField(
        User.objects.order_by("username"), required=False, widget=forms.CheckboxSelectMultiple({"class": "choices"})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial = {**self.initial, "members": list(self.instance.user_set.all())}

    def clean_name(self) -> str:
        try:
            return check_group_name(self.cleaned_data["name"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


@admin.register(Group)
class GroupAdmin(NeverDeleted):
    form = GroupForm
    fields = ["name", "members"]
    list_display = ["name", "active_members"]
    ordering = ["name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Group | None = None) -> list[str]:
        return ["name"] if obj else []  # Waiting actions know a group by it.

    @admin.display(description="Active members")
    def active_members(self, group: Group) -> str:
        return ", ".join(sorted(user.username for user in group.user_set.filter(is_active=True))) or "none"

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        before, after = set(form.instance.user_set.all()), set(form.cleaned_data["members"])
        form.instance.user_set.set(after)
        for user in before ^ after:
            people.record_person("user.changed", user, actor=actor_of(request))
