"""What an edited policy would have done to recent actions."""

from datetime import timedelta

from approvals.backtests.replay import backtest
from core import clock
from policies.engine.compiled import Policy

_MOST_SHOWN = 25


class Preview:
    span = timedelta(days=30)

    def __init__(self, policy: Policy) -> None:
        self.report = report = backtest(policy, since=clock.now() - self.span)
        self.overruled, self.changes = report.overruled[:_MOST_SHOWN], report.changes[:_MOST_SHOWN]
        self.overruled_left_out = report.overruled_count - len(self.overruled)
        self.changes_count = report.changed - report.overruled_count
        self.changes_left_out = self.changes_count - len(self.changes)
        self.outcomes = [(before, after, count) for (before, after), count in report.outcomes.most_common()]
