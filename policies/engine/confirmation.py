"""What a receiver's answer proves of a write: by the tool's `confirm`, or else by its connector's kind."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from connectors.kinds.base import Ending, Outcome
from core.strict_json import UNSTORABLE
from policies.engine import facts, paths
from policies.engine.compiled import CompiledTool
from policies.engine.conditions import Bindings, InvalidCondition, Unevaluable, compiled
from policies.engine.document import CheckSpec, ConfirmSpec, ToolSpec
from policies.engine.proposals import InvalidArguments, Proposal

MAX_RECEIPT_LENGTH = 255
REJECTED = "The receiver rejected it."
_UNDECIDED = "The receiver's answer says neither that it was done nor that it was rejected."


class CannotCheck(Exception):
    """The tool that would confirm a write cannot be called. The message is for people, not agents."""


def interpret(tool: ToolSpec, proposal: Proposal, outcome: Outcome) -> Outcome:
    """The outcome of the write itself, with its receipt. It is `SUCCEEDED` only if the answer says that it happened."""
    if tool.effect != "write":
        return outcome
    outcome = replace(outcome, receipt=_receipt(tool, outcome))
    if outcome.ending is not Ending.SUCCEEDED:
        return outcome
    if tool.confirm is None:
        return replace(outcome, ending=Ending.INCONCLUSIVE, error=outcome.doubt) if outcome.doubt else outcome
    ending = ending_of(tool.confirm, proposal, outcome.result)
    if ending is Ending.PENDING and not tool.confirm.check:
        return replace(outcome, ending=Ending.INCONCLUSIVE, error=_UNDECIDED)
    return replace(outcome, ending=ending, error=REJECTED if ending is Ending.REFUSED else "")


def ending_of(confirm: ConfirmSpec, proposal: Proposal, result: Any) -> Ending:
    """`SUCCEEDED` or `REFUSED` where exactly one of the two conditions holds, and otherwise `PENDING`."""
    values = {"result": facts.storable(result), "args": proposal.arguments, "currency": proposal.currency}
    succeeded, failed = _holds(confirm.succeeded, values), _holds(confirm.failed, values)
    if succeeded == failed:
        return Ending.PENDING
    return Ending.SUCCEEDED if succeeded else Ending.REFUSED


def _holds(source: str | None, values: Mapping[str, Any]) -> bool:
    if source and not source.isascii() and "\ufffd" in str(values["result"]):
        return False  # The answer has lost a letter, which may be one that the condition looks for.
    try:
        return source is not None and compiled(source, "confirm").holds(Bindings(values, "confirm"))
    except (Unevaluable, InvalidCondition):
        return False


def _receipt(tool: ToolSpec, outcome: Outcome) -> str:
    found = paths.follow(outcome.result, paths.steps(tool.receipt)) if tool.receipt else outcome.receipt
    text = str(found) if isinstance(found, str | int) and not isinstance(found, bool) else ""
    # One that was cut short could match another payment's.
    return "" if len(text) > MAX_RECEIPT_LENGTH or UNSTORABLE.search(text) else text


def check_arguments(
    check: CheckSpec, source: CompiledTool, proposal: Proposal, *, answer: Any, action_id: str
) -> Mapping[str, Any]:
    """For the read tool that `check` names, from the write's first `answer`."""
    roots = {"result": facts.storable(answer), "args": proposal.arguments, "facts": proposal.facts}
    values = {}
    for name, path in check.arguments.items():
        value = action_id if path == "action.id" else paths.follow(roots, path.split("."))
        # Asked without it, the receiver could answer for another write.
        if (value is paths.ABSENT or value is None) and not paths.is_argument(path):
            raise CannotCheck(f"There is no {path} to ask {source.name} with.")
        if value is not paths.ABSENT:
            values[name] = value
    try:
        return facts.read_arguments(source, values)
    except InvalidArguments as refusal:
        raise CannotCheck(f"Tool {source.name} cannot be asked: {refusal.message}") from None
