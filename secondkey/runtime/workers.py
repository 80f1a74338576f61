"""A Celery worker with its periodic tasks: as a process of its own, or as threads of an embedded server."""

import logging
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import redis
from celery import bootsteps
from celery.exceptions import WorkerShutdown
from celery.worker import WorkController
from django.conf import settings
from django.db import connection
from kombu import Queue

from approvals.lifecycle import canceller
from approvals.operations import backfilling
from approvals.worker import tasks
from approvals.worker.poller import Poller
from audit import checkpoints
from connectors import concurrency
from connectors.fair_share import fair_share
from core import changes, periodic
from core.errors import Refusal
from core.periodic import PeriodicTask
from monitoring import capacity, counting, verifying
from monitoring.heartbeat import Heartbeat
from monitoring.watching import Watcher
from notifications.notifier import Notifier
from policies.versions import current_policy
from secondkey.base import open_files
from secondkey.base.addresses import base_url
from secondkey.celery import app
from secondkey.maintenance import expired_tokens
from secondkey.maintenance.erasure.by_age import RetentionJob
from secondkey.runtime import interpreter
from secondkey.runtime.broker_probe import BrokerProbe

logger = logging.getLogger(__name__)

DEFAULT_CONCURRENCY = 8
_CELERY_STOPS_WITHIN = 2


class WorkerRuntime:
    """Celery runs in a thread, and installs no signal handlers there."""

    def __init__(self, threads: int) -> None:
        probe = BrokerProbe()
        self._threads, self._heartbeat = threads, Heartbeat(threads, probe)
        self._periodic = [Poller(threads), probe, self._heartbeat, *_background_tasks()]
        self.celery = threading.Thread(target=_celery_worker(threads, probe).start, name="celery", daemon=True)

    def start(self) -> None:
        current_policy()  # The queue needs it, to divide the threads among agents.
        connection.close()
        tasks.queue.threads = self._threads
        fair_share.divide(self._threads)
        for thread in (self.celery, *self._periodic):
            thread.start()
        self._heartbeat.has_beaten.wait(settings.LOCK_TIMEOUT)  # So that no first request finds no worker.

    def stop(self) -> None:
        """Calls in flight finish. What has not started is still in the database, for the next worker."""
        concurrency.stopping.set()
        tasks.queue.close()
        periodic.stop_all(self._periodic)


def run_process(threads: int, *, on_start: Callable[[], None]) -> None:
    """`secondkey worker`, until SIGTERM or SIGINT. From `on_start` on, an outage of the database does not end it."""
    received: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        # The handler takes no lock, or a second signal in the middle of the first would deadlock.
        signal.signal(number, lambda number, frame: received.append(number))
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        logger.warning("This worker runs as root. Give it a user of its own.")
    open_files.raise_limit()
    worker = WorkerRuntime(threads)
    worker.start()
    on_start()
    interpreter.tune()
    while worker.celery.is_alive() and not received:
        time.sleep(0.2)
    concurrency.stopping.set()
    logger.info("Stopping. Calls in flight will finish first.")
    worker.stop()
    changes.flush()
    if not received:
        raise Refusal("The worker stopped without SIGTERM or SIGINT. The lines before this say why.")
    worker.celery.join(_CELERY_STOPS_WITHIN)
    if worker.celery.is_alive():  # It waits for a Redis that is down, and holds only hints.
        os._exit(0)


def _celery_worker(threads: int, probe: BrokerProbe) -> WorkController:
    app.conf.task_queues = [Queue(app.conf.task_default_queue), probe.queue]
    if not settings.EMBEDDED:
        app.steps["consumer"].add(_ConsumerControl)
    return WorkController(
        app=app,
        hostname=f"secondkey@{socket.gethostname()}",
        pool="threads",  # They share one connection pool, where forked children would each open their own.
        concurrency=threads + 1,  # So that one is always free to put tasks in the queue.
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        probe=probe,
    )


class _ConsumerControl(bootsteps.StartStopStep):
    """A timer in Celery's event loop, which is the only thread that may end or renew its connection."""

    def __init__(self, consumer: Any, probe: BrokerProbe, **options: Any) -> None:
        self._probe = probe
        self._timer: Any = None

    def start(self, consumer: Any) -> None:
        self._timer = consumer.timer.call_repeatedly(0.5, self._check)

    def stop(self, consumer: Any) -> None:
        if self._timer:
            self._timer.cancel()

    def _check(self) -> None:
        if concurrency.stopping.is_set():
            raise WorkerShutdown(0)
        if self._probe.take_reconnect_request():
            raise redis.ConnectionError("The broker takes messages, and delivers none on this connection.")


def _background_tasks() -> list[PeriodicTask]:
    """Each has a thread of its own, so that none waits for another."""
    found = [
        Notifier(base_url),
        PeriodicTask("canceller", canceller.step, interval=5, at_once=True),
        PeriodicTask("token cleaner", expired_tokens.step, interval=expired_tokens.INTERVAL),
        PeriodicTask("backfill", backfilling.step, interval=backfilling.INTERVAL),
        PeriodicTask("watcher", Watcher().step, interval=1),
        PeriodicTask("verifier", verifying.step, interval=verifying.INTERVAL),
        PeriodicTask("counter", counting.step, interval=counting.INTERVAL, at_once=True),
        PeriodicTask("capacity check", capacity.step, interval=capacity.INTERVAL),
    ]
    if settings.CHECKPOINT_FILE:
        write, interval = partial(_checkpoint, settings.CHECKPOINT_FILE), settings.CHECKPOINT_EVERY.total_seconds()
        found.append(PeriodicTask("checkpoint writer", write, interval=max(1, interval)))
    if settings.RETENTION is not None:
        retention = RetentionJob(settings.RETENTION)
        found.append(PeriodicTask("retention job", retention.step, interval=retention.interval))
    return found


def _checkpoint(path: Path) -> bool:
    checkpoints.append_if_moved(path)
    return False
