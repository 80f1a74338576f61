"""How much one agent may have stored: proposals a minute, and bytes sent and fetched an hour.

Each function takes what the agent has used, and returns the new usage or raises. The count is exact where the caller
reads and stores the usage under the agent's lock.
"""

import math
from datetime import datetime

from django.conf import settings

from agents.models import Usage
from core import disk
from core.errors import Refusal

FETCHED_PER_BYTE_SENT = 10
"""Results and facts have a budget of their own, this many times `BYTE_LIMIT`."""
UNCOUNTED_RESULT_BYTES = 1000
"""At the default rate limit, results of this size stay within the budget, so storing one need not update the agent."""

_MINUTE, _HOUR = 60, 3600


class RateLimited(Refusal):
    code = "rate-limited"


class DiskNearlyFull(Refusal):
    code = "unavailable"

    def __init__(self) -> None:
        message = (
            "Secondkey's disk is nearly full, so it stores nothing new for agents. Try again once an admin frees space."
        )
        super().__init__(message, retry_after=_MINUTE)


def after_proposal(usage: Usage, size: int, now: datetime) -> Usage:
    _check_fetched(usage, now)
    return after_sending(after_request(usage, now), size, now)


def after_request(usage: Usage, now: datetime) -> Usage:
    if not settings.RATE_LIMIT:
        return usage
    if abs(now.timestamp() - usage.rate_started) >= _MINUTE:
        usage = usage._replace(rate_started=now.timestamp(), rate_used=0)
    if usage.rate_used >= settings.RATE_LIMIT:
        wait = _seconds_left(usage.rate_started, _MINUTE, now)
        raise RateLimited(f"Too many proposals this minute. Try again in {wait} s.", retry_after=wait)
    return usage._replace(rate_used=usage.rate_used + 1)


def after_sending(usage: Usage, size: int, now: datetime) -> Usage:
    _check_disk()
    if not (limit := settings.BYTE_LIMIT):
        return usage
    usage = _this_hour(usage, now)
    if usage.bytes_sent + size > limit:
        wait = _seconds_left(usage.bytes_started, _HOUR, now)
        advice = f"Try again in {wait} s." if size <= limit else "Sending it again will not help."
        raise RateLimited(
            f"An agent may send {limit:,} bytes an hour (SECONDKEY_BYTE_LIMIT). "
            f"This has {size:,}, and {max(0, limit - usage.bytes_sent):,} are left. {advice}",
            retry_after=wait,
        )
    return usage._replace(bytes_sent=usage.bytes_sent + size)


def after_fetching(usage: Usage, size: int, now: datetime) -> Usage:
    """This never raises: what a call has brought back is always stored."""
    if not settings.BYTE_LIMIT or size <= UNCOUNTED_RESULT_BYTES:
        return usage
    usage = _this_hour(usage, now)
    return usage._replace(bytes_fetched=usage.bytes_fetched + size)


def check_room_for_results(usage: Usage, now: datetime) -> None:
    _check_disk()
    _check_fetched(usage, now)


def _check_fetched(usage: Usage, now: datetime) -> None:
    limit = settings.BYTE_LIMIT * FETCHED_PER_BYTE_SENT
    if limit and _this_hour(usage, now).bytes_fetched >= limit:
        wait = _seconds_left(usage.bytes_started, _HOUR, now)
        raise RateLimited(
            f"An agent's calls may bring back {limit:,} bytes an hour "
            f"({FETCHED_PER_BYTE_SENT} times SECONDKEY_BYTE_LIMIT), and yours have. Try again in {wait} s.",
            retry_after=wait,
        )


def _check_disk() -> None:
    if disk.is_nearly_full():
        raise DiskNearlyFull


def _this_hour(usage: Usage, now: datetime) -> Usage:
    if abs(now.timestamp() - usage.bytes_started) < _HOUR:
        return usage
    return usage._replace(bytes_started=now.timestamp(), bytes_sent=0, bytes_fetched=0)


def _seconds_left(started: float, period: int, now: datetime) -> int:
    return min(period, math.ceil(started + period - now.timestamp()))
