"""The headers that a tool may not set: those that say who is calling, where a request goes, or how it is read."""

import re

from connectors.kinds.http.auth import check_header_name

# Each is searched for in a name's words, in lower case with `-` between them and with no leading `x-`.
_RESERVED = {
    "may carry a credential": (
        r"auth(?!or(?:s?\b))|cookie|secret|passw|passphrase|credential|session|signature|assertion|bearer|jwt|[cx]srf"
        r"|(?<!page-)(?<!continuation-)(?<!sync-)token|(?<!partition-)key\b|\b(?:otp|mfa|hmac|cert|certificate)\b"
    ),
    "may say who is calling": (
        r"impersonat|behalf|\b(?:sudo|(?:run|act)-as|as-user|remote-(?:user|addr|ip)|principal|ssl)\b"
        r"|(?:real|client|connecting|originating)-ip|^(?:user-agent|origin|referer|from)$"
    ),
    "may change where a request goes": (
        r"forward|override|rewrite|redirect|\b(?:host|proxy|method|original|envoy|middleware|upstream|backend)\b"
        r"|^(?:via|destination|url|uri|path|scheme|url-scheme|script-name|amz-target|soap-?action)$"
    ),
    "says how a request is read": (
        r"^(?:te|trailer|keep-alive|connection|upgrade|expect|transfer-encoding|http2-settings|accept-encoding)$"
        r"|^content-(?:length|encoding|range|location|transfer-encoding)$"
    ),
    "is set by `accept` or `content_type`": r"^(?:accept|content-type)$",
    "is set by the connector's `idempotency_header`": r"idempoten",
}


def why_reserved(name: str) -> str:
    """Empty if a tool may set this header."""
    try:
        check_header_name(name)
    except ValueError as error:
        return str(error)
    spellings = (_words(name), _words(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name)))
    for reason, pattern in _RESERVED.items():
        if any(re.search(pattern, it.removeprefix("x-")) for it in spellings):
            return f"The header {name} {reason}, so `headers` cannot list it."
    return ""


def is_same(one: str, other: str) -> bool:
    """CGI and WSGI servers read `X_Team` as `X-Team`."""
    return _words(one) == _words(other)


def _words(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))
