"""The pages on which people manage their own second factors, and give one again."""

import base64
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

from allauth.account.forms import ReauthenticateForm
from allauth.account.utils import get_next_redirect_url
from allauth.mfa.adapter import get_adapter
from allauth.mfa.models import Authenticator
from allauth.mfa.webauthn.views import AddWebAuthnView, ReauthenticateWebAuthnView
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from core import clock
from core.errors import Refusal
from core.locks import lock, write_transaction
from secondkey.base.forms import secret_pages
from secondkey.maintenance.people import is_from_provider
from secondkey.signin import auth_state, factors, limits
from secondkey.signin.access import ConsoleRequest
from secondkey.signin.forms import CodeForm, NewAppForm, NewPasskeyForm, PasskeyForm
from secondkey.signin.second_factor import may_change_factors, url_with_next

_View = Callable[..., HttpResponse]
_NEW_SECRET = "new_totp_secret"


def _signed_in_view(view: _View) -> _View:
    return never_cache(login_required(view))


def _changes_factors(view: _View) -> _View:
    @wraps(view)
    def guarded(request: ConsoleRequest, **arguments: Any) -> HttpResponse:
        if not may_change_factors(request):
            if request.method == "POST":
                messages.error(
                    request, gettext("Nothing was changed. Confirm that it is you, and then press it again.")
                )
            return redirect(url_with_next("confirm", request.get_full_path()))
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return _to_overview(request)

    return _signed_in_view(guarded)


@contextmanager
def _factor_transaction(request: ConsoleRequest) -> Iterator[None]:
    """Checks again under the lock, or a password could add a factor beside a first one that came an instant earlier."""
    with write_transaction():
        lock(administration=True)
        if not may_change_factors(request):
            raise Refusal(gettext("Nothing was changed. Confirm that it is you, and then press it again."))
        yield


@_signed_in_view
def overview(request: ConsoleRequest) -> HttpResponse:
    held = factors.held_by(request.user)
    codes = held.filter(type=factors.CODES).first()
    return _page(
        request,
        "overview",
        app=held.filter(type=factors.APP).first(),
        passkeys=held.filter(type=factors.PASSKEY),
        codes_left=len(codes.wrap().get_unused_codes()) if codes else 0,
        is_enrolled=factors.is_enrolled(request.user),
        is_invited=auth_state.is_invited(request),
        is_waiting=factors.is_unconfirmed(request.user),
    )


@_signed_in_view
def confirm(request: ConsoleRequest) -> HttpResponse:
    return _confirm_factor(request) if factors.is_enrolled(request.user) else _confirm_password(request)


def _confirm_factor(request: ConsoleRequest) -> HttpResponse:
    posted = _posted(request)
    is_passkey = "credential" in request.POST
    code = CodeForm(None if is_passkey else posted, user=request.user)
    passkey = PasskeyForm(posted if is_passkey else None, user=request.user)
    form = passkey if is_passkey else code
    if form.is_valid():
        form.save()
        return _redirect_to_next(request)
    challenge = ReauthenticateWebAuthnView()  # It makes the challenge that a passkey signs.
    challenge.setup(request)
    options = challenge.get_context_data()["js_data"]
    return _page(request, "confirm", form=code, webauthn_form=passkey, js_data=options)


@limits.limit_password_checks
def _confirm_password(request: ConsoleRequest) -> HttpResponse:
    form = ReauthenticateForm(_posted(request), user=request.user)
    if form.is_valid():
        auth_state.record_sign_in(request, request.user, at=clock.now().timestamp())
        return _redirect_to_next(request)
    return _page(request, "confirm_password", form=form, is_from_provider=is_from_provider(request.user))


@_changes_factors
def add_app(request: ConsoleRequest, replacing: bool = False) -> HttpResponse:
    user, adapter = request.user, get_adapter()
    if not replacing and factors.held_by(user).filter(type=factors.APP).exists():
        raise Refusal(gettext("You already have an authenticator app. To use another, choose Replace."))
    if _NEW_SECRET not in request.session:
        request.session[_NEW_SECRET] = adapter.encrypt(base64.b32encode(secrets.token_bytes(20)).decode())
    secret = adapter.decrypt(request.session[_NEW_SECRET])
    form = NewAppForm(_posted(request), app=factors.new_app(user, secret))
    if form.is_valid():
        del request.session[_NEW_SECRET]
        return _add(request, partial(factors.add_app, secret=secret))
    picture = base64.b64encode(adapter.build_totp_svg(adapter.build_totp_url(user, secret)).encode()).decode()
    return _page(request, "add_app", form=form, secret=secret, picture=picture, replacing=replacing)


class _AddPasskey(AddWebAuthnView):  # type: ignore[misc]
    form_class, initial, template_name = NewPasskeyForm, {"name": "Passkey"}, "mfa/add_passkey.html"

    def form_valid(self, form: NewPasskeyForm) -> HttpResponse:
        return _add(self.request, partial(factors.add, store=partial(super().form_valid, form)))

    def get_success_url(self) -> str:
        return reverse("factors")


add_passkey = _changes_factors(_AddPasskey.as_view())


def _add(request: ConsoleRequest, adding: Callable[..., Authenticator]) -> HttpResponse:
    with _factor_transaction(request):
        has_codes = factors.held_by(request.user).filter(type=factors.CODES).exists()
        auth_state.record_factor(request, adding(user=request.user, invited=auth_state.is_invited(request)))
        if not has_codes:
            return _to_new_codes(request)
    messages.success(request, gettext("The second factor was added."))
    return _to_overview(request)


def _to_new_codes(request: ConsoleRequest) -> HttpResponse:
    with _factor_transaction(request):  # The old codes stay unless the new ones can be shown.
        codes = factors.renew_codes(user=request.user)
        page = _page(request, "codes", codes=codes, is_waiting=factors.is_unconfirmed(request.user))
        return secret_pages.redirect_to(request, page, name="recovery-codes")


@_changes_factors
def renew_codes(request: ConsoleRequest) -> HttpResponse:
    if request.method == "POST":
        return _to_new_codes(request)
    return _page(request, "renew_codes")


@_changes_factors
def remove(request: ConsoleRequest, pk: int) -> HttpResponse:
    removable = factors.devices_of(request.user)
    if not Authenticator.objects.filter(pk=pk).exists():
        messages.info(request, gettext("That second factor was already removed."))
        return _to_overview(request)
    factor = get_object_or_404(removable, pk=pk)
    if request.method == "POST":
        with _factor_transaction(request):
            factors.remove(user=request.user, factor=factor)
        messages.success(request, gettext("The second factor was removed."))
        return _to_overview(request)
    return _page(request, "remove", factor=factor, is_last=removable.count() == 1)


def _posted(request: ConsoleRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _next_path(request: ConsoleRequest) -> str:
    """Only a path: `redirect` would take a bare word for the name of a view."""
    back = get_next_redirect_url(request) or ""
    return back if back.startswith("/") else ""


def _redirect_to_next(request: ConsoleRequest) -> HttpResponse:
    return redirect(_next_path(request) or reverse("queue"))


def _to_overview(request: ConsoleRequest) -> HttpResponse:
    return redirect(url_with_next("factors", _next_path(request)))


def _page(request: ConsoleRequest, template: str, **context: Any) -> HttpResponse:
    return render(request, f"mfa/{template}.html", {"back": _next_path(request), **context})
