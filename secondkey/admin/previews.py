"""What an edited policy would have done to recent actions. It has no address, so each count unfolds its own rows."""

from datetime import timedelta

from approvals.privacy.visibility import Visibility
from approvals.reports.backtests.replay import backtest
from approvals.reports.backtests.reports import MOST_LISTED
from core import clock
from policies.engine.compiled import Policy


class Preview:
    span = timedelta(days=30)

    def __init__(self, policy: Policy) -> None:
        self.report = report = backtest(policy, since=clock.now() - self.span)
        self.counts = report.counts
        self.outcomes = [(before, after, count) for (before, after), count in report.outcomes.most_common()]
        visibility = Visibility.of_command_line()
        self.erased = visibility.lines(report.without_content[:MOST_LISTED])
        self.lacking_facts = visibility.lines(report.without_facts[:MOST_LISTED])
