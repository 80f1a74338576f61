"""A Celery worker with its sweep and its notifier: as a process of its own, or as threads of an embedded server."""

import socket
import threading
from typing import Any

from celery.worker import WorkController, state

from approvals.sweep import Sweeper
from connectors import traffic
from notifications.notifier import Notifier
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


def run_worker(concurrency: int) -> None:
    """Until SIGTERM or SIGINT, after which calls in flight finish."""
    traffic.share_threads(concurrency)
    sweeper, notifier = Sweeper(), Notifier(base_url)
    sweeper.start()
    notifier.start()
    try:
        worker: Any = app.Worker(quiet=True, redirect_stdouts=False, **_options(concurrency))
        worker.start()
    finally:
        sweeper.stop()
        notifier.stop()


class EmbeddedWorker:
    def __init__(self) -> None:
        self._controller: Any = WorkController(app=app, **_options(DEFAULT_CONCURRENCY))
        self._sweeper = Sweeper()
        self._notifier = Notifier(base_url)

    def start(self) -> None:
        traffic.share_threads(DEFAULT_CONCURRENCY)
        threading.Thread(target=self._controller.start, name="worker", daemon=True).start()
        self._sweeper.start()
        self._notifier.start()

    def stop(self) -> None:
        """Lets calls in flight finish. What has not started is still in the database at the next start."""
        self._sweeper.stop()
        state.should_stop = 0  # type: ignore[assignment]
        self._controller.pool.stop()
        self._notifier.stop()
