"""A Celery worker with its standing jobs: as a process of its own, or as threads of an embedded server."""

import socket
import threading
from typing import Any

from celery.worker import WorkController, state

from approvals.sweep import Sweeper
from connectors import traffic
from core.standing import Standing
from monitoring import verifying
from monitoring.watching import Watcher
from notifications.notifier import Notifier
from secondkey import evidence
from secondkey.addresses import base_url
from secondkey.celery import app

DEFAULT_CONCURRENCY = 8


def _options(concurrency: int) -> dict[str, Any]:
    # Threads share one connection pool, where forked children would each open their own.
    return {
        "hostname": f"secondkey@{socket.gethostname()}",
        "pool": "threads",
        "concurrency": concurrency,
        "without_gossip": True,
        "without_heartbeat": True,
        "without_mingle": True,
    }


def _standing_jobs() -> list[Standing]:
    """The sweep first. Each has a thread of its own, so that none waits on another."""
    return [
        Sweeper(),
        Notifier(base_url),
        Standing("watcher", Watcher().step, interval=1),
        Standing("verifier", verifying.step, interval=verifying.INTERVAL),
        *evidence.standing_jobs(),
    ]


def run_worker(concurrency: int) -> None:
    """Until SIGTERM or SIGINT, after which calls in flight finish."""
    traffic.share_threads(concurrency)
    jobs = _standing_jobs()
    for job in jobs:
        job.start()
    try:
        worker: Any = app.Worker(quiet=True, redirect_stdouts=False, **_options(concurrency))
        worker.start()
    finally:
        for job in jobs:
            job.stop()


class EmbeddedWorker:
    def __init__(self) -> None:
        self._controller: Any = WorkController(app=app, **_options(DEFAULT_CONCURRENCY))
        self._jobs = _standing_jobs()

    def start(self) -> None:
        traffic.share_threads(DEFAULT_CONCURRENCY)
        threading.Thread(target=self._controller.start, name="worker", daemon=True).start()
        for job in self._jobs:
            job.start()

    def stop(self) -> None:
        """Lets calls in flight finish. What has not started is still in the database at the next start."""
        self._jobs[0].stop()
        state.should_stop = 0  # type: ignore[assignment]
        self._controller.pool.stop()
        for job in self._jobs[1:]:
            job.stop()
