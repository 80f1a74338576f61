"""Names and paths that must lead somewhere."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from core.errors import did_you_mean
from core.spec import Problem
from policies.engine import conditions, paths, schemas
from policies.engine.document import ToolSpec
from policies.engine.proposals import fold


def unknown(kind: str, name: str, known: Collection[str], *path: str | int) -> Iterator[Problem]:
    if name not in known:
        yield Problem(path, f"There is no {kind} named '{name}'.{did_you_mean(name, known)}")


def argument(tool: ToolSpec, names: Sequence[str], *path: str | int, types: Collection[str] = ()) -> Iterator[Problem]:
    try:
        declared = schemas.types_of(schemas.parts_at(tool.parameters, names))
    except schemas.NoSuchArgument as missing:
        hint = did_you_mean(missing.name, missing.known)
        yield Problem(path, f"Tool '{tool.name}' has no argument '{'.'.join(names)}'.{hint}")
        return
    if types and declared and declared.isdisjoint(types):
        yield Problem(path, f"Argument '{'.'.join(names)}' must be of type {' or '.join(types)} to be used here.")


def listed(key: str, names: list[str] | None, known: Collection[str]) -> Iterator[Problem]:
    if names == []:
        yield Problem((key,), f"An empty list would match nothing. Leave '{key}' out to mean all of them.")
    for name in names or ():
        yield from unknown(key.removesuffix("s"), name, known, key)


def fact(
    tool: ToolSpec, names: Sequence[str], results: Mapping[str, Sequence[str]], *path: str | int
) -> Iterator[Problem]:
    """`results` has the top-level keys of each tool's result."""
    if names[0] not in tool.facts:
        yield Problem(path, f"Tool '{tool.name}' has no fact '{names[0]}'.{did_you_mean(names[0], tool.facts)}")
    elif names[1:] and (keys := results.get(tool.facts[names[0]].tool)) and names[1] not in keys:
        yield Problem(
            path, f"A fact is a whole result, so a path in it starts with {' or '.join(keys)}, not '{names[1]}'."
        )


def value(
    tool: ToolSpec, written: str, results: Mapping[str, Sequence[str]], *path: str | int, types: Collection[str] = ()
) -> Iterator[Problem]:
    if paths.is_argument(written):
        yield from argument(tool, paths.steps(written), *path, types=types)
    else:
        yield from fact(tool, paths.steps(written), results, *path)


def condition(
    source: str | None, place: conditions.Place, tools: Sequence[ToolSpec], results: Mapping[str, Sequence[str]]
) -> Iterator[Problem]:
    """Each argument and fact that it reads must exist on at least one of the tools."""
    if source is None:
        return
    if not source:
        yield Problem(("when",), "This condition is empty. Leave 'when' out to mean always.")
        return
    try:
        conditions.compiled(source, place)
        conditions.check_patterns(source)
    except conditions.InvalidCondition as error:
        yield Problem(("when",), str(error))
        return
    for variable, normal in (("subject", fold), ("currency", str.upper)):
        for text in conditions.texts_compared(source, variable):
            if text != normal(text):
                yield Problem(
                    ("when",), f"`{variable}` is normalised, so it never holds '{text}'. Write '{normal(text)}'."
                )
    for root, noun in (("args", "an argument"), ("facts", "a fact")):
        for names in dict.fromkeys(conditions.paths_read(source, root)):
            checks = (
                argument(it, names, "when") if root == "args" else fact(it, names, results, "when") for it in tools
            )
            faults = [next(check, None) for check in checks]
            if len(faults) == 1 and faults[0]:
                yield faults[0]
            elif all(faults):
                known = (it.parameters.get("properties", ()) if root == "args" else it.facts for it in tools)
                hint = did_you_mean(names[0], set().union(*known) - {names[0]})
                yield Problem(("when",), f"None of this rule's tools has {noun} '{'.'.join(names)}'.{hint}")
