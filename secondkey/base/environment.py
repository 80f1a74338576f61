"""Reads the SECONDKEY_* variables. A bad value stops start-up, with a message that says how to fix it."""

import os
import ssl
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from core.durations import parse_duration

_PREFIX = "SECONDKEY_"
_CELERY_PREFIXES = ("CELERY_", "KOMBU_", "C_BENCH", "C_IMPDEBUG", "C_STRICT_APP", "C_WARN_APP", "FORKED_BY_MULTI")
_VERIFIED = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}

known: set[str] = set()
"""Every variable that has been looked for, so that `doctor` can name the others."""


def text(name: str) -> str:
    known.add(_PREFIX + name)
    return os.environ.get(_PREFIX + name, "").strip()


def drop_celery_variables() -> None:
    """Celery lets them override its settings, and has no switch for that. They are meant for another application."""
    for name in [name for name in os.environ if name.startswith(_CELERY_PREFIXES)]:
        del os.environ[name]


def count(name: str, default: int, *, least: int = 0) -> int:
    value = text(name) or str(default)
    if not (value.isascii() and value.isdecimal()) or int(value) < least:
        raise ImproperlyConfigured(f"{_PREFIX}{name} must be a whole number from {least} up, and is {value!r}.")
    return int(value)


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise ImproperlyConfigured(f"{_PREFIX}{name} must be one of {', '.join(choices)}, and is {value!r}.")
    return value


def duration(name: str, default: str) -> timedelta:
    try:
        return parse_duration(text(name) or default)
    except ValueError as error:
        raise ImproperlyConfigured(f"{_PREFIX}{name}: {error}") from None


def path(name: str, default: Path) -> Path:
    return Path(text(name) or default).expanduser().absolute()


def home() -> Path:
    return path("HOME", user_data_path("secondkey", appauthor=False))


def programs() -> tuple[str, ...]:
    paths = tuple(filter(None, text("PROGRAMS").split(os.pathsep)))
    if relative := [it for it in paths if not Path(it).is_absolute()]:
        raise ImproperlyConfigured(f"{_PREFIX}PROGRAMS lists absolute paths, as PATH does, and has {relative[0]!r}.")
    return paths


def public_url() -> str:
    """As an origin: in lower case, with no default port and no slash at the end."""
    value = text("URL")
    if not value:
        return ""
    try:
        url = urlsplit(value.lower().rstrip("/"))
        is_origin = url.scheme in ("http", "https") and url.hostname and url.port != 0
        is_origin = is_origin and "@" not in url.netloc and not (url.path or url.query or url.fragment)
    except ValueError:
        is_origin = False
    if not is_origin:
        raise ImproperlyConfigured(f"{_PREFIX}URL must be like https://secondkey.example.com, with no path.")
    return url.geturl().removesuffix(":443" if url.scheme == "https" else ":80")


def is_embedded() -> bool:
    if bool(text("DATABASE_URL")) != bool(text("REDIS_URL")):
        raise ImproperlyConfigured(
            f"Set both {_PREFIX}DATABASE_URL and {_PREFIX}REDIS_URL for server mode, or neither to run embedded."
        )
    if text("REDIS_CA_FILE") and not text("REDIS_URL").startswith("rediss://"):
        raise ImproperlyConfigured(f"{_PREFIX}REDIS_CA_FILE needs a {_PREFIX}REDIS_URL that starts with rediss://.")
    return not text("DATABASE_URL")


def redis_url() -> str:
    """With TLS, it is given the options that verify the server. Without them, Celery would accept any certificate."""
    address, _, query = text("REDIS_URL").partition("?")
    # To Celery, a semicolon starts a second address, to fall back on.
    if not address.startswith(("redis://", "rediss://")) or {";", "#"}.intersection(text("REDIS_URL")):
        raise ImproperlyConfigured(f"{_PREFIX}REDIS_URL must be like redis://HOST:6379/0, percent-encoded.")
    options = dict(parse_qsl(query))
    if address.startswith("redis://"):
        if any(name.startswith("ssl") for name in options):
            raise ImproperlyConfigured(f"{_PREFIX}REDIS_URL has options for TLS, so it must start with rediss://.")
        return text("REDIS_URL")
    for name, value in _VERIFIED.items():
        if options.get(name, value).lower().removeprefix("cert_") != value:
            raise ImproperlyConfigured(
                f"{_PREFIX}REDIS_URL cannot change {name}: Redis's certificate is always verified. Remove that option. "
                f"For a private authority or a self-signed certificate, name its file in {_PREFIX}REDIS_CA_FILE."
            )
    if text("REDIS_CA_FILE"):
        options["ssl_ca_certs"] = str(_certificate_file("REDIS_CA_FILE"))
    return f"{address}?{urlencode(options | _VERIFIED)}"


def _certificate_file(name: str) -> Path:
    file = path(name, Path())
    try:
        ssl.create_default_context(cafile=file)
    except OSError as error:
        cause = "It holds none" if isinstance(error, ssl.SSLError) else error.strerror
        raise ImproperlyConfigured(f"{_PREFIX}{name} must name a file of PEM certificates. {file}: {cause}.") from None
    return file


def postgres() -> dict[str, Any]:
    fix = f"{_PREFIX}DATABASE_URL must be like postgresql://USER:PASSWORD@HOST:5432/NAME, percent-encoded."
    try:
        database: dict[str, Any] = environ.Env.db_url_config(text("DATABASE_URL"))
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(fix) from None
    if database.get("ENGINE") != "django.db.backends.postgresql" or not database.get("NAME"):
        raise ImproperlyConfigured(fix)
    # The URL's parser would let its query change how Django runs transactions.
    for name in ("AUTOCOMMIT", "ATOMIC_REQUESTS", "CONN_MAX_AGE"):
        database.pop(name, None)
    database.get("OPTIONS", {}).pop("isolation_level", None)
    return database


def secret_in(file: Path) -> str:
    """Empty until a new database has been given its keys."""
    try:
        return bytes.fromhex(file.read_text()).hex()
    except (OSError, ValueError):
        return ""
