"""Judging stored actions again in their original order, each with the totals that the earlier ones would leave."""

from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet

from approvals.lifecycle import counted_values
from approvals.lifecycle.chunking import ROWS_AT_ONCE
from approvals.lifecycle.states import REVERSED
from approvals.models import OPEN, Action, Rereading, Revision, Status
from approvals.operations.erasing import longest_window
from approvals.privacy.masking import Masking
from approvals.reports.backtests.erased_sources import may_come_of_erasure
from approvals.reports.backtests.lists import ListReplay
from approvals.reports.backtests.origins import OriginReplay
from approvals.reports.backtests.reports import BacktestReport, OutcomeChange
from approvals.reports.backtests.timeline import RecordedOutcome, Row, Timeline
from policies.engine import counters
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import Policy
from policies.engine.decide import decide
from policies.engine.document import CAP_WINDOW, FOREVER
from policies.engine.inputs import CONTEXT_SPAN, DecisionInputs
from policies.engine.origins.memory import MemoryLists
from policies.engine.proposals import InvalidArguments, Proposal, ToolNeedsCorrection, UnusableValue, with_facts
from policies.engine.spellings import loose_fingerprint
from policies.engine.verdicts import PROPOSED_AGAIN
from policies.masks import Masks, stored_masks

_COLUMNS = (
    *("id", "agent__name", "token_id", "zone", "tool", "arguments", "fingerprint", "facts", "reason", "headline"),
    *("amount", "currency", "subject_kind", "subject", "policy_version_id", "created_at", "judged_at", "supervised"),
    *("requirements", "reviewed", "delay", "status", "comment", "attempts", "revision", "retry_of_id", "error"),
    *("last_attempt_at", "ended_at", "updated_at", "denied_at", "lifted_at", "decided_at", "erased_at"),
    *("first_fingerprint", "loose_fingerprint", "first_loose_fingerprint"),
)
_PROGRESS_EVERY = 500


