"""A policy version made ready for deciding, indexed by tool. Each tool's parts are compiled on first use."""

from functools import cached_property
from typing import Any

import jsonschema_rs

from connectors.kinds.base import ConnectorSpec
from core.strict_json import digest
from policies.engine import conditions, schemas
from policies.engine.document import Document, RuleSpec, TierSpec, ToolSpec


class CompiledRule:
    def __init__(self, spec: RuleSpec) -> None:
        self.spec = spec
        self.condition = conditions.compiled(spec.when) if spec.when else None


class CompiledTool:
    def __init__(self, spec: ToolSpec, connector: ConnectorSpec, document: Document) -> None:
        self.spec, self.connector, self._document = spec, connector, document
        self.name = spec.name

    @cached_property
    def schema(self) -> schemas.Schema:
        return schemas.closed(self.spec.parameters)

    @cached_property
    def validator(self) -> jsonschema_rs.Validator:
        return schemas.validator(self.schema)

    @cached_property
    def rules(self) -> list[CompiledRule]:
        return [CompiledRule(rule) for rule in self._document.rules if rule.tools is None or self.name in rule.tools]

    @cached_property
    def bands(self) -> dict[str, list[tuple[int | None, TierSpec]]]:
        """For each currency, its ceilings in rising order."""
        bands: dict[str, list[tuple[int | None, TierSpec]]] = {}
        for tier in self.spec.tiers:
            bands.setdefault(tier.currency, []).append((tier.ceiling, tier))
        return bands

    @cached_property
    def definition(self) -> str:
        """The digest of everything that shapes a call. Open actions depend on this exact form."""
        spec = self.spec.plain()
        shape: dict[str, Any] = {key: spec[key] for key in ("effect", "request", "money", "subject") if key in spec}
        shape["parameters"] = schemas.without_wording(self.spec.parameters)
        return digest({"tool": self.name, **shape, "connector": self.connector.definition()})


class Policy:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.connectors = {connector.name: connector for connector in document.connectors}
        self.tools = {
            tool.name: CompiledTool(tool, self.connectors[tool.connector], document) for tool in document.tools
        }
        self.agents = {agent.name: agent for agent in document.agents}
        self._grants = {(agent.name, grant.tool) for agent in document.agents for grant in agent.grants}

    def granted(self, agent: str, tool: str) -> CompiledTool | None:
        return self.tools[tool] if (agent, tool) in self._grants else None

    def tools_of(self, agent: str) -> list[CompiledTool]:
        return [tool for name, tool in self.tools.items() if self.granted(agent, name)]
