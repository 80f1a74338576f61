"""Plain-text e-mail over SMTP."""

import smtplib
import socket
import ssl
from contextlib import closing, suppress
from email.message import EmailMessage
from email.utils import format_datetime

from django.contrib.auth.models import User

from approvals.quorum import active_members
from notifications.messages import shorten
from notifications.models import Security, Topic
from notifications.transports.base import TIMEOUT, Sent, Transport, Undelivered

_LONGEST_SUBJECT = 150


class Mail(Transport):
    def prepare(self) -> None:
        self._recipients = self.channel.recipients.split() or self._members()
        if not self._recipients:
            raise Undelivered("The channel lists no recipient, and no member of the group has an e-mail address.")
        message = self.message
        self._mail = mail = EmailMessage()
        # "=?" opens an encoded word, which mail software would decode into any characters at all.
        mail["Subject"] = shorten(message.title, _LONGEST_SUBJECT).replace("=?", "= ?")
        mail["From"] = f"Secondkey <{self.channel.sender}>"
        mail["To"] = ", ".join(self._recipients)
        mail["Date"] = format_datetime(self.delivery.created_at)
        mail["Message-ID"] = f"<{self.delivery.pk}@{self.channel.sender.rpartition('@')[2]}>"
        mail["Auto-Submitted"] = "auto-generated"
        # The link comes first, so that no address in an agent's text stands before it.
        body = [f"Open in Secondkey: {message.url}", "", message.title, "", *message.lines, ""]
        mail.set_content("\n".join(body), cte="quoted-printable")

    def _members(self) -> list[str]:
        if self.delivery.topic == Topic.TEST:
            people = {self.delivery.parameters["asked_by"]}
        else:
            people = {user_id for members in active_members(self.delivery.groups).values() for user_id in members}
        addresses = User.objects.filter(pk__in=people).exclude(email="").values_list("email", flat=True)
        # One address that plain SMTP cannot carry would stop the message for everyone.
        return sorted({address for address in addresses if address.isascii()})

    def send(self, secret: str) -> Sent:
        try:
            refused = self._converse(secret)
        except smtplib.SMTPRecipientsRefused as error:
            raise Undelivered(_refusals(error.recipients)) from None
        except smtplib.SMTPResponseException as error:
            raise Undelivered(f"The mail server answered {_answer(error.smtp_code, error.smtp_error)}") from None
        except smtplib.SMTPNotSupportedError as error:
            raise Undelivered(str(error)) from None
        except ssl.SSLCertVerificationError:
            raise Undelivered("The mail server's TLS certificate could not be verified.") from None
        except ssl.SSLError:
            raise Undelivered("TLS could not be set up. Check the port and the security setting.") from None
        except OSError:
            raise Undelivered("The mail server could not be reached, or broke off.") from None
        return Sent(_refusals(refused) if refused else "")

    def _converse(self, password: str) -> dict[str, tuple[int, bytes]]:
        channel, own_name = self.channel, socket.gethostname()
        server: smtplib.SMTP
        if channel.security == Security.TLS:
            context = ssl.create_default_context()
            server = smtplib.SMTP_SSL(channel.host, channel.port, own_name, timeout=TIMEOUT, context=context)
        else:
            server = smtplib.SMTP(channel.host, channel.port, own_name, timeout=TIMEOUT)
        with closing(server):
            if channel.security == Security.STARTTLS:
                server.starttls(context=ssl.create_default_context())
            if channel.username:
                server.login(channel.username, password)
            refused = server.send_message(self._mail, channel.sender, self._recipients)
            with suppress(OSError):  # The message has been accepted, and must not be sent again.
                server.quit()
        return refused


def _answer(code: int, text: bytes | str) -> str:
    return f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}"


def _refusals(refused: dict[str, tuple[int, bytes]]) -> str:
    return "The mail server refused " + "; ".join(f"{to} ({_answer(*answer)})" for to, answer in refused.items())
