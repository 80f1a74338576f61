"""Checks that names and paths refer to something that exists."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from core.errors import did_you_mean
from core.spec import Problem
from policies.engine import paths, schemas
from policies.engine.document import ToolSpec

ResultKeys = Mapping[str, Sequence[str]]
"""The top-level keys of each tool's result, by the tool's name."""


def unknown(kind: str, name: str, known: Collection[str], *path: str | int) -> Iterator[Problem]:
    if name not in known:
        yield Problem(path, f"There is no {kind} named '{name}'.{did_you_mean(name, known)}")


def argument(tool: ToolSpec, names: Sequence[str], *path: str | int, types: Collection[str] = ()) -> Iterator[Problem]:
    try:
        declared = schemas.types_of(schemas.parts_at(tool.parameters, names))
    except schemas.NoSuchArgument as missing:
        yield no_argument(tool, names, missing, *path)
        return
    if types and declared and declared.isdisjoint(types):
        yield Problem(path, f"Argument '{'.'.join(names)}' must be of type {' or '.join(types)} to be used here.")


def no_argument(tool: ToolSpec, names: Sequence[str], missing: schemas.NoSuchArgument, *path: str | int) -> Problem:
    hint = did_you_mean(missing.name, missing.known)
    return Problem(path, f"Tool '{tool.name}' has no argument '{'.'.join(names)}'.{hint}")


def listed(key: str, names: list[str] | None, known: Collection[str]) -> Iterator[Problem]:
    if names == []:
        yield Problem((key,), f"An empty list would match nothing. Leave '{key}' out to mean all of them.")
    for name in names or ():
        yield from unknown(key.removesuffix("s"), name, known, key)


def fact(tool: ToolSpec, names: Sequence[str], results: ResultKeys, *path: str | int) -> Iterator[Problem]:
    if names[0] not in tool.facts:
        yield Problem(path, f"Tool '{tool.name}' has no fact '{names[0]}'.{did_you_mean(names[0], tool.facts)}")
    elif names[1:] and (keys := results.get(tool.facts[names[0]].tool)) and names[1] not in keys:
        yield Problem(
            path, f"A fact is a whole result, so a path in it starts with {' or '.join(keys)}, not '{names[1]}'."
        )


def in_result(written: str, keys: Sequence[str], *path: str) -> Iterator[Problem]:
    root, _, rest = written.partition(".")
    if root != "result" or not rest:
        yield Problem(path, f"This is a path in the result, so it starts with that word: result.{written}")
    elif keys and (first := rest.partition(".")[0]) not in keys:
        yield Problem(path, f"A path in this tool's result goes on with {' or '.join(keys)}, not '{first}'.")


def result_paths(key: str, written: Sequence[str], keys: Sequence[str]) -> Iterator[Problem]:
    """Paths that are written without the word `result`."""
    for path in written:
        if keys and (first := path.partition(".")[0]) not in keys:
            yield Problem((key,), f"A path in this tool's result starts with {' or '.join(keys)}, not '{first}'.")


def value(
    tool: ToolSpec, written: str, results: ResultKeys, *path: str | int, types: Collection[str] = ()
) -> Iterator[Problem]:
    if paths.is_argument(written):
        yield from argument(tool, paths.steps(written), *path, types=types)
    else:
        yield from fact(tool, paths.steps(written), results, *path)


def read_tool(name: str, given: Collection[str], tools: Mapping[str, ToolSpec], why: str) -> Iterator[Problem]:
    """A `tool` that the server calls by itself, with the `arguments` that it is given."""
    yield from unknown("tool", name, tools, "tool")
    if (source := tools.get(name)) is None:
        return
    if source.effect != "read":
        yield Problem(("tool",), f"{why}, so '{name}' must be a read.")
    for key in given:
        yield from argument(source, [key], "arguments", key)
    defaults = schemas.with_defaults({}, source.parameters, source.parameters)
    for key in sorted(schemas.always_present(source.parameters) - set(given) - set(defaults)):
        yield Problem(("arguments",), f"Tool '{name}' requires the argument '{key}'.")
