from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from secondkey.forms.navigation import PAGE_HEADER


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # A browser that has lost its cookies has lost the CSRF secret too, but its sign-in is what matters.
    if PAGE_HEADER in request.headers and not request.user.is_active and not request.path.startswith("/accounts/"):
        return redirect_to_login(reverse("queue"))
    return render(request, "console/csrf_failure.html", {"reason": reason}, status=403)
