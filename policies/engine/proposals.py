"""Turning what an agent sent into the one frozen copy that policy, people and the worker all read."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

from core import money
from core.errors import Refusal
from core.spec import Problem
from core.strict_json import Path, pointer
from core.text import is_invisible
from policies.engine import schemas
from policies.engine.compiled import CompiledTool
from policies.engine.document import MoneySpec, is_path

MAX_SUBJECT_LENGTH = 255
SUMMARY_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_MAX_ERRORS = 20
_LONGEST_ERROR = 300
_LONGEST_IN_HEADLINE = 80
# A double holds any 15 digits exactly. Past that, the last decimal may not be the one that was sent.
_EXACT_FLOAT_DIGITS = 15


class InvalidArguments(Refusal):
    code = "invalid-arguments"

    def __init__(self, problems: list[Problem]) -> None:
        errors = [(pointer(("arguments", *problem.path)), problem.message) for problem in problems]
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        super().__init__(f"{errors[0][0]}: {errors[0][1]}{more}", errors=errors)


@dataclass(frozen=True)
class Proposal:
    agent: str
    tool: str
    arguments: Mapping[str, Any]
    reason: str = ""
    amount: int | None = None
    currency: str = ""
    subject_kind: str = ""
    subject: str = ""


def freeze(tool: CompiledTool, *, agent: str, arguments: Mapping[str, Any], reason: str) -> Proposal:
    """Give the arguments their defaults, validate them, and read the money and the subject from them."""
    spec = tool.spec
    arguments = schemas.with_defaults(arguments, spec.parameters, spec.parameters)
    problems = list(islice(_schema_problems(tool, arguments), _MAX_ERRORS))
    if problems := problems or list(tool.connector.check_arguments(spec.request, arguments)):
        raise InvalidArguments(problems)
    amount, currency = _money(tool, spec.money, arguments) if spec.money else (None, "")
    kind, subject = (spec.subject.kind, _subject(spec.subject.id, arguments)) if spec.subject else ("", "")
    return Proposal(agent, spec.name, arguments, reason, amount, currency, kind, subject)


def _schema_problems(tool: CompiledTool, arguments: Mapping[str, Any]) -> Iterator[Problem]:
    for error in tool.validator.iter_errors(arguments):
        path: Path = tuple(error.instance_path)
        details: dict[str, Any] = error.kind.as_dict()
        if error.kind.name == "required":
            yield Problem((*path, details["property"]), "This argument is required.")
        elif error.kind.name in ("additionalProperties", "unevaluatedProperties"):
            yield from (Problem((*path, name), "This tool has no such argument.") for name in details["unexpected"])
        else:
            message = error.message
            half = _LONGEST_ERROR // 2
            yield Problem(path, message if len(message) <= _LONGEST_ERROR else f"{message[:half]}…{message[-half:]}")


def steps(path: str) -> tuple[str, ...]:
    return tuple(path.split(".")[1:])


def _invalid(path: str, message: str) -> InvalidArguments:
    return InvalidArguments([Problem(steps(path), message)])


def _value_at(path: str, arguments: Mapping[str, Any]) -> Any:
    value: Any = arguments
    for name in steps(path):
        if not isinstance(value, Mapping) or name not in value:
            raise _invalid(path, "This argument is required.")
        value = value[name]
    return value


def _money(tool: CompiledTool, spec: MoneySpec, arguments: Mapping[str, Any]) -> tuple[int, str]:
    currency = spec.currency
    if is_path(currency):
        written = _value_at(currency, arguments)
        try:
            currency = money.currency_code(written if isinstance(written, str) else "")
        except ValueError as error:
            raise _invalid(spec.currency, str(error)) from None
        if len(written) != len(currency):
            raise _invalid(spec.currency, "A currency code has three letters and nothing else.")
    value = _value_at(spec.amount, arguments)
    if isinstance(value, str) and "string" in schemas.types_of(schemas.parts_at(tool.schema, steps(spec.amount))):
        text = value
    elif isinstance(value, int | float) and not isinstance(value, bool):
        text = format(Decimal(repr(value)), "f")
    else:
        raise _invalid(spec.amount, "An amount must be a number.")
    try:
        amount = money.parse_amount(text, currency, minor=spec.unit == "minor")
    except ValueError as error:
        raise _invalid(spec.amount, str(error)) from None
    if isinstance(value, float) and amount >= 10**_EXACT_FLOAT_DIGITS:
        raise _invalid(spec.amount, "This amount is too large to be read exactly from a number with decimals.")
    return amount, currency


def normalise_subject(text: str) -> str:
    """The form in which ids are compared, so that respelling one does not start a new total."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip(" ")
    if not folded or any(map(is_invisible, folded)):
        raise ValueError("An id may not be empty or hold a control or invisible character.")
    if len(folded) > MAX_SUBJECT_LENGTH:
        raise ValueError(f"An id has {MAX_SUBJECT_LENGTH} characters at most.")
    return folded


def _subject(path: str, arguments: Mapping[str, Any]) -> str:
    value = _value_at(path, arguments)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise _invalid(path, "An id must be text or a whole number.")
    try:
        return normalise_subject(str(value))
    except ValueError as error:
        raise _invalid(path, str(error)) from None


def headline(tool: CompiledTool, proposal: Proposal) -> list[str]:
    """The tool's summary, as the admin's words and the proposal's values in turn, so that pages can tell them apart."""
    summary = tool.spec.summary
    if not summary:
        summary = (
            tool.name + (" {amount}" if proposal.currency else "") + (" for {subject}" if proposal.subject else "")
        )
    parts = SUMMARY_PLACEHOLDER.split(summary)
    return [_headline_value(part, proposal) if index % 2 else part for index, part in enumerate(parts)]


def _headline_value(name: str, proposal: Proposal) -> str:
    if name == "amount" and proposal.amount is not None:
        return money.format_money(proposal.amount, proposal.currency)
    try:
        text = _plain(_value_at(f"args.{name}", proposal.arguments))
    except InvalidArguments:
        text = {"subject": proposal.subject, "currency": proposal.currency}.get(name) or "(not given)"
    return text if len(text) <= _LONGEST_IN_HEADLINE else text[: _LONGEST_IN_HEADLINE - 1] + "…"


def _plain(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_plain(item)}" for name, item in value.items())
    return str(value).lower() if isinstance(value, bool) else "null" if value is None else str(value)
