"""Reads that the server makes for an agent must not enter a zone that is closed to that agent."""

from collections.abc import Iterator

from core.spec import Problem
from core.strict_json import Path
from policies.engine.document import Document, ToolSpec


def zone_problems(document: Document) -> Iterator[Problem]:
    """Each problem's path starts with a section and an item's name."""
    zones = {connector.name: connector.zone for connector in document.connectors}
    zone_of = {tool.name: zones[tool.connector] for tool in document.tools if tool.connector in zones}
    accepted = {zone.name: zone.accepts_from for zone in document.zones}
    reads = {tool.name: reads_of(tool) for tool in document.tools}
    for agent in document.agents:
        for grant in agent.grants:
            for path, source in reads.get(grant.tool, {}).items():
                zone = zone_of.get(source, agent.zone)
                if agent.zone not in (zone, *accepted.get(zone, ())):
                    yield Problem(
                        ("tools", grant.tool, *path),
                        f"Tool '{source}' is in zone {zone}, which is closed to agent {agent.name}, whose arguments "
                        f"would reach it. Add {agent.zone} to that zone's `accepts_from`, or read it another way.",
                    )


def reads_of(tool: ToolSpec) -> dict[Path, str]:
    """The read tools that the server calls for this tool, by the path of the key that names each."""
    reads: dict[Path, str] = {("facts", name, "tool"): fact.tool for name, fact in tool.facts.items()}
    if tool.confirm and tool.confirm.check:
        reads["confirm", "check", "tool"] = tool.confirm.check.tool
    return reads
