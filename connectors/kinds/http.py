"""The `http` kind: one JSON request to a fixed base URL."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, unquote, urlencode, urlsplit

from pydantic import AfterValidator, ValidationError, field_validator, model_validator

from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview
from connectors.scrubber import Scrubber
from core import outbound, strict_json
from core.errors import did_you_mean
from core.spec import Duration, Problem, Spec, error_at, problems_of

MAX_URL_LENGTH = 8000
_PLACEHOLDER = re.compile(r"\{([^{}/]+)\}")
_LITERAL_SEGMENT = re.compile(r"(?:[A-Za-z0-9._~!$&'()*+,;=:@-]|%[0-9A-Fa-f]{2})*")
_HEADER_VALUE = re.compile(r"[\x21-\x7e](?:[\x20-\x7e]*[\x21-\x7e])?")
_FRAMING_HEADERS = {"host", "content-length", "transfer-encoding", "connection", "upgrade", "expect"}


def _check_header_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name):
        raise ValueError(f"{name!r} is not a valid header name.")
    if name.lower() in _FRAMING_HEADERS:
        raise ValueError(f"The {name} header cannot be set.")
    return name


HeaderName = Annotated[str, AfterValidator(_check_header_name)]


class Auth(Spec):
    type: Literal["bearer", "basic", "header"]
    name: HeaderName | None = None

    @model_validator(mode="after")
    def _name_goes_with_header(self) -> Self:
        if (self.type == "header") != (self.name is not None):
            raise error_at("name", "'name' is required with type 'header', and only with it.")
        return self

    @property
    def header(self) -> str:
        return self.name or "Authorization"


class HttpRequest(Spec):
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: str

    @field_validator("path")
    @classmethod
    def _check_path(cls, path: str) -> str:
        if not path.startswith("/"):
            raise ValueError("A path starts with '/'.")
        for segment in path.split("/"):
            if _PLACEHOLDER.fullmatch(segment):
                continue
            if "{" in segment or "}" in segment:
                raise ValueError(f"In '{segment}', an argument must be a whole segment, as in /orders/{{id}}.")
            if unquote(segment) in (".", "..") or not _LITERAL_SEGMENT.fullmatch(segment):
                raise ValueError(f"'{segment}' cannot be part of a path. A query comes from the arguments.")
        return path


class HttpConnector(ConnectorSpec):
    result_keys = ("status", "body")

    base_url: str
    auth: Auth | None = None
    headers: dict[str, str] = {}
    idempotency_header: HeaderName | None = None
    idempotency_window: Duration = timedelta(hours=1)

    @field_validator("base_url")
    @classmethod
    def _check_base_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if "@" in parts.netloc:
            raise ValueError("Keep the user and password out of the URL: use `auth` and `secondkey credential set`.")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("Expected an address such as https://api.example.com/v1.")
        if not re.fullmatch(r"[\x21-\x7e]+", url) or re.search(r"[?#{}\\]", url):
            raise ValueError("A base URL is plain ASCII with no spaces, query, fragment or placeholder.")
        return url.rstrip("/")

    @model_validator(mode="after")
    def _check_headers(self) -> Self:
        taken = {"authorization", "proxy-authorization", self.auth.header.lower() if self.auth else ""}
        if self.idempotency_header and self.idempotency_header.lower() in taken:
            raise error_at("idempotency_header", "This header already carries the credential.")
        for name, value in self.headers.items():
            try:
                _check_header_name(name)
            except ValueError as error:
                raise error_at("headers", str(error)) from None
            if name.lower() in taken:
                raise error_at("headers", f"{name} would hold a secret in plain view. Use `auth` and a credential.")
            if name.lower() == (self.idempotency_header or "").lower():
                raise error_at("headers", f"{name} is set for each action, so it cannot have a fixed value.")
            if not _HEADER_VALUE.fullmatch(value):
                raise error_at("headers", f"The value of {name} must be one line of printable ASCII.")
        return self

    def destination(self) -> dict[str, Any]:
        # A header can pick the account or the backend behind a shared address.
        return {key: value for key, value in self.plain().items() if key in _DESTINATION_KEYS}

    def definition(self) -> dict[str, Any]:
        # A retry under another header's name would not be recognised as one.
        return self.destination() | {"idempotency_header": self.idempotency_header}

    @property
    def needs_credential(self) -> bool:
        return self.auth is not None

    @property
    def deduplicates_for(self) -> timedelta | None:
        return self.idempotency_window if self.idempotency_header else None

    def check_credential(self, secret: str) -> None:
        if self.auth and self.auth.type == "basic":
            if ":" not in secret or not secret.isprintable():
                raise ValueError("A credential for basic auth is USER:PASSWORD, on one line.")
        elif not _HEADER_VALUE.fullmatch(secret):
            raise ValueError("A credential goes in a header, so it must be one line of printable ASCII.")

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        try:
            HttpRequest.model_validate(request)
        except ValidationError as error:
            yield from problems_of(error)
            return
        for name in _PLACEHOLDER.findall(request["path"]):
            if name not in always_present:
                hint = did_you_mean(name, always_present)
                yield Problem(("path",), f"'{name}' must be an argument that is required or has a default.{hint}")

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        for name in _PLACEHOLDER.findall(request["path"]):
            value = arguments.get(name)
            if isinstance(value, bool) or not isinstance(value, str | int):
                yield Problem((name,), "This goes in a URL's path, so it must be text or a whole number.")
                return
            if _could_change_path(str(value)):
                yield Problem((name,), "This goes in a URL's path, so no part of it may be empty, '.' or '..'.")
        if len(self._url(request, arguments)) > MAX_URL_LENGTH:
            yield Problem((), f"These arguments go in a URL, which may have {MAX_URL_LENGTH} characters at most.")

    def _url(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> str:
        path = _PLACEHOLDER.sub(lambda match: quote(str(arguments[match[1]]), safe=""), request["path"])
        if _has_body(request):
            return self.base_url + path
        pairs = [
            (name, item if isinstance(item, str) else strict_json.canonical(item).decode())
            for name, value in _outside_path(request, arguments).items()
            for item in (value if isinstance(value, list) else [value])
        ]
        return self.base_url + path + ("?" + urlencode(pairs, quote_via=quote) if pairs else "")

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        return Preview(f"{request['method']} {self._url(request, arguments)}", _body(request, arguments))

    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        body = _body(call.request, call.arguments).encode() or None
        headers = {"user-agent": "Secondkey", "accept": "application/json", "accept-encoding": "identity"}
        if body:
            headers["content-type"] = "application/json"
        headers |= {name.lower(): value for name, value in self.headers.items()}
        if self.idempotency_header:
            headers[self.idempotency_header] = call.idempotency_key
        if self.auth:
            headers[self.auth.header] = _auth_value(self.auth, secret, scrubber)
        url = self._url(call.request, call.arguments)
        try:
            reply = outbound.request(call.request["method"], url, headers=headers, body=body, deadline=call.deadline)
        except outbound.NotSent as error:
            return Outcome(Ending.NOT_SENT, error=str(error))
        except outbound.NoReply as error:
            return Outcome(Ending.UNCERTAIN, error=str(error))
        return _outcome(reply, scrubber)


_DESTINATION_KEYS = ("name", "kind", "base_url", "auth", "headers")


def _could_change_path(value: str) -> bool:
    """Some servers decode a path, even twice, and tidy it before they route, so encoding alone is not enough."""
    pieces = [piece.partition(";")[0].strip() for piece in re.split(r"[/\\]", unquote(unquote(value)))]
    return not any(pieces) or "." in pieces or ".." in pieces


def _has_body(request: Mapping[str, Any]) -> bool:
    return request["method"] not in ("GET", "DELETE")


def _outside_path(request: Mapping[str, Any], arguments: Mapping[str, Any]) -> dict[str, Any]:
    in_path = _PLACEHOLDER.findall(request["path"])
    return {name: value for name, value in arguments.items() if name not in in_path}


def _body(request: Mapping[str, Any], arguments: Mapping[str, Any]) -> str:
    return json.dumps(_outside_path(request, arguments), ensure_ascii=False) if _has_body(request) else ""


def _auth_value(auth: Auth, secret: str, scrubber: Scrubber) -> str:
    if auth.type == "basic":
        user, _, password = secret.partition(":")
        # Some services take the key as the user, with an empty or token password.
        scrubber.learn(password if len(password) >= 4 else user)
        if len(user) >= 16:
            scrubber.learn(user)
        return "Basic " + base64.b64encode(secret.encode()).decode()
    if auth.type == "header" and " " in secret:
        scrubber.learn(max(secret.split(), key=len))  # The token of "Token abc123".
    return f"Bearer {secret}" if auth.type == "bearer" else secret


def _outcome(reply: outbound.Reply, scrubber: Scrubber) -> Outcome:
    text = reply.body.decode("utf-8", "replace")
    # Under a wrong charset the secret would turn into other characters, which could be turned back.
    if reply.charset not in (None, "utf-8") and not scrubber.finds(text):
        with suppress(LookupError, ValueError):
            text = reply.body.decode(reply.charset or "", "replace")
    result: dict[str, Any] = {"status": reply.status}
    if reply.complete:
        result["body"] = _json_or_text(text.removeprefix("\ufeff"))
    else:
        result |= {"body": scrubber.cut_text(text), "truncated": True}
    if 200 <= reply.status < 300:
        return Outcome(Ending.SUCCEEDED, result, is_whole=reply.complete)
    if 300 <= reply.status < 400:
        return Outcome(Ending.INCONCLUSIVE, result, f"The receiver answered {reply.status}; no redirect is followed.")
    ending = Ending.REFUSED if 400 <= reply.status < 500 else Ending.UNCERTAIN
    return Outcome(ending, result, f"The receiver answered {reply.status}.")


def _json_or_text(text: str) -> Any:
    try:
        value = json.loads(text, strict=False)
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return text or None
    return value if _depth_within(value, 2 * strict_json.MAX_DEPTH) else text


def _depth_within(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    children = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_depth_within(child, levels - 1) for child in children)
