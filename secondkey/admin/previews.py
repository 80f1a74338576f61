"""What an edited policy would have done to recent actions. A preview has no URL, so it holds the rows of its counts."""

from datetime import timedelta
from typing import Any

from approvals.privacy.visibility import Visibility
from approvals.reports.backtests.replay import backtest
from approvals.reports.backtests.reports import MOST_LISTED
from core import clock
from policies.engine.compiled import Policy

_SPAN = timedelta(days=30)


def preview_policy(policy: Policy) -> dict[str, Any]:
    """The context of `preview.html`."""
    report, visibility = backtest(policy, since=clock.now() - _SPAN), Visibility.of_command_line()
    return {
        "span": _SPAN,
        "report": report,
        "reviews_after": report.reviews_before - report.reviews_saved + report.reviews_added,
        "counts": report.counts,
        "outcomes": [(before, after, count) for (before, after), count in report.outcomes.most_common()],
        "erased": visibility.lines(report.without_content[:MOST_LISTED]),
        "lacking_facts": visibility.lines(report.without_facts[:MOST_LISTED]),
        "lacking_sources": visibility.lines(report.without_sources[:MOST_LISTED]),
    }
