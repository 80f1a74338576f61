"""Which calls may start now: the cap on calls at once, each worker's fair share, and the breaker."""

import threading
import time
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import F
from django.db.models.functions import Least

from connectors import statements
from connectors.kinds.base import ConnectorSpec, Ending, Outcome
from connectors.models import Breaker, Slot
from connectors.vault import binding_of
from core import changes, clock
from core.locks import lock, write_transaction

_STUCK_AFTER = 0.5


class _Threads:
    """What this process's threads are calling. No connector may have them all while others could need one."""

    def __init__(self) -> None:
        self.share: int | None = None
        self._calling: dict[int, tuple[Collection[str], Collection[str]]] = {}
        """For each thread, the connectors that it needs, and those that it may be waiting on now."""
        self._moved_at: dict[str, float] = {}
        self._lock = threading.Condition()

    def free_for(self, name: str) -> int | None:
        if self.share is None:
            return None
        me = threading.get_ident()
        others = [it for thread, it in list(self._calling.items()) if thread != me]
        # Threads that need it, but wait on a slow one, must not shut it out.
        at_least = int(not any(name in current for _, current in others))
        return max(self.share - sum(name in needed for needed, _ in others), at_least)

    def take(self, names: Collection[str]) -> str | None:
        """The name of a connector that already has its share, if there is one."""
        with self._lock:
            full = next((name for name in names if self.share and (self.free_for(name) or 0) <= 0), None)
            if full is None:
                self._calling[threading.get_ident()] = (names, names)
                self._moved_at |= dict.fromkeys(names, time.monotonic())
            return full

    def await_place(self, name: str) -> None:
        """While a connector's calls keep ending, to wait for a place is far cheaper than to hold the action."""
        with self._lock:
            while self.take([name]) and (left := self._moved_at.get(name, 0) + _STUCK_AFTER - time.monotonic()) > 0:
                self._lock.wait(left)

    def turn_to(self, name: str) -> None:
        if taken := self._calling.get(threading.get_ident()):
            self._calling[threading.get_ident()] = (taken[0], [name])

    def give_back(self) -> None:
        with self._lock:
            if self._calling.pop(threading.get_ident(), None):
                self._lock.notify_all()


threads = _Threads()
stopping = threading.Event()
"""Set when this process is told to stop. What it has not started is then held, for any other worker to send again."""


def share_threads(count: int) -> None:
    """Keep a quarter of a worker's threads from any one connector."""
    threads.share = count - max(1, count // 4) if count > 1 else None


@dataclass(frozen=True)
class Blocked:
    connector: str
    is_failing: bool = False
    """The breaker is open. Otherwise the connector is only busy."""


def open_breakers(specs: Iterable[ConnectorSpec]) -> dict[str, Breaker]:
    by_name = {spec.name: spec for spec in specs if spec.break_after}
    return {
        row.connector: row
        for row in statements.breakers(by_name)
        if row.failures >= by_name[row.connector].break_after and row.binding == binding_of(by_name[row.connector])
    }


def _free_slots(spec: ConnectorSpec, now: datetime) -> int | None:
    if spec.max_concurrent is None:
        return None
    return spec.max_concurrent - Slot.objects.filter(connector=spec.name, until__gt=now).count()


def acquire_slots(
    specs: Mapping[str, ConnectorSpec], token: UUID, *, now: datetime, until: datetime, has_rivals: bool
) -> Blocked | None:
    """Take a place at all of these connectors or at none, in the transaction that claims the work."""
    if stopping.is_set():
        return Blocked(next(iter(specs)))
    capped = [spec for spec in specs.values() if spec.max_concurrent]
    broken = open_breakers(specs.values())
    if not any(row.retry_at > now for row in broken.values()) and (capped or broken):
        lock(connectors=specs)
        broken = open_breakers(specs.values())
    if failing := [name for name, row in broken.items() if row.retry_at > now]:
        return Blocked(failing[0], is_failing=True)
    if full := [spec.name for spec in capped if (_free_slots(spec, now) or 0) <= 0]:
        return Blocked(full[0])
    if has_rivals and (busy := threads.take(set(specs))):
        return Blocked(busy)
    if capped:
        Slot.objects.bulk_create(Slot(connector=spec.name, token=token, until=until) for spec in capped)
    if broken:  # This call is the trial, and the rest wait for its outcome.
        Breaker.objects.filter(connector__in=broken).update(retry_at=until)
    return None


def release_slots(
    specs: Mapping[str, ConnectorSpec], token: UUID, outcomes: Mapping[str, Outcome], *, of_facts: bool = False
) -> None:
    """Give the places back, and tell each breaker how its connector fared. Call it in no other transaction."""
    threads.give_back()
    has_failed = any(map(_is_failure, outcomes.values()))
    is_capped = any(spec.max_concurrent for spec in specs.values())
    if not (has_failed or is_capped or statements.breakers(specs)):
        return
    with write_transaction():
        lock(connectors=specs)
        now, was_open = clock.now(), open_breakers(specs.values())
        Slot.objects.filter(connector__in=specs, token=token).delete()
        Slot.objects.filter(connector__in=specs, until__lte=now).delete()
        for name, outcome in outcomes.items():
            _count(specs[name], outcome, now, of_facts)
        for name in was_open.keys() - outcomes.keys():  # Its trial was never made, so another call may make it.
            Breaker.objects.filter(connector=name).update(retry_at=now)
        if was_open.keys() != open_breakers(specs.values()).keys():
            changes.announce()


def _is_failure(outcome: Outcome) -> bool:
    """Any other outcome, a refusal or "not yet" too, shows that the receiver answers."""
    return outcome.ending in (Ending.NOT_SENT, Ending.UNCERTAIN) or outcome.is_misconfigured


def _count(spec: ConnectorSpec, outcome: Outcome, now: datetime, of_facts: bool) -> None:
    rows, binding = Breaker.objects.filter(connector=spec.name), binding_of(spec)
    latest = {"error": outcome.error, "retry_at": now + spec.break_for}
    run = rows.filter(binding=binding)
    if not _is_failure(outcome):
        # A good fact lets calls through again, and the next that fails opens the breaker.
        left = Least(F("failures") - F("failed_facts"), max(spec.break_after - 1, 0))
        if not (of_facts and run.filter(failures__gt=F("failed_facts")).update(failures=left, failed_facts=0)):
            rows.delete()
    elif not run.update(failures=F("failures") + 1, failed_facts=F("failed_facts") + int(of_facts), **latest):
        rows.delete()
        Breaker.objects.create(
            connector=spec.name, binding=binding, failures=1, failed_facts=int(of_facts), since=now, **latest
        )


def free_slots(spec: ConnectorSpec, now: datetime) -> int | None:
    """How many calls could start, or None for any number. Only a hint: `enter` decides."""
    if stopping.is_set():
        return 0
    bounds = [_free_slots(spec, now), threads.free_for(spec.name)]
    bounds += [int(row.retry_at <= now) for row in open_breakers([spec]).values()]
    return min((max(bound, 0) for bound in bounds if bound is not None), default=None)


def why_blocked(spec: ConnectorSpec, now: datetime) -> Blocked | None:
    return Blocked(spec.name, is_failing=bool(open_breakers([spec]))) if free_slots(spec, now) == 0 else None


def try_again_now(spec: ConnectorSpec) -> None:
    """End an open breaker's pause. Only a real call closes it."""
    with write_transaction():
        lock(connectors=[spec.name])
        now = clock.now()
        Breaker.objects.filter(connector=spec.name, retry_at__gt=now).update(retry_at=now)
