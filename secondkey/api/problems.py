"""Errors as RFC 9457 problems."""

import logging
import traceback
from collections.abc import Sequence
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.response import Response

from agents.budgets import DiskNearlyFull
from approvals.lifecycle.proposing import ReplayTooLarge
from core.errors import Refusal
from core.outages import RETRY_AFTER, is_outage
from core.strict_json import UNSTORABLE
from secondkey.api import words
from secondkey.api.schema import ApiSchema, one_of
from secondkey.base.asgi_types import Send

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
    "rate-limited": (429, "Too much was sent"),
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


class Overloaded(Refusal):
    """It comes before the request is read, so it says nothing of an action that an earlier request made."""

    code = "rate-limited"

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Try again shortly.", retry_after=1)


class NotReadAgain(Refusal):
    code = "unavailable"

    def __init__(self, action_id: UUID) -> None:
        super().__init__(f"Action {action_id} was made, and could not be read again. {_SAFE_RETRY}", retry_after=1)


class FieldErrorSchema(ApiSchema):
    pointer: str
    detail: str


class ProblemSchema(ApiSchema):
    type: str
    title: str
    status: int
    code: Annotated[str, one_of(CODES)]
    detail: str
    words: str = Field(description="For a model: what happened, and whether to try again.")
    errors: list[FieldErrorSchema] = Field(default=[], exclude_if=lambda errors: not errors)
    retry_after: int | SkipJsonSchema[None] = Field(
        default=None, exclude_if=lambda seconds: seconds is None, description="Seconds."
    )


def problem_for(error: Exception) -> ProblemSchema:
    """Also logs the error, unless it is an ordinary refusal."""
    if isinstance(error, Refusal) and error.code in CODES:
        # It is in a cycle with the frames that raised it, which would keep what the agent sent in memory.
        traceback.clear_frames(error.__traceback__)
        error.__traceback__ = error.__context__ = None
        problem = _problem(error.code, error.message, error.errors, error.retry_after)
        if isinstance(error, Overloaded | ReplayTooLarge):
            problem.words = words.about_unread_request(problem.detail)
        elif isinstance(error, DiskNearlyFull):  # Unlike an outage, it leaves no doubt.
            problem.words = words.about_refusal("rate-limited", problem.detail, ())
        return problem
    if isinstance(error, MethodNotAllowed):
        return _problem("method-not-allowed", "The Allow header lists the methods that this address takes.")
    if is_outage(error):
        logger.error("The database could not be used: %s", error)
        return _problem("unavailable", f"The database cannot be used just now. {_SAFE_RETRY}", retry_after=RETRY_AFTER)
    logger.error("An API call failed unexpectedly.", exc_info=error)
    return _problem("internal", f"The cause is in the server's log. {_SAFE_RETRY}")


def _problem(
    code: str, text: str, errors: Sequence[tuple[str, str]] = (), retry_after: int | None = None
) -> ProblemSchema:
    status, title = CODES[code]
    detail = UNSTORABLE.sub("\ufffd", text)
    return ProblemSchema(
        type=f"urn:secondkey:problem:{code}",
        title=title,
        status=status,
        code=code,
        detail=detail,
        words=words.about_refusal(code, detail, errors),
        errors=[FieldErrorSchema(pointer=pointer, detail=message) for pointer, message in errors],
        retry_after=retry_after,
    )


def _headers(problem: ProblemSchema) -> dict[str, str]:
    headers = {"Cache-Control": "no-store"}
    if problem.retry_after is not None:
        headers["Retry-After"] = str(problem.retry_after)
    if problem.code == "unauthenticated":
        headers["WWW-Authenticate"] = "Bearer"
    return headers


def handle_exception(error: Exception, context: dict[str, Any]) -> Response:
    """Django REST framework's EXCEPTION_HANDLER."""
    problem = problem_for(error)
    return Response(problem.as_json(), status=problem.status, headers=_headers(problem), content_type=MEDIA_TYPE)


async def send_problem(send: Send, error: Exception) -> None:
    """Answer from async code, outside Django. The caller ends the reply, which closes the connection."""
    problem = problem_for(error)
    body = problem.model_dump_json().encode()
    headers = _headers(problem) | {"Content-Type": MEDIA_TYPE, "Content-Length": str(len(body)), "Connection": "close"}
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": problem.status, "headers": encoded})
    await send({"type": "http.response.body", "body": body, "more_body": True})
