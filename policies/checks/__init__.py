"""Faults that only show when the parts of a policy are read together. The file and the admin share these."""

from collections.abc import Iterable, Iterator, Mapping

from core.spec import DEFAULT_ZONE, Problem
from policies.checks import references
from policies.checks.conditions import condition_problems
from policies.checks.limits import limit_problems
from policies.checks.origins import list_problems, origin_problems
from policies.checks.placeholders import placeholder_problems
from policies.checks.references import ResultKeys
from policies.checks.schemas import schema_problems
from policies.checks.tools import tool_problems
from policies.checks.zones import zone_problems
from policies.engine.document import AgentSpec, Document, ToolSpec


def problems_in(document: Document) -> list[Problem]:
    """Each problem's path starts with a section and an item's name."""
    problems: list[Problem] = []

    def add(section: str, name: str, *found: Iterable[Problem]) -> None:
        problems.extend(problem.under(section, name) for group in found for problem in group)

    for tool in document.tools:
        add("tools", tool.name, (problem.under("parameters") for problem in schema_problems(tool.parameters)))
    if problems:
        return problems  # The other checks read the schemas.

    zones = {DEFAULT_ZONE, *(zone.name for zone in document.zones)}
    connectors = {connector.name: connector for connector in document.connectors}
    tools = {tool.name: tool for tool in document.tools}
    agents = {agent.name for agent in document.agents}
    results = {it.name: connectors[it.connector].result_keys for it in document.tools if it.connector in connectors}
    for zone in document.zones:
        add("zones", zone.name, *(references.unknown("zone", it, zones, "accepts_from") for it in zone.accepts_from))
    for connector in document.connectors:
        add("connectors", connector.name, references.unknown("zone", connector.zone, zones, "zone"))
        add("connectors", connector.name, connector.check_settings())
    for spec in document.lists:
        add("lists", spec.name, list_problems(spec))
    for tool in document.tools:
        add("tools", tool.name, tool_problems(tool, tools, connectors, results))
        add("tools", tool.name, origin_problems(tool, results.get(tool.name, ()), [it.name for it in document.lists]))
    for rule in document.rules:
        its_tools = [tools[name] for name in rule.tools or tools if name in tools]
        names = references.listed("tools", rule.tools, tools), references.listed("agents", rule.agents, agents)
        add("rules", rule.name, *names, condition_problems(rule.when, "rule", its_tools, results, document))
    for limit in document.limits:
        add("limits", limit.name, references.listed("tools", limit.tools, tools), limit_problems(limit, tools, results))
    for agent in document.agents:
        add("agents", agent.name, references.unknown("zone", agent.zone, zones, "zone"))
        add("agents", agent.name, _grants(agent, tools, results, document))
    return [*problems, *zone_problems(document), *placeholder_problems(document)]


def _grants(
    agent: AgentSpec, tools: Mapping[str, ToolSpec], results: ResultKeys, document: Document
) -> Iterator[Problem]:
    seen = set()
    for index, grant in enumerate(agent.grants):
        yield from references.unknown("tool", grant.tool, tools, "grants", index, "tool")
        if grant.tool in seen:
            yield Problem(("grants", index, "tool"), f"Tool '{grant.tool}' is granted twice. Join conditions with ||.")
        seen.add(grant.tool)
        if grant.tool in tools:
            for problem in condition_problems(grant.when, "grant", [tools[grant.tool]], results, document):
                yield problem.under("grants", index)
