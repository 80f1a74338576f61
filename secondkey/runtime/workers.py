"""A Celery worker with its standing jobs: as a process of its own, or as threads of an embedded server."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from celery.worker import WorkController, state
from django.conf import settings
from kombu import Queue

from approvals.worker.poller import Sweeper
from approvals.worker.stand_in import StandIn
from connectors import concurrency
from core.periodic import PeriodicTask
from monitoring import counting, verifying
from monitoring.heartbeat import Heartbeat
from monitoring.watching import Watcher
from notifications.notifier import Notifier
from secondkey.base.addresses import base_url
from secondkey.celery import app
from secondkey.runtime import consumer, optional_tasks

DEFAULT_CONCURRENCY = 8


def _options(threads: int) -> dict[str, Any]:
    # Threads share one connection pool, where forked children would each open their own.
    return {
        "hostname": f"secondkey@{socket.gethostname()}",
        "pool": "threads",
        "concurrency": threads,
        "without_gossip": True,
        "without_heartbeat": True,
        "without_mingle": True,
    }


class _Jobs:
    """Each has a thread of its own, so that none waits on another."""

    def __init__(self, controller: Any, probes: Queue) -> None:
        self._controller = controller
        prober = consumer.Prober(controller, probes)
        self.pulse = Heartbeat(controller.concurrency, prober)
        self._feeders = [Sweeper(), StandIn(self._submit, controller.concurrency, prober.is_stalled), prober]
        self._others = [
            Notifier(base_url),
            PeriodicTask("watcher", Watcher().step, interval=1),
            PeriodicTask("verifier", verifying.step, interval=verifying.INTERVAL),
            PeriodicTask("counter", counting.step, interval=counting.INTERVAL, at_once=True),
            *optional_tasks.standing_jobs(),
            self.pulse,
        ]

    def _submit(self, job: Callable[[], None]) -> None:
        if not consumer.is_leaving():
            with suppress(RuntimeError):  # The pool has just been shut down.
                self._controller.pool.executor.submit(job)

    def start(self) -> None:
        for job in self._feeders + self._others:
            job.start()

    def stop_feeding(self) -> None:
        """Stop those that give the pool work."""
        for job in self._feeders:
            job.stop()

    def stop(self) -> None:
        for job in self._feeders + self._others:
            job.stop()


def run_worker(threads: int) -> None:
    """Until SIGTERM or SIGINT, after which calls in flight finish."""
    concurrency.share_threads(threads)
    probes = consumer.own_queue()
    worker: Any = app.Worker(quiet=True, redirect_stdouts=False, **_options(threads))
    jobs = _Jobs(worker, probes)
    jobs.start()
    try:
        worker.start()
    finally:
        jobs.stop()


class EmbeddedWorker:
    def __init__(self) -> None:
        probes = consumer.own_queue()
        self._controller: Any = WorkController(app=app, **_options(DEFAULT_CONCURRENCY))
        self._jobs = _Jobs(self._controller, probes)

    def start(self) -> None:
        concurrency.share_threads(DEFAULT_CONCURRENCY)
        threading.Thread(target=self._controller.start, name="worker", daemon=True).start()
        self._jobs.start()
        self._jobs.pulse.has_beaten.wait(settings.LOCK_TIMEOUT)  # So that no first request finds no worker.

    def stop(self) -> None:
        """Lets calls in flight finish. What has not started is still in the database at the next start."""
        self._jobs.stop_feeding()
        state.should_stop = 0  # type: ignore[assignment]
        self._controller.pool.stop()
        self._jobs.stop()
