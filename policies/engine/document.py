"""The shape of a policy, as written in a file and as stored in every version.

Stored versions are read with these classes for ever, so a release may add to them and never tighten them.
A new refusal belongs in `policies.checks`.
"""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny, model_validator

from connectors.kinds import parse_connector
from connectors.kinds.base import ConnectorSpec
from core import money
from core.errors import did_you_mean
from core.spec import DEFAULT_ZONE, Duration, DurationOrZero, Name, Spec, error_at
from policies.engine.monitors import MonitorSpec, parse_monitor

DEFAULT_REVIEWERS = "reviewers"
AUDITORS = "auditors"
NO_CAP = "none"
CAP_WINDOW = timedelta(hours=24)
FOREVER = timedelta(days=100_000)
"""The window of a limit that has none."""
_SCOPES = ("agent", "subject", "zone", "all")
CAP_MULTIPLE = 50
"""A band's default daily cap, in times its ceiling."""
SEMANTICS = 2
"""What a policy means. Each judgement and claim records it, so that verification reads a policy as it was read then.

1, in events that record none: conditions compare as plain CEL does, ids match exactly, bands have no daily cap, and
one person may count for two groups.
"""
SECTIONS = ("zones", "connectors", "lists", "tools", "rules", "limits", "agents", "monitors")
REQUEST, RECORD, APPROVED, LIST = "request", "record", "approved", "list:"
"""The origins. A list's name follows `LIST`."""

VerdictOutcome = Literal["allow", "review", "deny"]


def naming_key(section: str) -> str:
    """The key that tells a section's items apart."""
    return "detector" if section == "monitors" else "name"


def _path_check(pattern: str, expected: str) -> Callable[[str], str]:
    def check(path: str) -> str:
        if not re.fullmatch(pattern, path):
            raise ValueError(f"{path!r} is not {expected}.")
        return path

    return check


_check_path = _path_check(r"(args|facts\.[^.\s]+)(\.[^.\s]+)+", "a path, such as args.amount or facts.order.body.total")
_check_inner_path = _path_check(r"[^.\s]+(\.[^.\s]+)*", "a path inside a fact, such as body.status")
_check_result_path = _path_check(r"[^.\s,]+(\.[^.\s,]+)*", "a path inside a result, such as body.status")
_check_argument_path = _path_check(r"[^.]+(\.[^.]+)*", "the path of an argument, such as recipient or payee.iban")
_check_source_path = _path_check(
    r"action\.id|(result|args|facts)(\.[^.\s]+)+", "a path, such as result.body.id, args.order_id or action.id"
)
_check_sensitive_path = _path_check(
    r"(args|facts|result)(\.[^.\s,]+)+", "a path, such as args.iban, facts.customer.body.email or result.body.address"
)


def _sorted_unique(texts: list[str]) -> list[str]:
    return sorted(set(texts))


def _check_fact_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name):
        raise ValueError(f"{name[:80]!r} is not a valid name for a fact. Use letters, digits and '_'.")
    return name


def _check_origin(origin: str) -> str:
    if origin not in (REQUEST, RECORD, APPROVED) and not re.fullmatch(rf"{LIST}\S+", origin):
        hint = did_you_mean(origin.lower(), (REQUEST, RECORD, APPROVED))
        raise ValueError(f"{origin[:80]!r} is not an origin: request, record, approved or list:NAME.{hint}")
    return origin


def _list_as_origin(origin: Any) -> Any:
    """YAML reads `list: staff`, with a space, as a mapping."""
    return f"{LIST}{origin['list']}" if isinstance(origin, dict) and list(origin) == ["list"] else origin


def _check_link(url: str) -> str:
    if not re.fullmatch(r"https?://[A-Za-z0-9.:\[\]-]+([/?#][^\s\\]*)?", url):
        raise ValueError("Expected an address such as https://shop.example/orders/{order_id}, with a fixed host.")
    return url


def _instant(text: Any) -> datetime:
    """A date alone means the start of that day. Both are in UTC unless they say otherwise."""
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a date such as 2030-01-31, or a time such as 2030-01-31T18:00Z.") from None


def is_path(text: str) -> bool:
    return "." in text


def _path_or_currency(text: str) -> str:
    return _check_path(text) if is_path(text) else money.currency_code(text)


def _scope_or_path(text: str) -> str:
    if is_path(text):
        return _check_path(text)
    if text not in _SCOPES:
        hint = did_you_mean(text.lower(), _SCOPES)
        raise ValueError(f"{text[:80]!r} is not agent, subject, zone, all or a path such as args.order_id.{hint}")
    return text


