"""Running totals. They are exact only while the subject's lock is held."""

from datetime import datetime, timedelta

from django.db.models import Sum

from approvals.models import Action
from policies.engine.proposals import Proposal


def subject_lock(kind: str, subject: str) -> str:
    return f"{kind}\n{subject}"


class Totals:
    """The totals of one turn, which take in the actions that it has accepted and not yet stored."""

    def __init__(self, now: datetime) -> None:
        self._now = now
        self._stored: dict[tuple[str, str, str, timedelta], int] = {}
        self._added: dict[tuple[str, str, str], int] = {}

    def of_subject(self, proposal: Proposal, window: timedelta) -> int:
        account = (proposal.subject_kind, proposal.subject, proposal.currency)
        if (*account, window) not in self._stored:
            counted = Action.objects.filter(
                subject_kind=proposal.subject_kind,
                subject=proposal.subject,
                currency=proposal.currency,
                counted_at__gt=self._now - window,
            )
            self._stored[(*account, window)] = counted.aggregate(total=Sum("amount"))["total"] or 0
        return self._stored[(*account, window)] + self._added.get(account, 0)

    def add(self, proposal: Proposal) -> None:
        account = (proposal.subject_kind, proposal.subject, proposal.currency)
        self._added[account] = self._added.get(account, 0) + (proposal.amount or 0)
