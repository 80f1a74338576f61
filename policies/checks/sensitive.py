"""Faults in a tool's `sensitive`. A path that led nowhere would mask nothing, and nobody would notice."""

from collections.abc import Iterator, Sequence

from core.spec import Problem
from policies.checks import references
from policies.engine import paths, schemas
from policies.engine.document import ToolSpec


def path_problems(tool: ToolSpec, path: str, results: references.ResultKeys) -> Iterator[Problem]:
    if path.startswith("result."):
        yield from references.in_result(path, results.get(tool.name, ()), "sensitive")
    elif paths.is_argument(path):
        yield from _in_arguments(tool, paths.steps(path))
    else:
        yield from references.fact(tool, paths.steps(path), results, "sensitive")


def _in_arguments(tool: ToolSpec, names: Sequence[str]) -> Iterator[Problem]:
    """A path applies to each entry of a list that it passes through, unless a number picks one."""
    reached: list[str | None] = []
    try:
        for name in names:
            is_list = "array" in schemas.types_of(schemas.parts_at(tool.parameters, reached))
            reached += [name] if not is_list else [None] if name.isdecimal() else [None, name]
        schemas.parts_at(tool.parameters, reached)
    except schemas.NoSuchArgument as missing:
        yield references.no_argument(tool, names, missing, "sensitive")
