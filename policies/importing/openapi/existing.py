"""Importing again: `apply` replaces an item whole, so the file must repeat what the admin added to each."""

from typing import Any

from core.errors import Refusal
from policies.engine import schemas
from policies.engine.document import ToolSpec
from policies.importing.schemas import Unconvertible
from policies.items import ItemChange, Items

_NO_PARAMETERS = ToolSpec.model_fields["parameters"].default


def kept_connector(name: str, in_force: Items) -> dict[str, Any]:
    """A copy of the one with this name, or nothing."""
    connector = dict(in_force.get(("connectors", name), {}))
    if connector and connector["kind"] != "http":
        raise Refusal(f"Connector {name} is of kind {connector['kind']}. Choose another name, with --connector.")
    return connector


def connector_note(connector: dict[str, Any], old: dict[str, Any], scopes: set[str]) -> str:
    notes = [f"Connector {old['name']} keeps its settings."]
    if connector["base_url"] != old["base_url"]:
        notes.append(f"Its base_url was {old['base_url']}. With the new one, any credential must be entered again.")
    auth = old.get("auth", {})
    if auth.get("type") == "oauth2" and (more := scopes - set(auth.get("scope", "").split())):
        notes.append(f"The document also asks for the scopes {' '.join(sorted(more))}. Add those that you need.")
    return " ".join(notes)


def over_existing(item: dict[str, Any], in_force: Items) -> tuple[dict[str, Any], str]:
    """The tool with all that the policy already says of it but its `request` and `parameters`, and a note on that."""
    if (old := in_force.get(("tools", item["name"]))) is None:
        return item, ""
    if old["connector"] != item["connector"]:
        raise Unconvertible(f"The policy has another tool named {item['name']}, on connector {old['connector']}.")
    before, after = old["request"], item["request"]
    if any(before[key] != after[key] for key in ("method", "path")) or before.get("fixed") or before.get("omit"):
        return old, "stays as it is in the policy, since its request has another route, `fixed` or `omit`."
    request = after | ({"slashes": before["slashes"]} if "slashes" in before else {})
    tool = item | {"effect": "write"} | old | {"request": request, "parameters": item["parameters"]}
    kept = [key for key in old if key not in item]
    notes = [f"keeps its {', '.join(kept)}."] if kept else []
    if places := _differences(old.get("parameters", _NO_PARAMETERS), item["parameters"]):
        notes.append(f"takes the document's `parameters`, which differ at {', '.join(places)}. Redo any edit of yours.")
    return tool, " It ".join(notes)


def _differences(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    old, new = schemas.without_wording(before), schemas.without_wording(after)
    places = [place for place, _, _ in ItemChange(("tools", ""), old, new).details()]
    return [it.removeprefix("properties.") for it in places]
