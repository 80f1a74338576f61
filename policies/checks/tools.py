"""Faults in a tool."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError

from connectors.kinds.base import ConnectorSpec
from core.money import format_money
from core.spec import Problem
from policies.checks import references
from policies.checks.outcomes import outcome_problems
from policies.checks.references import ResultKeys
from policies.checks.sensitive import path_problems
from policies.engine import paths
from policies.engine.compiled import shape_of
from policies.engine.document import FactSpec, ToolSpec, is_path
from policies.engine.facts import fetch_order
from policies.engine.headlines import PLACEHOLDER, path_of


def tool_problems(
    tool: ToolSpec, tools: Mapping[str, ToolSpec], connectors: Mapping[str, ConnectorSpec], results: ResultKeys
) -> Iterator[Problem]:
    yield from references.unknown("connector", tool.connector, connectors, "connector")
    if connector := connectors.get(tool.connector):
        shape = shape_of(tool)
        yield from connector.check_tool(shape)
        for path in filter(paths.fact_of, connector.supplied_paths(shape)):
            yield from references.value(tool, path, results, "request")
        yield from _returns(tool, connector)
    yield from _own_reads(tool, tools, connectors)
    if tool.money and tool.effect == "read":
        message = "A tool with `money` moves it, and a read is sent again freely. Use `effect: write`, or drop `money`."
        yield Problem(("effect",), message)
    yield from outcome_problems(tool, tools, results)
    yield from _paths(tool, results)
    yield from _editable(tool)
    for path in tool.sensitive:
        yield from path_problems(tool, path, results)
    for label, url in tool.links.items():
        for name in PLACEHOLDER.findall(url):
            yield from references.value(tool, path_of(name), results, "links", label)
    for name, fact in tool.facts.items():
        yield from (problem.under("facts", name) for problem in _fact(tool, name, fact, tools, results))
    try:
        fetch_order(tool)
    except CycleError as error:
        yield Problem(("facts",), f"These facts need each other: {', '.join(error.args[1][1:])}.")
    yield from _tiers(tool)


def _own_reads(
    tool: ToolSpec, tools: Mapping[str, ToolSpec], connectors: Mapping[str, ConnectorSpec]
) -> Iterator[Problem]:
    """The read for a fact or a check is no action, so it has no id and no facts."""
    reads = {("facts", name): fact.tool for name, fact in tool.facts.items()}
    if tool.confirm and tool.confirm.check:
        reads["confirm", "check"] = tool.confirm.check.tool
    for location, name in reads.items():
        if (source := tools.get(name)) and (connector := connectors.get(source.connector)):
            for path in connector.supplied_paths(shape_of(source))[:1]:
                message = f"Tool '{name}' sends {{{path}}}, which only an action has. Make that one of its arguments."
                yield Problem((*location, "tool"), message)


def _returns(tool: ToolSpec, connector: ConnectorSpec) -> Iterator[Problem]:
    if tool.returns == []:
        starts = " or ".join(connector.result_keys)
        yield Problem(("returns",), f"List at least one path, such as {starts}. Leave 'returns' out to mean all.")
    yield from references.result_paths("returns", tool.returns or (), connector.result_keys)


def _editable(tool: ToolSpec) -> Iterator[Problem]:
    looked_up = {
        paths.steps(it)[0] for fact in tool.facts.values() for it in fact.arguments.values() if paths.is_argument(it)
    }
    for name in tool.editable:
        yield from references.argument(tool, [name], "editable")
        if name in looked_up:
            yield Problem(("editable",), f"A fact is looked up by '{name}', so an edit would leave that fact wrong.")


def _paths(tool: ToolSpec, results: ResultKeys) -> Iterator[Problem]:
    derived = set()
    if money := tool.money:
        derived |= {"amount", "currency"}
        yield from references.value(
            tool, money.amount, results, "money", "amount", types=("integer", "number", "string")
        )
        if is_path(money.currency):
            yield from references.value(tool, money.currency, results, "money", "currency", types=("string",))
    if tool.subject:
        derived.add("subject")
        yield from references.value(tool, tool.subject.id, results, "subject", "id", types=("string", "integer"))
    for name in PLACEHOLDER.findall(tool.summary):
        if name not in derived:
            yield from references.value(tool, path_of(name), results, "summary")


def _fact(
    tool: ToolSpec, name: str, fact: FactSpec, tools: Mapping[str, ToolSpec], results: ResultKeys
) -> Iterator[Problem]:
    yield from references.read_tool(fact.tool, fact.arguments, tools, "A fact is fetched before anyone approves")
    for argument, path in fact.arguments.items():
        yield from references.value(tool, path, results, "arguments", argument)
    for index, path in enumerate(fact.must_hold):
        yield from references.fact(tool, [name, *path.removesuffix("?").split(".")], results, "must_hold", index)


def _tiers(tool: ToolSpec) -> Iterator[Problem]:
    if tool.money is None:
        if tool.tiers:
            yield Problem(("tiers",), "Tiers judge an amount, so the tool needs `money` to say where that is.")
        return
    reached: dict[str, int | None] = {}
    for index, tier in enumerate(tool.tiers):
        if not is_path(tool.money.currency) and tier.currency != tool.money.currency:
            message = f"This band is unreachable: the tool's currency is always {tool.money.currency}."
            yield Problem(("tiers", index, "currency"), message)
            continue
        floor, ceiling = reached.get(tier.currency, 0), tier.ceiling
        if floor is None:
            fault = f"is unreachable: an earlier {tier.currency} band has no ceiling"
        elif ceiling == floor:
            fault = f"overlaps an earlier one, which also ends at {format_money(floor, tier.currency)}"
        elif ceiling is not None and ceiling < floor:
            fault = f"is unreachable: an earlier one already goes up to {format_money(floor, tier.currency)}"
        else:
            reached[tier.currency] = ceiling
            continue
        yield Problem(("tiers", index, "up_to"), f"This band {fault}.")
