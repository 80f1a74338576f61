"""What an HTTP reply proves, and whether a 2xx to a write says something other than "done"."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

from connectors.kinds import parts
from connectors.kinds.base import Call, Ending, Outcome
from connectors.scrubber import REDACTED, Scrubber
from core.outbound import Misconfigured, NoReply, NotSent, Reply
from core.text import plural

SUCCESS_WORDS = {"succeeded", "success", "successful", "ok", "done", "complete", "completed"}
SUCCESS_WORDS |= {"paid", "settled", "refunded", "processed"}
RETRYABLE_STATUSES = (408, 421, 425, 429)
"""The receiver did not act on the request, which may be sent again: RFC 9110, RFC 8470 and RFC 6585."""
IN_FLIGHT = ": an earlier attempt may still be running"
_NOT_FOUND = (404, 410)
_PAGE_TAG = re.compile(r"<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
_TEXT_TYPE = re.compile(r"text/|[^;]*[/+](?:json|xml)\b", re.IGNORECASE)
_ANY_TAG = re.compile(r"<[A-Za-z!]")
_KEY = re.compile(r'\s*[{,]\s*("(?:[^"\\]|\\.)*+")\s*:\s*', re.DOTALL)
_END = re.compile(r"\s*(?:\{\s*)?\}")
_DECODER = json.JSONDecoder(strict=False, parse_int=float)
_UNREADABLE = object()


def outcome_of(reply: Reply, call: Call, scrubber: Scrubber, *, has_key: bool = False) -> Outcome:
    """`has_key` says that the request carried the call's idempotency key."""
    result = _result_of(reply, scrubber)
    if 200 <= reply.status < 300:
        doubt = "" if call.is_read else _doubt(reply, has_money=call.amount is not None)
        return Outcome(Ending.SUCCEEDED, result, is_whole=reply.complete and "body" in result, doubt=doubt)
    if 300 <= reply.status < 400:
        return Outcome(Ending.INCONCLUSIVE, result, f"The receiver answered {reply.status}; no redirect is followed.")
    if call.is_read and reply.status in _NOT_FOUND:
        error = f"The receiver answered {reply.status}: it has no such thing."
        return Outcome(Ending.REFUSED, result, error, is_whole=reply.complete, is_not_found=True)
    ending, detail = Ending.REFUSED if 400 <= reply.status < 500 else Ending.UNCERTAIN, ""
    if reply.status in RETRYABLE_STATUSES:
        ending = Ending.NOT_SENT
    elif reply.status == 409 and has_key and _may_be_in_flight(reply, call):
        ending, detail = Ending.UNCERTAIN, IN_FLIGHT
    return Outcome(ending, result, f"The receiver answered {reply.status}{detail}.", retry_after=reply.retry_after)


def _result_of(reply: Reply, scrubber: Scrubber) -> dict[str, Any]:
    """A body that is not text is left out, since no scrubber could find a credential in a compressed file.

    It then has no key at all, so that no condition on it can hold, not even one with `!=`.
    """
    result: dict[str, Any] = {"status": reply.status}
    text = reply.text if reply.complete else reply.text.removesuffix("\ufffd")  # The cut may split a character.
    body, content_type = parts.json_or_text(text) if reply.complete else text, reply.headers.get("content-type")
    if isinstance(body, str) and _is_binary(text, content_type or ""):
        result["content_type"] = content_type
        result["omitted"] = f"The body ({plural(len(reply.body), 'byte')}) is not text, so it is left out."
    elif scrubber.is_garbled(reply.body, text):
        result["body"] = REDACTED
    else:
        result["body"] = body if reply.complete else scrubber.cut_text(text)
    return result if reply.complete else result | {"truncated": True}


def _is_binary(text: str, content_type: str) -> bool:
    return parts.is_binary(text) or ("\ufffd" in text and not _TEXT_TYPE.match(content_type))


def _may_be_in_flight(reply: Reply, call: Call) -> bool:
    """Whether a 409 may be about the idempotency key. The IETF's draft gives that case no body of its own.

    Even a first attempt can meet it, if a proxy on the way sent the request twice.
    """
    if call.may_have_run or reply.retry_after is not None:
        return True
    echo_of_key = rf'"[\w-]{{1,40}}"\s*:\s*"{re.escape(call.idempotency_key)}"'
    return "idempoten" in re.sub(echo_of_key, "", reply.text).lower()


def outcome_without_reply(error: NotSent | NoReply) -> Outcome:
    if isinstance(error, Misconfigured):
        return Outcome.misconfigured(str(error))
    return Outcome(Ending.NOT_SENT if isinstance(error, NotSent) else Ending.UNCERTAIN, error=str(error))


def _doubt(reply: Reply, *, has_money: bool) -> str:
    """It is read with and without the bytes that are not text, so that these neither hide a sign nor erase one."""
    text = reply.text
    for reading in dict.fromkeys([text, text.replace("\ufffd", "").replace("\0", "")]):
        if sign := next(_signs_of_failure(reply, reading, has_money=has_money), ""):
            return f"The receiver answered {reply.status}, {sign}."
    return ""


def _signs_of_failure(reply: Reply, text: str, *, has_money: bool) -> Iterator[str]:
    """These never quote the body: the agent always reads them, and the tool's `returns` may hide the body from it."""
    if reply.status == 207:
        yield "which means that parts of the request may have failed"
    if has_money and reply.status == 202:
        yield "which means that it accepted the request and has not finished it"
    if has_money and _is_html(reply, text):
        yield "but with an HTML page"
    start = reply.body.removeprefix(codecs.BOM_UTF8).lstrip()[:1]
    if (start == b"{" or (start == b"<" and has_money)) and not text.lstrip().startswith(start.decode()):
        yield "but its body is not in the charset that it declares"
    for key, value in _members(text):
        if key in ("ok", "success") and _is_false(value):
            yield f"but its `{key}` is false"
        elif key in ("error", "errors") and value:
            yield f"but its `{key}` is not empty"
        elif has_money and value is _UNREADABLE:
            yield "but its JSON could not be read to the end"
        elif has_money and key in ("status", "state") and not _is_success(value):
            yield f"but its `{key}` is not a plain word of success"


def _members(text: str) -> Iterator[tuple[str, Any]]:
    """The top-level members of a JSON object, with keys in lower case, as far as it can be read.

    The stored result cannot be used for this: it keeps only the last of two equal keys, and is text if the body was
    cut short or holds NaN.
    """
    if not text.lstrip().startswith("{"):
        return
    position = 0
    while match := _KEY.match(text, position):
        key = ""
        try:
            key = _DECODER.decode(match[1]).lower()
            value, position = _DECODER.raw_decode(text, match.end())
        except (ValueError, RecursionError):
            yield key, _UNREADABLE
            return
        yield key, value
    if not _END.match(text, position):
        yield "", _UNREADABLE


def _is_false(value: Any) -> bool:
    return value.strip().lower() in ("false", "no", "0") if isinstance(value, str) else value == 0


def _is_success(status: Any) -> bool:
    if isinstance(status, str):
        return status.strip().lower() in SUCCESS_WORDS
    # Many APIs repeat the HTTP status there. Any other number is a code that only `confirm` can explain.
    return status is None or status is True or status in (200, 201, 204)


def _is_html(reply: Reply, text: str) -> bool:
    """The content type is not enough: many servers give text/html to JSON, to "OK" and to an empty body."""
    if text.lstrip().startswith(("{", "[", '"')):
        return False
    tag = _ANY_TAG if "html" in reply.headers.get("content-type", "").lower() else _PAGE_TAG
    return bool(tag.search(text, 0, 1024))
