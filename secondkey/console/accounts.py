"""Signing in, and setting a password from a one-time link."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.internal.flows.login import record_authentication
from allauth.account.utils import perform_login
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse, reverse_lazy

from audit import actors
from audit.chains import record_administration
from core.locks import writing
from secondkey.people import link_tokens


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("queue")

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kwargs: Any
    ) -> None:
        if not message_template.endswith(("logged_in.txt", "logged_out.txt")):
            super().add_message(request, level, message_template, *args, **kwargs)


class Invitation(PasswordResetConfirmView):
    """Opening the link changes nothing, so a link preview cannot use it up."""

    template_name = "account/invitation.html"
    success_url = reverse_lazy("queue")
    token_generator = link_tokens

    def get_user(self, uidb64: str) -> Any:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def form_valid(self, form: Any) -> HttpResponse:
        with writing():
            super().form_valid(form)
            record_administration("user.password-set", actor=actors.person(form.user), user=form.user.pk)
        logout(self.request)
        record_authentication(self.request, form.user, "password")
        # This asks for the second factor of a person who has one.
        signed_in: HttpResponse = perform_login(self.request, form.user)
        return signed_in


@login_required
def no_password(request: HttpRequest) -> HttpResponse:
    """A password set here would still work after the identity provider had shut its owner out."""
    return render(request, "account/password_set.html")
