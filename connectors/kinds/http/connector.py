"""The `http` kind: one request to a fixed base URL."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any, Self
from uuid import uuid4

from pydantic import Field, field_validator, model_validator

from connectors.kinds import parts
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview, Probe, ToolShape, Withheld
from connectors.kinds.http import building, checks, overrides, values
from connectors.kinds.http.auth import (
    CERTIFICATE_HINT,
    CERTIFICATE_STATUSES,
    Auth,
    HeaderName,
    NoToken,
    check_certificate_use,
    check_fixed_headers,
    credential_headers,
)
from connectors.kinds.http.paths import check_path
from connectors.kinds.http.replies import outcome_of, outcome_without_reply
from connectors.kinds.http.requests import CONTENT_TYPES, HttpRequest, parsed
from connectors.scrubber import Scrubber
from core import outbound, sending
from core.connections import Route
from core.spec import Duration, Problem, error_at

MAX_URL_LENGTH = 8000


class HttpConnector(ConnectorSpec):
    result_keys = ("status", "body")
    about = "Any HTTP API, with JSON or form bodies."
    credential_help = "The token or key. For basic auth, USER:PASSWORD. For oauth2, the client's secret."
    request_example = {"method": "POST", "path": "/orders/{order_id}/cancel"}
    parameters_example = {
        "type": "object",
        "required": ["order_id"],
        "properties": {
            "order_id": {"type": "string", "description": "As on the invoice."},
            "note": {"type": "string", "maxLength": 200},
        },
    }
    takes_long_numbers = True
    outside_definition = ("slashes",)

    base_url: parts.BaseUrl = Field(title="Base URL", description="Such as https://api.example.com/v1")
    auth: Auth | None = None
    headers: dict[str, str] = Field(
        {}, description="Fixed headers. They are not secret.", examples=[{"X-Team": "support"}]
    )
    authority: parts.Authority = None
    client_certificate: parts.UsesCertificate = False
    proxy: parts.Proxy = None
    allow_plain_http: parts.AllowPlainHttp = False
    idempotency_header: HeaderName | None = Field(
        None, description="Only if the receiver drops repeats by it. Then a lost reply is retried safely."
    )
    idempotency_window: Duration = Field(timedelta(hours=1), description="How long it remembers a key.")
    max_reply_bytes: parts.ReplyBytes = outbound.MAX_REPLY_BYTES
    test_path: str | None = Field(None, description="A harmless path that a connection test GETs, such as /me")

    @field_validator("test_path")
    @classmethod
    def _check_test_path(cls, path: str | None) -> str | None:
        if path and parts.PLACEHOLDER.search(path):
            raise ValueError("A connection test has no arguments.")
        return None if path is None else check_path(path)

    @model_validator(mode="after")
    def _check_headers(self) -> Self:
        idempotency_header = (self.idempotency_header or "").lower()
        if idempotency_header and idempotency_header in credential_headers(self.auth):
            raise error_at("idempotency_header", "This header already carries the credential.")
        check_fixed_headers(self.headers, self.auth)
        for name in self.headers:
            if name.lower() == idempotency_header:
                raise error_at("headers", f"{name} is set for each action, so it cannot have a fixed value.")
        return self

    @model_validator(mode="after")
    def _check_certificate(self) -> Self:
        check_certificate_use(self.client_certificate, self.base_url, self.auth)
        return self

    def destination(self) -> dict[str, Any]:
        # A header can pick the account or the backend behind a shared address.
        return self.plain(
            only=("name", "kind", "base_url", "auth", "headers", "authority", "client_certificate", "proxy")
        )

    def definition(self) -> dict[str, Any]:
        # A retry under another header's name would not be recognised as one.
        return self.destination() | {"idempotency_header": self.idempotency_header}

    @property
    def needs_credential(self) -> bool:
        return self.auth is not None and self.auth.needs_secret

    @property
    def needs_certificate(self) -> bool:
        return self.client_certificate

    @property
    def deduplicates_for(self) -> timedelta | None:
        return self.idempotency_window if self.idempotency_header else None

    def check_settings(self) -> Iterator[Problem]:
        if self.auth and not self.allow_plain_http:
            yield from self.auth.check_encrypted("base_url", self.base_url, self.proxy)

    def check_credential(self, secret: str) -> None:
        if self.auth:
            self.auth.check_credential(secret)

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        if problems := parts.shape_problems(HttpRequest, request):
            yield from problems
            return
        for name in HttpRequest.model_validate(request).in_path:
            if not values.SUPPLIED.fullmatch(f"{{{name}}}"):
                yield from parts.must_be_present(name, always_present, "path")

    def check_tool(self, tool: ToolShape) -> Iterator[Problem]:
        if problems := list(super().check_tool(tool)):
            yield from problems
            return
        own_headers = filter(None, (*self.headers, self.idempotency_header, self.auth.header if self.auth else None))
        for problem in checks.request_problems(HttpRequest.model_validate(tool.request), tool, list(own_headers)):
            yield problem.under("request")

    def supplied_paths(self, tool: ToolShape) -> list[str]:
        return checks.supplied_paths(tool.request, tool.always_present)

    def number_paths(self, request: Mapping[str, Any]) -> list[str]:
        return parsed(request).numbers

    def without_nulls(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Mapping[str, Any]:
        if None not in arguments.values() and request.keys().isdisjoint(("styles", "body_from")):
            return arguments
        return building.without_nulls(parsed(request), arguments)

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        return self.check_values(ToolShape(request, {}, set(arguments)), arguments, {})

    def check_values(
        self, tool: ToolShape, arguments: Mapping[str, Any], supplied: Mapping[str, Any]
    ) -> Iterator[Problem]:
        request = parsed(tool.request)
        built = building.build(request, arguments, supplied)
        yield from built.problems
        if request.fixed or request.names or request.styles or request.body_from:
            yield from overrides.argument_problems(request, tool, building.outside_path(request, arguments, supplied))
            yield from overrides.key_problems(request, tool, arguments, built.keys)
        if len(self.base_url + built.target) > MAX_URL_LENGTH:
            yield Problem((), f"These arguments go in a URL, which may have {MAX_URL_LENGTH} characters at most.")

    def unsent_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> list[str]:
        return list(building.unsent(parsed(request), arguments))

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        return self.preview_call(Call(request, arguments, "", 0))

    def preview_call(self, call: Call) -> Preview:
        request = parsed(call.request)
        built = building.build(request, call.arguments, call.supplied)
        return Preview(
            f"{request.method} {self.base_url}{built.target}",
            built.body,
            headers=tuple(built.headers.items()),
            fixed=tuple((name, parts.as_text(value)) for name, value in built.fixed),
            omitted=tuple(name for name in request.omit if name in call.arguments),
        )

    @sending.tracked()
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        request = parsed(call.request)
        built = building.build(request, call.arguments, call.supplied)
        if any(isinstance(it, Withheld) for it in call.supplied.values()):
            return Outcome(Ending.REFUSED, error="Nothing was sent: a value that the server supplies is missing.")
        # A name may have been taken out of `slashes` since the proposal, which cancels nothing.
        for problem in built.problems:
            is_own = problem.path[0] in call.arguments
            fault = f"'{problem.path[0]}': {problem.message}" if is_own else "A value of the server's cannot be sent."
            return Outcome(Ending.REFUSED, error=f"Nothing was sent. {fault}")
        body = built.body.encode() or None
        headers = {"user-agent": "Secondkey", "accept": "application/json", "accept-encoding": "identity"}
        if body:
            headers["content-type"] = CONTENT_TYPES[request.body]
        headers |= {name.lower(): value for name, value in (*self.headers.items(), *built.headers.items())}
        if self.idempotency_header:
            headers[self.idempotency_header] = call.idempotency_key
        route = Route(self.authority, self.proxy, call.certificate)
        url = self.base_url + built.target

        def send() -> outbound.Reply:
            if self.auth:
                value = self.auth.value(secret, scrubber, deadline=call.deadline, route=route)
                headers[self.auth.header] = value
            options: dict[str, Any] = {
                "deadline": call.deadline,
                "max_bytes": self.max_reply_bytes,
                "is_read": call.is_read,
            }
            return outbound.request(request.method, url, headers=headers, body=body, route=route, **options)

        try:
            reply = send()
            if reply.status == 401 and self.auth and self.auth.type == "oauth2":
                # The token was revoked or ran out early, and a 401 means that nothing was done.
                self.auth.forget(secret, route, headers[self.auth.header])
                reply = send()
        except NoToken as error:
            return error.outcome
        except (outbound.NotSent, outbound.NoReply) as error:
            return outcome_without_reply(error)
        return outcome_of(reply, call, scrubber, has_key=bool(self.idempotency_header))

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        if self.auth:
            self.auth.forget(secret, Route(self.authority, self.proxy, probe.certificate))
        path = self.test_path or "/"
        request = {"method": "GET", "path": path}
        call = Call(request, {}, str(uuid4()), probe.deadline, is_read=True, certificate=probe.certificate)
        outcome = self.perform(call, secret, scrubber)
        status = outcome.result["status"] if outcome.result else None
        if self.test_path and outcome.ending is Ending.SUCCEEDED:
            return Outcome(Ending.SUCCEEDED, f"GET {path} answered {status}.")
        if self.client_certificate and status in CERTIFICATE_STATUSES:
            advice = "" if self.test_path else " Set `test_path` to a path that should work."
            error = f"{outcome.error} {CERTIFICATE_HINT}{advice}"
            return Outcome(Ending.REFUSED, error=error)
        if self.test_path or status is None or status == 401 or status >= 500:
            return replace(outcome, result=None)
        message = f"The receiver is there: GET / answered {status}."
        if self.auth or self.client_certificate:
            message += " That may say nothing of the credential: set `test_path` to a path that needs it."
        return Outcome(Ending.SUCCEEDED, message)
