"""The paths that are masked in each tool's actions.

They are stored apart from the policy, since old actions outlive it: removing or changing a tool, an argument or a fact
unmasks nothing. Only taking a path out of `sensitive`, while the tool still has it, ends the masks that came from it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from policies.checks.sensitive import path_problems
from policies.engine.document import Document, LimitSpec, ToolSpec
from policies.engine.limit_scope import covers
from policies.models import Mask

AMOUNT = "amount"
"""Added to a tool's masked paths if one of them holds its amount."""
CEILING = "ceiling"
"""Added if one of them holds the ceiling of a limit."""

Masks = Mapping[str, Collection[str]]


def stored_masks() -> Masks:
    found = defaultdict(list)
    for tool, path in Mask.objects.order_by("path").values_list("tool", "path").distinct():
        found[tool].append(path)
    return dict(found)


def store_masks(document: Document) -> None:
    """With each new version, under the policy lock."""
    tools = {tool.name: tool for tool in document.tools}
    for mask in Mask.objects.filter(source_tool__in=tools):
        source = tools[mask.source_tool]
        if mask.source_path not in source.sensitive and not any(path_problems(source, mask.source_path, {})):
            mask.delete()
    masks = (mask for tool in tools.values() for mask in _masks(tool, tools, document.limits))
    Mask.objects.bulk_create(masks, ignore_conflicts=True)


def _masks(tool: ToolSpec, tools: Mapping[str, ToolSpec], limits: list[LimitSpec]) -> Iterator[Mask]:
    sums = {it.ceiling_path: CEILING for it in limits if it.ceiling_path and covers(it, tool)}
    sums |= {tool.money.amount: AMOUNT} if tool.money else {}
    for path, source_tool, source_path in _paths(tool, tools):
        for masked in {path, *(name for at, name in sums.items() if f"{at}.".startswith(f"{path}."))}:
            yield Mask(tool=tool.name, path=masked, source_tool=source_tool, source_path=source_path)


def _paths(tool: ToolSpec, tools: Mapping[str, ToolSpec]) -> Iterator[tuple[str, str, str]]:
    """What is sensitive in a read tool's result is so wherever the server fetches it for another tool."""
    yield from ((path, tool.name, path) for path in tool.sensitive)
    sources = {f"facts.{name}": fact.tool for name, fact in tool.facts.items()}
    if tool.confirm and tool.confirm.check:
        sources["result"] = tool.confirm.check.tool
    for prefix, source in sources.items():
        for path in tools[source].sensitive if source in tools else ():
            if path.startswith("result."):
                yield prefix + path.removeprefix("result"), source, path
