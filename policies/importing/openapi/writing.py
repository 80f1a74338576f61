"""An import as the text of a policy file, with comments for whoever reads it."""

import textwrap
from collections.abc import Iterable
from typing import Any

from core.errors import Refusal
from core.text import visible
from policies.file import reader
from policies.file.writer import to_yaml
from policies.importing.openapi.policy import ImportedTool, OpenApiImport

_LONGEST_REMARK = 600
_PREFACE = (
    "Read this before you apply it: agents will read its descriptions, and each GET is taken for a harmless read. "
    "It grants nothing. An item replaces one of the same name, so try `secondkey apply --dry-run` first."
)
_MONEY = "This may move money. If so, add `money` and `tiers` to judge its amounts, and `confirm` to read its answer."


def omissions(result: OpenApiImport) -> list[str]:
    """One line, safe for a terminal, for each thing that the file lacks or keeps from the policy, and each fault."""
    kept = [result.kept, *(f"{tool.item['name']} {tool.kept}" for tool in result.tools if tool.kept)]
    left_out = [f"{tool.item['name']}: left out {it}" for tool in result.tools for it in tool.left_out]
    return [_remark(line) for line in (*left_out, *_not_converted(result), *kept, *result.faults) if line]


def file_of(result: OpenApiImport) -> bytes:
    lines = [_comments([f"Imported from the OpenAPI document of {result.title or 'an API'}.", _PREFACE])]
    remarks = _comments([*result.faults, *result.advice], "  ")
    lines += ["version: 1\n\nconnectors:\n", remarks, _item("connectors", result.connector)]
    lines += ["\ntools:\n", "\n".join(map(_tool, result.tools))]
    if result.skipped:
        lines += ["\n", _comments(_not_converted(result))]
    content = "".join(lines).encode()
    if len(content) > reader.MAX_BYTES:
        raise Refusal(
            f"The policy file would be over {reader.MAX_BYTES // 1_000_000} MB, which `apply` refuses. "
            "Choose fewer operations, with --operation or --tag."
        )
    return content


def _not_converted(result: OpenApiImport) -> list[str]:
    return [f"Not converted: {operation.label[:300]}: {why}" for operation, why in result.skipped]


def _tool(tool: ImportedTool) -> str:
    remarks = [_MONEY] if tool.may_move_money else []
    remarks += [f"Left out {it}" for it in tool.left_out]
    if tool.item.get("parameters", {}).get("additionalProperties", False) is not False:
        remarks.append("The document lets the body have properties that it does not list. List those that you allow.")
    return _comments(remarks, "  ") + _item("tools", tool.item)


def _item(section: str, item: dict[str, Any]) -> str:
    return to_yaml({(section, item["name"]): item}).partition(f"\n{section}:\n")[2]


def _remark(words: str) -> str:
    return visible(words if len(words) <= _LONGEST_REMARK else words[:_LONGEST_REMARK] + "…")


def _comments(remarks: Iterable[str], indent: str = "") -> str:
    """`visible` leaves no character at which YAML could end a comment."""
    wrapper = textwrap.TextWrapper(120, f"{indent}# ", f"{indent}#   ", break_on_hyphens=False)
    return "".join(wrapper.fill(_remark(remark)) + "\n" for remark in remarks)
