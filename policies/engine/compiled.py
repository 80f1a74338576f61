"""A policy version made ready for deciding, indexed by tool. Each tool's parts are compiled on first use."""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta
from functools import cached_property
from typing import Any

from connectors.kinds.base import ConnectorSpec, ToolShape
from core import money
from core.strict_json import digest
from policies.engine import conditions, monitors, paths, schemas
from policies.engine.conditions.faults import StoredCondition
from policies.engine.conditions.lists import lists_read, lists_read_whole
from policies.engine.conditions.syntax import Node, paths_read
from policies.engine.document import CAP_MULTIPLE, LIST, NO_CAP, Document, LimitSpec, RuleSpec, TierSpec, ToolSpec
from policies.engine.groups import groups_asked
from policies.engine.limit_scope import limits_of
from policies.engine.origins.lists import stored_entry

FaultOf = Callable[[Document, ToolSpec], str]


class CompiledRule:
    """A rule, compiled for one tool."""

    def __init__(self, spec: RuleSpec, tool: ToolSpec, document: Document) -> None:
        self.spec = spec
        tools = (it for it in document.tools if spec.tools is None or it.name in spec.tools)
        self.condition = StoredCondition(spec.when, "rule", tool, tools, document) if spec.when else None
        self.fault = self.condition.fault if self.condition else ""
        """Why saving would refuse the condition today, if it would."""
        read = list(paths_read(self.condition.tree, "facts")) if self.condition else []
        self.fact_paths = [path or (name,) for path in read for name in tool.facts if path[:1] in ((), (name,))]
        """Where in the tool's facts the condition could read. Each starts with a fact's name."""
        self.facts_read = frozenset(path[0] for path in self.fact_paths)

    def is_for(self, agent: str) -> bool:
        return self.spec.is_for(agent)


def shape_of(tool: ToolSpec) -> ToolShape:
    def listed(*names: str) -> list[str]:
        return [key for part in schemas.parts_at(tool.parameters, names) for key in part.get("properties", ())]

    present, members = schemas.always_present(tool.parameters), {name: listed(name) for name in listed()}
    return ToolShape(tool.request, tool.parameters, present, tool.effect == "read", tool.money is not None, members)


