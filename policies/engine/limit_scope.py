"""Which tools a limit covers."""

from contextlib import suppress

from policies.engine import paths, schemas
from policies.engine.document import Document, LimitSpec, ToolSpec


def limits_of(document: Document, tool: ToolSpec) -> list[LimitSpec]:
    """One that reads an argument or a fact is given the names of its tools, if it has none."""
    return [
        limit.model_copy(update={"tools": [it.name for it in document.tools if covers(limit, it)]})
        if limit.paths and limit.tools is None
        else limit
        for limit in document.limits
        if covers(limit, tool)
    ]


def covers(limit: LimitSpec, tool: ToolSpec) -> bool:
    """With no `tools`, a limit covers each tool that has what it reads."""
    if limit.tools is not None:
        return tool.name in limit.tools
    return not limit.paths or (
        all(has_path(tool, it) for it in limit.paths) and bool(tool.money or not limit.max_amount)
    )


def has_path(tool: ToolSpec, path: str) -> bool:
    if not paths.is_argument(path):
        return paths.fact_of(path) in tool.facts
    with suppress(schemas.NoSuchArgument):
        return bool(schemas.parts_at(tool.parameters, paths.steps(path)))
    return False
