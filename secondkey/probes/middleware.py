from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse

from secondkey.probes import metrics

Handler = Callable[[HttpRequest], HttpResponse]


def liveness(get_response: Handler) -> Handler:
    """Answers /healthz and /metrics before the host check and the redirect to HTTPS: probes come by IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz" and request.method in ("GET", "HEAD"):
            return JsonResponse({"status": "ok"})
        if request.path == "/metrics" and request.method in ("GET", "HEAD"):
            return metrics.answer(request)
        return get_response(request)

    return middleware
