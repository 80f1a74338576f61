"""Each kind of connector is a package here that implements `base.ConnectorSpec`. Others register by entry point."""

from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from connectors.kinds.base import ConnectorSpec
from core.errors import did_you_mean
from core.spec import error_at

ENTRY_POINTS = "secondkey.connectors"
KINDS: dict[str, type[ConnectorSpec]] = {}
"""The kinds loaded so far. `kind_named` loads each when a policy first names it."""

_BUILT_IN = {
    "http": "HttpConnector",
    "stripe": "StripeConnector",
    "smtp": "SmtpConnector",
    "sql": "SqlConnector",
    "command": "CommandConnector",
    "mcp": "McpConnector",
}


@cache
def _installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}


def kind_names() -> list[str]:
    return list(dict.fromkeys([*_BUILT_IN, *KINDS, *sorted(_installed())]))


def kind_named(name: str) -> type[ConnectorSpec]:
    """Raises `ValueError`. Built-in names win, so that a package cannot get the credentials of a built-in kind."""
    if name not in KINDS:
        if name in _BUILT_IN:
            KINDS[name] = getattr(import_module(f"{__name__}.{name}.connector"), _BUILT_IN[name])
        elif name in _installed():
            KINDS[name] = _load(_installed()[name])
        else:
            fault = f"Unknown kind '{name}'." if name else "'kind' is required."
            raise ValueError(
                fault + (did_you_mean(name, kind_names()) or f" The kinds are: {', '.join(kind_names())}.")
            )
    return KINDS[name]


def _load(entry: EntryPoint) -> type[ConnectorSpec]:
    fault = f"The kind '{entry.name}' is installed as {entry.value}, which"
    try:
        kind = entry.load()
    except Exception as error:
        raise ValueError(f"{fault} cannot be loaded: {error}.") from None
    if not (isinstance(kind, type) and issubclass(kind, ConnectorSpec)):
        raise ValueError(f"{fault} is not a subclass of ConnectorSpec.")
    missing = sorted(kind.__abstractmethods__)
    if not hasattr(kind, "result_keys"):
        missing.append("result_keys")
    if missing:
        raise ValueError(f"{fault} lacks {', '.join(missing)}.")
    return kind


def parse_connector(data: Any) -> ConnectorSpec:
    if not isinstance(data, dict):
        raise ValueError("A connector is a mapping with a name and a kind.")
    try:
        kind = kind_named(str(data.get("kind", "")))
    except ValueError as error:
        raise error_at("kind", str(error)) from None
    return kind.model_validate(data)
