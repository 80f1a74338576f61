"""What must still be true at the moment of each attempt."""

from dataclasses import dataclass
from datetime import datetime

from agents.models import Halt, Mode
from agents.statements import is_revoked
from approvals.context import context_of
from approvals.models import Action, Status
from approvals.quorum import Quorum
from policies.engine.access import why_not_granted
from policies.engine.compiled import Policy
from policies.engine.rules import denying_rules
from policies.models import Effect


@dataclass(frozen=True)
class Cause:
    code: str
    message: str
    """The agent reads this."""


HALTED = Cause("halted", "It was stopped by a halt.")
KEY_REVOKED = Cause("key-revoked", "The key that proposed it was revoked.")
DEFINITION_CHANGED = Cause("definition-changed", "The tool's definition changed after it was proposed.")


def why_it_could_not_run(action: Action, policy: Policy, now: datetime) -> Cause | None:
    """What would cancel it even with every approval. Pages warn of these."""
    tool = policy.tools.get(action.tool)
    if tool is None or tool.definition != action.definition:
        return DEFINITION_CHANGED
    if action.computed_digest() != action.digest:
        return Cause("digest-mismatch", "The stored action does not match its digest.")
    if is_revoked(action.key_id):
        return KEY_REVOKED
    if why_not_granted(policy, action.proposal, now):
        return Cause("grant-removed", "The agent's grant for this was removed, or no longer covers it.")
    if action.judged_at is None:
        return None
    # The context as it was then: what the agent read afterwards cannot be in arguments that were already frozen.
    context = context_of(policy, action.agent, action.token_id, tool.context_read, action.judged_at, in_the_past=True)
    if denials := denying_rules(policy, action.proposal, context, now):
        return Cause("denied-by-rule", f"A rule now denies it. {denials[0].message}".strip())
    return None


def why_it_must_not_run(action: Action, policy: Policy, halt: Halt | None, now: datetime) -> Cause | None:
    if halt:
        return HALTED
    if cause := why_it_could_not_run(action, policy, now):
        return cause
    if action.status == Status.CHECKING:
        return None
    if action.requirements:
        if not Quorum(action, now).is_met:
            return Cause("approval-missing", "It no longer has the approvals that it needs.")
    elif action.effect == Effect.WRITE and action.agent.mode == Mode.SUPERVISED:
        return Cause("supervised", "The agent was put under supervision, and no person had approved it.")
    elif len(policy.zones_touched(action.agent.name, action.tool)) > 1:
        return Cause("approval-missing", "It now crosses a zone, and no person had approved it.")
    return None
