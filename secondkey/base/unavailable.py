"""What a person sees while the database cannot be used."""

import logging
import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from core.outages import RETRY_AFTER, is_outage

logger = logging.getLogger(__name__)


def _page() -> HttpResponse:
    # Without the request, since who is signed in is in the database.
    headers = {"Retry-After": str(RETRY_AFTER), "Cache-Control": "no-store"}
    return HttpResponse(render_to_string("503.html"), status=503, headers=headers)


class OutageMiddleware(MiddlewareMixin):
    """Catches an outage in a view, before Django would log a traceback for each request."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_outage(error):
            return None
        logger.error("The database could not be used: %s", error)
        return _page()


def server_error(request: HttpRequest) -> HttpResponse:
    """For an error outside any view, such as in reading the session."""
    return _page() if is_outage(sys.exception()) else defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django answers 400 when it cannot save a session, even if the cause is an outage."""
    cause: BaseException | None = exception
    while cause and not is_outage(cause):
        cause = cause.__context__
    return _page() if cause else defaults.bad_request(request, exception)
