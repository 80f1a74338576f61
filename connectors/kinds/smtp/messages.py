"""From a tool's `request` and an action's arguments to one plain-text message."""

import base64
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.charset import Charset
from email.utils import format_datetime, formataddr
from itertools import repeat
from typing import Any

from pydantic import ValidationInfo, field_validator

from connectors.kinds import parts
from core.spec import Problem, Spec
from core.strict_json import Path

ROLES = {"to": "To", "cc": "Cc", "bcc": "Bcc", "reply_to": "Reply-To"}

_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?"
_DOMAIN = re.compile(rf"{_LABEL}(?:\.{_LABEL})+")
# Narrower than the standard. Servers route on by '%' and '!', deliver to programs and files by '|' and '/',
# and decode what follows '=?'.
_ATOM = r"[A-Za-z0-9_+'=#&-]"
_ADDRESS = re.compile(rf"(?![-'])(?=[^@]{{1,64}}@){_ATOM}+(?:\.{_ATOM}+)*@{_DOMAIN.pattern}")
_MAX_ADDRESS_LENGTH = 254
_NOT_IN_A_HEADER = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_MAX_HEADER_LENGTH = 400
_ENCODED_WORD_LENGTH = 66


def check_address(address: Any) -> str:
    if not (isinstance(address, str) and len(address) <= _MAX_ADDRESS_LENGTH and _ADDRESS.fullmatch(address)):
        raise ValueError("Expected one plain ASCII address with no name, such as ana@example.com.")
    return address


def check_domain(domain: str) -> str:
    if not _DOMAIN.fullmatch(domain):
        raise ValueError("Expected a whole domain in ASCII, such as example.com. List each subdomain by itself.")
    return domain.lower()


def domain_of(address: str) -> str:
    return address.rpartition("@")[2].lower()


def check_header_text(text: Any) -> str:
    if not isinstance(text, str) or len(text) > _MAX_HEADER_LENGTH:
        raise ValueError(f"Expected text of up to {_MAX_HEADER_LENGTH} characters.")
    if _NOT_IN_A_HEADER.search(text):
        raise ValueError("This goes in a header, so it must be one line with no control characters.")
    if "=?" in text:
        raise ValueError("Mail software would decode what follows '=?' into other characters. Take it out.")
    if text != text.strip():
        raise ValueError("Mail software would drop the space at either end. Take it out.")
    return text


class SmtpRequest(Spec):
    to: list[str]
    cc: list[str] = []
    bcc: list[str] = []
    reply_to: list[str] = []
    subject: str
    text: str

    @field_validator(*ROLES, mode="before")
    @classmethod
    def _as_list(cls, entries: Any) -> Any:
        return [entries] if isinstance(entries, str) else entries

    @field_validator(*ROLES)
    @classmethod
    def _check_entries(cls, entries: list[str], info: ValidationInfo) -> list[str]:
        if info.field_name == "to" and not entries:
            raise ValueError('Give an address, or an argument, as in "{to}".')
        return [entry if parts.argument_in(entry) else check_address(entry) for entry in entries]

    @field_validator("subject", "text")
    @classmethod
    def _check_wording(cls, entry: str, info: ValidationInfo) -> str:
        if parts.argument_in(entry):
            return entry
        if parts.PLACEHOLDER.search(entry):
            raise ValueError(f'This is fixed text or one whole argument, as in "{{{info.field_name}}}", never a mix.')
        return check_header_text(entry) if info.field_name == "subject" else entry

    def entries(self) -> Iterator[tuple[str, str]]:
        return ((role, entry) for role in ROLES for entry in getattr(self, role))

    def addresses(self, arguments: Mapping[str, Any]) -> Iterator[tuple[str, Path, Any]]:
        """Each with its role and its path in the arguments, unchecked."""
        for role, entry in self.entries():
            if not (name := parts.argument_in(entry)):
                yield role, (), entry
            elif isinstance(value := arguments.get(name), list):
                yield from ((role, (name, index), item) for index, item in enumerate(value))
            elif value is not None:
                yield role, (name,), value

    def wording_problems(self, arguments: Mapping[str, Any]) -> Iterator[Problem]:
        if name := parts.argument_in(self.subject):
            try:
                check_header_text(arguments.get(name))
            except ValueError as error:
                yield Problem((name,), str(error))
        if (name := parts.argument_in(self.text)) and not isinstance(arguments.get(name), str):
            yield Problem((name,), "Expected text.")

    def message(self, arguments: Mapping[str, Any]) -> "SmtpMessage":
        """The arguments must have been checked. An address that is given twice keeps its first role."""
        recipients: dict[tuple[str, str], tuple[str, str]] = {}
        reply_to = []
        for role, _, address in self.addresses(arguments):
            if role == "reply_to":
                reply_to.append(address)
            else:
                recipients.setdefault((address.rpartition("@")[0], domain_of(address)), (ROLES[role], address))
        subject, text = (
            arguments[name] if (name := parts.argument_in(entry)) else entry for entry in (self.subject, self.text)
        )
        return SmtpMessage(tuple(recipients.values()), tuple(dict.fromkeys(reply_to)), subject, text)


@dataclass(frozen=True)
class SmtpMessage:
    recipients: tuple[tuple[str, str], ...]
    """The envelope: To, Cc or Bcc, and an address."""
    reply_to: tuple[str, ...]
    subject: str
    text: str

    def encoded(self, sender: str, sender_name: str, message_id: str) -> bytes:
        """Built by hand, since `EmailMessage` would re-space the subject and change the line ends."""
        is_plain = sender_name.isascii()
        headers = {
            "From": formataddr((sender_name, sender)) if is_plain else f"{_encoded_words(sender_name)}\r\n <{sender}>"
        }
        for header in ("To", "Cc"):
            headers[header] = ",\r\n ".join(address for role, address in self.recipients if role == header)
        headers |= {
            "Reply-To": ",\r\n ".join(self.reply_to),
            "Subject": self.subject if self.subject.isascii() else _encoded_words(self.subject),
            "Date": format_datetime(datetime.now(UTC)),
            "Message-ID": message_id,
            "Auto-Submitted": "auto-generated",
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=utf-8",
            "Content-Transfer-Encoding": "base64",
        }
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
        return f"{head}\r\n".encode("ascii") + base64.encodebytes(self.text.encode()).replace(b"\n", b"\r\n")


def _encoded_words(text: str) -> str:
    return "\r\n ".join(filter(None, Charset("utf-8").header_encode_lines(text, repeat(_ENCODED_WORD_LENGTH))))
