"""The pages on which people manage their own second factors, and give one again."""

import base64
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.forms import ReauthenticateForm
from allauth.account.internal.flows.login import record_authentication
from allauth.account.utils import get_next_redirect_url
from allauth.core import ratelimit
from allauth.mfa.adapter import get_adapter
from allauth.mfa.base.internal.flows import post_authentication
from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal.auth import generate_totp_secret
from allauth.mfa.webauthn.forms import AuthenticateWebAuthnForm
from allauth.mfa.webauthn.internal.auth import begin_authentication, begin_registration
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from core.errors import Refusal
from core.locks import writing
from secondkey.console.access import ConsoleRequest
from secondkey.console.second_factor import is_enrolled, leading_back, may_change_factors
from secondkey.forms import secret_pages
from secondkey.people import is_from_provider
from secondkey.signin import factors
from secondkey.signin.forms import CodeForm, NewAppForm, NewPasskeyForm

_View = Callable[..., HttpResponse]
_UNCONFIRMED_SECRET = "unconfirmed_totp_secret"


def _personal(view: _View) -> _View:
    return never_cache(login_required(view))


def _changes_factors(view: _View) -> _View:
    @wraps(view)
    def guarded(request: ConsoleRequest, **arguments: Any) -> HttpResponse:
        if not may_change_factors(request):
            if request.method == "POST":
                messages.error(
                    request, gettext("Nothing was changed. Confirm that it is you, and then press it again.")
                )
            return redirect(leading_back("confirm", request.get_full_path()))
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return _to_overview(request)

    return _personal(guarded)


@_personal
def overview(request: ConsoleRequest) -> HttpResponse:
    held = factors.held_by(request.user)
    codes = held.filter(type=factors.CODES).first()
    return _page(
        request,
        "overview",
        app=held.filter(type=factors.APP).first(),
        passkeys=held.filter(type=factors.PASSKEY),
        codes_left=len(codes.wrap().get_unused_codes()) if codes else 0,
        is_enrolled=is_enrolled(request.user),
    )


@_personal
def confirm(request: ConsoleRequest) -> HttpResponse:
    return _confirm_factor(request) if is_enrolled(request.user) else _confirm_password(request)


def _confirm_factor(request: ConsoleRequest) -> HttpResponse:
    posted = _posted(request)
    is_passkey = "credential" in request.POST
    code = CodeForm(None if is_passkey else posted, user=request.user)
    passkey = AuthenticateWebAuthnForm(posted if is_passkey else None, user=request.user)
    form = passkey if is_passkey else code
    if form.is_valid():
        form.save()
        return _onward(request)
    options = {"request_options": begin_authentication(request.user)}
    return _page(request, "confirm", form=code, webauthn_form=passkey, js_data=options)


def _confirm_password(request: ConsoleRequest) -> HttpResponse:
    if not ratelimit.consume(request, action="reauthenticate", user=request.user):
        return render(request, "429.html", status=429)
    form = ReauthenticateForm(_posted(request), user=request.user)
    if form.is_valid():
        record_authentication(request, request.user, "password")
        return _onward(request)
    return _page(request, "confirm_password", form=form, is_from_provider=is_from_provider(request.user))


@_changes_factors
def add_app(request: ConsoleRequest) -> HttpResponse:
    factors.refuse_second_app(request.user)
    adapter = get_adapter()
    if _UNCONFIRMED_SECRET not in request.session:
        request.session[_UNCONFIRMED_SECRET] = adapter.encrypt(generate_totp_secret())
    secret = adapter.decrypt(request.session[_UNCONFIRMED_SECRET])
    form = NewAppForm(_posted(request), secret=secret)
    if form.is_valid():
        del request.session[_UNCONFIRMED_SECRET]
        factor = factors.add_app(user=request.user, secret=secret)
        factor.wrap().validate_code(form.cleaned_data["code"])  # This uses the code up.
        return _added(request, factor)
    picture = adapter.build_totp_svg(adapter.build_totp_url(request.user, secret))
    return _page(request, "add_app", form=form, secret=secret, picture=base64.b64encode(picture.encode()).decode())


@_changes_factors
def add_passkey(request: ConsoleRequest) -> HttpResponse:
    form = NewPasskeyForm(_posted(request), user=request.user, initial={"name": "Passkey"})
    if form.is_valid():
        name, credential = form.cleaned_data["name"], form.cleaned_data["credential"]
        return _added(request, factors.add_passkey(user=request.user, name=name, credential=credential))
    return _page(request, "add_passkey", form=form, options=begin_registration(request.user, False))


def _added(request: ConsoleRequest, factor: Authenticator) -> HttpResponse:
    post_authentication(request, factor)
    if factors.held_by(request.user).filter(type=factors.CODES).exists():
        messages.success(request, gettext("The second factor was added."))
        return _to_overview(request)
    return _to_new_codes(request)


def _to_new_codes(request: ConsoleRequest) -> HttpResponse:
    with writing():  # The old codes stay unless the new ones can be shown.
        codes = _page(request, "codes", codes=factors.renew_codes(user=request.user))
        return secret_pages.redirect_to(request, codes, name="recovery-codes")


@_changes_factors
def renew_codes(request: ConsoleRequest) -> HttpResponse:
    if request.method == "POST":
        return _to_new_codes(request)
    return _page(request, "renew_codes")


@_changes_factors
def remove(request: ConsoleRequest, pk: int) -> HttpResponse:
    removable = factors.held_by(request.user).exclude(type=factors.CODES)
    if not Authenticator.objects.filter(pk=pk).exists():
        messages.info(request, gettext("That second factor was already removed."))
        return _to_overview(request)
    factor = get_object_or_404(removable, pk=pk)
    if request.method == "POST":
        factors.remove(user=request.user, factor=factor)
        messages.success(request, gettext("The second factor was removed."))
        return _to_overview(request)
    return _page(request, "remove", factor=factor, is_last=removable.count() == 1)


def _posted(request: ConsoleRequest) -> Any:
    return request.POST if request.method == "POST" else None


def _back(request: ConsoleRequest) -> str:
    """Only a path: `redirect` would take a bare word for the name of a view."""
    back = get_next_redirect_url(request) or ""
    return back if back.startswith("/") else ""


def _onward(request: ConsoleRequest) -> HttpResponse:
    return redirect(_back(request) or reverse("queue"))


def _to_overview(request: ConsoleRequest) -> HttpResponse:
    return redirect(leading_back("factors", _back(request)))


def _page(request: ConsoleRequest, template: str, **context: Any) -> HttpResponse:
    return render(request, f"mfa/{template}.html", {"back": _back(request), **context})
