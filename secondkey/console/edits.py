"""The form in which a reviewer edits arguments, made from the tool's schema."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from approvals.lifecycle.reviewing import InvalidReview
from approvals.models import Action
from core import money, readable_json, strict_json
from policies.engine import paths, schemas
from policies.engine.compiled import CompiledTool
from secondkey.console.amounts import read_amount

_MAX_LINE_LENGTH = 80
# The form sends every field back, edited or not, and a much longer one could make it too large to send.
_MAX_EDITABLE_LENGTH = 50_000


@dataclass(frozen=True)
class EditField:
    argument: str
    kind: str
    """money, choice, line, text or too-long."""
    initial: str
    is_required: bool
    choices: list[str]
    currency: str = ""
    is_minor: bool = False
    is_text: bool = False
    currency_field: str = ""
    """The field in which the currency can be edited, if there is one."""

    @property
    def name(self) -> str:
        return f"edit.{self.argument}"

    @property
    def shown_name(self) -> str:
        """The name of the hidden field that holds the amount as the page's script formatted it, before any edit."""
        return f"shown.{self.argument}"

    def is_changed_in(self, posted: Mapping[str, Any]) -> bool:
        untouched = posted.get(self.shown_name, self.initial) if self.currency else self.initial
        return self.name in posted and _with_unix_newlines(posted[self.name]) != untouched

    def text_in(self, posted: Mapping[str, Any]) -> str:
        return _with_unix_newlines(posted[self.name]) if self.is_changed_in(posted) else self.initial


def fields_of(tool: CompiledTool, action: Action) -> list[EditField]:
    required = schemas.always_present(tool.schema)
    order = {**tool.spec.parameters.get("properties", {}), **dict.fromkeys(tool.spec.editable)}
    return [_field(tool, action, name, name in required) for name in order if name in tool.spec.editable]


def _field(tool: CompiledTool, action: Action, name: str, is_required: bool) -> EditField:
    value, parts = action.arguments.get(name, paths.ABSENT), schemas.parts_at(tool.schema, [name])
    types = schemas.types_of(parts)
    choices = next((part["enum"] for part in parts if "enum" in part), [True, False] if types == {"boolean"} else [])
    if value is not paths.ABSENT:
        is_text = isinstance(value, str)
    else:
        is_text = all(isinstance(it, str) for it in choices) if choices else "string" in types
    if (spec := tool.spec.money) and spec.amount == f"args.{name}" and action.amount:
        initial = str(money.major(action.amount, action.currency))
        return EditField(
            name,
            "money",
            initial,
            True,
            [],
            action.currency,
            spec.unit == "minor",
            is_text,
            f"edit.{spec.currency.removeprefix('args.')}",
        )
    is_text = is_text and all(isinstance(it, str) for it in choices)

    def as_text(it: Any) -> str:
        return _with_unix_newlines(it if is_text else readable_json.dumps(it))

    initial = "" if value is paths.ABSENT else as_text(value)
    if len(initial) > _MAX_EDITABLE_LENGTH:
        return EditField(name, "too-long", initial, is_required, [], is_text=is_text)
    is_long = (
        "\n" in initial or len(initial) > _MAX_LINE_LENGTH or any(part.get("maxLength", 0) > 200 for part in parts)
    )
    kind = "choice" if choices else "text" if is_long or types & {"object", "array"} else "line"
    # A list that lacked the present value would post its first choice, and so edit what nobody touched.
    offered = dict.fromkeys([*map(as_text, choices), *([initial] if choices and value is not paths.ABSENT else [])])
    return EditField(name, kind, initial, is_required, list(offered), is_text=is_text)


def _with_unix_newlines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def read(fields: list[EditField], posted: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """What was changed, and what was emptied. A field that was left alone never passes through its text form."""
    changes, removed = dict[str, Any](), []
    for field in fields:
        text = field.text_in(posted)
        try:
            if field.currency:
                changes |= _money_change(field, posted)
            elif text == field.initial:
                continue
            elif not text and not field.is_required:
                removed.append(field.argument)
            else:
                changes[field.argument] = _value(field, text)
        except strict_json.Malformed as refusal:
            raise InvalidReview(f"{field.argument}: {refusal.message.replace('The body', 'This')}") from None
        except ValueError as error:
            raise InvalidReview(f"{field.argument}: {error}") from None
    return changes, removed


def _value(field: EditField, text: str) -> Any:
    return strict_json.checked(text) if field.is_text else strict_json.loads(text.encode())


def _money_change(field: EditField, posted: Mapping[str, Any]) -> dict[str, Any]:
    """Empty for the same amount in any format. An untouched amount keeps its value when the currency changes."""
    currency = money.currency_code(posted.get(field.currency_field, field.currency))
    read = read_amount if field.is_changed_in(posted) else money.parse_amount
    amount = read(field.text_in(posted), currency)
    if (amount, currency) == (money.parse_amount(field.initial, field.currency), field.currency):
        return {}
    return {field.argument: _value(field, str(amount if field.is_minor else money.major(amount, currency)))}


def read_json(text: str) -> dict[str, Any]:
    try:
        changes = strict_json.loads(text.encode())
    except strict_json.Malformed as refusal:
        raise InvalidReview(refusal.message.replace("The body", "`arguments`")) from None
    if not isinstance(changes, dict):
        raise InvalidReview("`arguments` must be a JSON object.")
    return changes
