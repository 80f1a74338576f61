"""How often a way in may be tried. A refusal says when the next try is allowed."""

import hashlib
import ipaddress
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import wraps
from typing import Any

from allauth.account.adapter import get_adapter
from django.contrib.auth.models import User
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, ngettext

from core import clock
from core.locks import lock, write_transaction


class LockedOut(ValidationError):
    """Raised while a form is cleaned, it becomes one of the form's errors."""

    def __init__(self, advice: str) -> None:
        super().__init__(f"{gettext('Too many failed attempts.')} {advice}")
        self.advice = advice

    def page(self, request: HttpRequest) -> HttpResponse:
        return render(request, "429.html", {"advice": self.advice}, status=429)


@dataclass(frozen=True)
class Counter:
    name: str
    of: str
    most: int
    seconds: int
    in_a_row: bool = False
    """Whether a success also takes back the failures before it."""

    @property
    def key(self) -> str:
        return f"sign-in:{self.name}:{hashlib.sha256(self.of.encode(errors='replace')).hexdigest()}"

    def recent(self, now: float) -> list[float]:
        return [at for at in cache.get(self.key, []) if at > now - self.seconds]


def wrong_passwords(name: str) -> Counter:
    return Counter("passwords", name.upper().casefold(), 5, 5 * 60)  # PostgreSQL compares names in upper case.


def wrong_factors(user: User) -> Counter:
    return Counter("factors", str(user.pk), 5, 5 * 60, in_a_row=True)


def wrong_codes(user: User) -> Counter:
    """Six digits would fall to months of slow guessing."""
    return Counter("codes", str(user.pk), 30, 24 * 3600, in_a_row=True)


def provider_requests(request: HttpRequest) -> Counter:
    return Counter("provider", _address(request), 60, 60)


def count(*counters: Counter) -> float:
    """Add one to each, unless any is full. Returns the time that was stored."""
    _refuse_if_full(counters)  # So that a flood of refused tries takes no lock.
    with write_transaction():
        lock(limits=[counter.key for counter in counters])
        _refuse_if_full(counters)
        now = clock.now().timestamp()
        for counter in counters:
            cache.set(counter.key, [*counter.recent(now), now], counter.seconds)
    return now


@contextmanager
def guess(request: HttpRequest, *own: Counter) -> Iterator[None]:
    """A wrong guess raises within the block. It is counted beforehand, or many at once would all pass the limit."""
    counters = [*own, Counter("failures", _address(request), 10, 60)]
    at = count(*counters)
    yield
    with write_transaction():
        lock(limits=[counter.key for counter in counters])
        for counter in counters:
            kept = [] if counter.in_a_row else counter.recent(at)
            if at in kept:
                kept.remove(at)
            cache.set(counter.key, kept, counter.seconds)


def checks_passwords(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Checking a password is slow, even a right one."""

    @wraps(view)
    def limited(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            if request.method == "POST":
                count(Counter("password-checks", _address(request), 30, 60))
        except LockedOut as refusal:
            return refusal.page(request)
        return view(request, **arguments)

    return limited


def lift(user: User) -> None:
    counters = (wrong_passwords(user.username), wrong_factors(user), wrong_codes(user))
    cache.delete_many([counter.key for counter in counters])


def _refuse_if_full(counters: tuple[Counter, ...]) -> None:
    now = clock.now().timestamp()
    ends = [min(times) + it.seconds for it in counters if len(times := it.recent(now)) >= it.most]
    if not ends:
        return
    minutes = math.ceil((max(ends) - now) / 60)
    if minutes > 90:
        moment = datetime.fromtimestamp(math.ceil(max(ends) / 60) * 60, UTC)
        advice = gettext("Try again at %(time)s UTC.") % {"time": f"{moment:%Y-%m-%d %H:%M}"}
    else:
        advice = ngettext("Try again in %(count)d minute.", "Try again in %(count)d minutes.", minutes)
        advice %= {"count": minutes}
    raise LockedOut(advice)


def _address(request: HttpRequest) -> str:
    """One subscriber has a whole /64 of IPv6."""
    text: str = get_adapter(request).get_client_ip(request)
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
