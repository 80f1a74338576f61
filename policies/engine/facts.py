"""Facts: what to ask for, how an answer is kept, and whether it still holds. The fetching itself is a worker's job."""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from typing import Any

from core.spec import Problem
from core.strict_json import NUMBER_BOUND, canonical
from policies.engine import numbers, paths
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import FactSpec, ToolSpec
from policies.engine.proposals import InvalidArguments, Proposal, checked_arguments


def fetch_order(tool: ToolSpec) -> list[str]:
    """Each fact after those that its arguments come from. Raises `CycleError`."""
    needs = {name: filter(None, map(paths.fact_of, fact.arguments.values())) for name, fact in tool.facts.items()}
    return list(TopologicalSorter(needs).static_order())


def arguments_for(fact: FactSpec, source: CompiledTool, proposal: Proposal) -> Mapping[str, Any]:
    """Raises `InvalidArguments` if the read tool would not take them."""
    values = {name: proposal.at(path) for name, path in fact.arguments.items()}
    return read_arguments(source, {name: value for name, value in values.items() if value is not paths.ABSENT})


def read_arguments(source: CompiledTool, values: Mapping[str, Any]) -> Mapping[str, Any]:
    """For a read that the server makes by itself. Raises `InvalidArguments`."""
    return checked_arguments(source, {name: numbers.for_argument(source, name, it) for name, it in values.items()})


def check_lookups(policy: Policy, proposal: Proposal) -> None:
    """Refuse at once what could never be looked up, with a message that reveals nothing about the read tool."""
    for fact in policy.tools[proposal.tool].spec.facts.values():
        if all(map(paths.is_argument, fact.arguments.values())):
            try:
                arguments_for(fact, policy.tools[fact.tool], proposal)
            except InvalidArguments as refusal:
                at_fault = [
                    path for name, path in fact.arguments.items() if f"/arguments/{name}" in dict(refusal.errors)
                ]
                location = paths.steps(at_fault[0]) if at_fault else ()
                raise InvalidArguments([Problem(location, "This is missing, or cannot be looked up.")]) from None


def storable(value: Any) -> Any:
    """A result in the form that the digest covers. A number too large for that becomes text."""
    if isinstance(value, dict):
        return {name: storable(item) for name, item in value.items()}
    if isinstance(value, list):
        return [storable(item) for item in value]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    return str(value) if abs(value) >= NUMBER_BOUND else int(value) if value == int(value) else value


def held_paths(compiled: CompiledTool) -> list[str]:
    """What may not change before the call: what the policy names or sends, and what money, subject and limits read."""
    tool = compiled.spec
    used = [tool.money.amount, tool.money.currency] if tool.money else []
    used += [tool.subject.id] if tool.subject else []
    named = [f"facts.{name}.{path.removesuffix('?')}" for name, fact in tool.facts.items() for path in fact.must_hold]
    used += [*compiled.facts_of_limits, *compiled.supplied_paths]
    return list(dict.fromkeys(path for path in (*named, *used) if paths.fact_of(path)))


def missing_path(fact: FactSpec, value: Any, *, is_found: bool) -> str:
    """The first of `must_hold` that is not there. One that ends in `?` may be absent from an object or a list, or
    lead through a null inside one. An answer that is itself text or empty says nothing of it.
    """
    for written in fact.must_hold:
        names = written.removesuffix("?").split(".")
        reached = [paths.follow(value, names[:length]) for length in range(len(names) + 1)]
        if reached[-1] is paths.ABSENT:
            *outer, last = (it for it in reached if it is not paths.ABSENT)
            is_container = isinstance(last, dict | list) or (last is None and len(outer) > 1)
            if not written.endswith("?") or (is_found and not is_container):
                return written
    return ""


def is_garbled(value: Any) -> bool:
    """Whether an answer's body is a web page, or JSON that could not be read."""
    body = paths.follow(value, ["body"])
    return isinstance(body, str) and bool(re.match(r"\s*([{\[]|<!doctype html|<html)", body, re.IGNORECASE))


def fetched_again(tool: CompiledTool, agent: str) -> list[str]:
    """Before each attempt: the facts that must hold, and whatever a deny rule reads."""
    denying = [it for it in tool.rules if it.spec.outcome == "deny" and not it.spec.shadow and it.is_for(agent)]
    order, read = fetch_order(tool.spec), {name for rule in denying for name in rule.facts_read}
    for name in reversed(order):
        if name in read:  # With those that it is looked up by, which may now lead elsewhere.
            read.update(filter(None, map(paths.fact_of, tool.spec.facts[name].arguments.values())))
    held = set(map(paths.fact_of, held_paths(tool)))
    return [name for name in order if name in read or name in held]


def differences(tool: CompiledTool, before: Mapping[str, Any], after: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Each with its `path`, and with `was` and `now` where there was and is a value."""
    changed = []
    for path in held_paths(tool):
        values = {"was": paths.follow(before, paths.steps(path)), "now": paths.follow(after, paths.steps(path))}
        present = {moment: value for moment, value in values.items() if value is not paths.ABSENT}
        if len(present) == 1 or len({canonical(value) for value in present.values()}) == 2:
            changed.append({"path": path, **present})
    return changed
