"""The range of days that an insight page covers."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from core import clock
from core.days import start_of
from core.strict_json import Malformed
from secondkey.console.local_time import time_zone_of

OFFERED = (7, 30, 90, 365)
_DEFAULT_DAYS = 30
_MAX_DAYS = 366
_MAX_DAYS_BY_DAY = 92


@dataclass(frozen=True)
class Period:
    days: int
    last_day: date
    time_zone: ZoneInfo

    @property
    def step(self) -> str:
        return "day" if self.days <= _MAX_DAYS_BY_DAY else "week"

    @cached_property
    def starts(self) -> list[datetime]:
        """Weeks are counted back from today, so only the oldest can be short."""
        size = 1 if self.step == "day" else 7
        ages = [*range(size - 1, self.days - 1, size), self.days - 1]
        return [start_of(self.last_day - timedelta(days=age), self.time_zone) for age in reversed(ages)]

    @property
    def start(self) -> datetime:
        return self.starts[0]

    def history_url(self, step: int | None = None, **filters: str) -> str:
        """Lists the actions that were proposed in one step, or in the whole period."""
        span = {"since": self.starts[step or 0].date()}
        if step is not None and step + 1 < len(self.starts):
            span["until"] = self.starts[step + 1].date() - timedelta(days=1)
        return f"{reverse('history')}?{urlencode(filters | span)}"


def period_of(request: HttpRequest) -> Period:
    days, *others = request.GET.getlist("days") or [str(_DEFAULT_DAYS)]
    if others or not (days.isdecimal() and len(days) < 4 and 1 <= int(days) <= _MAX_DAYS):
        raise Malformed(f"The period must be one whole number of days, from 1 to {_MAX_DAYS}.")
    time_zone = time_zone_of(request)
    return Period(int(days), timezone.localdate(clock.now(), time_zone), time_zone)
