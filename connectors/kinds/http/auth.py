"""How a credential becomes a header: directly, or in exchange for an OAuth 2 token."""

import base64
import hashlib
import re
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Self
from urllib.parse import quote_plus, urlencode, urlsplit

from pydantic import AfterValidator, Field, model_validator

from connectors.kinds.base import Ending, Outcome
from connectors.kinds.http.replies import RETRYABLE_STATUSES
from connectors.kinds.http.requests import CONTENT_TYPES
from connectors.kinds.parts import HEADER_VALUE, PLAIN_HTTP, UrlWithQuery, is_https, is_plain_http, json_or_text
from connectors.scrubber import Scrubber
from core import connections, outbound, strict_json
from core.connections import Route
from core.spec import Problem, Spec, error_at

CERTIFICATE_STATUSES = (400, 403)
CERTIFICATE_HINT = "Some servers refuse a client certificate that way."
_FRAMING_HEADERS = {"host", "content-length", "transfer-encoding", "connection", "upgrade", "expect"}
_OAUTH_KEYS = ("token_url", "client_id", "scope", "audience", "resource", "client_auth")
_OAUTH_ERRORS = (
    "invalid_request",
    "invalid_client",
    "invalid_grant",
    "unauthorized_client",
    "invalid_scope",
    "unsupported_grant_type",
    "invalid_target",
)
_NO_RESOURCE = "none"
_DEFAULT_LIFETIME = 300
_LONGEST_TOKEN = 16384


def check_header_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name):
        raise ValueError(f"{name!r} is not a valid header name.")
    if name.lower() in _FRAMING_HEADERS:
        raise ValueError(f"The {name} header cannot be set.")
    return name


def _check_resource(resource: str) -> str:
    if not re.fullmatch(r"[\x21-\x7e]+", resource) or "#" in resource:
        raise ValueError(f"Expected a URI with no fragment, such as https://api.example.com, or {_NO_RESOURCE}.")
    return resource


HeaderName = Annotated[str, AfterValidator(check_header_name)]


class NoToken(Exception):
    """No OAuth 2 token could be obtained, so the call was not sent."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Auth(Spec):
    type: Literal["bearer", "basic", "header", "oauth2"] = Field(title="Auth")
    name: HeaderName | None = Field(None, title="Auth header", description="With header: its name, such as X-Api-Key.")
    token_url: UrlWithQuery | None = Field(None, title="Token URL", description="With oauth2: where tokens come from.")
    client_id: str | None = Field(None, title="Client id", description="With oauth2. The credential is its secret.")
    scope: str | None = Field(None, title="Scope", description="With oauth2: the scopes, with spaces between them.")
    audience: str | None = Field(None, title="Audience", description="With oauth2, if the provider asks for one.")
    resource: Annotated[str, AfterValidator(_check_resource)] | None = Field(
        None,
        title="Resource",
        description="With oauth2: the URI of what the token is for. An MCP server's own URL is the default; "
        f"{_NO_RESOURCE} sends nothing.",
    )
    client_auth: Literal["basic", "body", "certificate"] = Field(
        "basic",
        title="Client auth",
        description="With oauth2: where the client's id and secret are sent. "
        "Choose certificate if the client has no secret.",
    )

    @model_validator(mode="after")
    def _keys_fit_the_type(self) -> Self:
        if (self.type == "header") != (self.name is not None):
            raise error_at("name", "'name' is required with type 'header', and only with it.")
        for key in _OAUTH_KEYS:
            if self.type != "oauth2" and key in self.plain():
                raise error_at(key, f"'{key}' has no effect unless the type is oauth2.")
            if self.type == "oauth2" and key in ("token_url", "client_id") and not getattr(self, key):
                raise error_at(key, f"'{key}' is required with type 'oauth2'.")
        return self

    @property
    def header(self) -> str:
        return self.name or "Authorization"

    @property
    def needs_secret(self) -> bool:
        return self.client_auth != "certificate"

    def with_default_resource(self, url: str) -> Self:
        """A copy whose tokens are for the server at `url` (RFC 8707), unless `resource` is set."""
        if self.type != "oauth2" or self.resource:
            return self
        address = urlsplit(url)
        path = "" if address.path == "/" else address.path
        return self.model_copy(update={"resource": f"{address.scheme}://{address.netloc.lower()}{path}"})

    def check_encrypted(self, key: str, url: str, proxy: str | None) -> Iterator[Problem]:
        """The header goes to `url`, which the connector has under `key`. A client's secret goes to `token_url`."""
        if is_plain_http(url, proxy):
            yield Problem((key,), PLAIN_HTTP)
        if self.token_url and is_plain_http(self.token_url, proxy):
            yield Problem(("auth", "token_url"), PLAIN_HTTP)

    def check_credential(self, secret: str) -> None:
        if self.type == "basic":
            if ":" not in secret or not secret.isprintable():
                raise ValueError("A credential for basic auth is USER:PASSWORD, on one line.")
        elif not HEADER_VALUE.fullmatch(secret):
            raise ValueError("A credential goes in a header, so it must be one line of printable ASCII.")

    def value(self, secret: str, scrubber: Scrubber, *, deadline: float, route: Route) -> str:
        """The value of the auth header. Raises `NoToken`."""
        if self.type == "oauth2":
            return "Bearer " + _cache_for(self, secret, route).current(self, secret, scrubber, deadline, route)
        if self.type == "basic":
            user, _, password = secret.partition(":")
            # Some services take the key as the user, with an empty or dummy password.
            scrubber.learn(password if len(password) >= 4 else user)
            if len(user) >= 16:
                scrubber.learn(user)
            return "Basic " + base64.b64encode(secret.encode()).decode()
        if self.type == "header" and " " in secret:
            scrubber.learn(max(secret.split(), key=len))  # The token of "Token abc123".
        return f"Bearer {secret}" if self.type == "bearer" else secret

    def forget(self, secret: str, route: Route, value: str = "") -> None:
        """Have the next call ask for a new token, unless another call has already replaced the one in `value`."""
        if self.type == "oauth2":
            tokens = _cache_for(self, secret, route)
            if value in ("", f"Bearer {tokens.latest}"):
                tokens.stale_at = 0


