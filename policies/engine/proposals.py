"""Turning what an agent sent into the one frozen copy that policy, people and the worker all read."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any

from connectors.kinds.base import Withheld
from core import money
from core.errors import Refusal
from core.spec import Problem
from core.strict_json import Path, digest, pointer
from core.text import is_invisible
from policies.engine import numbers, paths, schemas
from policies.engine.compiled import CompiledTool
from policies.engine.document import AgentSpec, MoneySpec, is_path
from policies.engine.spellings import loose_fingerprint, loose_id, subject_key

MAX_SUBJECT_LENGTH = 255
MAX_COUNTED_LENGTH = 1000
_MAX_ERRORS = 20
_LONGEST_ERROR = 300
# A double holds any 15 digits exactly. Past that, the last decimal may not be the one that was sent.
_EXACT_FLOAT_DIGITS = 15


class InvalidArguments(Refusal):
    code = "invalid-arguments"

    def __init__(self, problems: list[Problem]) -> None:
        errors = [(pointer(("arguments", *problem.path)), problem.message) for problem in problems]
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        super().__init__(f"{errors[0][0]}: {errors[0][1]}{more}", errors=errors)


class ToolNeedsCorrection(Refusal):
    code = "not-granted"

    def __init__(self, fault: str) -> None:
        super().__init__(f"This tool cannot be used until an admin corrects it: {fault}")


class UnusableValue(Exception):
    """What a path leads to cannot serve as the amount, the currency or the subject, or cannot be sent."""

    def __init__(self, path: str, message: str) -> None:
        super().__init__(f"{path}: {message}")
        self.path, self.message = path, message


@dataclass(frozen=True)
class Proposal:
    agent: str
    zone: str
    tool: str
    arguments: Mapping[str, Any]
    reason: str = ""
    fingerprint: str = ""
    """The same for identical proposals, whoever makes them."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    amount: int | None = None
    currency: str = ""
    subject_kind: str = ""
    subject: str = ""
    first_fingerprint: str | None = None
    """After an edit, that of what the agent sent. Sending that again is a repeat too."""
    loose_fingerprint: str | None = None
    """Also the same where only the spelling of the money or of a loose subject differs."""
    first_loose_fingerprint: str | None = None

    @cached_property
    def subject_key(self) -> str:
        return subject_key(self.subject_kind, self.subject)

    @property
    def fingerprints(self) -> list[str]:
        """The widest first."""
        return [it for it in (self.loose_fingerprint, self.fingerprint) if it]

    @property
    def first_fingerprints(self) -> list[str]:
        return [it for it in (self.first_loose_fingerprint, self.first_fingerprint) if it]

    def at(self, path: str) -> Any:
        return paths.follow(self.arguments if paths.is_argument(path) else self.facts, paths.steps(path))

    def counted_value(self, per: str) -> str:
        """The same for every spelling of the value at a limit's `per`. Empty if there is none."""
        if per == "subject":
            return self.subject_key and f"{per}\n{self.subject_key}"
        value = self.at(per)
        if isinstance(value, bool) or not isinstance(value, str | int):
            return ""
        text = fold(str(value)[: MAX_COUNTED_LENGTH + 1])
        is_short = max(len(str(value)), len(text)) <= MAX_COUNTED_LENGTH
        return f"{per}\n{form}" if is_short and (form := loose_id(text)) else ""


