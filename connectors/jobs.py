"""Connector jobs: connection tests and tool listings. Any process may request one, and a worker runs it."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Q

from audit.chains import record_administration
from connectors import calls, concurrency, vault
from connectors.kinds.base import Ending, Outcome, Probe
from connectors.models import Connector, Errand, JobKind, Part
from core import clock
from core.locks import lock, write_transaction
from core.tls import ClientCertificate

PICK_UP_WITHIN = timedelta(seconds=15)
_GRACE = timedelta(seconds=10)
_KEPT_FOR = timedelta(days=1)
_NO_CANDIDATES = {"candidate": None, "candidate_certificate": None}
_CALLS = {JobKind.TEST: calls.test, JobKind.DISCOVER: calls.discover}


def submit(
    *,
    connector: Connector,
    task: JobKind,
    actor: str,
    secret: str | None = None,
    certificate: ClientCertificate | None = None,
) -> Errand:
    """Create a job. It tries a `secret` or a `certificate` instead of the stored one, and then discards it."""
    spec, now = vault.spec_of(connector), clock.now()
    candidates = vault.seal(spec, secret, certificate)
    with write_transaction():
        connector.errands.filter(task=task, asked_at__lt=now - _KEPT_FOR).delete()
        record_administration("connector.probed", actor=actor, connector=connector.name, task=str(task))
        return connector.errands.create(
            task=task,
            binding=vault.binding_of(spec),
            candidate=candidates.get(Part.SECRET),
            candidate_certificate=candidates.get(Part.CERTIFICATE),
            asked_at=now,
            gives_up_at=now + PICK_UP_WITHIN,
        )


def submit_once(*, connector: Connector, task: JobKind, actor: str) -> tuple[Errand, bool]:
    """Reuse an identical job that no worker has claimed, or create one. Also returns whether it is new."""
    binding = vault.binding_of(vault.spec_of(connector))
    with write_transaction():
        lock(administration=True)
        unclaimed = connector.errands.filter(task=task, binding=binding, started_at=None, **_NO_CANDIDATES)
        if job := unclaimed.filter(gives_up_at__gt=clock.now()).last():
            return job, False
        return submit(connector=connector, task=task, actor=actor), True


def refresh(job: Errand) -> Errand:
    """Read the job again. One that is past its deadline is returned as failed."""
    job = Errand.objects.select_related("connector").get(pk=job.pk)
    if job.ended_at is None and job.gives_up_at <= clock.now():
        job.ended_at = job.gives_up_at
        job.error = "The worker stopped during the call." if job.started_at else "No worker took it. Is one running?"
    return job


def wait_for(job: Errand) -> Errand:
    while (job := refresh(job)).ended_at is None:
        time.sleep(0.1)
    return job


def claimable_ids() -> list[int]:
    """The ids of the jobs that a worker may claim. Also discards the candidate credentials of expired jobs."""
    if concurrency.stopping.is_set():
        return []
    now = clock.now()
    jobs = list(Errand.objects.filter(Q(gives_up_at__gt=now, started_at=None) | ~Q(**_NO_CANDIDATES)))
    if expired := [job.pk for job in jobs if job.gives_up_at <= now]:
        with write_transaction():
            Errand.objects.filter(pk__in=expired).update(**_NO_CANDIDATES)
    return [job.pk for job in jobs if job.gives_up_at > now and not job.started_at]


def run(job_id: int) -> None:
    """Claim the job and make its call, unless another worker claimed it first. Needs the vault key."""
    now = clock.now()
    unclaimed = Errand.objects.filter(pk=job_id, started_at=None, gives_up_at__gt=now)
    with write_transaction():
        if (job := unclaimed.select_related("connector").first()) is None:
            return
        spec = vault.spec_of(job.connector)
        if not unclaimed.update(started_at=now, gives_up_at=now + spec.timeout + _GRACE, **_NO_CANDIDATES):
            return
    if job.binding != vault.binding_of(spec):
        outcome = Outcome(Ending.REFUSED, error="The connector's destination changed meanwhile. Ask again.")
    else:
        candidates = {Part.SECRET.value: job.candidate, Part.CERTIFICATE.value: job.candidate_certificate}
        sealed = vault.sealed_credential(spec) | {part: bytes(it) for part, it in candidates.items() if it}
        probe = Probe(time.monotonic() + spec.timeout.total_seconds(), settings.PROGRAMS)
        if not connection.in_atomic_block:
            connection.close()  # Tests of a destination that hangs must not empty the worker's pool.
        outcome = _CALLS[JobKind(job.task)](spec, sealed, probe)
    succeeded = outcome.ending is Ending.SUCCEEDED
    with write_transaction():
        Errand.objects.filter(pk=job_id).update(
            ended_at=clock.now(), succeeded=succeeded, result=outcome.result, error=outcome.error
        )
    if succeeded:
        concurrency.try_again_now(spec)
