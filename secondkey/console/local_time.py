"""The reviewer's time zone, which the console's script keeps in a cookie, and their languages."""

from functools import cache
from typing import NamedTuple
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

_MAX_LANGUAGES = 5
_known_names = cache(available_timezones)


def time_zone_of(request: HttpRequest) -> ZoneInfo:
    name = unquote(request.COOKIES.get("secondkey_zone", ""))
    return ZoneInfo(name if name in _known_names() else "UTC")


class Locale(NamedTuple):
    time_zone: ZoneInfo = ZoneInfo("UTC")
    languages: tuple[str, ...] = ()
    """In lower case, the preferred one first."""


def locale_of(request: HttpRequest) -> Locale:
    listed = request.headers.get("Accept-Language", "")[:200].split(",")[:_MAX_LANGUAGES]
    return Locale(time_zone_of(request), tuple(part.partition(";")[0].strip().lower() for part in listed))
