"""Celery's broker when embedded. Kombu's own polls for messages, which costs processor time or delays every task."""

import threading
from typing import Any

from kombu.transport import memory

_messages = threading.Semaphore(0)


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        super()._put(queue, message, **options)
        _messages.release()


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **options: Any) -> None:
        if not _messages.acquire(timeout=timeout):
            raise TimeoutError
        super().drain_events(connection, timeout)
