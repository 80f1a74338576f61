"""What happens when an action's `wake_at` comes: recovery from a dead worker, expiry, or escalation."""

from uuid import UUID

from approvals.lifecycle import confirming, states
from approvals.lifecycle.executing import retry_or_fail
from approvals.lifecycle.quorum import deciding_groups, next_wake
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status, Step
from audit import actors
from connectors.kinds.base import Ending, Outcome

_WORKER_DIED = Outcome(Ending.UNCERTAIN, error="The worker stopped during the call.")


def fire_timer(*, agent_id: int, action_id: UUID) -> None:
    with agent_transaction(agent_id) as tx:
        action = tx.action(action_id)
        if action.wake_at is None or action.wake_at > tx.now:
            return
        if action.claim:
            retry_or_fail(tx, action, _WORKER_DIED, claim=None)
        elif action.step == Step.SETTLE:
            action.due_at, action.wake_at = tx.now, None
            tx.save(action)
        elif action.step == Step.CONFIRM and tx.now >= action.expires_at:
            confirming.give_up(tx, action)
        elif states.expire_if_due(tx, action):
            return
        elif action.status == Status.PENDING:
            _escalate(tx, action)
        else:  # A worker died while it only read for this action, so the step is simply due again.
            action.fetch_claim, action.wake_at = None, None if action.done else action.expires_at
            tx.save(action)


def _escalate(tx: AgentTransaction, action: Action) -> None:
    """Who may decide follows from the clock alone. This is for the audit log, notifications and open consoles."""
    action.wake_at, action.updated_at = next_wake(action, tx.now), tx.now
    tx.save(action)
    groups = sorted({group for groups in deciding_groups(action, tx.now) for group in groups[1:]})
    tx.record("action.escalated", action, actor=actors.SYSTEM, groups=groups)
