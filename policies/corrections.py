"""Stored items that an earlier release accepted and this one would refuse. They stay until they are changed."""

from core.spec import Problem
from policies.checks import problems_in
from policies.checks.zones import reads_of
from policies.engine.document import Document, GrantSpec, ListSpec, ToolSpec
from policies.items import describe
from policies.warnings import PolicyWarning


def corrections_due(document: Document) -> list[PolicyWarning]:
    """For each stored item that this release would refuse to save: why, and what it does meanwhile."""
    return [
        PolicyWarning(
            f"Correct {describe(problem.path)}: {problem.message} {_meanwhile(problem)}".strip(), problem.path
        )
        for problem in problems_in(document)
    ]


def _meanwhile(problem: Problem) -> str:
    if "when" in problem.path[2:5:2] and problem.path[0] in ("rules", "agents"):
        return "Until then the condition counts as an error, against the agent, unless it only names a removed item."
    refuses_calls = problem.path[0] in ("tools", "connectors") and not problem.is_wording
    return "Until then it refuses calls." if refuses_calls else ""


def fault_of(document: Document, tool: ToolSpec) -> str:
    """Why a stored tool must refuse calls, if this release would refuse to save it or its connector.

    Only what bears on this tool is checked, since the first proposal in each process waits for it.
    """
    tools = [it for it in document.tools if it.name in (tool.name, *reads_of(tool).values())]
    holders = [it for it in document.agents if reads_of(tool) and any(its.tool == tool.name for its in it.grants)]
    narrowed = {
        "tools": tools,
        "connectors": [it for it in document.connectors if any(it.name == own.connector for own in tools)],
        "agents": [it.model_copy(update={"grants": [GrantSpec(tool=tool.name)]}) for it in holders],
        "lists": [ListSpec(name=it.name) for it in document.lists],
        "rules": [],
        "limits": [],
    }
    for problem in problems_in(document.model_copy(update=narrowed)):
        if problem.path[:2] in (("tools", tool.name), ("connectors", tool.connector)) and not problem.is_wording:
            # Agents read this, and must not learn of other tools, zones or agents from it.
            is_of_read = problem.path[2:3] == ("facts",) or problem.path[2:4] == ("confirm", "check")
            closed = "A read that it needs cannot be made, as when that is in a zone which is closed to an agent."
            return closed if is_of_read else f"{describe(problem.path)}: {problem.message}"
    return ""
