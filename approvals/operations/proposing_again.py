"""A person proposes again an action that had no effect."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q

from agents.callers import Caller
from approvals.lifecycle import proposing, states
from approvals.lifecycle.admission import QueueFull, check_queue_size
from approvals.lifecycle.follow_up import follow_up_transaction
from approvals.lifecycle.judging import judge, lock_and_load_inputs
from approvals.lifecycle.transaction import AgentTransaction, Conflict
from approvals.models import Action, Status
from approvals.privacy.masking import Masking
from audit import actors
from audit.chains import ADMINISTRATION, RESTORE
from audit.models import Event
from core import clock
from core.errors import Refusal
from policies.engine.access import NotGranted
from policies.engine.proposals import InvalidArguments
from policies.engine.verdicts import PROPOSED_AGAIN
from policies.masks import stored_masks

_WITHOUT_EFFECT = (Status.FAILED, Status.EXPIRED, Status.CANCELLED)
_REFUSED_RETRY = Q(status=Status.DENIED, retry_of__isnull=False, denied_at=None)
CAN_BE_PROPOSED_AGAIN = (Q(status__in=_WITHOUT_EFFECT) | _REFUSED_RETRY) & Q(retry=None)
"""It does not check for identical actions. `why_not_again` does the full check."""


def why_not_again(action: Action) -> str:
    if action.erased_at:
        return "Its content was erased, so it cannot be proposed again."
    is_refused_retry = action.status == Status.DENIED and action.retry_of_id and not action.denied_at
    if action.status not in _WITHOUT_EFFECT and not is_refused_retry:
        return f"Only an action that had no effect can be proposed again, and this one is {action.status}."
    if Action.objects.filter(retry_of=action).exists():
        return "It has already been proposed again."
    alike = action.alike()
    if alike.filter(status=Status.UNKNOWN).exists():
        return "The outcome of an identical action is unknown. Settle that first."
    duplicates = alike if action.is_repeat else alike.filter(created_at__gt=action.created_at)
    statuses = duplicates.exclude(status__in=(*_WITHOUT_EFFECT, Status.DENIED)).values_list("status", flat=True)
    if action.effect == "write" and (status := statuses.first()):
        return f"An identical action is {status}, so this one would double it."
    if action.is_repeat and _has_lost_its_original(action):
        return "The action that it repeated was erased, and may have taken effect."
    if _may_double_an_erased_payment(action):
        return "A later action of the same amount took effect and was erased, so this one may double it."
    if action.effect == "write" and _ended_before_a_restore(action):
        return "It ended before a restore. It may have been proposed again, and have run, in the time that was lost."
    if action.key.state(clock.now()) == "suspended":
        return "The key that proposed it is suspended since a restore. An admin must confirm that key first."
    return "The key that proposed it was revoked." if action.key.revoked_at else ""


def _has_lost_its_original(repeat: Action) -> bool:
    if any(not it.is_repeat for it in repeat.alike().only("trace").iterator()):
        return False
    return Action.objects.filter(tool=repeat.tool, status=Status.SUCCEEDED, erased_at__gt=repeat.created_at).exists()


def _may_double_an_erased_payment(action: Action) -> bool:
    """An erasure skips an identical action whose subject is spelt differently, since that may be another person."""
    if action.effect != "write" or action.amount is None or not action.subject:
        return False
    later = Action.objects.filter(tool=action.tool, status=Status.SUCCEEDED, created_at__gt=action.created_at)
    return later.filter(amount=action.amount, currency=action.currency, erased_at__isnull=False).exists()


def _ended_before_a_restore(action: Action) -> bool:
    """Decided by order in the audit log, not by any host's clock.

    A settlement after the restore counts only if a person made it: a connector looks up this action's own call,
    and would miss the call of a second action.
    """
    restores = Event.objects.filter(chain=ADMINISTRATION, kind=RESTORE)
    if (latest := restores.order_by("seq").values_list("pk", flat=True).last()) is None:
        return False
    since = Event.objects.filter(action_id=action.pk, pk__gt=latest).exclude(actor=actors.WORKER)
    return not since.filter(kind__in=("action.proposed", "action.settled")).exists()


def propose_again(*, action_id: UUID, reviewer: User) -> Action:
    """Create a new action with the same arguments. Policy judges it again, and it always needs a review."""
    with follow_up_transaction(action_id, reviewer) as (tx, action):
        if reason := why_not_again(action):
            raise Conflict(reason)
        if halt := tx.halt_on(action.tool):
            raise Conflict(f"It cannot be proposed again while {halt} is halted.")
        try:
            retry = _create_retry(tx, action, actors.person(reviewer))
        except (NotGranted, InvalidArguments, QueueFull, _WouldBeDenied) as refusal:
            cause = Masking(action, stored_masks()).text(_cause(refusal))
            raise Conflict(f"It cannot be proposed now. {cause}") from None
        message = f"A reviewer proposed it again, as action {retry.pk}. Wait for that one."
        action.needs_attention, action.reasons = False, action.reasons + states.reason("proposed-again", message)
        tx.save(action)
        tx.record("action.repeated", action, actor=actors.person(reviewer), retry=str(retry.pk))
    return retry


class _WouldBeDenied(Refusal):
    """For people alone, since it gives the verdicts."""


def _create_retry(tx: AgentTransaction, original: Action, actor: str) -> Action:
    """It spends neither the agent's rate nor its token's uses."""
    caller = Caller(original.key, tx.agent.name, original.token)
    request = proposing.Request(original.tool, original.arguments, original.reason, original.run)
    proposal = proposing.validate(tx.policy, caller, request).proposal
    if isinstance(proposal, Refusal):
        raise proposal
    decision = judge(tx, proposal, lock_and_load_inputs(tx, caller.token_id, [proposal]), hold=PROPOSED_AGAIN)
    if decision and (decision.outcome == "deny" or decision.halting_rules):
        raise _WouldBeDenied(" ".join(verdict.explanation for verdict in decision.deciding))
    check_queue_size(tx)
    return proposing.create_action(tx, caller, request, proposal, decision, retry_of=original, actor=actor)


def _cause(refusal: Refusal) -> str:
    return refusal.cause if isinstance(refusal, NotGranted) else refusal.message
