"""Loads the settings even if some variables are invalid, and checks the others."""

import ipaddress
import os
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from core.errors import did_you_mean
from secondkey.base import environment
from secondkey.maintenance.doctor.findings import CheckResult, failure, ok, warning

DATABASE, REDIS, URL = "SECONDKEY_DATABASE_URL", "SECONDKEY_REDIS_URL", "SECONDKEY_URL"
# They keep the settings in server mode. Nothing connects to them.
_PLACEHOLDERS = {DATABASE: "postgresql://unusable.invalid/unusable", REDIS: "rediss://unusable.invalid"}
_CLIENT_VARIABLES = {"SECONDKEY_KEY", "SECONDKEY_COMMAND"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def load() -> tuple[list[CheckResult], set[str]]:
    """Takes each bad variable out of this process's environment until the settings load, and says which those were."""
    given = [name for name in os.environ if name.upper().startswith("SECONDKEY")]
    found: list[CheckResult] = []
    bad: set[str] = set()

    def discard(names: set[str], message: str, fix: str) -> None:
        found.append(failure("settings.variables", message, fix))
        bad.update(names)
        for name in names:
            os.environ.pop(name, None)
        os.environ.update({name: _PLACEHOLDERS[name] for name in names & _PLACEHOLDERS.keys()})

    if services := {name for name in _PLACEHOLDERS if os.environ.get(name, "").strip()}:
        for name in _PLACEHOLDERS:
            if name not in services:
                discard({name}, f"{name} is not set.", f"Set it for server mode, or unset {min(services)}.")
            elif _is_malformed(os.environ[name].strip()):
                fix = "Check its port, and percent-encode each / ? # [ ] and @ in its password."
                discard({name}, f"{name} cannot be read as an address.", fix)
    while (error := _settings_error()) is not None:
        named = re.findall(r"SECONDKEY_[A-Z_]+", str(error))[:1]
        if any(name.startswith("SECONDKEY_OIDC_") for name in named):
            named = [name for name in given if name.startswith("SECONDKEY_OIDC_")]
        if not set(named) - bad:
            raise error
        discard(set(named), str(error), "Correct it, or unset it. Until then Secondkey refuses to start.")
    for name in sorted(set(given) - environment.known - _CLIENT_VARIABLES):
        fix = _suggestion(name) or "Remove it, or look its name up in docs/settings.md."
        found.append(warning("settings.unknown", f"{name} is not a setting, so it does nothing.", fix))
    return found or [ok("settings.variables", "Every SECONDKEY_ variable is known and valid.")], bad


def _settings_error() -> ImproperlyConfigured | None:
    try:
        import_module("secondkey.settings")
    except ImproperlyConfigured as error:
        return error
    return None


def _is_malformed(address: str) -> bool:
    """Whether part of its password would be read as a host or a name, and so be sent or printed."""
    try:
        url = urlsplit(address)
        _ = "," in url.netloc or url.port  # PostgreSQL takes a list of hosts.
    except ValueError:
        return True
    return "@" in url.path + url.fragment or ("@" in url.query and not url.path)


def _suggestion(name: str) -> str:
    """Compared without the prefix, which would make every name look close."""
    known = [it.removeprefix("SECONDKEY_") for it in sorted(environment.known)]
    hint = did_you_mean(name.upper().removeprefix("SECONDKEY").lstrip("_"), known)
    return hint.strip().replace("'", "'SECONDKEY_", 1)


def public_address() -> Iterator[CheckResult]:
    url = urlsplit(settings.PUBLIC_URL)
    if not settings.PUBLIC_URL and settings.EMBEDDED:
        yield ok("settings.url", "SECONDKEY_URL is not set, so only loopback names are answered.")
    elif not settings.PUBLIC_URL:
        message = "SECONDKEY_URL is not set, so only loopback names are answered, and links point there."
        yield warning("settings.url", message, "Set it to the address that people and agents use.")
    elif url.scheme == "http" and url.hostname not in _LOOPBACK:
        message = f"{settings.PUBLIC_URL} is plain HTTP, so keys and passwords cross the network in the clear."
        yield warning("settings.url", message, "Put a TLS proxy in front, and set SECONDKEY_URL to its https address.")
    else:
        yield ok("settings.url", f"The public address is {settings.PUBLIC_URL}.")


def proxies() -> Iterator[CheckResult]:
    fix = "Name the proxy's IP address or network, and nothing else."
    for entry in filter(None, map(str.strip, os.environ.get("FORWARDED_ALLOW_IPS", "").split(","))):
        try:
            is_everyone = entry == "*" or ipaddress.ip_network(entry).prefixlen == 0
        except ValueError:
            yield warning("settings.proxy", f"FORWARDED_ALLOW_IPS has {entry!r}, which matches no address.", fix)
            continue
        if is_everyone:
            message = "FORWARDED_ALLOW_IPS trusts everyone, so whoever reaches the port can evade the sign-in limits."
            yield warning("settings.proxy", message, fix)


def files() -> Iterator[CheckResult]:
    for name in ("CHECKPOINT_FILE", "HEARTBEAT_FILE"):
        if value := getattr(settings, name):
            path = Path(value).absolute()
            if os.path.isdir(path) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):  # noqa: PTH110, PTH112 - Path's can raise.
                fix = f"On a worker's host, create its folder and give it to this user, or change SECONDKEY_{name}."
                yield warning("settings.files", f"This user cannot write to {path}.", fix)
