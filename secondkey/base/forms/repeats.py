"""A form that is sent twice is carried out once, and both get the first response.

Each copy of a form has a random `once` field. A POST without it is handled every time.
"""

import hashlib
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django import template
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.translation import gettext as _

from core import clock
from core.outages import is_outage
from secondkey.base.forms.store import EncryptedEntry

FIELD = "once"
HALT_ROUTES = ("start_halt", "agents_halt_add")
LONGEST_WAIT_SECONDS = 10.0

_IN_PROGRESS = "in progress"
_IN_PROGRESS_SECONDS = 120
_POLL_SECONDS = 0.1
_DOUBLE_CLICK = timedelta(seconds=5)
_IGNORED_FIELDS = ("csrfmiddlewaretoken", "reading_ms", "then")
"""Fields that may differ between two presses of the same button."""
_ENTRY = "secondkey.form"

logger = logging.getLogger(__name__)
register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """This replaces Django's tag, so that no form lacks the field, not even one in Django's own templates."""
    token = CsrfTokenNode().render(context)
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, FIELD, secrets.token_hex(16))


class RepeatedFormMiddleware:
    """It comes before the session and message middleware, so that the response that it stores has their cookies."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        if entry := request.META.pop(_ENTRY, None):
            with _ignoring_outage():
                if _is_accepted(request, response):
                    entry.set((clock.now(), response))
                else:
                    entry.delete()
        return response

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> HttpResponse | None:
        if not _is_deduplicated(request):
            return None
        fields = sorted(it for it in request.POST.lists() if it[0] not in _IGNORED_FIELDS)
        entry = EncryptedEntry(request, repr((request.get_full_path(), fields, _file_digests(request))))
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        with _ignoring_outage():
            while True:
                first = entry.get()
                if isinstance(first, tuple):
                    return _replay(request, *first)
                if first is None and entry.add(_IN_PROGRESS, _IN_PROGRESS_SECONDS):
                    request.META[_ENTRY] = entry
                    break
                if time.monotonic() > deadline:
                    return render(request, "forms/in_progress.html", status=409)
                time.sleep(_POLL_SECONDS)
        return None


def _file_digests(request: HttpRequest) -> list[tuple[str, str]]:
    digests = []
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            digests.append((name, hashlib.sha256(file.read()).hexdigest()))
            file.seek(0)
    return digests


def _is_accepted(request: HttpRequest, response: HttpResponse) -> bool:
    is_card = "HX-Request" in request.headers and response.status_code == 200
    return is_card or (isinstance(response, HttpResponseRedirect) and response.status_code < 400)


def _replay(request: HttpRequest, answered_at: datetime, response: HttpResponse) -> HttpResponse:
    """After a while, the first response's message may be out of date, so a warning is added."""
    if isinstance(response, HttpResponseRedirect) and clock.now() - answered_at > _DOUBLE_CLICK:
        request.COOKIES |= {
            name: it.value for name, it in response.cookies.items() if name == CookieStorage.cookie_name
        }
        text = _("That was the first answer to this form, which was not carried out again. It may be out of date.")
        messages.warning(request, text)
    return response


def _is_deduplicated(request: HttpRequest) -> bool:
    """A halt never is: it is safe to repeat, must not wait, and must halt again if it was lifted meanwhile."""
    if request.method != "POST" or "CSRF_COOKIE" not in request.META or request.path.startswith(("/api/", "/slack/")):
        return False
    assert request.resolver_match
    return request.resolver_match.url_name not in HALT_ROUTES and FIELD in request.POST and request.user.is_active


@contextmanager
def _ignoring_outage() -> Iterator[None]:
    """The view handles an outage itself. Work that it has finished must not be reported as a failure."""
    try:
        yield
    except Exception as error:
        if not is_outage(error):
            raise
        logger.warning("A form's response could not be stored: %s", error)