def backtest(
    policy: Policy,
    *,
    since: datetime | None = None,
    version: int | None = None,
    tools: Collection[str] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> BacktestReport:
    """Replay history under `policy`. Nothing is stored or run.

    An action before `since`, or of another `version` or other `tools`, is not judged again and keeps its real outcome.
    """
    replay = _Replay(policy)
    history = _history(policy, since, replay.origins.agents if policy.trusted else ())
    total = history.count() if on_progress else 0
    for rereading in Rereading.objects.values_list("agent__name", "token_id", "tool", "first_at", "last_at"):
        replay.timeline.reread(*rereading)
    rows = history.order_by("judged_at", "pk").values_list(*_COLUMNS, named=True)
    with closing(replay.origins):
        for done, row in enumerate(rows.iterator(ROWS_AT_ONCE), 1):
            first, *edits = _revisions(row)
            is_chosen = (since is None or row.judged_at >= since) and (tools is None or row.tool in tools)
            if replay.add(first, row, is_chosen and version in (None, first.policy_version_id)):
                replay.add_edits(edits)
            if on_progress and (done % _PROGRESS_EVERY == 0 or done == total):
                on_progress(done, total)
    report, masks = replay.report, stored_masks()
    report.overruled = [_masked(it, masks) for it in report.overruled]
    report.changes = [_masked(it, masks) for it in report.changes]
    return report


def _masked(change: OutcomeChange, masks: Masks) -> OutcomeChange:
    if change.tool not in masks:
        return change
    masking = Masking(Action.objects.get(pk=change.id), masks)
    proposed = masking.revisions[0] if masking.revisions else masking.action
    why, comment = masking.text(change.why), masking.text(change.comment)
    return replace(change, headline=proposed.headline, why=why, comment=comment)


def _history(policy: Policy, since: datetime | None, traced_agents: Collection[str]) -> QuerySet[Action]:
    """What an agent's writes sent counts for ever against a record, so all actions of `traced_agents` are read."""
    judged = Action.objects.filter(judged_at__isnull=False)
    if since is None:
        return judged
    window = max(longest_window(policy), CONTEXT_SPAN, CAP_WINDOW)
    recent = Q(updated_at__gte=since - window) | Q(status__in=(*OPEN, Status.UNKNOWN))
    if lasting := [name for name, tool in policy.tools.items() if FOREVER in tool.counted_by.values()]:
        recent |= Q(tool__in=lasting)
    return judged.filter(recent | Q(agent__name__in=traced_agents) if traced_agents else recent)


def _revisions(row: Row) -> list[Row]:
    """One row for each revision, each ending when the next begins. Only the first, the agent's, is judged again."""
    revisions, began = [], row.judged_at
    for revision in Revision.objects.filter(action_id=row.id) if row.revision > 1 else ():
        ending: dict[str, Any] = {"status": Status.CANCELLED, "attempts": 0, "denied_at": None, "error": None}
        ending |= dict.fromkeys(("ended_at", "updated_at"), revision.replaced_at)
        copied = {name: getattr(revision, name) for name in Revision.COPIED}
        revisions.append(row._replace(judged_at=began, **ending, **copied))
        began = revision.replaced_at
    return [*revisions, row._replace(judged_at=began)] if revisions else [row]


def _policy_outcome(row: Row) -> str:
    return "review" if row.reviewed else "deny" if row.status == Status.DENIED else "allow"


def _recorded_outcome(row: Row) -> RecordedOutcome:
    succeeded = row.status == Status.SUCCEEDED
    was_changed = bool(row.ended_at and row.ended_at < row.updated_at)  # It was settled, or reversed.
    was_reversed = (row.error or {}).get("code") == REVERSED
    was_unknown = row.status == Status.UNKNOWN or (was_changed and not was_reversed)
    return RecordedOutcome(
        ended_at=row.ended_at,
        ran_at=row.last_attempt_at if succeeded or was_unknown or was_reversed else None,
        was_unknown=was_unknown,
        settled_at=row.updated_at if was_changed and row.status != Status.UNKNOWN else None,
        succeeded_at=row.updated_at if succeeded else None,
        was_answered=row.attempts > 0,
        has_result=succeeded or was_reversed,
        reversed_at=row.updated_at if was_reversed else None,
        approved_at=None if row.status == Status.DENIED else row.decided_at,
        denied_at=row.denied_at,
        lifted_at=row.lifted_at,
        comment=row.comment,
    )


def _assumed_outcome(row: Row, last: Row, after: str, expires_after: timedelta) -> RecordedOutcome:
    """Of `last`, which is `row` or its latest edit.

    One that is now allowed runs at once. Of those that now need review, one that ran is approved just before it did,
    and one that was denied expires.
    """
    now, before, real = row.judged_at, _policy_outcome(row), _recorded_outcome(last)
    if after == "deny":
        return RecordedOutcome(ended_at=now)
    if after == "allow" != before and row.status != Status.FAILED:
        return RecordedOutcome(now, ran_at=now, succeeded_at=now, was_answered=True, has_result=real.has_result)
    if before == "deny":
        return RecordedOutcome(ended_at=now + expires_after)
    return real if before == after else replace(real, approved_at=row.last_attempt_at if after == "review" else None)


def _stored_proposal(policy: Policy, row: Row) -> Proposal:
    stored = {name: getattr(row, name) for name in Proposal.__dataclass_fields__ if name != "agent"}
    if row.revision > 1 and (tool := policy.tools.get(row.tool)):  # A revision does not store its own.
        stored["loose_fingerprint"] = loose_fingerprint(tool.spec, row.arguments, row.subject)
    return Proposal(row.agent__name, **stored)


class _Replay:
    def __init__(self, policy: Policy) -> None:
        self.policy, self.timeline, self.report = policy, Timeline(policy), BacktestReport()
        self.lists = ListReplay(policy, self.timeline)
        self.origins = OriginReplay(policy, self.timeline, self.lists)

    def add(self, row: Row, last: Row, is_judged_again: bool) -> bool:
        """Add one action's first revision to the timeline. True if its reviewers' real edits should be replayed too."""
        self.origins.advance(row.judged_at)
        self.timeline.advance(row.judged_at)
        try:
            if is_judged_again and row.erased_at:
                self.report.without_content.append(row.id)
            elif is_judged_again and (after := self._judge(row, last, self._validate(row))):
                return after == "review"
        except UnusableValue as fault:
            if self.policy.tools[row.tool].spec.facts.keys() <= row.facts.keys():
                self._count(row, None if _policy_outcome(row) == "deny" else "deny", str(fault))
                return False
            self.report.without_facts.append(row.id)
        except (NotGranted, InvalidArguments, ToolNeedsCorrection) as refusal:
            self._count(row, "refused", refusal.cause if isinstance(refusal, NotGranted) else refusal.message)
            return False
        self._add_unchanged(row)
        if row.agent__name in self.origins.agents:
            self.origins.add(
                row,
                _stored_proposal(self.policy, row),
                _recorded_outcome(last),
                is_allowed=_policy_outcome(row) == "allow",
            )
        return True

    def add_edits(self, edits: list[Row]) -> None:
        for row in edits:
            self.timeline.at(row.judged_at, self._add_unchanged, row)

    def _validate(self, row: Row) -> Proposal:
        proposal = validate_proposal(
            self.policy,
            agent=row.agent__name,
            tool=row.tool,
            arguments=row.arguments,
            reason=row.reason,
            now=row.created_at,
            by_key=row.token_id is None,
        )
        tool = self.policy.tools[row.tool]
        return with_facts(tool, proposal, row.facts) if tool.spec.facts else proposal

    def _add_unchanged(self, row: Row) -> None:
        if _policy_outcome(row) != "deny":
            proposal = _stored_proposal(self.policy, row)
            self.timeline.add(proposal, row.token_id, _recorded_outcome(row), reviewed=row.reviewed)

    def _judge(self, row: Row, last: Row, proposal: Proposal) -> str | None:
        """None if it is left out."""
        lists = MemoryLists(self.policy.lists, self.lists.entries(row.policy_version_id))
        inputs = self.timeline.inputs(proposal, row.token_id, row.supervised, row.judged_at)
        context, hold = replace(inputs.context, lists=lists), PROPOSED_AGAIN if row.retry_of_id else None
        inputs = replace(inputs, context=context, origins=self.origins.origins(row, proposal), hold=hold)
        decision = decide(self.policy, proposal, self._with_erased(inputs, proposal, row.judged_at), row.judged_at)
        before, after = _policy_outcome(row), decision.outcome
        same = before == after and (
            after == "deny" or (decision.requirements, decision.delay) == (row.requirements, row.delay)
        )
        if not same and may_come_of_erasure(self.policy, row, proposal, decision, self.origins, self.lists):
            self.report.without_sources.append(row.id)
            return None
        self._count(row, None if same else after, "" if same else " ".join(it.explanation for it in decision.deciding))
        expires_after = self.policy.tools[row.tool].spec.expires_after
        if after != "deny":
            assumed = _assumed_outcome(row, row, after, expires_after)
            self.timeline.add(proposal, row.token_id, assumed, reviewed=after == "review")
        if row.agent__name in self.origins.agents:
            self.origins.add(
                row, proposal, _assumed_outcome(row, last, after, expires_after), is_allowed=after == "allow"
            )
        return after

    def _with_erased(self, inputs: DecisionInputs, proposal: Proposal, now: datetime) -> DecisionInputs:
        """An erased action cannot be replayed, but still counts in a limit that has no window."""
        tool = self.policy.tools[proposal.tool]
        if FOREVER not in tool.counted_by.values():
            return inputs
        totals = {key: inputs.total(key) for key in counters.read_by(tool, proposal)}
        for key in (it for it in totals if it.window == FOREVER):
            totals[key] += counted_values.erased_before(key, now)
        return replace(inputs, totals=totals)

    def _count(self, row: Row, after: str | None, why: str) -> None:
        self.report.replayed += 1
        self.report.reviews_before += row.reviewed
        if after:
            which = (row.id, row.judged_at, row.agent__name, row.tool, row.headline)
            denied = row.denied_at is not None
            self.report.note(OutcomeChange(*which, _policy_outcome(row), after, why, denied, row.comment))
