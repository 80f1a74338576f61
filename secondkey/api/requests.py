"""Reading what agents send. Anything unknown is refused: no field is ever dropped in silence."""

import math
import re
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.conf import settings
from rest_framework.request import Request as HttpRequest

from approvals.lifecycle.proposing import Request
from approvals.lifecycle.tokens import TokenRequest
from approvals.models import MAX_IDEMPOTENCY_KEY_LENGTH, MAX_RUN_LENGTH
from core import strict_json
from core.errors import did_you_mean
from core.strict_json import Malformed, malformed
from monitoring import runs
from monitoring.models import MAX_EVENT_TYPE_LENGTH
from secondkey.api.problems import TooLarge

MAX_BATCH = 100
MAX_REASON_LENGTH = 20_000
MAX_WAIT = 60
MAX_TOKEN_SECONDS = 24 * 3600
MAX_TOKEN_ARGUMENTS = 32
MAX_TOKEN_USES = 1_000_000
_PROPOSAL_FIELDS = ("tool", "arguments", "reason", "run")


def body_of(request: HttpRequest) -> Any:
    """Whatever its Content-Type says. Only a bearer key opens the API, so a form post from a browser gains nothing."""
    raw = request._request.read(settings.MAX_BODY_BYTES + 1)
    if len(raw) > settings.MAX_BODY_BYTES:
        raise TooLarge(settings.MAX_BODY_BYTES)
    return strict_json.decode(raw)


