"""Errors as RFC 9457 problems."""

import logging
from typing import Any

from django.core.exceptions import DisallowedHost
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.response import Response

from core.errors import Refusal
from core.outages import RETRY_AFTER, is_outage
from core.strict_json import UNSTORABLE, Malformed
from secondkey.api import words

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
CODES = {
    "malformed": (400, "The request is malformed"),
    "unauthenticated": (401, "No valid key was given"),
    "not-granted": (403, "This is not granted"),
    "halted": (403, "This is halted"),
    "not-found": (404, "There is no such thing"),
    "method-not-allowed": (405, "This method is not allowed here"),
    "conflict": (409, "The action is past that point"),
    "too-large": (413, "The body is too large"),
    "invalid-arguments": (422, "The arguments are not valid"),
    "idempotency-mismatch": (422, "The idempotency key belongs to another proposal"),
    "rate-limited": (429, "Too much was sent this minute"),
    "queue-full": (429, "Too many actions are waiting"),
    "internal": (500, "Something went wrong in Secondkey"),
    "unavailable": (503, "Secondkey cannot answer now"),
}
_SAFE_RETRY = "Send it again with the same Idempotency-Key."


class NotFound(Refusal):
    code = "not-found"


class TooLarge(Refusal):
    code = "too-large"

    def __init__(self, limit: int) -> None:
        super().__init__(f"A body may have {limit // 2**20} MiB at most.")


class _WrongMethod(Refusal):
    code = "method-not-allowed"


class _Unavailable(Refusal):
    code = "unavailable"


class _Internal(Refusal):
    code = "internal"


def problem(refusal: Refusal) -> dict[str, Any]:
    status, title = CODES[refusal.code]
    body: dict[str, Any] = {
        "type": f"urn:secondkey:problem:{refusal.code}",
        "title": title,
        "status": status,
        "code": refusal.code,
        "detail": UNSTORABLE.sub("\ufffd", refusal.message),
    }
    body["words"] = words.about_refusal(refusal.code, body["detail"], refusal.errors)
    if refusal.errors:
        body["errors"] = [{"pointer": pointer, "detail": detail} for pointer, detail in refusal.errors]
    if refusal.retry_after is not None:
        body["retry_after"] = refusal.retry_after
    return body


def handle_exception(error: Exception, context: dict[str, Any]) -> Response:
    refusal = _as_refusal(error)
    body = problem(refusal)
    headers = {} if refusal.retry_after is None else {"Retry-After": str(refusal.retry_after)}
    if refusal.code == "unauthenticated":
        headers["WWW-Authenticate"] = "Bearer"
    return Response(body, status=body["status"], headers=headers, content_type=MEDIA_TYPE)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal) and error.code in CODES:
        return error
    if isinstance(error, MethodNotAllowed):
        return _WrongMethod("The Allow header lists the methods that this address takes.")
    if isinstance(error, DisallowedHost):
        return Malformed("This host name is not the one in SECONDKEY_URL.")
    if is_outage(error):
        logger.error("The database could not be used: %s", error)
        return _Unavailable(f"The database cannot be used just now. {_SAFE_RETRY}", retry_after=RETRY_AFTER)
    logger.error("The API broke down.", exc_info=error)
    return _Internal(f"The cause is in the server's log. {_SAFE_RETRY}")
