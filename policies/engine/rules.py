"""The verdicts of rules."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from policies.engine.access import identity
from policies.engine.compiled import CompiledRule, CompiledTool, Policy
from policies.engine.conditions import Bindings, Unevaluable
from policies.engine.inputs import Context
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Verdict

# Used instead of the rule's own message, which may not be true of this action.
_UNEVALUATED = {
    "review": "A rule could not be evaluated for this action, so it needs a reviewer's approval.",
    "deny": "A rule could not be evaluated for this action, which counts as a denial. "
    "If no argument is missing or wrong, tell a person: the policy may need correcting.",
}


def denying_rules(policy: Policy, proposal: Proposal, context: Context, now: datetime) -> list[Verdict]:
    """The part of a decision that is made again just before execution."""
    tool = policy.tools[proposal.tool]
    rules = [rule for rule in tool.rules if rule.spec.outcome == "deny" and not rule.spec.shadow]
    return list(rule_verdicts(rules, tool, proposal, context, now, verbose=False))


def rule_verdicts(
    rules: Iterable[CompiledRule],
    tool: CompiledTool,
    proposal: Proposal,
    context: Context,
    now: datetime,
    *,
    verbose: bool,
) -> Iterator[Verdict]:
    # Bindings carry the evaluation budget, and a shadow rule must not use up that of the other rules.
    bindings: dict[bool, Bindings] = {}
    for rule in rules:
        if not rule.is_for(proposal.agent):
            continue
        try:
            if rule.condition:
                if rule.spec.shadow not in bindings:
                    bindings[rule.spec.shadow] = _bindings(tool, proposal, context, now)
                if not rule.condition.holds(bindings[rule.spec.shadow]):
                    if verbose:
                        yield Verdict("rule", None, f"Rule {rule.spec.name} does not match.", name=rule.spec.name)
                    continue
        except Unevaluable as error:
            yield _of_rule(rule, str(error))
        else:
            yield _of_rule(rule, "")


def _of_rule(compiled: CompiledRule, error: str) -> Verdict:
    rule = compiled.spec
    # An error counts against the agent, so that it gains nothing by causing one.
    if error and rule.outcome == "allow":
        explanation = f"Rule {rule.name} could not be evaluated, so it allows nothing."
        return Verdict("rule", None, explanation, name=rule.name, error=error)
    found = f"Rule {rule.name} " + ("could not be evaluated, so it counts as matching" if error else "matches")
    if rule.shadow:
        explanation = f"{found}. It is in shadow, and would have said {rule.outcome}."
        return Verdict("shadow", None, explanation, name=rule.name, error=error, figures={"would": rule.outcome})
    # The agent did not cause a fault in the condition, so it is not halted for one.
    halts = rule.halt and not compiled.fault
    if halts:
        found += " and halts the agent"
    explanation = f"{found}: {rule.message}" if rule.message and not error else f"{found}."
    message = _UNEVALUATED[rule.outcome] if error else rule.message
    return Verdict("rule", rule, explanation, message, rule.name, error, halts=halts)


def _bindings(tool: CompiledTool, proposal: Proposal, context: Context, now: datetime) -> Bindings:
    values = identity(tool, proposal.agent, proposal.zone) | {
        "args": proposal.arguments,
        "facts": proposal.facts,
        "currency": proposal.currency,
        "subject": proposal.subject,
        "reason": proposal.reason,
        "now": now,
        "context.labels": list(context.labels),
        "context.actions": list(context.actions),
        "lists": context.lists.whole(tool.lists_read_whole),
    }
    # Left unbound without money: a zero would be treated as a small amount.
    return Bindings(values if proposal.amount is None else values | {"amount": proposal.amount}, lists=context.lists)
