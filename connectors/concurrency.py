"""Which calls may start now: a connector's concurrency limit, its fair share of threads, and its circuit breaker."""

import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import F
from django.db.models.functions import Least

from connectors import statements
from connectors.fair_share import fair_share
from connectors.kinds.base import ConnectorSpec, Ending, Outcome
from connectors.models import Breaker, Slot
from connectors.vault import binding_of
from core import changes, clock
from core.locks import lock, write_transaction

stopping = threading.Event()
"""Set when this process is told to stop. It then starts no call, and other workers take what is left."""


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
    specs: Mapping[str, ConnectorSpec], token: UUID, *, now: datetime, until: datetime, must_share: bool
) -> Blocked | None:
    """Take a slot at all of these connectors or at none, in the transaction that claims the work."""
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
    if must_share and (busy := fair_share.acquire(set(specs))):
        return Blocked(busy)
    if capped:
        Slot.objects.bulk_create(Slot(connector=spec.name, token=token, until=until) for spec in capped)
    if broken:  # This call is the trial, and the rest wait for its outcome.
        Breaker.objects.filter(connector__in=broken).update(retry_at=until)
    return None


def release_slots(
    specs: Mapping[str, ConnectorSpec], token: UUID, outcomes: Mapping[str, Outcome], *, of_facts: bool = False
) -> None:
    """Free the slots, and count each outcome in its connector's breaker. Call it outside any transaction."""
    fair_share.release()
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
    streak = rows.filter(binding=binding)
    if not _is_failure(outcome):
        # A good fact lets calls through again, and the next that fails opens the breaker.
        left = Least(F("failures") - F("failed_facts"), max(spec.break_after - 1, 0))
        if not (of_facts and streak.filter(failures__gt=F("failed_facts")).update(failures=left, failed_facts=0)):
            rows.delete()
    elif not streak.update(failures=F("failures") + 1, failed_facts=F("failed_facts") + int(of_facts), **latest):
        rows.delete()
        Breaker.objects.create(
            connector=spec.name, binding=binding, failures=1, failed_facts=int(of_facts), since=now, **latest
        )


def free_slots(spec: ConnectorSpec, now: datetime) -> int | None:
    """How many calls could start, or None for any number. Only a hint: `acquire_slots` decides."""
    if stopping.is_set():
        return 0
    bounds = [_free_slots(spec, now), fair_share.free_for(spec.name)]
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
