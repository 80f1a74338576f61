"""Review sources: the bands, rules and targets that ask for review. `loosened` gives a policy where one does not."""

from dataclasses import dataclass
from urllib.parse import quote

from approvals.privacy.visibility import Visibility
from core.money import format_money
from policies.engine.compiled import Policy
from policies.engine.document import ReviewSpec, ToolSpec, idle_review_keys


@dataclass(frozen=True)
class BandSource:
    tool: str
    currency: str
    floor: int
    ceiling: int | None

    def __str__(self) -> str:
        above = f"above {format_money(self.floor, self.currency)}" if self.floor else ""
        up_to = f"up to {format_money(self.ceiling, self.currency)}" if self.ceiling else ""
        return f"{self.tool}, {' and '.join(filter(None, (above, up_to))) or f'any amount in {self.currency}'}"

    @property
    def kind(self) -> str:
        return "band"

    @property
    def key(self) -> str:
        return f"{self.tool}:{self.currency}:{self.floor}-{self.ceiling or ''}"

    def loosened(self, policy: Policy) -> Policy:
        tool, this = policy.tools[self.tool].spec, (self.currency, self.ceiling)
        tiers = [it.model_copy(update=_ALLOW) if (it.currency, it.ceiling) == this else it for it in tool.tiers]
        return _with_tool(policy, tool.model_copy(update={"tiers": tiers}))


@dataclass(frozen=True)
class RuleSource:
    key: str

    def __str__(self) -> str:
        return self.key

    @property
    def kind(self) -> str:
        return "rule"

    def loosened(self, policy: Policy) -> Policy:
        rules = [it.model_copy(update=_ALLOW) if it.name == self.key else it for it in policy.document.rules]
        return Policy(policy.document.model_copy(update={"rules": rules}))


@dataclass(frozen=True)
class TargetSource:
    """An argument in a tool's `targets` or `addresses_in`."""

    tool: str
    path: str

    def __str__(self) -> str:
        return f"{self.tool}, argument {self.path} with no origin"

    @property
    def kind(self) -> str:
        return "target"

    @property
    def key(self) -> str:
        return f"{self.tool}:{quote(self.path, safe='')}"

    def loosened(self, policy: Policy) -> Policy:
        tool = policy.tools[self.tool].spec
        declared = {"targets": tool.targets, "addresses_in": tool.addresses_in}
        others = {key: {path: it for path, it in paths.items() if path != self.path} for key, paths in declared.items()}
        return _with_tool(policy, tool.model_copy(update=others))


def _with_tool(policy: Policy, tool: ToolSpec) -> Policy:
    tools = [tool if it.name == tool.name else it for it in policy.document.tools]
    return Policy(policy.document.model_copy(update={"tools": tools}))


ReviewSource = BandSource | RuleSource | TargetSource

_ALLOW = {"outcome": "allow"} | {key: ReviewSpec.model_fields[key].default for key in idle_review_keys("allow")}


def review_sources(visibility: Visibility) -> list[ReviewSource]:
    """Every band, target and rule that asks for review, except rules that halt: those are never to be loosened."""
    found: list[ReviewSource] = []
    policy = visibility.policy
    for tool in (it for it in policy.tools.values() if visibility.sees_tool(it.name)):
        for currency, bands in tool.bands.items():
            floor = 0
            for ceiling, tier in bands:
                if tier.outcome == "review":
                    found.append(BandSource(tool.name, currency, floor, ceiling))
                floor = ceiling or floor
        found += [TargetSource(tool.name, path) for path in tool.spec.targets | tool.spec.addresses_in]
    rules = (rule for rule in policy.document.rules if rule.outcome == "review" and not (rule.shadow or rule.halt))
    return found + [RuleSource(it.name) for it in rules if any(map(visibility.sees_tool, it.tools or policy.tools))]
