"""Deadlines, claims and codes are written by one host's clock and read by another's."""

import time
from collections.abc import Callable

from approvals.states import CLAIM_GRACE
from secondkey.doctor.findings import Finding, failure, ok, warning

_NOTICEABLE = 1
# Two hosts that are this far out, in opposite ways, take each other's live calls for dead.
_HARMFUL = CLAIM_GRACE.total_seconds() / 2
_MEND = "Run NTP on both hosts, as with: timedatectl set-ntp true"


def compare(service: str, read: Callable[[], float]) -> Finding:
    """The time that the reading takes counts in the clocks' favour."""
    before, theirs, after = time.time(), read(), time.time()
    ahead = before - theirs if theirs < before else min(after - theirs, 0)
    # Redis holds only hints, so its clock decides nothing.
    return judge(f"clocks.{service.lower()}", "This host's clock", ahead, service, matters=service != "Redis")


def judge(check: str, whose: str, ahead: float, service: str, *, matters: bool = True) -> Finding:
    if abs(ahead) < _NOTICEABLE:
        return ok(check, f"{whose} is within a second of {service}'s.")
    message = f"{whose} is {abs(ahead):,.1f} s {'ahead of' if ahead > 0 else 'behind'} {service}'s."
    return (failure if matters and abs(ahead) >= _HARMFUL else warning)(check, message, _MEND)
