"""The reviewer's time zone, which the console's script keeps in a cookie."""

from datetime import date, datetime, time
from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

_known_names = cache(available_timezones)


def time_zone_of(request: HttpRequest) -> ZoneInfo:
    name = unquote(request.COOKIES.get("secondkey_zone", ""))
    return ZoneInfo(name if name in _known_names() else "UTC")


def start_of(day: date, time_zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.min, time_zone)
