"""The `smtp` kind: one plain-text e-mail from a fixed sender."""

import ssl
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from connectors.kinds import parts
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview, Probe, ToolShape
from connectors.kinds.smtp.messages import SmtpRequest, check_address, check_domain, check_header_text, domain_of
from connectors.kinds.smtp.session import CLOSING, SmtpRejection, SmtpSession, UnsuitableServer
from connectors.scrubber import Scrubber
from core import outbound, sending, tls
from core.spec import Problem, error_at

_DESTINATION_KEYS = ("name", "kind", "host", "port", "security", "authority", "username")


class SmtpConnector(ConnectorSpec):
    result_keys = ("message_id", "code", "reply", "recipient")
    about = "Send plain-text e-mail from one fixed address."
    credential_help = "The password for the user name. A connector with no user name needs none."
    request_example = {"to": "{to}", "subject": "{subject}", "text": "{text}"}
    parameters_example = {
        "type": "object",
        "required": ["to", "subject", "text"],
        "properties": {
            "to": {"type": "string", "format": "email"},
            "subject": {"type": "string"},
            "text": {"type": "string"},
        },
    }
    widest_when_absent = ("allowed_domains",)

    host: parts.Host = Field(description="The mail server, such as smtp.example.com")
    port: parts.Port = Field(587, description="Usually 587 for starttls, and 465 for tls.")
    security: Literal["starttls", "tls", "none"] = Field(
        "starttls", description="The certificate is always verified. Only a server on loopback may have none."
    )
    authority: parts.Authority = None
    username: Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f]+$")] | None = Field(
        None, title="User name", description="Leave it out if the server needs no sign-in."
    )
    sender: Annotated[str, AfterValidator(check_address)] = Field(description="The address that every message is from.")
    sender_name: Annotated[str, AfterValidator(check_header_text)] = Field(
        "", title="Sender's name", description="Shown beside that address."
    )
    allowed_domains: Annotated[list[Annotated[str, AfterValidator(check_domain)]], Field(min_length=1)] | None = Field(
        None, description="The only domains that mail and its replies may go to. Leave it out to allow any."
    )
    max_recipients: int = Field(
        10, ge=1, le=100, title="Most recipients", description="For one message: To, Cc and Bcc together."
    )

    @model_validator(mode="after")
    def _check_security(self) -> Self:
        if self.security == "none" and not parts.is_loopback(self.host):
            raise error_at("security", "Only a server on loopback may be reached without TLS. Use starttls or tls.")
        if self.security == "none" and self.authority:
            raise error_at("authority", "With `security: none` no certificate is checked. Take one of them out.")
        return self

    def destination(self) -> dict[str, Any]:
        return self.plain(only=_DESTINATION_KEYS)

    def definition(self) -> dict[str, Any]:
        return self.destination() | {"sender": self.sender, "sender_name": self.sender_name}

    @property
    def needs_credential(self) -> bool:
        return self.username is not None

    def check_credential(self, secret: str) -> None:
        if not secret.isprintable():
            raise ValueError("A password is one line, with no control characters.")

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        if problems := parts.shape_problems(SmtpRequest, request):
            yield from problems
            return
        shape = SmtpRequest.model_validate(request)
        for key in ("subject", "text"):
            if name := parts.argument_in(getattr(shape, key)):
                yield from parts.must_be_present(name, always_present, key)
        for role, _, address in shape.addresses({}):
            if not self._allows(address):
                yield Problem((role,), f"{address} is outside the connector's `allowed_domains`.")

    def check_tool(self, tool: ToolShape) -> Iterator[Problem]:
        if tool.is_read:
            yield Problem(("effect",), "Sending e-mail cannot be a read: a read is repeated when its reply is lost.")
        if problems := list(super().check_tool(tool)):
            yield from problems
            return
        for role, entry in SmtpRequest.model_validate(tool.request).entries():
            if name := parts.argument_in(entry):
                yield from parts.must_be_declared(name, tool.declared, "request", role)

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        shape = SmtpRequest.model_validate(request)
        if problems := [*self._address_problems(shape, arguments), *shape.wording_problems(arguments)]:
            yield from problems[: self.max_recipients + 2]
            return
        message = shape.message(arguments)
        if not any(role == "To" for role, _ in message.recipients):
            yield Problem((shape.to[0][1:-1],), "A message needs an address to go to.")
        if max(len(message.recipients), len(message.reply_to)) > self.max_recipients:
            yield Problem((), f"There are too many addresses: the most for one message is {self.max_recipients}.")

    def _address_problems(self, shape: SmtpRequest, arguments: Mapping[str, Any]) -> Iterator[Problem]:
        for _, path, address in shape.addresses(arguments):
            try:
                if not self._allows(check_address(address)):
                    yield Problem(path, "This tool may not send to that domain.")
            except ValueError as error:
                yield Problem(path, str(error))

    def _allows(self, address: str) -> bool:
        return self.allowed_domains is None or domain_of(address) in self.allowed_domains

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        shape = SmtpRequest.model_validate(request)
        message = shape.message(arguments)
        lines = [
            ("From", f"{self.sender_name} <{self.sender}>" if self.sender_name else self.sender),
            *message.recipients,
            *(("Reply-To", address) for address in message.reply_to),
        ]
        # Pages list the arguments themselves.
        if shape.subject != "{subject}":
            lines.append(("Subject", message.subject))
        if not parts.argument_in(shape.text):
            lines.append(("Text", message.text))
        host = f"[{self.host}]" if ":" in self.host else self.host
        return Preview(f"SMTP {host}:{self.port}", message.text, tuple(lines))

    def preview_call(self, call: Call) -> Preview:
        preview = self.preview(call.request, call.arguments)
        return replace(preview, body=f"Message-ID: {self._message_id(call)}\n\n{preview.body}")

    def _message_id(self, call: Call) -> str:
        return f"<{call.idempotency_key}@{domain_of(self.sender)}>"

    @sending.tracked()
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        # The domains and the cap may have been narrowed since the proposal, which cancels nothing.
        if problem := next(self.check_arguments(call.request, call.arguments), None):
            return Outcome(Ending.REFUSED, error=f"Nothing was sent. {problem.message}")
        message, message_id = SmtpRequest.model_validate(call.request).message(call.arguments), self._message_id(call)
        encoded = message.encoded(self.sender, self.sender_name, message_id)

        def send(session: SmtpSession) -> Outcome:
            for _, address in message.recipients:  # One that is rejected stops the message for all.
                session.add_recipient(address)
            code, text = session.send_data(encoded)
            result = {"message_id": message_id, **_answer(session, code, text, scrubber)}
            return Outcome(Ending.SUCCEEDED, result, is_whole=not session.is_cut)

        return self._in_session(send, secret, scrubber, call.deadline)

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        how = "without TLS" if self.security == "none" else "over verified TLS"
        accepted = "the sign-in and the sender" if self.username else "the sender"
        passed = Outcome(Ending.SUCCEEDED, f"The mail server answered {how} and accepted {accepted}. Nothing was sent.")
        return self._in_session(lambda _: passed, secret, scrubber, probe.deadline)

    def _in_session(
        self, finish: Callable[[SmtpSession], Outcome], secret: str, scrubber: Scrubber, deadline: float
    ) -> Outcome:
        session = SmtpSession(domain_of(self.sender), deadline)
        try:
            session.open(self.host, self.port, self.security, tls.context(self.authority))
            if self.username:
                session.sign_in(self.username, secret, scrubber)
            session.set_sender(self.sender)
            return finish(session)
        except SmtpRejection as rejection:
            return _outcome_of(session, rejection, scrubber)
        except UnsuitableServer as error:
            return Outcome.misconfigured(str(error))
        except OSError as error:
            if session.may_have_sent:
                return Outcome(Ending.UNCERTAIN, error="The mail server did not say whether it took the message.")
            if fault := outbound.tls_fault(error, "The mail server"):
                return Outcome.misconfigured(f"{fault} Check `port`, `security` and `authority`.")
            return Outcome(Ending.NOT_SENT, error=_cause(error))
        finally:
            session.disconnect()


