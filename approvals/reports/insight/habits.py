"""Bands and rules whose actions people always approve."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import UUID

from approvals.privacy.visibility import Visibility
from approvals.reports.insight.cases import Case, cases
from approvals.reports.insight.sources import Band, Gate, Rule, review_sources

ENOUGH_DECISIONS = 20


def always_approved(visibility: Visibility, since: datetime) -> list[tuple[Gate, int]]:
    """Each with its number of approved actions, the most first."""
    in_force = review_sources(visibility)
    bands = [gate for gate in in_force if isinstance(gate, Band)]
    approved: Counter[Gate] = Counter()
    contested: set[Gate] = set()
    rules_met: dict[str, set[Gate]] = defaultdict(set)
    tools_edited = set()
    for case in cases(visibility, since):
        met = list(_gates_of(case, bands))
        rules_met[case.tool].update(gate for gate in met if isinstance(gate, Rule))
        if case.was_edited:
            tools_edited.add(case.tool)
        if case.was_denied or case.was_edited:
            contested.update(met)
        elif case.wait is not None:
            approved.update(met)
    # An edit may have removed the very thing that a rule matched, and with it the rule from the trace.
    contested.update(*(rules_met[tool] for tool in tools_edited))
    enough = ((gate, count) for gate, count in approved.most_common() if count >= ENOUGH_DECISIONS)
    return [(gate, count) for gate, count in enough if gate in in_force and gate not in contested]


def approved_under(visibility: Visibility, gate: Gate, since: datetime) -> list[UUID]:
    """The actions that `always_approved` counts for it, newest first."""
    bands = [gate] if isinstance(gate, Band) else []
    approved = (
        case for case in cases(visibility, since) if case.wait is not None and not (case.was_denied or case.was_edited)
    )
    return [case.action_id for case in approved if gate in _gates_of(case, bands)][::-1]


def _gates_of(case: Case, bands: Sequence[Band]) -> Iterator[Gate]:
    for verdict in case.trace:
        if verdict["code"] == "rule" and verdict["outcome"] == "review":
            yield Rule(verdict["name"])
        elif verdict["code"] == "tier" and (figures := verdict.get("figures")):
            total = figures["total"]
            for band in bands:
                is_high_enough = band.ceiling is None or total <= band.ceiling
                # The trace is of the last revision, and an edit may have brought the amount down from any band above.
                is_low_enough = band.floor < total or case.was_edited
                if (band.tool, band.currency) == (case.tool, figures["currency"]) and is_high_enough and is_low_enough:
                    yield band
