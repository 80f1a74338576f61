"""Applying a changed policy to open actions. Only a stricter verdict counts.

The change has committed first, and this follows it a chunk at a time. Meanwhile, or if it is interrupted, a review or a
claim makes its own action `catch_up`. The next version waits until this is done, so no action skips a version.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import dropwhile
from uuid import UUID

from approvals.lifecycle import recheck, states, stopping
from approvals.lifecycle.chunking import chunks_to_change, chunks_to_read
from approvals.lifecycle.quorum import next_wake
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import OPEN, Action, Status, Step
from audit import actors
from audit.corruption import CORRUPT_ROW_ERRORS, AnyText, decoding, readable
from core import clock
from core.locks import Busy, retry_while_busy, write_transaction
from policies.engine.compiled import Policy
from policies.engine.origins.verdicts import ORIGIN
from policies.models import PolicyVersion
from policies.versions import current_policy, policy_of

logger = logging.getLogger(__name__)

_ENDED = (Status.DENIED, Status.CANCELLED)
_NOT_JUDGED = recheck.Cause("policy-changed", "Policy has changed, and it could not be judged again.")
_STRICTER = states.reason("policy-changed", "Policy changed while it waited, and now asks for more.")


@dataclass
class Rejudged:
    stopped: int = 0
    """Cancelled with no verdict, since their tool's definition changed or their agent was retired."""
    ended_by_verdict: int = 0
    made_stricter: int = 0
    unreached: int = 0


@dataclass
class _Outdated:
    """The open actions that `policy` may affect. Ids are by agent, in the order in which they were judged."""

    policy: Policy
    retired: dict[int, list[UUID]] = field(default_factory=lambda: defaultdict(list))
    redefined: dict[int, list[UUID]] = field(default_factory=lambda: defaultdict(list))
    to_judge: dict[int, list[UUID]] = field(default_factory=lambda: defaultdict(list))
    needs_arguments: bool = False

    def actions(self, action_ids: Sequence[UUID]) -> list[Action]:
        """Without any that is corrupt: that cannot run, and must not hold up the others."""
        unread = ["fact_report", "result", "whole_result", *([] if self.needs_arguments else ["arguments"])]
        return list(filter(None, readable(Action.objects.select_related("agent").defer(*unread), action_ids)))

    def stricter(self, action: Action) -> recheck.ReviewTerms | None:
        return _stricter_terms(self.policy, action) if action.can_be_stopped else None


def _outdated(proposed: Policy | None = None) -> _Outdated:
    """Under the policy in force, unless one is `proposed`. It takes no lock."""
    stoppable = Action.objects.filter(status__in=OPEN, claim=None).exclude(step=Step.CONFIRM).order_by("judged_at")
    columns = ("pk", "agent", "agent__name", AnyText("tool"), AnyText("definition"), "policy_version", "status")
    listed = list(stoppable.values_list(*columns))
    policy = proposed or current_policy()  # Read second, so that no action in the list is newer than it.
    found = _Outdated(policy)
    may_differ = cache(lambda number, tool: recheck.verdicts_may_differ(policy_of(number), policy, tool))
    for action_id, agent_id, agent, tool, definition, number, status in listed:
        if agent not in policy.agents:
            found.retired[agent_id].append(action_id)
        elif _is_redefined(policy, tool, definition):
            found.redefined[agent_id].append(action_id)
        elif status != Status.CHECKING and may_differ(number, tool):
            found.to_judge[agent_id].append(action_id)
            found.needs_arguments |= policy.tools[tool].verdicts_read_arguments
    return found


def _is_redefined(policy: Policy, tool: str, definition: str) -> bool:
    return tool not in policy.tools or policy.tools[tool].definition != definition


