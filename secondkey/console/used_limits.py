"""How much an action takes of each limit that is kept per value, or has its ceiling from a fact."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from approvals.models import Action
from core.money import format_money
from secondkey.console import charts


@dataclass(frozen=True)
class UsedLimit:
    name: str
    summary: str
    gauge: charts.Plot | None = None


def used_limits(stored: Action, shown: Action) -> list[UsedLimit]:
    """`shown` is the masked copy, whose verdicts may have lost their figures."""
    found = []
    for verdict, unmasked in zip(shown.trace, stored.trace, strict=True):
        if "maximum" not in unmasked.get("figures", ()):
            continue
        figures = verdict.get("figures", {})
        if not (figures.get("currency") and shown.amount):
            found.append(UsedLimit(verdict["name"], verdict["explanation"]))
            continue
        total, most, currency = figures["total"], figures["maximum"], figures["currency"]
        sums = {"earlier": total - shown.amount, "total": total, "most": most}
        summary = _("%(earlier)s was already paid or open. With this it is %(total)s, of at most %(most)s.")
        summary %= {name: format_money(amount, currency) for name, amount in sums.items()}
        found.append(UsedLimit(verdict["name"], summary, charts.limit_gauge(shown.amount, total, most, currency)))
    return found