class CompiledTool:
    def __init__(
        self, spec: ToolSpec, connector: ConnectorSpec, document: Document, fault_of: FaultOf | None = None
    ) -> None:
        self.spec, self.connector, self._document, self._fault_of = spec, connector, document, fault_of
        self.name = spec.name
        self.matches_exactly = bool(spec.subject and spec.subject.match == "exact")
        self.has_targets = bool(spec.targets or spec.addresses_in)

    @cached_property
    def fault(self) -> str:
        """Why a tool that was stored under earlier checks refuses calls. Empty if it does not."""
        return self._fault_of(self._document, self.spec) if self._fault_of else ""

    @cached_property
    def schema(self) -> schemas.Schema:
        return schemas.closed(self.spec.parameters)

    @cached_property
    def validator(self) -> schemas.Validator:
        return schemas.validator(self.schema)

    @cached_property
    def shape(self) -> ToolShape:
        return shape_of(self.spec)

    @cached_property
    def supplied_paths(self) -> list[str]:
        """What the server puts in its request: `action.id`, and paths into facts."""
        return self.connector.supplied_paths(self.shape)

    @cached_property
    def number_paths(self) -> set[str]:
        return set(self.connector.number_paths(self.spec.request))

    @cached_property
    def property_names(self) -> set[str]:
        """At any depth of its schema."""
        return {name for _, part in schemas.walk(self.spec.parameters) for name in part.get("properties", ())}

    @cached_property
    def defaults(self) -> list[Any]:
        """At any depth of its schema."""
        return [part["default"] for _, part in schemas.walk(self.spec.parameters) if "default" in part]

    @cached_property
    def accepted_lists(self) -> set[str]:
        """Those that give an origin to any of its targets."""
        accepted = (*self.spec.targets.values(), *self.spec.addresses_in.values())
        return {it.removeprefix(LIST) for origins in accepted for it in origins if it.startswith(LIST)}

    @cached_property
    def rule_specs(self) -> list[RuleSpec]:
        """Its rules as they are written, for what needs no condition compiled."""
        return [rule for rule in self._document.rules if rule.tools is None or self.name in rule.tools]

    @cached_property
    def rules(self) -> list[CompiledRule]:
        return [CompiledRule(rule, self.spec, self._document) for rule in self.rule_specs]

    @cached_property
    def verdicts_read_arguments(self) -> bool:
        by_rules = any(rule.when and "args" in rule.when for rule in self.rule_specs)
        return self.has_targets or by_rules or any(map(paths.is_argument, self.counted_by))

    @cached_property
    def limits(self) -> list[LimitSpec]:
        return limits_of(self._document, self.spec)

    @cached_property
    def counted_by(self) -> dict[str, timedelta]:
        """The paths for whose values its limits keep totals, each with the longest window."""
        return {it.counted_by: it.span for it in sorted(self.limits, key=lambda it: it.span) if it.counted_by}

    @cached_property
    def facts_of_limits(self) -> list[str]:
        """The paths in its facts that its limits read."""
        return [path for limit in self.limits for path in limit.paths if paths.fact_of(path)]

    @cached_property
    def asks(self) -> set[str]:
        """The groups that can be asked to decide its actions."""
        holders = [it.name for it in self._document.agents if any(grant.tool == self.name for grant in it.grants)]
        return groups_asked(self._document, self.spec, holders)

    @property
    def seen_by(self) -> set[str]:
        """The groups that may see its actions, besides auditors and admins."""
        return self.asks.union(self.spec.visible_to)

    @cached_property
    def context_read(self) -> set[str]:
        """Which of `labels` and `actions` its rules could read. The context is loaded only as far as that."""
        sources = [rule.when for rule in self.rule_specs if rule.when and "context" in rule.when]
        return {part for source in sources for part in re.findall("labels|actions", source)}

    @cached_property
    def lists_read(self) -> set[str]:
        """By its rules."""
        return {name for tree in self._reading_lists for name in lists_read(tree)}

    @cached_property
    def lists_read_whole(self) -> set[str]:
        return {name for tree in self._reading_lists for name in lists_read_whole(tree)}

    @property
    def _reading_lists(self) -> list[Node]:
        return [conditions.compiled(it.when).tree for it in self.rule_specs if it.when and "lists" in it.when]

    @cached_property
    def bands(self) -> dict[str, list[tuple[int | None, TierSpec]]]:
        """For each currency, its ceilings in rising order."""
        bands: dict[str, list[tuple[int | None, TierSpec]]] = {}
        for tier in self.spec.tiers:
            bands.setdefault(tier.currency, []).append((tier.ceiling, tier))
        return bands

    def compile(self) -> None:
        """Do now what a decision would otherwise do on first use, with its locks held."""
        _ = self.rules, self.definition

    def limits_on_money(self, currency: str) -> list[LimitSpec]:
        """The limits on how much of it one agent can move."""
        return [it for it in self.limits if it.currency == currency and it.bounds_an_agent]

    def daily_cap(self, band: TierSpec) -> int | None:
        """The most that one agent may move with no person, in minor units, for an action in this band."""
        if band.outcome != "allow" or band.daily_cap == NO_CAP:
            return None
        if band.daily_cap:
            return money.parse_amount(band.daily_cap, band.currency)
        ceiling = band.ceiling
        return None if ceiling is None or self.limits_on_money(band.currency) else CAP_MULTIPLE * ceiling

    @cached_property
    def capped_currencies(self) -> set[str]:
        return {band.currency for band in self.spec.tiers if self.daily_cap(band)}

    @cached_property
    def definition(self) -> str:
        """The digest of everything that affects a call. Open actions depend on this exact form."""
        spec = self.spec.plain()
        shape: dict[str, Any] = {key: spec[key] for key in _DEFINITION_KEYS if key in spec}
        shape["request"] = {
            key: it for key, it in spec["request"].items() if key not in self.connector.outside_definition
        }
        shape.get("subject", {}).pop("match", None)  # It changes how actions are counted, and not what is sent.
        shape["parameters"] = schemas.without_wording(self.spec.parameters)
        return digest({"tool": self.name, **shape, "connector": self.connector.definition()})


_DEFINITION_KEYS = ("effect", "request", "money", "subject", "facts")


class Policy:
    def __init__(self, document: Document, fault_of: FaultOf | None = None) -> None:
        self.document = document
        self.connectors = {connector.name: connector for connector in document.connectors}
        self.tools = {
            tool.name: CompiledTool(tool, self.connectors[tool.connector], document, fault_of)
            for tool in document.tools
        }
        self.agents = {agent.name: agent for agent in document.agents}
        self.per_token = {agent.name for agent in document.agents if agent.context == "token"}
        """The agents that have a context for each token."""
        self.grants = {(agent.name, grant.tool): grant for agent in document.agents for grant in agent.grants}
        self.crossings = {(source, zone.name) for zone in document.zones for source in zone.accepts_from}
        self.labels = {tool.name: tool.labels for tool in document.tools if tool.labels}
        self.lists = {it.name: frozenset(map(stored_entry, it.entries)) for it in document.lists}
        self.trusted = {tool.name: tool.trusted for tool in document.tools if tool.trusted}
        self.accepted_lists = sorted({name for tool in self.tools.values() for name in tool.accepted_lists})
        """Any other list, such as one of blocked payees, gives no origin."""
        self.uses_origins = bool(self.trusted) or any(tool.has_targets for tool in self.tools.values())
        self.monitors = monitors.with_defaults(document.monitors)
        self.any_matches_exactly = any(tool.matches_exactly for tool in self.tools.values())
        self.subject_windows: dict[str, set[timedelta]] = defaultdict(set)
        for tool in document.tools:
            if tool.subject and tool.tiers:
                self.subject_windows[tool.subject.kind.lower()].add(tool.subject.window)

    def zones_touched(self, agent: str, tool: str) -> set[str]:
        """The agent's and the connector's. A halt on either covers the action."""
        zones = {self.agents[agent].zone} if agent in self.agents else set()
        return zones | ({self.tools[tool].connector.zone} if tool in self.tools else set())