def forecast_rejudging(policy: Policy) -> Rejudged:
    """It writes nothing, so an action that it would end stays in the totals of later ones."""
    outdated, now = _outdated(policy), clock.now()
    counts = Rejudged(stopped=sum(map(len, (*outdated.retired.values(), *outdated.redefined.values()))))
    for action in _each(outdated):
        if terms := outdated.stricter(action):
            if action.status == Status.PENDING:
                ends = terms.decision.outcome == "deny"
            else:
                ends = recheck.why_terms_are_not_met(action, terms, now) is not None
            counts.ended_by_verdict += ends
            counts.made_stricter += not ends and action.status != Status.RUNNING
    return counts


def _each(outdated: _Outdated) -> Iterator[Action]:
    for own in outdated.to_judge.values():
        for some in chunks_to_read(own):
            yield from outdated.actions(some)


def rejudge_open_actions() -> Rejudged:
    """Apply the latest version, in its publisher's name, unless that has been done. Several processes may at once.

    A chunk that fails is counted as `unreached`, since the change itself stands.
    """
    latest = PolicyVersion.objects.only("actor", "has_reached_actions").order_by("-number").first()
    if latest is None or latest.has_reached_actions:
        return Rejudged()
    counts = _apply(_outdated(), latest)  # Listed second, so that every action older than the version is in the list.
    if not counts.unreached:
        with suppress(Busy), write_transaction():  # Or else the next call does it.
            PolicyVersion.objects.filter(number=latest.number).update(has_reached_actions=True)
    return counts


def _apply(outdated: _Outdated, version: PolicyVersion) -> Rejudged:
    """The counts are read from the rows, since a worker may have come to some of them first."""
    counts = Rejudged()
    stages = (
        (outdated.retired, partial(_cancel_chunk, recheck.KEY_REVOKED)),
        (outdated.redefined, partial(_cancel_chunk, recheck.DEFINITION_CHANGED)),
        (outdated.to_judge, partial(_rejudge_chunk, outdated)),
    )
    counts.unreached = sum(len(own) for ids, _ in stages for own in ids.values())
    for ids, apply in stages:
        for agent_id, own in ids.items():
            for some in chunks_to_change(own):
                try:
                    retry_while_busy(partial(apply, agent_id, some, version, counts))
                    counts.unreached -= len(some)
                except Busy:
                    return counts
                except Exception:
                    logger.exception("A change of policy could not be applied to actions of agent %s.", agent_id)
    return counts


def _cancel_chunk(
    cause: recheck.Cause, agent_id: int, some: Sequence[UUID], version: PolicyVersion, counts: Rejudged
) -> None:
    with agent_transaction(agent_id) as tx:
        stopping.cancel_chunk(tx, some, cause, actor=version.actor)
    counts.stopped += sum(status in _ENDED for status, _ in _states(some))


def _rejudge_chunk(
    outdated: _Outdated, agent_id: int, some: Sequence[UUID], version: PolicyVersion, counts: Rejudged
) -> None:
    _rejudge_or_cancel(outdated, agent_id, some, version.actor)
    for status, number in _states(some):
        counts.ended_by_verdict += status in _ENDED
        counts.made_stricter += status in OPEN and number == version.number


def _rejudge_or_cancel(outdated: _Outdated, agent_id: int, some: Sequence[UUID], actor: str) -> None:
    """One whose stored values cannot be judged is cancelled, or it would block every later change."""
    try:
        with decoding():
            _rejudge_together(outdated, agent_id, some, actor)
    except CORRUPT_ROW_ERRORS:
        if len(some) > 1:
            for action_id in some:
                _rejudge_or_cancel(outdated, agent_id, [action_id], actor)
            return
        logger.exception("Action %s could not be judged under the new policy, so it is cancelled.", some[0])
        with agent_transaction(agent_id) as tx:
            stopping.cancel_chunk(tx, some, _NOT_JUDGED, actor=actor)


