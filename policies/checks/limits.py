"""Faults in a limit. One that can never apply is refused, since the admin would rely on it."""

from collections.abc import Iterator, Mapping

from core.spec import Problem
from policies.checks import references
from policies.checks.references import ResultKeys
from policies.engine.document import LimitSpec, ToolSpec, is_path
from policies.engine.limit_scope import covers


def limit_problems(limit: LimitSpec, tools: Mapping[str, ToolSpec], results: ResultKeys) -> Iterator[Problem]:
    if limit.tools is None and not limit.paths:
        return
    covered = [tool for tool in tools.values() if covers(limit, tool)]
    if limit.tools is None and not covered:
        needs = " and ".join([*limit.paths, *(["`money`"] if limit.max_amount else [])])
        yield Problem(
            ("per" if is_path(limit.per) else "max_amount",), f"No tool has {needs}, so it would never apply."
        )
    if not covered:
        return
    if limit.per == "subject" and not any(tool.subject for tool in covered):
        yield Problem(("per",), "None of this limit's tools has a `subject`, so it would never apply.")
    currencies = [tool.money.currency for tool in covered if tool.money]
    if limit.currency and limit.currency not in currencies and not any(map(is_path, currencies)):
        yield Problem(("currency",), f"None of this limit's tools moves {limit.currency}, so it would never apply.")
    for tool in covered:
        if is_path(limit.per):
            yield from references.value(tool, limit.per, results, "per", types=("string", "integer"))
        if limit.ceiling_path and not tool.money:
            yield Problem(("max_amount",), f"Tool '{tool.name}' has no `money` to compare with this.")
        elif limit.ceiling_path:
            yield from references.value(tool, limit.ceiling_path, results, "max_amount")
