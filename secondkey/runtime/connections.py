"""Closes the connections that would hold a file or memory for nothing: silent, half-sent and unread ones."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from secondkey.base import open_files

REQUEST_TIMEOUT = 30.0
"""Seconds for a whole request to arrive, from its first byte or from connecting."""
READ_TIMEOUT = 60.0
"""Seconds for a client to take a reply that has filled the system's buffers."""
MAX_HEAD_BYTES = 64 * 1024
_MAX_PIPELINED = 8

_without_request: dict["Connection", None] = {}
"""Oldest first. These make way for new connections when files run short."""


class Connection(HttpToolsProtocol):
    """Uvicorn's own has a time-out only between requests, and no limit on headers or on pipelined requests."""

    _request_timer: asyncio.TimerHandle | None = None
    _read_timer: asyncio.TimerHandle | None = None
    _head_bytes: int | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_request()
        _without_request[self] = None
        if len(self.connections) > open_files.max_connections():
            oldest = next(iter(_without_request))
            del _without_request[oldest]
            oldest.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._expect_request()
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self.send_400_response(
                    f"A request's address and headers may have {MAX_HEAD_BYTES // 1024} KiB at most."
                )

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        if len(self.pipeline) >= _MAX_PIPELINED:
            raise ConnectionError  # The parser stops, and uvicorn answers 400 and closes the connection.
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._stop_expecting()
        if self.cycle and self.cycle.response_complete and not self._should_upgrade():
            self._expect_request()  # It was answered early, so uvicorn's timer for an idle connection is not set.
            _without_request[self] = None

    def on_response_complete(self) -> None:
        if not self.pipeline and not self.transport.get_write_buffer_size():
            _without_request[self] = None
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._read_timer = self.loop.call_later(READ_TIMEOUT, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._read_timer:
            self._read_timer.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_expecting()
        if self._read_timer:
            self._read_timer.cancel()

    def _expect_request(self) -> None:
        self._request_timer = self._request_timer or self.loop.call_later(REQUEST_TIMEOUT, self.transport.abort)

    def _stop_expecting(self) -> None:
        _without_request.pop(self, None)
        if self._request_timer:
            self._request_timer.cancel()
            self._request_timer = None
