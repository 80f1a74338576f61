"""Field types, checks and parsers that several kinds share."""

import ipaddress
import json
import re
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, ValidationError

from core import strict_json, tls
from core.errors import did_you_mean
from core.outbound import MAX_REPLY_BYTES
from core.spec import Problem, Spec, problems_of

PLACEHOLDER = re.compile(r"\{([^{}/]+)\}")
HEADER_VALUE = re.compile(r"[\x21-\x7e](?:[\x20-\x7e]*[\x21-\x7e])?")
PASSWORD_IN_URL = "Keep the user and password out of the URL: use `auth` and `secondkey credential set`."
_CONTROL = re.compile(r"[\x01-\x06\x0e-\x1a\x1c-\x1f]")
PROXY_HELP = "An HTTP proxy for every call, such as http://proxy.example.com:3128. It gets no password."
# Agents may read this, so it names no address.
PLAIN_HTTP = (
    "The credential would cross the network unencrypted. Use https, or set `allow_plain_http: true` on the connector."
)


def check_url_with_query(url: str) -> str:
    parts = urlsplit(url)
    if "@" in parts.netloc:
        raise ValueError(PASSWORD_IN_URL)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("Expected an address such as https://api.example.com/v1.")
    if not re.fullmatch(r"[\x21-\x7e]+", url) or re.search(r"[#{}\\]", url):
        raise ValueError("An address is plain ASCII with no spaces, fragment or placeholder.")
    return url


def check_url(url: str) -> str:
    if "?" in check_url_with_query(url):
        raise ValueError("This address cannot have a query.")
    return url


def check_proxy(url: str) -> str:
    if "@" in url:
        raise ValueError(
            "A proxy that needs a password is not supported. Have it allow the workers' addresses, "
            "or name a local proxy that signs in to it."
        )
    if url.lower().startswith("https://"):
        raise ValueError("A proxy is reached by http://. Calls to an https address stay encrypted through it.")
    if not re.fullmatch(r"http://([A-Za-z0-9_.-]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?/?", url):
        raise ValueError("Expected an HTTP proxy's address, such as http://proxy.example.com:3128.")
    return check_url(url).rstrip("/")


def _check_host(host: str) -> str:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        if not re.fullmatch(r"[A-Za-z0-9_]([A-Za-z0-9_.-]{0,252})", host):
            raise ValueError("Expected a host's name or address alone, such as mail.example.com.") from None
    return host


Url = Annotated[str, AfterValidator(check_url)]
UrlWithQuery = Annotated[str, AfterValidator(check_url_with_query)]
BaseUrl = Annotated[Url, AfterValidator(lambda url: url.rstrip("/"))]
Host = Annotated[str, AfterValidator(_check_host)]
Port = Annotated[int, Field(ge=1, le=65535)]
Authority = Annotated[
    Annotated[str, AfterValidator(tls.check_authority)] | None,
    Field(
        title="Certificate authority",
        description="A private authority's certificate, in PEM. It is then the only one trusted.",
        json_schema_extra={"format": "textarea"},
    ),
]
Proxy = Annotated[
    Annotated[str, AfterValidator(check_proxy)] | None,
    Field(description=PROXY_HELP),
]
UsesCertificate = Annotated[
    bool, Field(description="Present a certificate to the server (mutual TLS). Enter it with the credential.")
]
ReplyBytes = Annotated[
    int, Field(ge=1024, le=16 * MAX_REPLY_BYTES, description="A longer reply is cut here, and marked as cut.")
]
AllowPlainHttp = Annotated[
    bool,
    Field(
        title="Allow plain HTTP",
        description="Send the credential to another machine over http://, where anyone on the way can read it. "
        "Changing this cancels nothing.",
    ),
]


def is_loopback(host: str) -> bool:
    """The name is not resolved, since what a name resolves to can change."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def is_https(url: str) -> bool:
    return urlsplit(url).scheme == "https"


def is_plain_http(url: str, proxy: str | None = None) -> bool:
    """Whether what is sent there may leave this machine unencrypted."""
    if proxy and is_plain_http(proxy):
        return not is_https(url)
    address = urlsplit(url)
    # Not `hostname`, which some releases of Python take from between any two brackets.
    host = re.sub(r":[0-9]*\Z", "", address.netloc).removeprefix("[").removesuffix("]")
    return address.scheme != "https" and not is_loopback(host)


def argument_in(entry: object) -> str | None:
    """The name in an entry that is exactly `{name}`."""
    match = PLACEHOLDER.fullmatch(entry) if isinstance(entry, str) else None
    return match[1] if match else None


def shape_problems(shape: type[Spec], request: Mapping[str, Any]) -> list[Problem]:
    try:
        shape.model_validate(request)
    except ValidationError as error:
        return problems_of(error)
    return []


def must_be_present(name: str, always_present: Collection[str], *path: str | int) -> Iterator[Problem]:
    if name not in always_present:
        hint = did_you_mean(name, always_present)
        yield Problem(path, f"'{name}' must be an argument that is required or has a default.{hint}")


def must_be_declared(name: str, declared: Collection[str], *path: str | int) -> Iterator[Problem]:
    if name not in declared:
        yield Problem(path, f"The tool's `parameters` have no argument '{name}'.{did_you_mean(name, declared)}")


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def is_binary(text: str) -> bool:
    """Of bytes decoded with `replace`. Text in another charset has invalid bytes too, but no control characters."""
    return "\0" in text or ("\ufffd" in text and bool(_CONTROL.search(text)))


def exact_decimal(written: str) -> float | str:
    """A JSON number with a fraction or an exponent. It stays text if a double would change its value."""
    number = float(written)
    forms = [repr(number)]
    if float(f"{number:.12g}") == number:  # Many programs write a short number such as 19.9 as 19.899999999999999.
        forms += [f"{number:.16g}", f"{number:.17g}"]
    return number if Decimal(written) in map(Decimal, forms) else written


def json_or_text(text: str) -> Any:
    """What cannot be stored as JSON stays text."""
    try:
        value = json.loads(text, strict=False, parse_float=exact_decimal)
        json.dumps(value, allow_nan=False)
    except (ValueError, ArithmeticError, RecursionError):
        return text or None
    return value if _depth_within(value, 2 * strict_json.MAX_DEPTH) else text


def _depth_within(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    children = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_depth_within(child, levels - 1) for child in children)
