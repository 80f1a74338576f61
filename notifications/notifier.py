"""The periodic task that follows the audit log, fills the outbox and starts the senders."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import connection

from audit.statements import heads
from core import clock
from core.periodic import PeriodicTask
from notifications import outbox, statements
from notifications.bundling import bundle
from notifications.following import read_log
from notifications.operations import delete_old_rows

logger = logging.getLogger(__name__)

INTERVAL = 1.0
_CLEANUP_INTERVAL = 3600


def fill_outbox() -> bool:
    """True if there is more of the audit log to read."""
    is_behind = read_log()
    work = statements.work_due(clock.now())
    if work.has_notices:
        bundle()
    if work.has_outdated_messages:
        outbox.queue_updates()
    return is_behind


class Notifier(PeriodicTask):
    def __init__(self, base_url: Callable[[], str]) -> None:
        super().__init__("notifier", self._run_once, interval=INTERVAL)
        self._base_url = base_url
        self._senders: dict[int, threading.Thread] = {}
        self._cleanup_at = 0.0
        self._read_to: dict[str, int] | None = None

    def _run_once(self) -> bool:
        work = statements.work_due(clock.now())
        if not work.has_channels:
            return False
        if time.monotonic() >= self._cleanup_at:
            self._cleanup_at = time.monotonic() + _CLEANUP_INTERVAL
            delete_old_rows()
        current = heads()
        try:
            if current != self._read_to or work.has_notices or work.has_outdated_messages:
                self._read_to = None if fill_outbox() else current
        finally:
            if work.has_notices or work.has_outdated_messages or work.has_deliveries:
                self._start_senders()
        return self._read_to is None

    def _start_senders(self) -> None:
        """A thread for each channel with work, so that one which hangs keeps no other waiting."""
        self._senders = {channel_id: it for channel_id, it in self._senders.items() if it.is_alive()}
        for channel_id in outbox.channels_with_work() - self._senders.keys():
            sender = threading.Thread(target=self._send, args=[channel_id], name=f"channel-{channel_id}", daemon=True)
            sender.start()
            self._senders[channel_id] = sender

    def _send(self, channel_id: int) -> None:
        try:
            while not self._stopping.is_set() and outbox.send_next(channel_id, self._base_url()):
                pass
        except Exception as error:
            logger.warning(
                "Sending to channel %s failed (%s), and will be tried again.", channel_id, type(error).__name__
            )
        finally:
            connection.close()

    def stop(self) -> None:
        """Gives messages in flight a moment. One that is cut off is sent again when its claim ends."""
        deadline = time.monotonic() + settings.LOCK_TIMEOUT
        super().stop()
        for sender in list(self._senders.values()):
            sender.join(timeout=max(0, deadline - time.monotonic()))
