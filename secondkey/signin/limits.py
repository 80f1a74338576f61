"""Rate limits on signing in. A refusal says when the next try is allowed."""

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
class AttemptLimit:
    name: str
    identifier: str
    maximum: int
    seconds: int
    resets_on_success: bool = False
    """Whether a success also clears the failures before it."""

    @property
    def key(self) -> str:
        return f"sign-in:{self.name}:{hashlib.sha256(self.identifier.encode(errors='replace')).hexdigest()}"

    def recent(self, now: float) -> list[float]:
        return [at for at in cache.get(self.key, []) if at > now - self.seconds]


def wrong_passwords(name: str) -> AttemptLimit:
    return AttemptLimit("passwords", name.upper().casefold(), 5, 5 * 60)  # PostgreSQL compares names in upper case.


def wrong_factors(user: User) -> AttemptLimit:
    return AttemptLimit("factors", str(user.pk), 5, 5 * 60, resets_on_success=True)


def wrong_codes(user: User) -> AttemptLimit:
    """A daily limit, because months of slow guessing would find a six-digit code."""
    return AttemptLimit("codes", str(user.pk), 30, 24 * 3600, resets_on_success=True)


def provider_requests(request: HttpRequest) -> AttemptLimit:
    return AttemptLimit("provider", _address(request), 60, 60)


def count_attempt(*limits: AttemptLimit) -> float:
    """Add one to each, unless any is full. Returns the time that was stored."""
    _refuse_if_full(limits)  # So that a flood of refused tries takes no lock.
    with write_transaction():
        lock(limits=[limit.key for limit in limits])
        _refuse_if_full(limits)
        now = clock.now().timestamp()
        for limit in limits:
            cache.set(limit.key, [*limit.recent(now), now], limit.seconds)
    return now


@contextmanager
def attempt(request: HttpRequest, *specific: AttemptLimit) -> Iterator[None]:
    """The block raises if the attempt fails. It is counted first, or concurrent attempts would all pass the limit."""
    limits = [*specific, AttemptLimit("failures", _address(request), 10, 60)]
    at = count_attempt(*limits)
    yield
    with write_transaction():
        lock(limits=[limit.key for limit in limits])
        for limit in limits:
            kept = [] if limit.resets_on_success else limit.recent(at)
            if at in kept:
                kept.remove(at)
            cache.set(limit.key, kept, limit.seconds)


def limit_password_checks(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Limit POSTs by client address, because checking a password is slow, even a right one."""

    @wraps(view)
    def limited(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            if request.method == "POST":
                count_attempt(AttemptLimit("password-checks", _address(request), 30, 60))
        except LockedOut as refusal:
            return refusal.page(request)
        return view(request, **arguments)

    return limited


def clear(user: User) -> None:
    limits = (wrong_passwords(user.username), wrong_factors(user), wrong_codes(user))
    cache.delete_many([limit.key for limit in limits])


def _refuse_if_full(limits: tuple[AttemptLimit, ...]) -> None:
    now = clock.now().timestamp()
    ends = [min(times) + it.seconds for it in limits if len(times := it.recent(now)) >= it.maximum]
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
    """An IPv6 address counts as its /64, because one customer of a network has all of that."""
    text: str = get_adapter(request).get_client_ip(request)
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