def checked_arguments(tool: CompiledTool, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """With their defaults, and valid for both the schema and the connector."""
    spec = tool.spec
    arguments = numbers.in_one_spelling(tool, schemas.with_defaults(dict(arguments), spec.parameters, spec.parameters))
    _refuse(_schema_problems(tool, arguments))
    _refuse(tool.connector.check_values(tool.shape, arguments, supplied_values(tool, {})))
    if tool.number_paths:
        _refuse(_schema_problems(tool, numbers.as_decimals(tool, arguments)))
    _refuse(unsent_problems(tool, arguments))
    return arguments


def _refuse(problems: Iterator[Problem]) -> None:
    if some := list(islice(problems, _MAX_ERRORS)):
        raise InvalidArguments(some)


def supplied_values(tool: CompiledTool, facts: Mapping[str, Any], action_id: str = "") -> dict[str, Any]:
    """What the server puts in the request, by path. One that is not known is withheld, and reads as its placeholder."""
    roots = {"facts": facts, "action": {"id": action_id} if action_id else {}}
    found = {path: paths.follow(roots, path.split(".")) for path in tool.supplied_paths}
    return {path: Withheld(f"{{{path}}}") if it is paths.ABSENT else it for path, it in found.items()}


def unsent_problems(tool: CompiledTool, arguments: Mapping[str, Any]) -> Iterator[Problem]:
    """What the receiver gets must fit the schema too: `DELETE /items` with no `ids` can delete every item."""
    sent = dict(arguments)
    for name in tool.connector.unsent_arguments(tool.spec.request, arguments):
        value = sent.pop(name)
        if not tool.validator.is_valid(sent):
            sent[name] = value
            yield Problem((name,), "This is required, and the receiver would take an empty value as none.")


def freeze(tool: CompiledTool, *, agent: AgentSpec, arguments: Mapping[str, Any], reason: str) -> Proposal:
    """Validate the arguments, and read as much of the money and the subject as does not wait for facts."""
    if tool.fault:
        raise ToolNeedsCorrection(tool.fault)
    # A null that would send nothing counts as absent, so that defaults, policy and people see what the receiver does.
    arguments = checked_arguments(tool, tool.connector.without_nulls(tool.spec.request, arguments))
    proposal = Proposal(agent.name, agent.zone, tool.name, arguments, reason, digest([tool.name, arguments]))
    try:
        return _with_money_and_subject(tool, proposal)
    except UnusableValue as fault:
        raise InvalidArguments([Problem(paths.steps(fault.path), fault.message)]) from None


def with_facts(tool: CompiledTool, proposal: Proposal, facts: Mapping[str, Any]) -> Proposal:
    """The finished proposal. Raises `UnusableValue`, whose message agents must not see."""
    if missing := tool.spec.facts.keys() - facts.keys():
        raise UnusableValue(f"facts.{min(missing)}", "This fact is missing.")
    proposal = replace(proposal, facts=facts)
    _check_sent_facts(tool, proposal)
    return _with_money_and_subject(tool, proposal)


def _check_sent_facts(tool: CompiledTool, proposal: Proposal) -> None:
    """The arguments have passed without the facts, so any problem now is a fact's."""
    sent = [path for path in tool.supplied_paths if paths.fact_of(path)]
    for path in sent:
        if "\ufffd" in str(_value_at(path, proposal)):
            raise UnusableValue(path, "It came with a byte that is not valid in its reply's charset.")
    if sent:
        supplied = supplied_values(tool, proposal.facts)
        for problem in tool.connector.check_values(tool.shape, proposal.arguments, supplied):
            where = "".join(map(str, problem.path))
            if where in sent:
                raise UnusableValue(where, problem.message)
            raise UnusableValue(", ".join(sent), f"In {where or 'the request'}: {problem.message}")


def _with_money_and_subject(tool: CompiledTool, proposal: Proposal) -> Proposal:
    def can_read(*needed: str) -> bool:
        return bool(proposal.facts) or not any(path.startswith("facts.") for path in needed)

    spec, found = tool.spec, dict[str, Any]()
    if spec.money and can_read(spec.money.amount, spec.money.currency):
        found["amount"], found["currency"] = _money(tool, spec.money, proposal)
    if spec.subject and can_read(spec.subject.id):
        found["subject_kind"], found["subject"] = spec.subject.kind, _subject(spec.subject.id, proposal)
    found["loose_fingerprint"] = loose_fingerprint(spec, proposal.arguments, found.get("subject", ""))
    return replace(proposal, **found)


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


def _value_at(path: str, proposal: Proposal) -> Any:
    value = proposal.at(path)
    if value is paths.ABSENT:
        raise UnusableValue(
            path, "This argument is required." if paths.is_argument(path) else "There is no such value."
        )
    return value


def _may_be_text(tool: CompiledTool, path: str) -> bool:
    return not paths.is_argument(path) or "string" in schemas.types_of(schemas.parts_at(tool.schema, paths.steps(path)))


def _money(tool: CompiledTool, spec: MoneySpec, proposal: Proposal) -> tuple[int, str]:
    currency = spec.currency
    if is_path(currency):
        written = _value_at(currency, proposal)
        try:
            currency = money.currency_code(written if isinstance(written, str) else "")
        except ValueError as error:
            raise UnusableValue(spec.currency, str(error)) from None
        if len(written) != len(currency):
            raise UnusableValue(spec.currency, "A currency code has three letters and nothing else.")
    value = _value_at(spec.amount, proposal)
    if isinstance(value, str) and _may_be_text(tool, spec.amount):
        text = value
    elif isinstance(value, int | float) and not isinstance(value, bool):
        text = format(Decimal(repr(value)), "f")
    else:
        raise UnusableValue(spec.amount, "An amount must be a number.")
    try:
        amount = money.parse_amount(text, currency, minor=spec.unit == "minor")
        tool.connector.check_money(tool.spec.request, amount, currency)
    except ValueError as error:
        raise UnusableValue(spec.amount, str(error)) from None
    if isinstance(value, float) and amount >= 10**_EXACT_FLOAT_DIGITS:
        raise UnusableValue(spec.amount, "This amount is too large to be read exactly from a number with decimals.")
    return amount, currency


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def normalise_subject(text: str) -> str:
    """The form in which an id is stored, shown, given to conditions and matched exactly."""
    folded = fold(text).strip(" ")
    if not folded or any(map(is_invisible, folded)):
        raise ValueError("An id may not be empty or hold a control or invisible character.")
    if len(folded) > MAX_SUBJECT_LENGTH:
        raise ValueError(f"An id has {MAX_SUBJECT_LENGTH} characters at most.")
    return folded


def _subject(path: str, proposal: Proposal) -> str:
    value = _value_at(path, proposal)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise UnusableValue(path, "An id must be text or a whole number.")
    try:
        return normalise_subject(str(value))
    except ValueError as error:
        raise UnusableValue(path, str(error)) from None
