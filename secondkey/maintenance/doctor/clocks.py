"""Actions are timed by the database alone. A host's clock still matters in signing in, and to other systems."""

import time
from collections.abc import Callable

from secondkey.maintenance.doctor.findings import CheckResult, ok, warning

_TOLERANCE_SECONDS = 1
_CONSEQUENCES = {
    "PostgreSQL": "Actions are not affected, but sign-in codes and limits, signatures and certificates are.",
    "Redis": "Redis's clock decides nothing, but this host's may be the wrong one.",
}
_FIX = "Run NTP on both hosts, as with: timedatectl set-ntp true"


def compare(service: str, read: Callable[[], float]) -> CheckResult:
    """The time that the reading takes is not counted as a difference between the clocks."""
    before, theirs, after = time.time(), read(), time.time()
    ahead = before - theirs if theirs < before else min(after - theirs, 0)
    return offset_finding(f"clocks.{service.lower()}", "This host's clock", ahead, service)


def offset_finding(check: str, whose: str, ahead: float, service: str) -> CheckResult:
    if abs(ahead) < _TOLERANCE_SECONDS:
        return ok(check, f"{whose} is within a second of {service}'s.")
    message = f"{whose} is {abs(ahead):,.1f} s {'ahead of' if ahead > 0 else 'behind'} {service}'s."
    return warning(check, f"{message} {_CONSEQUENCES[service]}", _FIX)
