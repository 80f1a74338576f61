"""Storing what agents sent before the policy trusted any record, so that a record which repeats it gives no origin."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery

from agents.models import Agent
from approvals.lifecycle.chunking import chunks_to_change
from approvals.lifecycle.origin_history import StoredHistory, context_number
from approvals.lifecycle.origins import NEVER_SENT, sent_rows
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Backfill, SentValue, Status
from audit.corruption import CORRUPT_ROW_ERRORS, decoding, readable
from core.locks import Busy
from core.statements import insert
from policies import versions
from policies.engine.compiled import Policy
from policies.engine.inputs import CONTEXT_SPAN
from policies.engine.origins import tracing
from policies.engine.origins.sent import Prose, Sent, sent_in
from policies.models import Effect

logger = logging.getLogger(__name__)

INTERVAL = 10
SECONDS_PER_STEP = 3

_ACTIONS_PER_TURN = 500
_UNUSED = ("trace", "fact_report", "result", "whole_result")


def start_if_needed(before: Policy, after: Policy) -> None:
    """In the transaction that publishes `after`."""
    if bool(before.trusted) == bool(after.trusted):
        return
    Backfill.objects.all().delete()
    if after.trusted:
        latest = Action.objects.filter(agent=OuterRef("pk")).order_by("-created_at", "-pk").values("pk")[:1]
        found = Agent.objects.values_list("pk", Subquery(latest))
        insert([Backfill(agent_id=agent, next_action_id=action) for agent, action in found if action])


def step() -> bool:
    """A few seconds of work. Agents take turns, so that a long history holds up no other. True if more is left."""
    deadline = time.monotonic() + SECONDS_PER_STEP
    while agent_ids := list(Backfill.objects.order_by("?").values_list("agent", flat=True)):
        for agent_id in agent_ids:
            with suppress(Busy):
                _take_turn(agent_id, deadline)
            if time.monotonic() >= deadline:
                return True
    return False


def _take_turn(agent_id: int, deadline: float) -> None:
    backfill = Backfill.objects.filter(agent=agent_id)
    # Subqueries, so that a corrupt time is never loaded.
    at, first = (Subquery(backfill.values(it)) for it in ("next_action__created_at", "next_action"))
    left = Action.objects.filter(Q(created_at__lt=at) | Q(pk__lte=first), agent=agent_id, created_at__lte=at)
    ids = list(left.order_by("-created_at", "-pk").values_list("pk", flat=True)[: _ACTIONS_PER_TURN + 1])
    following = dict(pairwise(ids))
    for chunk in chunks_to_change(ids[:_ACTIONS_PER_TURN]):
        with agent_transaction(agent_id) as tx:
            if not backfill.filter(next_action=chunk[0]).exists():
                return  # Another worker did these, or the policy changed.
            _store(tx, chunk)
            if chunk[-1] in following:
                backfill.update(next_action=following[chunk[-1]])
            else:
                backfill.delete()
        if time.monotonic() >= deadline:
            return


def store_before_erasure(tx: AgentTransaction, action_ids: Sequence[UUID]) -> None:
    """The backfill may not have reached these actions, and will find nothing in them."""
    if Backfill.objects.filter(agent=tx.agent).exists():
        _store(tx, action_ids)


def _store(tx: AgentTransaction, action_ids: Sequence[UUID]) -> None:
    # An allowed write that has other rows only may have been judged later, while nothing was stored.
    has_no_lasting = Q(action__effect=Effect.READ) | Q(action__reviewed=True)
    stored = SentValue.objects.filter(Q(context=SentValue.EVERY_CONTEXT) | has_no_lasting)
    done = stored.filter(action__in=action_ids).values_list("action", flat=True).distinct()
    may_have_arrived = Q(effect=Effect.WRITE, reviewed=False) & (Q(attempts__gt=0) | ~Q(status__in=NEVER_SENT))
    wanted = Action.objects.filter(pk__in=set(action_ids).difference(done), erased_at=None)
    ids = list(wanted.filter(may_have_arrived | Q(created_at__gt=tx.now - CONTEXT_SPAN)).values_list("pk", flat=True))
    new: list[SentValue] = []
    for action_id, action in zip(ids, readable(Action.objects.defer(*_UNUSED), ids), strict=True):
        if action is None or (found := _rows_if_readable(tx, action)) is None:
            logger.error("What action %s sent cannot be read, and was skipped. Run: secondkey audit verify", action_id)
        else:
            new += found
    insert(new)


class _PartialHistory(StoredHistory):
    """It lets an action's own facts excuse a value. If an earlier action planted that, its own rows will say so."""

    def prose(self) -> Prose:
        return Prose([])


def _rows_if_readable(tx: AgentTransaction, action: Action) -> list[SentValue] | None:
    if not isinstance(action.arguments, dict):  # What is not JSON is read as text.
        return None
    action.agent, context = tx.agent, context_number(tx.policy, tx.agent, action.token_id)
    history = _PartialHistory(tx.agent.pk, context, action.created_at, in_the_past=True)
    with suppress(*CORRUPT_ROW_ERRORS), decoding():
        sent = _sent_by(_policy_for(tx.policy, action), action, history)
        return sent_rows(action, history, sent if action.created_at > tx.now - CONTEXT_SPAN else Sent(sent.lasting))
    return None


def _policy_for(current: Policy, action: Action) -> Policy:
    """One that defines its tool as it was."""
    tool = current.tools.get(action.tool)
    return current if tool and tool.definition == action.definition else versions.policy_of(action.policy_version_id)


def _sent_by(policy: Policy, action: Action, history: StoredHistory) -> Sent:
    """Its first revision, without what people approved."""
    is_approved = action.decided_at and action.status not in (Status.PENDING, *NEVER_SENT)
    is_allowed = not action.reviewed and (action.attempts > 0 or action.status not in NEVER_SENT)
    if action.revision == 1:
        return Sent() if is_approved else tracing.sent_by(policy, action.proposal, history, is_allowed=is_allowed)
    (arguments,) = action.earlier_revisions.filter(number=1).values_list("arguments", flat=True)
    sent = tracing.sent_by(policy, replace(action.proposal, arguments=arguments), history, is_allowed=False)
    if not is_approved:
        return sent
    kept = sent_in(tracing.values_sent(policy.tools[action.tool], action.arguments))
    return Sent(phrases=sent.phrases - kept.phrases, prose="" if sent.prose == kept.prose else sent.prose)