def _fields(data: Any, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(data, dict):
        strict_json.checked(data)  # It may be an object with a duplicate key, which has a better message.
        raise Malformed(f"Expected a JSON object with these fields: {', '.join(known)}.")
    for name in data:
        if name not in known:
            raise malformed((name[:100],), f"There is no such field.{did_you_mean(name[:100], known)}")
    return data


def _optional_text(fields: dict[str, Any], name: str, longest: int) -> str:
    value = fields.get(name)
    if value is not None and not (isinstance(value, str) and len(value) <= longest):
        raise malformed((name,), f"Expected text of {longest} characters at most.")
    return value or ""


def _proposal(fields: dict[str, Any], idempotency_key: str | None) -> Request:
    if not isinstance(fields.get("tool"), str):
        raise malformed(("tool",), "Expected the name of a tool.")
    if not isinstance(fields.get("arguments"), dict):
        raise malformed(("arguments",), "Expected an object. Send {} for a tool that takes no arguments.")
    if idempotency_key is not None and not 0 < len(idempotency_key) <= MAX_IDEMPOTENCY_KEY_LENGTH:
        raise Malformed(f"An idempotency key has from 1 to {MAX_IDEMPOTENCY_KEY_LENGTH} characters.")
    return Request(
        tool=fields["tool"],
        arguments=fields["arguments"],
        reason=_optional_text(fields, "reason", MAX_REASON_LENGTH),
        run=_optional_text(fields, "run", MAX_RUN_LENGTH),
        idempotency_key=idempotency_key or "",
    )


def single_proposal(request: HttpRequest) -> Request:
    fields = _fields(strict_json.checked(body_of(request)), _PROPOSAL_FIELDS)
    key = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None:
        if not re.fullmatch(r"[\x20-\x7e]*", key):
            raise Malformed("The Idempotency-Key header must be printable ASCII.")
        if quoted := re.fullmatch(r'"((?:[^"\\]|\\["\\])*)"', key):
            key = re.sub(r"\\(.)", r"\1", quoted[1])
    return _proposal(fields, key)


def batch_of_proposals(request: HttpRequest) -> list[Request | Malformed]:
    if "HTTP_IDEMPOTENCY_KEY" in request.META:
        raise Malformed("A batch takes no Idempotency-Key header. Give each action its own `idempotency_key`.")
    items = _fields(body_of(request), ["actions"]).get("actions")
    if not isinstance(items, list) or len(items) > MAX_BATCH:
        raise malformed(("actions",), f"Expected a list of {MAX_BATCH} proposals at most.")
    return [_batch_item(item) for item in items]


def _batch_item(item: Any) -> Request | Malformed:
    try:
        fields = _fields(strict_json.checked(item), (*_PROPOSAL_FIELDS, "idempotency_key"))
        _optional_text(fields, "idempotency_key", MAX_IDEMPOTENCY_KEY_LENGTH)
        return _proposal(fields, fields.get("idempotency_key"))
    except Malformed as refusal:
        return refusal


def token_terms(request: HttpRequest) -> TokenRequest:
    fields = _fields(strict_json.checked(body_of(request)), ("tools", "ttl_seconds", "max_uses", "arguments", "run"))
    tools, arguments = fields.get("tools"), fields.get("arguments")
    if not (isinstance(tools, list) and tools and all(isinstance(tool, str) for tool in tools)):
        raise malformed(("tools",), "Expected a list with the name of at least one tool.")
    if not isinstance(arguments, dict | None) or len(arguments or ()) > MAX_TOKEN_ARGUMENTS:
        raise malformed(("arguments",), f"Expected an object with {MAX_TOKEN_ARGUMENTS} members at most.")
    return TokenRequest(
        tools=sorted(set(tools)),
        life=timedelta(seconds=_whole_number(fields, "ttl_seconds", MAX_TOKEN_SECONDS)),
        max_uses=None if fields.get("max_uses") is None else _whole_number(fields, "max_uses", MAX_TOKEN_USES),
        arguments=arguments or {},
        run=_optional_text(fields, "run", MAX_RUN_LENGTH),
    )


def _whole_number(fields: dict[str, Any], name: str, most: int) -> int:
    value = fields.get(name)
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= most:
        raise malformed((name,), f"Expected a whole number from 1 to {most}.")
    return value


def run_label(request: HttpRequest, in_path: str) -> str:
    """Clients and proxies tidy a label such as `..` out of a path, so the query may give it in place of `-`."""
    label = query_of(request, ["run"] if in_path == "-" else []).get("run", in_path)
    if not 0 < len(label) <= MAX_RUN_LENGTH or strict_json.UNSTORABLE.search(label):
        raise Malformed(f"A run's label has from 1 to {MAX_RUN_LENGTH} characters, and no NUL.")
    return label


def run_events(request: HttpRequest) -> list[runs.ReportedEvent]:
    items = _fields(strict_json.checked(body_of(request)), ["events"]).get("events")
    if not isinstance(items, list) or len(items) > runs.MAX_EVENTS:
        raise malformed(("events",), f"Expected a list of {runs.MAX_EVENTS} events at most.")
    return [_event(item, index) for index, item in enumerate(items)]


def _event(item: Any, index: int) -> runs.ReportedEvent:
    if not isinstance(item, dict):
        raise malformed(("events", index), "Expected an object with these fields: type, data.")
    if unknown := [name[:100] for name in item if name not in ("type", "data")]:
        raise malformed(("events", index, unknown[0]), "There is no such field. Put it inside `data`.")
    if not (isinstance(item.get("type"), str) and re.fullmatch(runs.TYPE_PATTERN, item["type"])):
        expected = f"up to {MAX_EVENT_TYPE_LENGTH} letters, digits and `_.:/-`, with a letter or a digit first"
        raise malformed(("events", index, "type"), f"Expected a name such as model.call: {expected}.")
    if not isinstance(item.get("data"), dict | None):
        raise malformed(("events", index, "data"), "Expected an object.")
    return runs.ReportedEvent(item["type"], item.get("data") or {})


def query_of(request: HttpRequest, known: Collection[str]) -> dict[str, str]:
    """A misspelt filter must not pass for no filter."""
    query = {}
    for name, values in request.query_params.lists():
        if name not in known:
            raise Malformed(f"There is no query parameter '{name[:100]}'.{did_you_mean(name[:100], known)}")
        if len(values) > 1 or strict_json.UNSTORABLE.search(values[0]):
            raise Malformed(f"The query parameter '{name}' takes one value, with no NUL in it.")
        query[name] = values[0]
    return query


def wait_seconds(text: str) -> float:
    try:
        seconds = float(text or 0)
    except ValueError:
        seconds = math.nan
    if not seconds >= 0:
        raise Malformed(f"`wait` is a number of seconds from 0 to {MAX_WAIT}.")
    return min(seconds, MAX_WAIT)
