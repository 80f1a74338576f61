"""Finds the safeguards that a file takes from tools, as one that was generated again does."""

from collections.abc import Iterable

from policies.items import ItemChange

_KEYS = ["money", "subject", "tiers", "facts", "confirm", "receipt", "returns", "labels", "sensitive"]
_KEYS += ["targets", "addresses_in", "trusted"]
_REQUEST_KEYS = ("fixed", "omit")


def lost_safeguards(changes: Iterable[ItemChange]) -> list[str]:
    """A phrase for each tool that stays, and loses some."""
    phrases = []
    for change in changes:
        if change.key[0] != "tools" or not (old := change.before) or not (new := change.after):
            continue
        lost = [key for key in _KEYS if key in old and key not in new]
        lost += [f"request.{key}" for key in _REQUEST_KEYS if old["request"].get(key) and not new["request"].get(key)]
        if new.get("effect") == "read" != old.get("effect"):
            lost.append("effect: write")
        if lost:
            phrases.append(f"takes {', '.join(lost)} from {change.label}")
    return phrases
