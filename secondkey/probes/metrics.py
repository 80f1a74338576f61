"""/metrics, for whoever has its token."""

import hmac
import logging

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse

logger = logging.getLogger(__name__)


def answer(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return _plain(404, "Metrics are off. Set SECONDKEY_METRICS_TOKEN, and send it as a bearer token.")
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(token.strip().encode(), settings.METRICS_TOKEN.encode()):
        refusal = _plain(401, "Send the value of SECONDKEY_METRICS_TOKEN, as `Authorization: Bearer TOKEN`.")
        refusal["WWW-Authenticate"] = "Bearer"
        return refusal
    # Only a process that is scraped pays for loading these.
    from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

    from secondkey.probes.collector import MetricsCollector

    try:
        body = generate_latest(MetricsCollector())
    except DatabaseError as error:
        logger.error("Could not read the metrics: %s", error)
        return _plain(503, "The metrics come from the database, which this process cannot read.")
    return HttpResponse(body, content_type=CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"})


def _plain(status: int, text: str) -> HttpResponse:
    return HttpResponse(f"{text}\n", status=status, content_type="text/plain; charset=utf-8")
