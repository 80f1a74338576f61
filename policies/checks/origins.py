"""Faults in lists, targets and trusted paths. A target that led nowhere would hold nothing, unnoticed."""

from collections.abc import Collection, Iterator, Sequence

from core.spec import Problem
from policies.checks import references
from policies.engine import schemas
from policies.engine.document import LIST, ListSpec, ToolSpec
from policies.engine.origins.lists import why_not_an_entry


def list_problems(spec: ListSpec) -> Iterator[Problem]:
    for entry in spec.entries:
        if fault := why_not_an_entry(entry):
            yield Problem(("entries",), f"{entry[:80]!r} is not a valid entry. {fault}")


def origin_problems(tool: ToolSpec, result_keys: Sequence[str], lists: Collection[str]) -> Iterator[Problem]:
    for key, declared in (("targets", tool.targets), ("addresses_in", tool.addresses_in)):
        for path, accepts in declared.items():
            yield from (problem.under(key, path) for problem in _argument(tool, path, is_text=key == "addresses_in"))
            for name in (it.removeprefix(LIST) for it in accepts if it.startswith(LIST)):
                yield from references.unknown("list", name, lists, key, path)
    yield from references.result_paths("trusted", tool.trusted, result_keys)


def _argument(tool: ToolSpec, path: str, *, is_text: bool) -> Iterator[Problem]:
    names, reached = path.split("."), list[str | None]()
    if names[0] == "args" and names[1:] and "args" not in tool.parameters.get("properties", ()):
        yield Problem((), f"This is always an argument, so write only {path.removeprefix('args.')}")
        return
    try:
        for name in names:
            if _is_list(tool, reached) and (name.isdecimal() or name == "*"):
                yield Problem((), f"A path applies to every entry of a list. Leave out '{name}'.")
                return
            reached += [None, name] if _is_list(tool, reached) else [name]
        parts = schemas.parts_at(tool.parameters, [*reached, None] if _is_list(tool, reached) else reached)
    except schemas.NoSuchArgument as missing:
        yield references.no_argument(tool, names, missing)
        return
    types = schemas.types_of(parts) - {"null"}
    if is_text and types and types <= {"integer", "number", "boolean"}:
        yield Problem((), f"Argument '{path}' is never text, so it holds no address. Use `targets` for it.")


def _is_list(tool: ToolSpec, names: Sequence[str | None]) -> bool:
    return "array" in schemas.types_of(schemas.parts_at(tool.parameters, names))
