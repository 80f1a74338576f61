"""Each kind of connector is one module here, behind the interface in `base`."""

from typing import Any

from connectors.kinds.base import ConnectorSpec
from connectors.kinds.http import HttpConnector
from core.errors import did_you_mean
from core.spec import error_at

KINDS: dict[str, type[ConnectorSpec]] = {"http": HttpConnector}
_RESERVED = ("command", "mcp", "smtp", "sql", "stripe")


def parse_connector(data: Any) -> ConnectorSpec:
    if not isinstance(data, dict):
        raise ValueError("A connector is a mapping with a name and a kind.")
    kind = str(data.get("kind", ""))
    if kind in _RESERVED:
        raise error_at("kind", f"The kind '{kind}' is not supported by this release of Secondkey.")
    if kind not in KINDS:
        fault = f"Unknown kind '{kind}'." if kind else "'kind' is required."
        raise error_at("kind", fault + (did_you_mean(kind, KINDS) or f" The kinds are: {', '.join(KINDS)}."))
    return KINDS[kind].model_validate(data)
