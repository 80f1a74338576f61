"""Storing what each step of an action adds to its context's origins, in the transaction that takes the step."""

from collections.abc import Sequence
from datetime import datetime

from agents import budgets
from approvals.lifecycle.origin_history import StoredHistory, history_of, key_of
from approvals.lifecycle.statements import bound_id
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import WHILE_OPEN, Action, KnownValue, SentValue, Status
from core.chunks import chunks
from core.statements import execute, insert, moment
from policies.engine.document import APPROVED, RECORD
from policies.engine.inputs import CONTEXT_SPAN
from policies.engine.origins import tracing
from policies.engine.origins.sent import Sent, prose_size, sent_in

_UNSTARTED = (Status.CHECKING, Status.PENDING, Status.APPROVED)
_JUDGED = (Status.PENDING, Status.APPROVED, Status.DENIED)
NEVER_SENT = (Status.DENIED, Status.EXPIRED, Status.CANCELLED)
_BYTES_PER_ROW = 150


def follow(tx: AgentTransaction, action: Action, *, was: str | None) -> None:
    """After its status has changed. `was` is None for a new action."""
    if was == Status.SUCCEEDED or (was == Status.APPROVED and action.status in NEVER_SENT and action.reviewed):
        # It was reversed, or its approval came to nothing.
        execute("DELETE FROM approvals_knownvalue WHERE action_id = %s", [bound_id(action.pk)])
    if not tx.policy.uses_origins:
        return
    tool, status = tx.policy.tools.get(action.tool), action.status
    history = history_of(tx.policy, tx.agent, action.token_id, tx.now)
    if tx.policy.trusted and (was is None or (was == Status.CHECKING and status in _JUDGED)):
        sent = tracing.sent_by(tx.policy, action.proposal, history, is_allowed=status == Status.APPROVED)
        _insert(tx, sent_rows(action, history, sent), len(sent.prose))
        _store_known(tx, action, history, tracing.VOUCHED, [(value, "") for value in sent.vouched])
    if was in _UNSTARTED and status in NEVER_SENT:
        _end_unsent(action, history)
    elif tool and (was, status) == (Status.PENDING, Status.APPROVED):
        _store_known(tx, action, history, APPROVED, tracing.approved_in(tool, action.arguments))
        _excuse(tx, action)
    elif tool and tool.spec.trusted and status == Status.SUCCEEDED and tool.definition == action.definition:
        _store_known(tx, action, history, RECORD, tracing.records_in(tx.policy, tool, action.full_result, history))


def sent_rows(action: Action, history: StoredHistory, sent: Sent) -> list[SentValue]:
    at, for_a_day = history.now, history.now + CONTEXT_SPAN

    def row(context: int, key: int, until: datetime, prose: str = "") -> SentValue:
        own = {"agent_id": history.agent_id, "action_id": action.pk, "context": context}
        return SentValue(**own, key=key, at=at, counts_until=until, size=prose_size(prose), prose=prose)

    new = [row(SentValue.EVERY_CONTEXT, key_of(form), WHILE_OPEN) for form in sent.lasting]
    new += [row(history.context, key_of(form), for_a_day) for form in sent.phrases]
    new += [row(history.context, SentValue.PROSE, for_a_day, sent.prose)] if sent.prose else []
    return new


def _store_known(
    tx: AgentTransaction, action: Action, history: StoredHistory, origin: str, values: Sequence[tuple[str, str]]
) -> None:
    own = {"agent_id": history.agent_id, "action_id": action.pk, "context": history.context, "tool": action.tool}
    new = [KnownValue(**own, key=key_of(it), value=it, origin=origin, path=path, at=tx.now) for it, path in values]
    _insert(tx, new, sum(len(value) for value, _ in values))


def _insert(tx: AgentTransaction, new: Sequence[KnownValue | SentValue], text_size: int) -> None:
    insert(new)
    tx.spend(budgets.after_fetching(tx.agent.usage, _BYTES_PER_ROW * len(new) + text_size, tx.now))


def _excuse(tx: AgentTransaction, action: Action) -> None:
    """What people approved no longer counts as the agent's own word. What an edit took out still does."""
    own = SentValue.objects.filter(action_id=action.pk, counts_until__gt=tx.now)
    if action.revision == 1:
        own.update(counts_until=tx.now)
        return
    kept = sent_in(tracing.values_sent(tx.policy.tools[action.tool], action.arguments))
    own.filter(key=SentValue.PROSE, prose=kept.prose).update(counts_until=tx.now)
    for keys in chunks([*map(key_of, kept.phrases)]):
        own.filter(key__in=keys).update(counts_until=tx.now)


def _end_unsent(action: Action, history: StoredHistory) -> None:
    """No receiver has its values, so they count only in its own context, for a day."""
    statement = "UPDATE approvals_sentvalue SET context = %s, counts_until = %s WHERE action_id = %s"
    execute(statement, [history.context, moment(history.now + CONTEXT_SPAN), bound_id(action.pk)])
