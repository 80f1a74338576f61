from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from secondkey.probes import metrics

Handler = Callable[[HttpRequest], HttpResponse]


def serve_metrics(get_response: Handler) -> Handler:
    """Answers /metrics before the host check and the redirect to HTTPS: probes come by IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/metrics" and request.method in ("GET", "HEAD"):
            return metrics.answer(request)
        return get_response(request)

    return middleware
