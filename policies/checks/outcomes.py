"""Faults in a tool's `confirm` and `receipt`."""

from collections.abc import Iterator, Mapping

from core.durations import format_duration
from core.spec import Problem
from policies.checks import references
from policies.checks.conditions import confirm_problems
from policies.engine.document import CheckSpec, ToolSpec


def outcome_problems(
    tool: ToolSpec, tools: Mapping[str, ToolSpec], results: references.ResultKeys
) -> Iterator[Problem]:
    for key in ("confirm", "receipt"):
        if getattr(tool, key) and tool.effect == "read":
            yield Problem((key,), f"A read has no effect, so it takes no '{key}'.")
    keys = results.get(tool.name, ())
    if tool.receipt:
        yield from references.in_result(tool.receipt, keys, "receipt")
    if tool.confirm is None:
        return
    check = tool.confirm.check
    either = [*keys, *(key for key in results.get(check.tool, ()) if key not in keys)] if check and keys else keys
    for key, source in (("succeeded", tool.confirm.succeeded), ("failed", tool.confirm.failed)):
        if source is not None:
            yield from (Problem(("confirm", key), message) for message in confirm_problems(source, tool, either))
    if check:
        yield from (problem.under("confirm", "check") for problem in _check(tool, check, tools, results))


def _check(
    tool: ToolSpec, check: CheckSpec, tools: Mapping[str, ToolSpec], results: references.ResultKeys
) -> Iterator[Problem]:
    if check.every >= check.within:
        yield Problem(("every",), f"It would never be asked: the wait is over after {format_duration(check.within)}.")
    yield from references.read_tool(check.tool, check.arguments, tools, "A check is made again and again")
    for argument, path in check.arguments.items():
        if path.startswith("result."):
            yield from references.in_result(path, results.get(tool.name, ()), "arguments", argument)
        elif path != "action.id":
            yield from references.value(tool, path, results, "arguments", argument)