def _answer(session: SmtpSession, code: int, text: bytes, scrubber: Scrubber) -> dict[str, Any]:
    reply = text.decode("utf-8", "replace")
    if session.is_cut:
        return {"code": code, "reply": scrubber.cut_text(reply), "truncated": True}
    return {"code": code, "reply": reply}


def _outcome_of(session: SmtpSession, rejection: SmtpRejection, scrubber: Scrubber) -> Outcome:
    code = rejection.code
    result = _answer(session, code, rejection.text, scrubber)
    if rejection.recipient:
        result["recipient"] = rejection.recipient
    error = f"The mail server answered {code} to {rejection.step}."
    # A server can send CLOSING at any time, so that does not say whether it took the message.
    if session.may_have_sent and (code == CLOSING or code < 400):
        return Outcome(Ending.INCONCLUSIVE, result, error, is_whole=not session.is_cut)
    ending = Ending.NOT_SENT if 400 <= code < 500 else Ending.REFUSED
    return Outcome(ending, result, f"{error} Nothing was sent.", is_whole=not session.is_cut)


def _cause(error: OSError) -> str:
    if isinstance(error, ssl.SSLError):
        return "TLS with the mail server failed. Check `port` and `security`."
    if isinstance(error, TimeoutError):
        return "The mail server did not answer in time."
    return "The mail server could not be reached, or broke off."
