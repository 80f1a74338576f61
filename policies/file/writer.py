"""Writes a policy as YAML that reads back to the same policy."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from policies.engine.document import SECTIONS, ReviewSpec
from policies.items import Items

_ON_ONE_LINE = ("tiers", "grants", "request", "money", "subject", "auth")
_NEVER_WRAP = 1_000_000


class _Representer(RoundTripRepresenter):
    """Writes `null`, since the reader refuses a blank value."""


_Representer.add_representer(type(None), SafeRepresenter.represent_none)


def to_yaml(items: Items) -> str:
    blocks = [_dump({"version": 1})]
    for section in SECTIONS:
        if members := [item for key, item in items.items() if key[0] == section]:
            blocks.append(_dump({section: [_styled(_review_keys_last(item)) for item in members]}))
    return "\n".join(blocks)


def _dump(data: dict[str, Any]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.Representer = _Representer
    yaml.width = _NEVER_WRAP
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, text)
    return text.getvalue()


def _review_keys_last(item: dict[str, Any]) -> dict[str, Any]:
    item = dict(sorted(item.items(), key=lambda entry: entry[0] in ReviewSpec.model_fields))
    return item | ({"tiers": [_review_keys_last(tier) for tier in item["tiers"]]} if "tiers" in item else {})


def _styled(value: Any, *, one_line: bool = False, depth: int = 0) -> Any:
    if isinstance(value, dict):
        mapping = CommentedMap(
            (_styled(key), _styled(item, one_line=depth == 0 and key in _ON_ONE_LINE, depth=depth + 1))
            for key, item in value.items()
        )
        if one_line:
            mapping.fa.set_flow_style()
        if depth == 0 and "entries" in mapping:  # One on each line, so that a difference shows only what changed.
            mapping.move_to_end("entries")
            mapping["entries"].fa.set_block_style()
        return mapping
    if isinstance(value, list):
        sequence = CommentedSeq(_styled(item, one_line=one_line, depth=depth + 1) for item in value)
        if not any(isinstance(item, dict | list) for item in value):
            sequence.fa.set_flow_style()
        return sequence
    if isinstance(value, str) and not (value.isprintable() and value[:1] not in "?:"):
        return DoubleQuotedScalarString(value)  # The only style that reads back the same whatever the text.
    if isinstance(value, float) and value.is_integer():
        return int(value)  # 1.0 would not read back as it was written.
    return value