def _rejudge_together(outdated: _Outdated, agent_id: int, some: Sequence[UUID], actor: str) -> None:
    """The lock is taken only from the first action that is affected, whose ending can change the totals of the rest."""
    if rest := [action.pk for action in dropwhile(lambda it: not outdated.stricter(it), outdated.actions(some))]:
        with agent_transaction(agent_id) as tx:
            for action in map(tx.track, outdated.actions(rest)):
                if _may_be_judged(tx, action):
                    _rejudge(tx, action, actor)


def _states(action_ids: Sequence[UUID]) -> list[tuple[str, int]]:
    return list(Action.objects.filter(pk__in=action_ids).values_list("status", "policy_version"))


def catch_up(tx: AgentTransaction, action: Action) -> bool:
    """Apply the policy in force to an action that a change has not reached yet. Returns whether that changed it."""
    if action.policy_version_id == tx.policy_number or not action.can_be_stopped:
        return False
    publisher = PolicyVersion.objects.filter(number=tx.policy_number).values_list("actor", flat=True)
    if _is_redefined(tx.policy, action.tool, action.definition):
        cause = recheck.DEFINITION_CHANGED
        states.cancel(tx, action, cause.code, cause.message, actor=publisher.get())
        return True
    may_differ = recheck.verdicts_may_differ(policy_of(action.policy_version_id), tx.policy, action.tool)
    return may_differ and _may_be_judged(tx, action) and _rejudge(tx, action, publisher.get())


def _may_be_judged(tx: AgentTransaction, action: Action) -> bool:
    is_judged = action.status != Status.CHECKING
    return is_judged and action.can_be_stopped and not _is_redefined(tx.policy, action.tool, action.definition)


def _stricter_terms(policy: Policy, action: Action) -> recheck.ReviewTerms | None:
    """Only targets and rules' conditions read the arguments, so they are not loaded for a tool that has neither."""
    judged = copy(action)
    if not policy.tools[action.tool].verdicts_read_arguments:
        judged.arguments = {}
    return recheck.terms_under(policy, judged)


def _rejudge(tx: AgentTransaction, action: Action, actor: str) -> bool:
    """Whether anything changed for it."""
    terms = _stricter_terms(tx.policy, action)
    if terms is None:
        return False
    cause = recheck.why_terms_are_not_met(action, terms, tx.now)
    if action.status == Status.RUNNING:  # Its terms are those of its first attempt, and stay on record.
        if cause:
            states.cancel(tx, action, cause.code, cause.message, actor=actor)
        return cause is not None
    _impose(tx, action, terms, actor)
    if action.status == Status.PENDING and terms.decision.outcome == "deny":
        action.reasons = terms.decision.reasons
        states.move(tx, action, Status.DENIED, actor=actors.SYSTEM)
    elif action.status == Status.APPROVED and cause:
        states.cancel(tx, action, cause.code, cause.message, actor=actor)
    return True


def _impose(tx: AgentTransaction, action: Action, terms: recheck.ReviewTerms, actor: str) -> None:
    """The earlier verdicts stay in its trace, since what they asked for may still be needed."""
    known = {verdict["explanation"] for verdict in action.trace}
    added = [
        verdict._replace(
            explanation=f"Policy has changed. {verdict.explanation}",
            figures=verdict.figures if verdict.code == ORIGIN else None,
            halts=False,
        ).plain()
        for verdict in terms.decision.deciding
        if verdict.explanation not in known or terms.requirements != action.requirements
    ]
    added_delay = terms.delay - action.delay
    action.trace, action.policy_version_id, action.updated_at = action.trace + added, tx.policy_number, tx.now
    action.requirements, action.reviewed, action.delay = terms.requirements, bool(terms.requirements), terms.delay
    if action.status == Status.PENDING:
        action.reasons = [it for it in action.reasons if it not in _STRICTER] + _STRICTER
        action.wake_at = next_wake(action, tx.now)
    elif added_delay and action.due_at:
        action.expires_at += added_delay
        states.schedule(action, action.due_at + added_delay)
    tx.save(action)
    tx.record("action.rejudged", action, actor=actor, policy=tx.policy_number, requirements=terms.requirements)
