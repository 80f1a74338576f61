"""The `mcp` kind: one tool of an upstream MCP server, for as long as the server describes it as it was pinned."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from connectors.kinds import parts, programs
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview, Probe
from connectors.kinds.http.auth import Auth, NoToken, check_certificate_use, check_fixed_headers
from connectors.kinds.mcp.pins import McpToolRequest
from connectors.scrubber import Scrubber
from core import outbound, readable_json, sending
from core.connections import Route
from core.spec import Problem, error_at
from core.text import plural

_TRANSPORT_KEYS = {
    "url": ("auth", "headers", "authority", "client_certificate", "proxy", "allow_plain_http"),
    "program": ("args", "credential_variable"),
}
_PROTOCOL_HEADERS = ("accept", "accept-encoding", "content-type", "content-encoding", "last-event-id")


class McpConnector(ConnectorSpec):
    result_keys = ("content", "structured_content", "error_code")
    about = "The tools of another MCP server, at a URL or started as a program."
    credential_help = "With a URL, the token or key; for oauth2, the client's secret. With a program, its variable."
    request_example = {"tool": "create_ticket", "pinned": {"inputSchema": {"type": "object"}}}

    url: parts.UrlWithQuery | None = Field(
        None, title="URL", description="A Streamable HTTP endpoint, such as https://example.com/mcp. Or give a program."
    )
    auth: Auth | None = Field(None, description="With a URL: how the credential is sent.")
    headers: dict[str, str] = Field(
        {}, description="With a URL: fixed headers. They are not secret.", examples=[{"X-Team": "support"}]
    )
    authority: parts.Authority = None
    client_certificate: parts.UsesCertificate = False
    proxy: parts.Proxy = None
    allow_plain_http: parts.AllowPlainHttp = False
    program: programs.Program | None = Field(
        None, description="A server that talks over stdio, by its absolute path. SECONDKEY_PROGRAMS must list it."
    )
    args: list[str] = Field([], title="Arguments", description="With a program: fixed, and not secret.")
    credential_variable: programs.CredentialVariable = None
    protocol: Literal["auto", "legacy"] = Field(
        "auto", description="Use legacy for an older server that fails on any request before `initialize`."
    )
    new_session_per_call: bool = Field(
        False, description="Keep no session or program between calls, so that no call can affect a later one by it."
    )
    max_reply_bytes: parts.ReplyBytes = Field(
        outbound.MAX_REPLY_BYTES, description="A longer reply is dropped, and a write's outcome is then unknown."
    )

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if (self.url is None) == (self.program is None):
            raise error_at("url", "Give either 'url' or 'program'.")
        for transport, keys in _TRANSPORT_KEYS.items():
            for key in keys:
                if getattr(self, key) and not getattr(self, transport):
                    raise error_at(key, f"'{key}' has no effect without '{transport}'.")
        if any("\x00" in entry for entry in self.args):
            raise error_at("args", "A program's argument cannot hold a NUL.")
        check_certificate_use(self.client_certificate, self.url or "", self.auth)
        return self

    @model_validator(mode="after")
    def _check_headers(self) -> Self:
        check_fixed_headers(self.headers, self.auth)
        for name in self.headers:
            if name.lower() in _PROTOCOL_HEADERS or name.lower().startswith("mcp-"):
                raise error_at("headers", f"{name} belongs to the protocol, so it cannot be set.")
        return self

    def destination(self) -> dict[str, Any]:
        over_http = ("url", "auth", "headers", "authority", "client_certificate", "proxy")
        return self.plain(only=("name", "kind", *over_http, "program", "args", "credential_variable"))

    @property
    def needs_credential(self) -> bool:
        return self.auth.needs_secret if self.auth else bool(self.credential_variable)

    @property
    def needs_certificate(self) -> bool:
        return self.client_certificate

    @property
    def _auth(self) -> Auth | None:
        return self.auth and self.auth.with_default_resource(self.url or "")

    def check_settings(self) -> Iterator[Problem]:
        if self.auth and self.url and not self.allow_plain_http:
            yield from self.auth.check_encrypted("url", self.url, self.proxy)

    def check_credential(self, secret: str) -> None:
        if self.auth:
            self.auth.check_credential(secret)
        else:
            programs.check_credential(secret)

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        yield from parts.shape_problems(McpToolRequest, request)

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        """Arguments are sent as JSON, so every value can be sent."""
        return iter(())

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        params = {"name": request["tool"], "arguments": dict(arguments)}
        # Without the query, since some servers take a key there.
        server = (self.url or "").partition("?")[0] or " ".join([self.program or "", *map(json.dumps, self.args)])
        return Preview(f"tools/call {request['tool']} on {server}", readable_json.dumps(params))

    @sending.tracked()
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        return self._run_session(call, secret, scrubber)

    def discover(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        return self._run_session(probe, secret, scrubber)

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        if auth := self._auth:
            auth.forget(secret, Route(self.authority, self.proxy, probe.certificate))
        outcome = self.discover(probe, secret, scrubber)
        if outcome.ending is not Ending.SUCCEEDED:
            return outcome
        return Outcome(Ending.SUCCEEDED, f"The server answered, and lists {plural(len(outcome.result), 'tool')}.")

    def _run_session(
        self, request: Call | Probe, secret: str, scrubber: Scrubber, *, may_renew: bool = True
    ) -> Outcome:
        # Imported here because the library is slow to load, and only workers need it.
        from connectors.kinds.mcp import sessions
        from connectors.kinds.mcp.http import Endpoint
        from connectors.kinds.mcp.stdio import Command

        server: Command | Endpoint
        headers = {name.lower(): value for name, value in self.headers.items()}
        auth, route = self._auth, Route(self.authority, self.proxy, request.certificate)
        if self.program:
            if refusal := programs.why_not_allowed(self.program, request.programs):
                return Outcome(Ending.REFUSED, error=refusal)
            server = Command.of([self.program, *self.args], programs.environment(self.credential_variable, secret))
        else:
            if auth:
                try:
                    value = auth.value(secret, scrubber, deadline=request.deadline, route=route)
                except NoToken as error:
                    return error.outcome
                headers[auth.header] = value
            server = Endpoint(self.url or "", headers, route)
        # An idle program would be a second copy beside another agent's, or another worker's.
        may_keep = not (self.new_session_per_call or (self.program and self.max_concurrent == 1))
        setup = sessions.Setup(self.name, server, self.protocol, self.max_reply_bytes, may_keep)
        outcome, status = sessions.run(setup, request, scrubber)
        if status == 401 and outcome.ending is Ending.REFUSED and auth and auth.type == "oauth2":
            # The token was revoked or ran out early, and a 401 means that nothing was done.
            auth.forget(secret, route, headers[auth.header])
            if may_renew:
                return self._run_session(request, secret, scrubber, may_renew=False)
        return outcome
