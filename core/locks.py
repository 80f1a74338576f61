"""The one way to open a write transaction and to lock inside it.

Locks are taken in this order: the policy, agents, subjects, limits, connectors, the administration chain. An agent's
lock covers its actions and its audit chain. Whoever holds one also shares the policy lock, so a change of policy, which
takes that lock alone, runs while no action moves.

On PostgreSQL these are advisory locks that end with the transaction. SQLite has a single writer, which is all of
them at once.
"""

import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db import OperationalError, connection, transaction

from core import clock
from core.errors import Refusal
from core.postgres.session import durable_commits
from core.statements import rows

_POLICY, _AGENT, _SUBJECT, _LIMIT, _ADMINISTRATION, _CONNECTOR = range(0x534B00, 0x534B06)
_LOCK_NOT_AVAILABLE = "55P03"
_RETRY_FOR_TIMEOUTS = 12
_BETWEEN_TRIES = 0.01
_Result = TypeVar("_Result")

# A frozen process must not hold its locks for ever. Only administration has long work between statements, and it
# keeps its longer limit through the agent transactions that it takes.
_ADMINISTERING = "set_config('secondkey.administering', 'on', true)"
_IDLE_LIMIT = """set_config(
    'idle_in_transaction_session_timeout',
    CASE current_setting('secondkey.administering', true) WHEN 'on' THEN '60s' ELSE '15s' END,
    true
)"""

# A prepared statement keeps its plan while a small table grows, so the plan must use an index from the start.
_SMALL_PLANS = [
    "set_config('enable_seqscan', 'off', true)",
    "set_config('jit', 'off', true)",
    "set_config('max_parallel_workers_per_gather', '0', true)",
]

# SQLite's own waiting sleeps and polls, which starves writers. Threads of one process queue here instead.
_sqlite_writer = threading.Lock()
# Set while another process keeps the file locked. One thread waits for it, and the rest are refused at once.
_locked_elsewhere = threading.Event()


class Busy(Refusal):
    code = "unavailable"

    def __init__(self) -> None:
        super().__init__("The database is busy and nothing was changed. Try again.", retry_after=1)


@contextmanager
def write_transaction(*, is_small: bool = False) -> Iterator[None]:
    """A transaction that raises `Busy` if a lock cannot be had in time. A small one changes a few rows at a time."""
    with ExitStack() as stack:
        if connection.vendor == "sqlite" and not connection.in_atomic_block:
            if not _sqlite_writer.acquire(
                timeout=_BETWEEN_TRIES if _locked_elsewhere.is_set() else settings.LOCK_TIMEOUT
            ):
                raise Busy
            stack.callback(_sqlite_writer.release)
            if is_small:
                stack.enter_context(cast(Any, connection).journals_in_memory())
        try:
            with transaction.atomic():
                if _locked_elsewhere.is_set():
                    _locked_elsewhere.clear()
                yield
        except OperationalError as error:
            if "database is locked" in str(error):
                _locked_elsewhere.set()
                raise Busy from error
            if getattr(error.__cause__, "sqlstate", "") == _LOCK_NOT_AVAILABLE:
                raise Busy from error
            raise


def retry_while_busy(operation: Callable[[], _Result]) -> _Result:
    """Keep trying while the database is busy. The flood that makes it so may be the very thing to be stopped."""
    deadline = time.monotonic() + _RETRY_FOR_TIMEOUTS * settings.LOCK_TIMEOUT
    while time.monotonic() < deadline:
        with suppress(Busy):
            return operation()
        time.sleep(_BETWEEN_TRIES)
    return operation()


def lock(
    *,
    policy: bool = False,
    agent: int | None = None,
    subjects: Iterable[str] = (),
    limits: Iterable[str] = (),
    connectors: Iterable[str] = (),
    administration: bool = False,
) -> None:
    """Wait for these locks, in a statement of its own so that later reads see what the last holder wrote.

    It also sets the clock, so that a time read afterwards is later than any that the last holder read.
    """
    if not connection.in_atomic_block:
        raise RuntimeError("A lock needs a transaction: use core.locks.write_transaction().")
    if connection.vendor != "postgresql":
        return
    wanted = [(_POLICY, 0)] if policy else []
    wanted += [] if agent is None else [(_AGENT, agent % 2**31)]
    wanted += sorted({(_SUBJECT, _number(name)) for name in subjects} | {(_LIMIT, _number(name)) for name in limits})
    wanted += sorted({(_CONNECTOR, _number(name)) for name in connectors})
    wanted += [(_ADMINISTRATION, 0)] if administration else []
    if not wanted:
        return
    calls = [
        f"set_config('lock_timeout', '{settings.LOCK_TIMEOUT * 1000:.0f}', true)",
        *([_ADMINISTERING] if policy or administration else []),
        _IDLE_LIMIT,
        durable_commits(local=True),
        *([*_SMALL_PLANS, f"pg_advisory_xact_lock_shared({_POLICY}, 0)"] if agent is not None and not policy else []),
        *(f"pg_advisory_xact_lock({rank}, %s::integer)" for rank, _ in wanted),
        "clock_timestamp()",
    ]
    asked = time.monotonic()
    (answer,) = rows("SELECT " + ", ".join(calls), [number for _, number in wanted])
    clock.postgres.set(answer[-1], asked=asked)


def _number(name: str) -> int:
    """Names that collide share a lock, which costs a wait and nothing else."""
    return zlib.crc32(name.encode()) >> 1
