"""Bands, rules and targets whose actions reviewers always approve."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import UUID

from approvals.privacy.visibility import Visibility
from approvals.reports.insight.reviews import ReviewedAction, reviewed_actions
from approvals.reports.insight.sources import BandSource, ReviewSource, RuleSource, TargetSource, review_sources
from policies.engine.origins.verdicts import ORIGIN

ENOUGH_DECISIONS = 20


def always_approved(visibility: Visibility, since: datetime) -> list[tuple[ReviewSource, int]]:
    """Each such source with its number of approved actions, largest first."""
    in_force = review_sources(visibility)
    bands = [source for source in in_force if isinstance(source, BandSource)]
    approved: Counter[ReviewSource] = Counter()
    contested: set[ReviewSource] = set()
    met_by_value: dict[str, set[ReviewSource]] = defaultdict(set)
    tools_edited = set()
    for action in reviewed_actions(visibility, since):
        met = list(dict.fromkeys(_sources_of(action, bands)))
        met_by_value[action.tool].update(source for source in met if not isinstance(source, BandSource))
        if action.was_edited:
            tools_edited.add(action.tool)
        if action.was_contested:
            contested.update(met)
        elif action.wait is not None:
            approved.update(met)
    # An edit may have removed the value that a rule or a target held it for, so that would be missing from the trace.
    contested.update(*(met_by_value[tool] for tool in tools_edited))
    enough = ((source, count) for source, count in approved.most_common() if count >= ENOUGH_DECISIONS)
    return [(source, count) for source, count in enough if source in in_force and source not in contested]


def approved_under(visibility: Visibility, source: ReviewSource, since: datetime) -> list[UUID]:
    """The actions that `always_approved` counts for this source, newest first."""
    bands = [source] if isinstance(source, BandSource) else []
    approved = (it for it in reviewed_actions(visibility, since) if it.wait is not None and not it.was_contested)
    return [it.action_id for it in approved if source in _sources_of(it, bands)][::-1]


def _sources_of(action: ReviewedAction, bands: Sequence[BandSource]) -> Iterator[ReviewSource]:
    for verdict in action.trace:
        if verdict["code"] == "rule" and verdict["outcome"] == "review":
            yield RuleSource(verdict["name"])
        elif verdict["code"] == ORIGIN and verdict["outcome"] == "review":
            yield TargetSource(action.tool, verdict["figures"]["path"])
        elif verdict["code"] == "tier" and (figures := verdict.get("figures")):
            total = figures["total"]
            for band in bands:
                is_high_enough = band.ceiling is None or total <= band.ceiling
                # The trace is of the last revision, and an edit may have brought the amount down from any band above.
                is_low_enough = band.floor < total or action.was_edited
                is_of_action = (band.tool, band.currency) == (action.tool, figures["currency"])
                if is_of_action and is_high_enough and is_low_enough:
                    yield band
