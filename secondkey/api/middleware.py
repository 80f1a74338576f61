from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from rest_framework.response import Response

from secondkey.api.endpoint import NEEDS_KEY

Handler = Callable[[HttpRequest], HttpResponse]


def _rendered(response: Any) -> HttpResponse:
    """It also breaks the cycles that would keep a large reply in memory until Python next looked for garbage."""
    rendered: HttpResponse = response.render()
    del response.renderer_context["view"].response, response.renderer_context["response"]
    return rendered


def skip_browser_middleware(get_response: Handler) -> Handler:
    """An agent's request has no use for sessions, CSRF, static files or messages, so it goes straight to its view."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not NEEDS_KEY.match(request.path_info):
            return get_response(request)
        request.get_host()  # It refuses a host that is not ours.
        match = resolve(request.path_info)
        response: HttpResponse = match.func(request, **match.kwargs)
        return _rendered(response) if isinstance(response, Response) else response

    return middleware
