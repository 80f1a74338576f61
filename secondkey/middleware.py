from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse

Handler = Callable[[HttpRequest], HttpResponse]


def liveness(get_response: Handler) -> Handler:
    """Answers /healthz ahead of the host check and the redirect to HTTPS, since probes come by IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz" and request.method in ("GET", "HEAD"):
            return JsonResponse({"status": "ok"})
        return get_response(request)

    return middleware
