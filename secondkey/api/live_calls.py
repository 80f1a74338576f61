"""The MCP calls that this process is answering. Several can share an action, which one alone must not withdraw."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

_calls: dict[UUID, dict[object, str | None]] = {}
"""For each action, the idempotency key of each call."""
_lock = threading.Lock()


@contextmanager
def waiting_for(action_id: UUID, key: str | None) -> Iterator[None]:
    call = object()
    with _lock:
        _calls.setdefault(action_id, {})[call] = key
    try:
        yield
    finally:
        with _lock:
            _keep(action_id, {other: it for other, it in _calls.get(action_id, {}).items() if other is not call})


def others_remain(action_id: UUID, *, without: Collection[str]) -> bool:
    """The calls with these keys were cancelled, and no longer count even while their requests are open."""
    with _lock:
        _keep(action_id, {call: key for call, key in _calls.get(action_id, {}).items() if key not in without})
        return action_id in _calls


def _keep(action_id: UUID, calls: dict[object, str | None]) -> None:
    _calls[action_id] = calls
    if not calls:
        del _calls[action_id]