def check_fixed_headers(headers: Mapping[str, str], auth: Auth | None) -> None:
    """For the validator of a connector that has `headers`."""
    taken = credential_headers(auth)
    for name, value in headers.items():
        try:
            check_header_name(name)
        except ValueError as error:
            raise error_at("headers", str(error)) from None
        if name.lower() in taken:
            raise error_at("headers", f"{name} would hold a secret in plain view. Use `auth` and a credential.")
        if not HEADER_VALUE.fullmatch(value):
            raise error_at("headers", f"The value of {name} must be one line of printable ASCII.")


def credential_headers(auth: Auth | None) -> set[str]:
    return {"authorization", "proxy-authorization", auth.header.lower() if auth else ""}


def check_certificate_use(uses_certificate: bool, url: str, auth: Auth | None) -> None:
    """For the validator of a connector that has `client_certificate`."""
    if uses_certificate and not is_https(url):
        raise error_at("client_certificate", "A client certificate is presented only to an https address.")
    if auth and not auth.needs_secret and not (uses_certificate and is_https(auth.token_url or "")):
        message = "`client_auth: certificate` needs `client_certificate: true`, and an https `token_url`."
        raise error_at("client_certificate", message)


@dataclass
class _TokenCache:
    """The tokens of one OAuth 2 client. They are kept only in this worker's memory."""

    lock: threading.Lock
    latest: str = ""
    earlier: str = ""
    stale_at: float = 0

    def current(self, auth: Auth, secret: str, scrubber: Scrubber, deadline: float, route: Route) -> str:
        pair = f"{quote_plus(auth.client_id or '')}:{quote_plus(secret)}"
        if secret:
            scrubber.learn(pair)
        if not self.lock.acquire(timeout=max(deadline - time.monotonic(), 0)):
            raise NoToken(Outcome(Ending.NOT_SENT, error="No token could be had in time."))
        try:
            if time.monotonic() >= self.stale_at:
                asked_at = time.monotonic()
                token, lifetime = _parse_token(_request_token(auth, secret, pair, deadline, route), route)
                self.earlier, self.latest = self.latest, token
                self.stale_at = asked_at + lifetime - min(60, lifetime / 2)
            scrubber.learn(self.earlier)
            scrubber.learn(self.latest)
            return self.latest
        finally:
            self.lock.release()


_caches: dict[bytes, _TokenCache] = {}


def _cache_for(auth: Auth, secret: str, route: Route) -> _TokenCache:
    """A token can be bound to the certificate, or to the address, that asked for it."""
    chain = route.certificate and route.certificate.chain
    key = hashlib.sha256(strict_json.canonical([auth.plain(), secret, route.authority, route.proxy, chain])).digest()
    return _caches.setdefault(key, _TokenCache(threading.Lock()))


@connections.reserved_for(None)
def _request_token(auth: Auth, secret: str, pair: str, deadline: float, route: Route) -> outbound.Reply:
    headers = {"user-agent": "Secondkey", "accept": "application/json", "content-type": CONTENT_TYPES["form"]}
    fields = {"grant_type": "client_credentials", "scope": auth.scope, "audience": auth.audience}
    if auth.resource != _NO_RESOURCE:
        fields["resource"] = auth.resource
    if auth.client_auth == "basic":
        headers["authorization"] = "Basic " + base64.b64encode(pair.encode()).decode()
    else:
        fields |= {"client_id": auth.client_id, "client_secret": secret}
    body = urlencode({name: value for name, value in fields.items() if value}).encode()
    try:
        return outbound.request(
            "POST",
            auth.token_url or "",
            headers=headers,
            body=body,
            deadline=deadline,
            route=route,
            is_read=True,
        )
    except outbound.Misconfigured as error:
        raise NoToken(Outcome.misconfigured(f"No token could be had. {error}")) from None
    except (outbound.NotSent, outbound.NoReply) as error:
        raise NoToken(Outcome(Ending.NOT_SENT, error=f"No token could be had. {error}")) from None


def _parse_token(reply: outbound.Reply, route: Route) -> tuple[str, float]:
    """The token and its lifetime. Errors never quote the reply: it can hold tokens that the scrubber does not know."""
    content = json_or_text(reply.body.decode("utf-8", "replace"))
    content = content if isinstance(content, dict) else {}
    if reply.status != 200:
        code = f" ({content['error']})" if content.get("error") in _OAUTH_ERRORS else ""
        ending = Ending.NOT_SENT if reply.status in RETRYABLE_STATUSES or reply.status >= 500 else Ending.REFUSED
        error = f"Nothing was sent: the token endpoint answered {reply.status}{code}."
        if route.certificate and reply.status in CERTIFICATE_STATUSES and not code:
            error += f" {CERTIFICATE_HINT}"
        raise NoToken(Outcome(ending, error=error, retry_after=reply.retry_after))
    token, lifetime = content.get("access_token"), str(content.get("expires_in"))
    is_usable = isinstance(token, str) and len(token) <= _LONGEST_TOKEN and HEADER_VALUE.fullmatch(token)
    if not is_usable or str(content.get("token_type", "bearer")).lower() != "bearer":
        raise NoToken(Outcome(Ending.REFUSED, error="Nothing was sent: the token endpoint gave no bearer token."))
    return str(token), float(lifetime) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", lifetime) else _DEFAULT_LIFETIME
