"""Connection tests and listings of tools: asked for anywhere, and run by a worker."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Q

from audit.chains import record_administration
from connectors import calls, concurrency, vault
from connectors.kinds.base import Ending, Outcome, Probe
from connectors.models import Connector, Errand, Task
from core import clock
from core.locks import lock, write_transaction

PICK_UP_WITHIN = timedelta(seconds=15)
_GRACE = timedelta(seconds=10)
_KEPT_FOR = timedelta(days=1)
_CALLS = {Task.TEST: calls.test, Task.DISCOVER: calls.discover}


def ask(*, connector: Connector, task: Task, actor: str, secret: str | None = None) -> Errand:
    """With `secret`, that is tried in place of the credential that is set, and is not kept."""
    spec, now = vault.spec_of(connector), clock.now()
    candidate = None if secret is None else vault.seal(spec, secret)
    with write_transaction():
        connector.errands.filter(task=task, asked_at__lt=now - _KEPT_FOR).delete()
        record_administration("connector.probed", actor=actor, connector=connector.name, task=str(task))
        return connector.errands.create(
            task=task,
            binding=vault.binding_of(spec),
            candidate=candidate,
            asked_at=now,
            gives_up_at=now + PICK_UP_WITHIN,
        )


def ask_once(*, connector: Connector, task: Task, actor: str) -> tuple[Errand, bool]:
    """The same errand if one still waits for a worker, and whether it is new."""
    binding = vault.binding_of(vault.spec_of(connector))
    with write_transaction():
        lock(administration=True)
        waiting = connector.errands.filter(task=task, binding=binding, candidate=None, started_at=None)
        if errand := waiting.filter(gives_up_at__gt=clock.now()).last():
            return errand, False
        return ask(connector=connector, task=task, actor=actor), True


def current(errand: Errand) -> Errand:
    """As it is now. One whose worker never came, or never came back, has ended."""
    errand = Errand.objects.select_related("connector").get(pk=errand.pk)
    if errand.ended_at is None and errand.gives_up_at <= clock.now():
        errand.ended_at = errand.gives_up_at
        errand.error = (
            "The worker stopped during the call." if errand.started_at else "No worker took it. Is one running?"
        )
    return errand


def wait_for(errand: Errand) -> Errand:
    while (errand := current(errand)).ended_at is None:
        time.sleep(0.1)
    return errand


def waiting() -> list[int]:
    if concurrency.stopping.is_set():
        return []
    now = clock.now()
    unended = list(Errand.objects.filter(Q(gives_up_at__gt=now, started_at=None) | Q(candidate__isnull=False)))
    if lapsed := [errand.pk for errand in unended if errand.gives_up_at <= now]:
        with write_transaction():
            Errand.objects.filter(pk__in=lapsed).update(candidate=None)
    return [errand.pk for errand in unended if errand.gives_up_at > now and not errand.started_at]


def run(errand_id: int) -> None:
    """For a process that holds the vault key. Of several that try, one makes the call."""
    now = clock.now()
    unclaimed = Errand.objects.filter(pk=errand_id, started_at=None, gives_up_at__gt=now)
    with write_transaction():
        if (errand := unclaimed.select_related("connector").first()) is None:
            return
        spec = vault.spec_of(errand.connector)
        if not unclaimed.update(started_at=now, gives_up_at=now + spec.timeout + _GRACE, candidate=None):
            return
    if errand.binding != vault.binding_of(spec):
        outcome = Outcome(Ending.REFUSED, error="The connector's destination changed meanwhile. Ask again.")
    else:
        sealed = bytes(errand.candidate) if errand.candidate else vault.sealed_credential(spec)
        probe = Probe(time.monotonic() + spec.timeout.total_seconds(), settings.PROGRAMS)
        if not connection.in_atomic_block:
            connection.close()  # Tests of a destination that hangs must not empty the worker's pool.
        outcome = _CALLS[Task(errand.task)](spec, sealed, probe)
    succeeded = outcome.ending is Ending.SUCCEEDED
    with write_transaction():
        ending = {"succeeded": succeeded, "result": outcome.result, "error": outcome.error}
        Errand.objects.filter(pk=errand_id).update(ended_at=clock.now(), **ending)
    if succeeded:
        concurrency.try_again_now(spec)
