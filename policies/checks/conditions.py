"""Faults in a condition."""

from collections.abc import Iterator, Mapping, Sequence

from core.errors import did_you_mean
from core.spec import Problem
from policies.checks.references import argument, fact
from policies.engine import conditions
from policies.engine.document import ToolSpec
from policies.engine.proposals import fold


def condition_problems(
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


def confirm_problems(source: str, tool: ToolSpec, result_keys: Sequence[str]) -> Iterator[str]:
    """Faults in one condition of a tool's `confirm`."""
    if not source:
        yield "This condition is empty."
        return
    problems = list(condition_problems(source, "confirm", [tool], {}))
    yield from (problem.message for problem in problems)
    for names in () if problems else dict.fromkeys(conditions.paths_read(source, "result")):
        if result_keys and names[0] not in result_keys:
            yield f"A path in `result` starts with {' or '.join(result_keys)}, not '{names[0]}'."
