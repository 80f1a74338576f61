"""The shape of a policy, as written in a file and as stored in every version.

Stored versions are read with these classes for ever, so a release may add to them and never tighten them.
A new refusal belongs in `policies.checks`.
"""

import re
from datetime import timedelta
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny, model_validator

from connectors.kinds import parse_connector
from connectors.kinds.base import ConnectorSpec
from core import money
from core.spec import Duration, Name, Spec, error_at

DEFAULT_REVIEWERS = "reviewers"
SECTIONS = ("connectors", "tools", "rules", "agents")

Outcome = Literal["allow", "review", "deny"]


def _check_path(path: str) -> str:
    if path.startswith("facts."):
        raise ValueError("'facts' are not supported by this release of Secondkey.")
    if not re.fullmatch(r"args(\.[^.\s]+)+", path):
        raise ValueError(f"{path!r} is not a path to an argument, such as args.amount.")
    return path


def is_path(text: str) -> bool:
    return "." in text


def _path_or_currency(text: str) -> str:
    return _check_path(text) if is_path(text) else money.currency_code(text)


def _as_written(value: Any) -> Any:
    """The reader of a file keeps each number's text, so that an amount never passes through a float."""
    return getattr(value, "text", value)


def check_group_name(name: str) -> str:
    if not name or len(name) > 150 or name != name.strip() or not name.isprintable():
        raise ValueError(f"{name[:80]!r} is not a valid name for a group.")
    return name


ValuePath = Annotated[str, AfterValidator(_check_path)]
Currency = Annotated[str, AfterValidator(money.currency_code)]
Amount = Annotated[str, BeforeValidator(_as_written)]
GroupName = Annotated[str, AfterValidator(check_group_name)]
Expression = Annotated[str, AfterValidator(str.strip)]
Prose = Annotated[str, AfterValidator(str.strip)]


def _tidy_amount(data: Any, key: str) -> Any:
    """Write an amount with exactly its currency's decimals, so that equal policies compare equal."""
    if not isinstance(data, dict) or data.get(key) is None:
        return data
    try:
        currency = money.currency_code(str(data.get("currency")))
    except ValueError:
        return {**data, key: ""}  # The currency's own error says enough.
    try:
        minor = money.parse_amount(str(_as_written(data[key])).strip(), currency)
    except ValueError as error:
        raise error_at(key, str(error)) from None
    return {**data, key: str(money.major(minor, currency))}


class ReviewKeys(Spec):
    """Who must approve, for anything whose outcome can be `review`."""

    reserved: ClassVar[tuple[str, ...]] = ("step_up", "delay", "escalate_after", "escalate_to")

    outcome: Outcome
    reviewers: GroupName = DEFAULT_REVIEWERS
    approvals: Annotated[int, Field(ge=1, le=100)] = 1

    @model_validator(mode="after")
    def _only_with_review(self) -> Self:
        for key, field in ReviewKeys.model_fields.items():
            if self.outcome != "review" and key != "outcome" and getattr(self, key) != field.default:
                raise error_at(key, f"'{key}' has no effect unless the outcome is review. Here it is {self.outcome}.")
        return self

    def plain_review_keys(self) -> dict[str, Any]:
        return {key: value for key, value in self.plain().items() if key in ReviewKeys.model_fields}


class TierSpec(ReviewKeys):
    currency: Currency
    up_to: Amount | None = None

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        return _tidy_amount(data, "up_to")

    @property
    def ceiling(self) -> int | None:
        return None if self.up_to is None else money.parse_amount(self.up_to, self.currency)


class MoneySpec(Spec):
    amount: ValuePath
    unit: Literal["minor", "major"]
    currency: Annotated[str, AfterValidator(_path_or_currency)]


class SubjectSpec(Spec):
    kind: Name
    id: ValuePath
    window: Duration = timedelta(hours=24)


class ToolSpec(Spec):
    reserved = ("editable", "labels", "facts", "repeat_window")

    name: Name
    description: Prose = ""
    connector: Name
    effect: Literal["write", "read"] = "write"
    summary: Prose = ""
    parameters: dict[str, Any] = {"type": "object", "properties": {}}
    request: dict[str, Any]
    money: MoneySpec | None = None
    subject: SubjectSpec | None = None
    tiers: list[TierSpec] = []
    expires_after: Duration = timedelta(hours=24)


Names = Annotated[list[Name], AfterValidator(lambda names: sorted(set(names)))]


class RuleSpec(ReviewKeys):
    reserved = (*ReviewKeys.reserved, "shadow", "halt")

    name: Name
    tools: Names | None = None
    agents: Names | None = None
    when: Expression | None = None
    message: Prose = ""


class GrantSpec(Spec):
    reserved = ("when", "expires_at")

    tool: Name


class AgentSpec(Spec):
    reserved = ("zone", "context")

    name: Name
    description: Prose = ""
    owner: str | None = None
    grants: list[GrantSpec] = []


class Document(Spec):
    reserved = ("zones", "limits", "monitors")

    version: Literal[1] = 1
    connectors: list[Annotated[SerializeAsAny[ConnectorSpec], BeforeValidator(parse_connector)]] = []
    tools: list[ToolSpec] = []
    rules: list[RuleSpec] = []
    agents: list[AgentSpec] = []

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_sections(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: [] if value is None and key in SECTIONS else value for key, value in data.items()}
