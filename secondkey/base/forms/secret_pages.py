"""Pages that show a new secret. Each has an address of its own, so a reload neither loses it nor makes another."""

import secrets

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from secondkey.base.forms.store import EncryptedEntry


def redirect_to(request: HttpRequest, page: HttpResponse, *, name: str = "") -> HttpResponse:
    """A page with a `name` replaces the earlier one of that name, whose secret no longer works."""
    get_token(request)  # The entry belongs to the CSRF secret, so the browser must have one.
    token = name or secrets.token_hex(16)
    EncryptedEntry(request, f"secret {token}").set(page.content)
    return redirect("secret_page", token)


@require_safe
@never_cache
@login_required
def show(request: HttpRequest, token: str) -> HttpResponse:
    content = EncryptedEntry(request, f"secret {token}").get()
    return HttpResponse(content) if content else render(request, "forms/secret_gone.html", status=410)
