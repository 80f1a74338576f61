"""Signing in, and setting a password from a one-time link."""

from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.utils import perform_login
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.contrib.auth.views import INTERNAL_RESET_SESSION_TOKEN, PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from core import clock
from core.locks import lock, write_transaction
from secondkey.maintenance import people
from secondkey.signin import auth_state, factors, limits

_AUTH_HASH_AT_START = "sign_in_began_with"


class _WrongPassword(Exception):
    pass


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        with suppress(_WrongPassword), limits.attempt(request, limits.wrong_passwords(credentials.get("username", ""))):
            if user := super().authenticate(request, **credentials):
                return user
            raise _WrongPassword
        return None

    def pre_login(self, request: HttpRequest, user: User, **details: Any) -> Any:
        request.session[_AUTH_HASH_AT_START] = user.get_session_auth_hash()
        return super().pre_login(request, user, **details)

    def login(self, request: HttpRequest, user: User) -> None:
        """A new password also ends a sign-in that began with the old one, and still waited for its second factor."""
        if request.session.pop(_AUTH_HASH_AT_START, None) != user.get_session_auth_hash():
            logout(request)
            raise ImmediateHttpResponse(redirect("account_login"))
        super().login(request, user)

    def get_reauthentication_methods(self, user: User) -> list[Any]:
        """allauth's pages for that are not routed."""
        return []

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        people.save_password(user=user, event="user.password-changed")

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("queue")

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kwargs: Any
    ) -> None:
        if not (message_template.startswith("mfa/") or message_template.endswith(("logged_in.txt", "logged_out.txt"))):
            super().add_message(request, level, message_template, *args, **kwargs)


class Invitation(PasswordResetConfirmView):
    """Opening the link changes nothing, so a link preview cannot use it up."""

    template_name = "account/invitation.html"
    token_generator = people.link_tokens

    def get_user(self, uidb64: str) -> Any:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {"offers_factor": self.validlink and self._offers_factor()}

    def _offers_factor(self) -> bool:
        """The link confirms only a first factor. One that is already there may have been added by a thief."""
        assert self.user
        return people.link_vouches(self.user) and not factors.is_enrolled(self.user)

    def form_valid(self, form: Any) -> HttpResponse:
        request, user = self.request, form.save(commit=False)
        with write_transaction():
            lock(administration=True)
            token = request.session[INTERNAL_RESET_SESSION_TOKEN]
            if not self.token_generator.check_token(self.get_user(self.kwargs["uidb64"]), token):
                return redirect(request.path)
            invited = self._offers_factor()
            people.save_password(user=user, event="user.password-set")
            limits.clear(user)
        logout(request)
        auth_state.record_sign_in(request, user, at=clock.now().timestamp(), invited=invited)
        next_url = reverse("factors" if "add_factor" in request.POST else "queue")
        # This asks for the second factor of a person who has one.
        signed_in: HttpResponse = perform_login(request, user, redirect_url=next_url)
        return signed_in


@login_required
def no_password(request: HttpRequest) -> HttpResponse:
    """A password set here would still work after the identity provider had disabled its owner."""
    return render(request, "account/password_set.html")
