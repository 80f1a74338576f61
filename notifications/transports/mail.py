"""Plain-text e-mail over SMTP. Each recipient is tried until the server has accepted or refused them permanently."""

import socket
import ssl
import time
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from hashlib import sha256

from connectors.kinds.smtp.session import CLOSING, SmtpRejection, SmtpSession, UnsuitableServer
from connectors.scrubber import Scrubber
from core import outbound, tls
from notifications import recipients
from notifications.messages import Message, compose, shorten
from notifications.transports.base import TIMEOUT, NoRecipient, PermanentFailure, Sent, Transport, Undelivered

_ACCEPTED = 250
_TOO_MANY_RECIPIENTS = 552  # RFC 5321, 4.5.3.1.10: to be read as 452.
_MAX_SUBJECT_LENGTH = 150
_SESSION_SECONDS = 100
"""Less than `outbox.CLAIM_DURATION`, after which another worker may send the same delivery."""


class Mail(Transport):
    """It keeps `delivery.answers` up to date, for the outbox to store however the attempt ends."""

    def prepare(self) -> None:
        if not (readers := recipients.addresses(self.delivery)):
            raise Undelivered("The channel lists no recipient, and no member of the group has an e-mail address.")
        self._mails: list[tuple[EmailMessage, list[str]]] = []
        for part, to in recipients.visible_parts(self.delivery, readers):
            if message := self.message if part is self.delivery else compose(part, self.base_url):
                self._mails.append((self._write(message, to), to))
        if not self._mails:
            raise NoRecipient
        earlier = {address: self._code(address) for _, to in self._mails for address in to}
        self._refusals = {address: str(code) for address, code in earlier.items() if code not in (None, _ACCEPTED)}

    def _write(self, message: Message, to: list[str]) -> EmailMessage:
        mail = EmailMessage()
        # "=?" opens an encoded word, which mail software would decode into any characters at all.
        mail["Subject"] = shorten(message.title, _MAX_SUBJECT_LENGTH).replace("=?", "= ?")
        mail["From"] = f"Secondkey <{self.channel.sender}>"
        mail["To"] = ", ".join(to)
        mail["Date"] = format_datetime(self.delivery.created_at)
        mail["Message-ID"] = f"<{self._key(to[0])}@{self.channel.sender.rpartition('@')[2]}>"
        mail["Auto-Submitted"] = "auto-generated"
        # The link comes first, so that no address in an agent's text comes before it.
        body = [f"Open in Secondkey: {message.url}", "", message.title, "", *message.lines, ""]
        mail.set_content("\n".join(body), cte="quoted-printable")
        return mail

    def _key(self, address: str) -> str:
        return sha256(f"{self.delivery.pk} {address}".encode()).hexdigest()[:32]

    def _code(self, address: str) -> int | None:
        code: int | None = self.delivery.answers.get(self._key(address))
        return code

    def send(self, secret: str) -> Sent:
        session = SmtpSession(socket.gethostname(), time.monotonic() + _SESSION_SECONDS, reply_timeout=TIMEOUT)
        scrubber = Scrubber()
        scrubber.learn(secret)
        try:
            session.open(self.channel.host, self.channel.port, self.channel.security, tls.context())
            if self.channel.username:
                session.sign_in(self.channel.username, secret, scrubber)
            for mail, to in self._mails:
                if waiting := [address for address in to if self._code(address) is None]:
                    self._send_mail(session, mail, waiting)
        except SmtpRejection as rejection:
            reply = rejection.text.decode(errors="replace")
            reply = scrubber.cut_text(reply) if session.is_cut else scrubber.text(reply)
            raise Undelivered(f"The mail server answered {rejection.code} {reply}") from None
        except UnsuitableServer as error:
            raise Undelivered(str(error)) from None
        except ssl.SSLError as error:
            cause = outbound.tls_fault(error, "The mail server") or "TLS could not be set up."
            raise Undelivered(f"{cause} Check the port and the security setting.") from None
        except OSError:
            raise Undelivered("The mail server could not be reached, or closed the connection.") from None
        finally:
            session.disconnect()
        refusals = "; ".join(f"{address} ({answer})" for address, answer in self._refusals.items())
        note = f"The mail server refused {refusals}" if refusals else ""
        if any(self._code(address) is None for _, to in self._mails for address in to):
            raise Undelivered(note)
        if _ACCEPTED not in self.delivery.answers.values():
            raise PermanentFailure(note)
        return Sent(note)

    def _send_mail(self, session: SmtpSession, mail: EmailMessage, to: list[str]) -> None:
        """Send it to those recipients that the server accepts."""
        session.set_sender(self.channel.sender)
        accepted = []
        for address in to:
            try:
                session.add_recipient(address)
            except SmtpRejection as rejection:
                if rejection.code == CLOSING or session.is_cut:
                    raise
                self._refusals[address] = f"{rejection.code} {rejection.text.decode(errors='replace')}"
                if rejection.code >= 500 and rejection.code != _TOO_MANY_RECIPIENTS:
                    self.delivery.answers[self._key(address)] = rejection.code
            else:
                accepted.append(address)
        if accepted:
            session.send_data(mail.as_bytes(policy=SMTP))
            self.delivery.answers |= {self._key(address): _ACCEPTED for address in accepted}
        else:
            session.rset()
