from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from secondkey.base.forms.navigation import PAGE_HEADER


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # A browser that has lost its cookies has lost the CSRF secret too, but its sign-in is what matters.
    if PAGE_HEADER in request.headers and not request.user.is_active and not request.path.startswith("/accounts/"):
        return redirect_to_login(reverse("queue"))
    context = {"reason": reason, "hides_referrer": _hides_referrer(request)}
    return render(request, "console/csrf_failure.html", context, status=403)


def _hides_referrer(request: HttpRequest) -> bool:
    """Whether it looks like a form of ours that was sent under `Referrer-Policy: no-referrer`. It is still refused."""
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site", "same-origin")
    is_hidden = origin == "null" or (origin is None and request.is_secure())
    return is_hidden and "Referer" not in request.headers and site == "same-origin"
