"""What a worker does as a process of its own, around `workers.run_worker`: its log, its stop and its exit status."""

import logging
import os
import signal
import threading
import time
import warnings
from contextlib import suppress
from typing import Any

from celery import signals
from celery.apps import worker as celery_program
from celery.exceptions import SecurityWarning

from connectors import concurrency
from core import changes
from core.errors import Refusal
from secondkey.base.logs import process
from secondkey.runtime import workers

logger = logging.getLogger(__name__)

_CELERY_NOTICES_WITHIN = 1.5
_CLEARING_UP = 5


def run(threads: int) -> None:
    warnings.simplefilter("ignore", SecurityWarning)  # Its advice names flags that Secondkey does not have.
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        logger.warning("This worker runs as root. Give it a user of its own.")
    signals.setup_logging.connect(_keep_our_logging)
    signals.worker_init.connect(_watch)
    signals.worker_init.connect(_guard_its_handlers)
    signals.worker_shutting_down.connect(_start_no_more_calls)
    celery_program.safe_say = _say  # type: ignore[attr-defined]
    workers.run_worker(threads)
    changes.flush()
    if not concurrency.stopping.is_set():
        raise Refusal("The worker stopped without SIGTERM or SIGINT. The lines before this say why.")


def _keep_our_logging(**details: Any) -> None:
    """While this signal has a receiver, Celery sets up no handlers and no levels of its own."""


def _say(message: str, stream: object = None) -> None:
    """Celery's own writes to the file descriptor, past any format."""
    with suppress(OSError, RuntimeError):  # In a signal handler, where the stream may be in use.
        process.say(message)


def _guard_its_handlers(sender: Any, **details: Any) -> None:
    """Celery announces nothing between installing them and reaching the broker, which may be down for long."""
    install = sender.install_platform_tweaks

    def install_guarded(worker: Any) -> None:
        install(worker)
        _take_one_signal_at_a_time()

    sender.install_platform_tweaks = install_guarded


def _take_one_signal_at_a_time() -> None:
    """Celery's handlers take locks, so a second signal in the middle of one would wait for ever on the first."""
    handling = threading.Lock()
    celerys_own: dict[int, Any] = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: object) -> None:
        if handling.acquire(blocking=False):
            try:
                celerys_own[number](number, frame)
            finally:
                handling.release()

    for number in celerys_own:
        signal.signal(number, handle)


def _start_no_more_calls(**details: Any) -> None:
    """Celery's pool goes on starting tasks until the broker has been dealt with."""
    concurrency.stopping.set()


def _watch(sender: Any, **details: Any) -> None:
    threading.Thread(target=_end_after_the_last_call, args=[sender], name="stop", daemon=True).start()


def _end_after_the_last_call(worker: Any) -> None:
    """If Redis hangs, Celery sits out a time-out for each message that it holds. None is worth waiting for."""
    concurrency.stopping.wait()
    time.sleep(_CELERY_NOTICES_WITHIN)
    worker.pool.executor.shutdown(cancel_futures=True)
    time.sleep(_CLEARING_UP)
    logger.warning("Every call has ended, so the worker stops without waiting longer for Redis or the database.")
    os._exit(0)
