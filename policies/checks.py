"""Faults that only show when the parts of a policy are read together. The file and the admin share these."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import jsonschema_rs

from connectors.kinds.base import ConnectorSpec
from core.errors import did_you_mean
from core.money import format_money
from core.spec import Problem
from policies.engine import conditions, schemas
from policies.engine.document import AgentSpec, Document, RuleSpec, ToolSpec, is_path
from policies.engine.proposals import SUMMARY_PLACEHOLDER, steps

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def problems_in(document: Document) -> list[Problem]:
    """Each problem's path starts with a section and an item's name."""
    connectors = {connector.name: connector for connector in document.connectors}
    tools = {tool.name: tool for tool in document.tools}
    problems = [
        problem.under("tools", tool.name, "parameters")
        for tool in document.tools
        for problem in _schema(tool.parameters)
    ]
    if problems:
        return problems  # The other checks read the schemas.
    for tool in document.tools:
        problems += [problem.under("tools", tool.name) for problem in _tool(tool, connectors)]
    for agent in document.agents:
        problems += [problem.under("agents", agent.name) for problem in _agent(agent, tools)]
    agents = {agent.name for agent in document.agents}
    for rule in document.rules:
        problems += [problem.under("rules", rule.name) for problem in _rule(rule, tools, agents)]
    return problems


def _unknown(kind: str, name: str, known: Collection[str], *path: str | int) -> Iterator[Problem]:
    if name not in known:
        yield Problem(path, f"There is no {kind} named '{name}'.{did_you_mean(name, known)}")


def _schema(root: dict[str, Any]) -> list[Problem]:
    if root.get("type", "object") != "object":
        return [Problem(("type",), "A tool's arguments are an object, so the type here must be 'object'.")]
    problems = []
    for path, schema in schemas.walk(root):
        for keyword, value in schema.items():
            if keyword not in schemas.KEYWORDS and not keyword.startswith("x-"):
                hint = did_you_mean(keyword, schemas.KEYWORDS)
                problems.append(Problem((*path, keyword), f"Unknown or unsupported schema keyword '{keyword}'.{hint}"))
            elif keyword == "$ref" and not _is_local_definition(value, root):
                problems.append(Problem((*path, keyword), "A reference must name an entry of this schema's $defs."))
            elif keyword == "$schema" and str(value).rstrip("#") != _DIALECT:
                problems.append(Problem((*path, keyword), "Only JSON Schema 2020-12 is supported."))
            elif keyword == "$id" and path:
                problems.append(Problem((*path, keyword), "Only the whole schema may have an $id."))
    return problems or _validity(root)


def _is_local_definition(reference: object, root: dict[str, Any]) -> bool:
    if not isinstance(reference, str) or schemas.resolve(reference, root) is None:
        return False
    return reference == "#" or reference.split("/")[1] in ("$defs", "definitions", "properties")


def _validity(root: dict[str, Any]) -> list[Problem]:
    try:
        schemas.validator(root)
    except jsonschema_rs.ValidationError as error:
        return [Problem(tuple(error.instance_path), f"This is not valid JSON Schema: {error.message}.")]
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        return [Problem((), f"This is not valid JSON Schema: {error}.")]
    return [
        Problem((*path, "default"), "This default is not valid by its own schema.")
        for path, schema in schemas.walk(root)
        if "default" in schema
        and not any("$ref" in inner for _, inner in schemas.walk(schema))
        and not schemas.validator(schema).is_valid(schema["default"])
    ]


def _argument(tool: ToolSpec, names: Sequence[str], *path: str, types: Collection[str] = ()) -> Iterator[Problem]:
    try:
        declared = schemas.types_of(schemas.parts_at(tool.parameters, names))
    except schemas.NoSuchArgument as missing:
        hint = did_you_mean(missing.name, missing.known)
        yield Problem(path, f"Tool '{tool.name}' has no argument '{'.'.join(names)}'.{hint}")
        return
    if types and declared and declared.isdisjoint(types):
        yield Problem(path, f"Argument '{'.'.join(names)}' must be of type {' or '.join(types)} to be used here.")


def _tool(tool: ToolSpec, connectors: Mapping[str, ConnectorSpec]) -> Iterator[Problem]:
    yield from _unknown("connector", tool.connector, connectors, "connector")
    if connector := connectors.get(tool.connector):
        for problem in connector.check_request(tool.request, schemas.always_present(tool.parameters)):
            yield problem.under("request")
    derived = set()
    if tool.money:
        derived |= {"amount", "currency"}
        yield from _argument(tool, steps(tool.money.amount), "money", "amount", types=("integer", "number", "string"))
        if is_path(tool.money.currency):
            yield from _argument(tool, steps(tool.money.currency), "money", "currency", types=("string",))
    if tool.subject:
        derived.add("subject")
        yield from _argument(tool, steps(tool.subject.id), "subject", "id", types=("string", "integer"))
    for name in SUMMARY_PLACEHOLDER.findall(tool.summary):
        if name not in derived:
            yield from _argument(tool, name.split("."), "summary")
    yield from _tiers(tool)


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


def _agent(agent: AgentSpec, tools: Mapping[str, ToolSpec]) -> Iterator[Problem]:
    seen = set()
    for index, grant in enumerate(agent.grants):
        yield from _unknown("tool", grant.tool, tools, "grants", index, "tool")
        if grant.tool in seen:
            yield Problem(("grants", index, "tool"), f"Tool '{grant.tool}' is granted twice.")
        seen.add(grant.tool)


def _rule(rule: RuleSpec, tools: Mapping[str, ToolSpec], agents: Collection[str]) -> Iterator[Problem]:
    for key, names, known in (("tools", rule.tools, tools), ("agents", rule.agents, agents)):
        if names == []:
            yield Problem((key,), f"An empty list would match nothing. Leave '{key}' out to mean all of them.")
        for name in names or ():
            yield from _unknown(key.removesuffix("s"), name, known, key)
    if rule.when is not None:
        yield from _condition(rule.when, [tools[name] for name in rule.tools or tools if name in tools])


def _condition(source: str, tools: Sequence[ToolSpec]) -> Iterator[Problem]:
    if not source:
        yield Problem(("when",), "This condition is empty. Leave 'when' out to mean always.")
        return
    try:
        conditions.compiled(source)
        conditions.check_patterns(source)
    except conditions.InvalidCondition as error:
        yield Problem(("when",), str(error))
        return
    for names in dict.fromkeys(conditions.arguments_read(source)):
        faults = [next(_argument(tool, names, "when"), None) for tool in tools]
        if not all(faults):
            continue
        if len(faults) == 1 and faults[0]:
            yield faults[0]
            continue
        hint = did_you_mean(names[0], {name for tool in tools for name in tool.parameters.get("properties", ())})
        yield Problem(("when",), f"None of this rule's tools has an argument '{'.'.join(names)}'.{hint}")
