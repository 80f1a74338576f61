import asyncio
import email
import email.policy
import logging
import ssl
from functools import cache

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.connectors.counterparts import TEXT_ARGUMENT, Counterpart, spellings
from tests.harness.services import free_port

# The far side's own log is not under test.
logging.getLogger("mail.log").setLevel(logging.CRITICAL)


@cache
def authority():
    return trustme.CA()


@cache
def _parsed(content):
    return email.message_from_bytes(content, policy=email.policy.default)


@cache
def _text(content):
    return _parsed(content).get_content()


class SmtpStartTls(Counterpart):
    security = "starttls"

    def __init__(self, folder, certified_as="127.0.0.1", **options):
        self.envelopes, self.sign_ins, self.messages_seen = [], [], 0
        self.answers = {}
        """For a recipient's address, or for DATA: the replies to give before accepting."""
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority().issue_cert(certified_as).configure_cert(context)
        by_security = {
            "starttls": {"tls_context": context, "require_starttls": True},
            "tls": {"ssl_context": context, "auth_require_tls": False},
            "none": {"auth_require_tls": False},
        }
        options |= by_security[self.security] | {"server_hostname": "mail.test", "authenticator": self._sign_in}
        self._server = Controller(self, "127.0.0.1", free_port(), **options)
        self._server.start()
        self._is_open = True

    def connector(self):
        keys = {"kind": "smtp", "host": "127.0.0.1", "port": self._server.port, "security": self.security}
        keys |= {} if self.security == "none" else {"authority": authority().cert_pem.bytes().decode()}
        return keys | {"username": "mailer", "sender": "support@example.com"}

    def tool(self):
        return {"parameters": TEXT_ARGUMENT, "request": {"to": "ana@example.com", "subject": "Hi", "text": "{text}"}}

    @property
    def mails(self):
        return [_parsed(it.content) for it in self.envelopes]

    def effects(self):
        return [_text(it.content) for it in self.envelopes]

    def close(self):
        if self._is_open:
            self._is_open = False
            self._server.stop()

    def _sign_in(self, server, session, envelope, mechanism, data):
        self.sign_ins.append(mechanism)
        return AuthResult(success=(data.login, data.password) == (b"mailer", self.credential.encode()), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.answers.get(address):
            return self.answers[address].pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.messages_seen += 1
        if self.answers.get("DATA"):
            return self.answers["DATA"].pop(0)
        if self.behaviour == "refuse":
            return "554 Not wanted"
        if self.behaviour == "hang":
            await asyncio.sleep(60)
        self.envelopes.append(envelope)
        if self.behaviour == "lose":
            server.transport.abort()
        if self.behaviour == "overflow":
            return f"250-{'x' * 5_000_000}\r\n250 OK"
        return f"250 {' '.join(spellings(self.credential))}" if self.behaviour == "echo" else "250 Queued"


class SmtpTls(SmtpStartTls):
    """Its text goes in the subject."""

    security = "tls"

    def tool(self):
        return {"parameters": TEXT_ARGUMENT, "request": {"to": "ana@example.com", "subject": "{text}", "text": "Hi"}}

    def effects(self):
        return [str(mail.get("Subject", "")) for mail in self.mails]


class SmtpPlain(SmtpStartTls):
    security = "none"


COUNTERPARTS = [SmtpStartTls, SmtpTls]
