"""The form in which a reviewer edits arguments, made from the tool's schema."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from approvals.models import Action
from approvals.operations.reviewing import InvalidReview
from core import money, strict_json
from policies.engine import paths, schemas
from policies.engine.compiled import CompiledTool

_ONE_LINE = 80


@dataclass(frozen=True)
class Field:
    argument: str
    kind: str
    """money, choice, line or text."""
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

    def parse(self, text: str) -> Any:
        if self.kind != "money":
            return strict_json.checked(text) if self.is_text else strict_json.loads(text.encode())
        # A comma before one or two last digits can only be a decimal one. Before three it could be either.
        amount = money.parse_amount(re.sub(r",(?=\d{1,2}$)", ".", text.strip()), self.currency)
        written = str(amount if self.is_minor else money.major(amount, self.currency))
        return written if self.is_text else strict_json.loads(written.encode())


def fields_of(tool: CompiledTool, action: Action) -> list[Field]:
    required = schemas.always_present(tool.schema)
    order = {**tool.spec.parameters.get("properties", {}), **dict.fromkeys(tool.spec.editable)}
    return [_field(tool, action, name, name in required) for name in order if name in tool.spec.editable]


def _field(tool: CompiledTool, action: Action, name: str, is_required: bool) -> Field:
    value, parts = action.arguments.get(name, paths.ABSENT), schemas.parts_at(tool.schema, [name])
    types = schemas.types_of(parts)
    choices = next((part["enum"] for part in parts if "enum" in part), [True, False] if types == {"boolean"} else [])
    if value is not paths.ABSENT:
        is_text = isinstance(value, str)
    else:
        is_text = all(isinstance(it, str) for it in choices) if choices else "string" in types
    if (spec := tool.spec.money) and spec.amount == f"args.{name}" and action.amount:
        initial = str(money.major(action.amount, action.currency))
        return Field(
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

    def written(it: Any) -> str:
        return _plain_lines(it if is_text else json.dumps(it, indent=2, ensure_ascii=False))

    initial = "" if value is paths.ABSENT else written(value)
    is_long = "\n" in initial or len(initial) > _ONE_LINE or any(part.get("maxLength", 0) > 200 for part in parts)
    kind = "choice" if choices else "text" if is_long or types & {"object", "array"} else "line"
    # A list that lacked the present value would post its first choice, and so edit what nobody touched.
    offered = dict.fromkeys([*map(written, choices), *([initial] if choices and value is not paths.ABSENT else [])])
    return Field(name, kind, initial, is_required, list(offered), is_text=is_text)


def _plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def read(fields: list[Field], posted: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """What was changed, and what was emptied. A field that was left alone never passes through its text form."""
    changes, removed = {}, []
    for field in fields:
        text = _plain_lines(posted.get(field.name, field.initial))
        currency = field.currency and posted.get(field.currency_field, field.currency).strip().upper()
        if text == field.initial and currency == field.currency:
            continue
        if not text and not field.is_required:
            removed.append(field.argument)
            continue
        try:
            changes[field.argument] = replace(field, currency=field.currency and money.currency_code(currency)).parse(
                text
            )
        except strict_json.Malformed as refusal:
            raise InvalidReview(f"{field.argument}: {refusal.message.replace('The body', 'This')}") from None
        except ValueError as error:
            raise InvalidReview(f"{field.argument}: {error}") from None
    return changes, removed


def read_json(text: str) -> dict[str, Any]:
    try:
        changes = strict_json.loads(text.encode())
    except strict_json.Malformed as refusal:
        raise InvalidReview(refusal.message.replace("The body", "`arguments`")) from None
    if not isinstance(changes, dict):
        raise InvalidReview("`arguments` must be a JSON object.")
    return changes
