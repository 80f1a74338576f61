"""Going through many actions in chunks, so that memory and the time under a lock are bounded.

One action can hold megabytes. SQLite rewrites all of it in any update of its row.
"""

import time
from collections.abc import Iterator, Sequence
from math import inf
from uuid import UUID

from django.db import connection

from approvals.lifecycle.statements import bound_id
from core.chunks import chunks
from core.sizes import bytes_in
from core.statements import marks, rows

CONTENT = ("arguments", "facts", "reason", "trace", "fact_report", "result", "whole_result")
"""The columns that can be large. Defer those that you do not need."""

MOST_ACTIONS, MOST_BYTES = 100, 2 * 1024 * 1024
ROWS_AT_ONCE = 10
"""For `iterator` on a query that reads content, which by default would fetch 2,000 rows."""

_MEASURED_AT_ONCE = 25
_LONGEST_PAUSE = 0.25


def with_sizes(action_ids: Sequence[UUID], columns: Sequence[str] = CONTENT) -> Iterator[tuple[UUID, int]]:
    """Each id with the bytes in these columns. SQLite reads them to measure them, so it is done lazily."""
    size = bytes_in(*columns)
    for some in chunks(action_ids, _MEASURED_AT_ONCE):
        found = rows(f"SELECT id, {size} FROM approvals_action WHERE id IN ({marks(some)})", [*map(bound_id, some)])
        sizes = {UUID(str(action_id)): size for action_id, size in found}
        yield from ((action_id, sizes.get(action_id, 0)) for action_id in some)


def fitting_in(room: int, action_ids: Sequence[UUID], *, largest: float = inf) -> list[UUID]:
    """The ids in order, with at most `room` bytes of content in all. One that does not fit is passed over."""
    fitting = []
    for action_id, size in with_sizes(action_ids):
        if size <= min(room, largest):
            fitting.append(action_id)
            room -= size
    return fitting


def chunks_to_read(action_ids: Sequence[UUID], most: int = MOST_ACTIONS) -> Iterator[list[UUID]]:
    """The ids in order, with at most `MOST_BYTES` of content in a chunk. A larger action is a chunk by itself."""
    chunk: list[UUID] = []
    total = 0
    for action_id, size in with_sizes(action_ids):
        if chunk and (len(chunk) == most or total + size > MOST_BYTES):
            yield chunk
            chunk, total = [], 0
        chunk.append(action_id)
        total += size
    if chunk:
        yield chunk


def chunks_to_change(action_ids: Sequence[UUID]) -> Iterator[list[UUID]]:
    """The same, for a transaction each. After one it pauses for as long as that took, so that other writers get in."""
    pause = 0.0
    for chunk in chunks_to_read(action_ids):
        if pause and not connection.in_atomic_block:
            time.sleep(pause)
        began = time.monotonic()
        yield chunk
        pause = min(time.monotonic() - began, _LONGEST_PAUSE)
