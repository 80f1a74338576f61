"""The facts that an action's verdict depended on, each with what used it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from approvals.models import Action
from approvals.privacy.value_masker import MASK
from policies.engine import paths
from policies.engine.compiled import CompiledTool
from policies.engine.headlines import PLACEHOLDER

Steps = tuple[str, ...]


@dataclass(frozen=True)
class UsedFact:
    path: str
    value: Any
    is_absent: bool
    uses: list[str]


def used_facts(action: Action, tool: CompiledTool) -> list[UsedFact]:
    """`tool` is from the policy version that judged the action."""
    uses: dict[Steps, dict[str, None]] = defaultdict(dict)
    for steps, use in _uses(action, tool):
        uses[steps][use] = None
    facts = action.facts or action.fact_report.get("found")
    values = {steps: _at(facts, steps) for steps in uses}
    return [UsedFact(".".join(steps), it, it is paths.ABSENT, list(uses[steps])) for steps, it in values.items()]


def _at(facts: Any, steps: Steps) -> Any:
    """What lies inside a masked value is masked, not absent."""
    is_masked = any(paths.follow(facts, steps[:length]) == MASK for length in range(len(steps)))
    return MASK if is_masked else paths.follow(facts, steps)


def _uses(action: Action, tool: CompiledTool) -> Iterator[tuple[Steps, str]]:
    spec = tool.spec
    if spec.money:
        yield from _among_facts(spec.money.amount, _("the amount"))
        yield from _among_facts(spec.money.currency, _("the currency"))
    if spec.subject:
        yield from _among_facts(spec.subject.id, _("the subject"))
    for path in tool.supplied_paths:
        yield from _among_facts(path, _("sent in the request"))
    for limit in tool.limits:
        for path in limit.paths:
            yield from _among_facts(path, _("limit %(name)s") % {"name": limit.name})

    matched = {verdict.get("name") for verdict in action.trace if verdict["code"] == "rule" and verdict.get("outcome")}
    rules = [rule for rule in tool.rules if rule.is_for(action.agent.name) and not rule.spec.shadow]
    for rule in sorted(rules, key=lambda it: it.spec.name not in matched):
        text = _("rule %(name)s, which matched") if rule.spec.name in matched else _("rule %(name)s")
        yield from ((steps, text % {"name": rule.spec.name}) for steps in rule.fact_paths)

    for name, fact in spec.facts.items():
        for path in fact.must_hold:
            yield from _among_facts(f"facts.{name}.{path.removesuffix('?')}", _("must not change"))
    for placeholder in PLACEHOLDER.findall(spec.summary or ""):
        yield from _among_facts(placeholder, _("the headline"))


def _among_facts(path: str, use: str) -> list[tuple[Steps, str]]:
    return [(paths.steps(path), use)] if paths.fact_of(path) else []