def _is_fact_path(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("facts.")


def _as_written(value: Any) -> Any:
    """The reader of a file keeps each number's text, so that an amount never passes through a float."""
    return getattr(value, "text", value)


def check_group_name(name: str) -> str:
    if not name or len(name) > 150 or name != name.strip() or not name.isprintable():
        raise ValueError(f"{name[:80]!r} is not a valid name for a group.")
    return name


ValuePath = Annotated[str, AfterValidator(_check_path)]
ResultPath = Annotated[str, AfterValidator(_check_result_path)]
Currency = Annotated[str, AfterValidator(money.currency_code)]
Amount = Annotated[str, BeforeValidator(_as_written)]
GroupName = Annotated[str, AfterValidator(check_group_name)]
Expression = Annotated[str, AfterValidator(str.strip)]
Prose = Annotated[str, BeforeValidator(lambda text: "" if text is None else text), AfterValidator(str.strip)]
Names = Annotated[list[Name], AfterValidator(_sorted_unique)]
AcceptedOrigins = dict[
    Annotated[str, AfterValidator(_check_argument_path)],
    list[Annotated[str, BeforeValidator(_list_as_origin), AfterValidator(_check_origin)]],
]
Instant = Annotated[datetime, BeforeValidator(_instant)]


def _normalise_amount(data: Any, key: str, advice: str = "") -> Any:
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
        raise error_at(key, f"{error} {advice}".strip()) from None
    return {**data, key: str(money.major(minor, currency))}


class ReviewSpec(Spec):
    """Who must approve, for anything whose outcome can be `review`."""

    outcome: VerdictOutcome
    reviewers: GroupName = DEFAULT_REVIEWERS
    approvals: Annotated[int, Field(ge=1, le=100)] = 1
    step_up: bool = False
    delay: DurationOrZero = timedelta()
    escalate_after: Duration | None = None
    escalate_to: GroupName | None = None

    @model_validator(mode="after")
    def _only_with_review(self) -> Self:
        for key in idle_review_keys(self.outcome):
            if getattr(self, key) != _REVIEW_DEFAULTS[key]:
                raise error_at(key, f"'{key}' has no effect unless the outcome is review. Here it is {self.outcome}.")
        if (self.escalate_after is None) != (self.escalate_to is None):
            key = "escalate_to" if self.escalate_to else "escalate_after"
            raise error_at(key, "'escalate_after' and 'escalate_to' go together: give both or neither.")
        if self.escalate_to == self.reviewers:
            raise error_at("escalate_to", "This group already decides. Escalate to another.")
        return self


_REVIEW_DEFAULTS = {key: field.default for key, field in ReviewSpec.model_fields.items()}


def idle_review_keys(outcome: str) -> list[str]:
    """The keys that mean nothing with this outcome. A delay also holds back what policy approves alone."""
    used = {"review": _REVIEW_DEFAULTS, "allow": ("outcome", "delay")}.get(outcome, ("outcome",))
    return [key for key in _REVIEW_DEFAULTS if key not in used]


class TierSpec(ReviewSpec):
    currency: Currency
    up_to: Amount | None = None
    daily_cap: Amount | None = None
    """An amount, or `NO_CAP`. Absent, it follows from `up_to`."""

    @model_validator(mode="before")
    @classmethod
    def _normalise(cls, data: Any) -> Any:
        data = _normalise_amount(data, "up_to")
        if isinstance(data, dict) and str(data.get("daily_cap") or "").strip().lower() == NO_CAP:
            return {**data, "daily_cap": NO_CAP}
        return _normalise_amount(data, "daily_cap", f"For no cap, write {NO_CAP}.")

    @model_validator(mode="after")
    def _cap_only_with_allow(self) -> Self:
        if self.daily_cap is not None and self.outcome != "allow":
            message = f"'daily_cap' has no effect unless the outcome is allow. Here it is {self.outcome}."
            raise error_at("daily_cap", message)
        return self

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
    match: Literal["loose", "exact"] = "loose"


class FactSpec(Spec):
    tool: Name
    arguments: dict[str, ValuePath] = {}
    must_hold: list[Annotated[str, AfterValidator(_check_inner_path)]] = []
    """A path that ends in `?` may be absent."""
    optional: bool = False


class CheckSpec(Spec):
    tool: Name
    arguments: dict[str, Annotated[str, AfterValidator(_check_source_path)]] = {}
    every: Duration = timedelta(seconds=30)
    within: Duration = Field(timedelta(days=7), alias="for")


class ConfirmSpec(Spec):
    succeeded: Annotated[Expression, BeforeValidator(lambda value: "true" if value is True else value)]
    failed: Expression | None = None
    check: CheckSpec | None = None


class ToolSpec(Spec):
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
    editable: Annotated[list[str], AfterValidator(_sorted_unique)] = []
    links: dict[str, Annotated[str, AfterValidator(_check_link)]] = {}
    labels: Names = []
    facts: dict[Annotated[str, AfterValidator(_check_fact_name)], FactSpec] = {}
    expires_after: Duration = timedelta(hours=24)
    returns: Annotated[list[ResultPath], AfterValidator(_sorted_unique)] | None = None
    repeat_window: DurationOrZero = timedelta(minutes=10)
    confirm: ConfirmSpec | None = None
    receipt: ResultPath | None = None
    visible_to: Annotated[list[GroupName], AfterValidator(_sorted_unique)] = []
    sensitive: Annotated[
        list[Annotated[str, AfterValidator(_check_sensitive_path)]], AfterValidator(_sorted_unique)
    ] = []
    targets: AcceptedOrigins = {}
    addresses_in: AcceptedOrigins = {}
    trusted: Annotated[list[ResultPath], AfterValidator(_sorted_unique)] = []


class ListSpec(Spec):
    name: Name
    entries: Annotated[list[Annotated[str, BeforeValidator(_as_written)]], AfterValidator(_sorted_unique)] = []
    managers: GroupName | None = None


class RuleSpec(ReviewSpec):
    name: Name
    tools: Names | None = None
    agents: Names | None = None
    when: Expression | None = None
    message: Prose = ""
    shadow: bool = False
    halt: bool = False

    @model_validator(mode="after")
    def _no_halt_with_allow(self) -> Self:
        if self.halt and self.outcome == "allow":
            raise error_at("halt", "The halt would cancel what this rule allows. Use the outcome deny or review.")
        return self

    def is_for(self, agent: str) -> bool:
        return self.agents is None or agent in self.agents


class LimitSpec(ReviewSpec):
    widest_when_absent = (*Spec.widest_when_absent, "window")

    name: Name
    tools: Names | None = None
    per: Annotated[str, AfterValidator(_scope_or_path)]
    window: Duration | None = None
    max_count: Annotated[int, Field(ge=0, le=10**12)] | None = None
    max_amount: Annotated[Amount, AfterValidator(lambda it: _check_path(it) if _is_fact_path(it) else it)] | None = None
    currency: Currency | None = None
    counts: Literal["all", "unreviewed"] = "all"
    outcome: Literal["review", "deny"] = "review"

    @model_validator(mode="before")
    @classmethod
    def _normalise(cls, data: Any) -> Any:
        written = data.get("max_amount") if isinstance(data, dict) else None
        if isinstance(written, str) and written.startswith("args."):
            raise error_at("max_amount", "The agent would choose its own ceiling. Give an amount, or a path in a fact.")
        return data if _is_fact_path(written) else _normalise_amount(data, "max_amount")

    @model_validator(mode="after")
    def _one_measure(self) -> Self:
        if (self.max_count is None) == (self.max_amount is None):
            raise error_at("max_count", "A limit has either 'max_count' or 'max_amount'. For both, write two limits.")
        if (self.max_amount is None) != (self.currency is None) and not self.ceiling_path:
            raise error_at("currency", "'currency' is required with 'max_amount', and only with it.")
        if not (self.window or is_path(self.per) or (self.per == "subject" and self.ceiling_path)):
            raise error_at("window", "'window' is required, unless `per` is a path such as args.order_id.")
        return self

    @property
    def ceiling_path(self) -> str:
        """Where in the facts its maximum is, if that is not fixed."""
        return str(self.max_amount) if _is_fact_path(self.max_amount) else ""

    @property
    def counted_by(self) -> str:
        """`per`, if the totals are kept by a hash of each value. Unlike a subject, that outlasts an erasure."""
        return self.per if is_path(self.per) or not self.window else ""

    @property
    def paths(self) -> list[str]:
        """The arguments and facts that it reads."""
        return [it for it in (self.per, self.ceiling_path) if is_path(it)]

    @property
    def span(self) -> timedelta:
        return self.window or FOREVER

    @property
    def bounds_an_agent(self) -> bool:
        """An agent can always name another subject or value, which may have another ceiling."""
        return self.per in ("agent", "zone", "all") and not self.ceiling_path

    @property
    def maximum(self) -> int:
        """In minor units, or in actions. Not for a limit with a `ceiling_path`."""
        if self.max_amount and self.currency:
            return money.parse_amount(self.max_amount, self.currency)
        return self.max_count or 0


class ZoneSpec(Spec):
    name: Name
    accepts_from: Names = []


class GrantSpec(Spec):
    tool: Name
    when: Expression | None = None
    expires_at: Instant | None = None


class AgentSpec(Spec):
    name: Name
    description: Prose = ""
    zone: Name = DEFAULT_ZONE
    owner: str | None = None
    context: Literal["agent", "token"] = "agent"
    grants: list[GrantSpec] = []


class Document(Spec):
    version: Literal[1] = 1
    zones: list[ZoneSpec] = []
    connectors: list[Annotated[SerializeAsAny[ConnectorSpec], BeforeValidator(parse_connector)]] = []
    lists: list[ListSpec] = []
    tools: list[ToolSpec] = []
    rules: list[RuleSpec] = []
    limits: list[LimitSpec] = []
    agents: list[AgentSpec] = []
    monitors: list[Annotated[SerializeAsAny[MonitorSpec], BeforeValidator(parse_monitor)]] = []

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_sections(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: [] if value is None and key in SECTIONS else value for key, value in data.items()}
