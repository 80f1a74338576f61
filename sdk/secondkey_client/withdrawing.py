"""Withdrawing the action of a call that is cancelled, so that a late approval runs nothing."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from secondkey_client.clients import Secondkey, stop_sending
from secondkey_client.errors import Refused
from secondkey_client.protocol import logger

PATIENCE = 3
"""Seconds for which a withdrawal is tried, and for which a cancellation or the end of the process waits for it."""
_RETRY_AFTER = 0.2

_live: "set[Call]" = set()


class Call:
    """One tool call of a model's. Any thread may withdraw it."""

    def __init__(self, client: Secondkey) -> None:
        self.keys: list[str] = []
        """The idempotency keys that find its action before the id is known."""
        self.action_id: str | None = None
        self.is_settled = False
        """Whether nothing is left to withdraw."""
        self._client, self._is_under_way = client, False
        self._cancelled, self._tried = threading.Event(), threading.Event()

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled.is_set()

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Around its requests. One that was under way at the cancellation may make the action only afterwards."""
        _live.add(self)
        self._is_under_way = True
        before = stop_sending.set(self._cancelled)
        try:
            yield
            self._is_under_way = False  # Not after an interrupt, which leaves a request unanswered.
        finally:
            stop_sending.reset(before)
            _live.discard(self)
            if self.is_cancelled:
                self._start()

    def withdraw(self) -> None:
        """It never waits and never raises."""
        if not self.is_cancelled:
            self._cancelled.set()
            self._start()

    def wait_until_withdrawn(self, timeout: float = PATIENCE) -> None:
        self._tried.wait(timeout)

    def _start(self) -> None:
        with suppress(RuntimeError):  # The interpreter is ending.
            threading.Thread(target=self._try, name="secondkey-withdrawal", daemon=False).start()

    def _try(self) -> None:
        deadline, failure = time.monotonic() + PATIENCE, None
        while not (self.is_settled or self._is_shared()) and (left := deadline - time.monotonic()) > 0:
            was_under_way, failure = self._is_under_way, None
            try:
                self._client._run_steps(self._client._calls.withdraw(self.keys, self.action_id, left))
            except Exception as error:
                code = error.code if isinstance(error, Refused) else ""
                if not (code == "conflict" or (code == "not-found" and not was_under_way)):
                    failure = None if code == "not-found" else error
                    time.sleep(_RETRY_AFTER)
                    continue
            self.is_settled = True
        if failure and not self.is_settled:
            logger.warning("A cancelled call's action could not be withdrawn, and may still run: %s", failure)
        self._tried.set()

    def _is_shared(self) -> bool:
        """Whether a call that goes on has the same action. It is then left to that call, for good."""
        others = (it for it in list(_live) if not it.is_cancelled)
        if any(set(it.keys) & set(self.keys) or (it.action_id and it.action_id == self.action_id) for it in others):
            self.is_settled = True
        return self.is_settled


def withdraw_all(calls: Iterable[Call], *, wait: bool) -> None:
    unsettled, deadline = [it for it in calls if not it.is_settled], time.monotonic() + PATIENCE
    for call in unsettled:
        call.withdraw()
    for call in unsettled if wait else ():
        call.wait_until_withdrawn(max(deadline - time.monotonic(), 0))
