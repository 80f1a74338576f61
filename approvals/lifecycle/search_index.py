"""Each action's searchable text, and the database's index of its trigrams, which are its runs of three characters.

An entry is written in the transaction that changes its action. The index only narrows: candidates are then read.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import reduce
from importlib import import_module
from itertools import islice
from operator import or_
from typing import TypeVar
from uuid import UUID

from django.db import DatabaseError, connection, transaction
from django.db.models import BooleanField, Q, QuerySet, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

from approvals.lifecycle.chunking import chunks_to_read
from approvals.lifecycle.search_text import COLUMNS, searchable_text, with_reviewers
from approvals.models import Action, Review, SearchEntry
from audit.corruption import CORRUPT_ROW_ERRORS, readable
from core.chunks import chunks
from core.locks import Busy, lock, retry_while_busy, write_transaction
from core.statements import bound, execute, moment, rows

logger = logging.getLogger(__name__)

Term = tuple[str, ...]
"""Pieces of text, any one of which an entry must hold."""

_Result = TypeVar("_Result")
_SQL = import_module("approvals.migrations.0012_search")
_PARTS = {
    "sqlite": "SELECT name FROM sqlite_master",
    "postgresql": """SELECT indexrelid::regclass::text FROM pg_index
        WHERE indrelid = to_regclass('approvals_searchentry') AND indisvalid""",
}
_MERGE = "INSERT INTO approvals_searchindex (approvals_searchindex, rank) VALUES ('merge', %s)"
# FTS5 cannot even drop an index whose list of segments, row 10, is unreadable. This writes an empty list.
_FORGET_SEGMENTS = "REPLACE INTO approvals_searchindex_data VALUES (10, zeroblob(8))"
# Once the candidates' pages outgrow work_mem, PostgreSQL computes the trigrams of every entry on them again, which is
# a hundred times slower. The default holds 512 MB of pages, and this 8 GB.
_ROOM_FOR_CANDIDATES = """SELECT set_config('work_mem', '64MB', true)
    WHERE pg_size_bytes(current_setting('work_mem')) < pg_size_bytes('64MB')"""
_AT_ONCE = 300
_MOST_TRIGRAMS = 24
_PAGES_MERGED = 500


def store(actions: Sequence[Action], *, are_new: bool = False) -> None:
    """Inside their agent's transaction. For new ones it is one statement."""
    for some in chunks(actions, _AT_ONCE):
        reviewers = {} if are_new else reviewers_of([action.pk for action in some if action.reviewed])
        _write({action: searchable_text(action, reviewers.get(action.pk, ())) for action in some})


def add_reviewers(action_ids: Collection[UUID]) -> None:
    """Inside their agent's transaction."""
    if reviewers := reviewers_of(action_ids):
        entries = SearchEntry.objects.filter(action__in=reviewers).values_list("action", "created_at", "text")
        _write({Action(pk=pk, created_at=at): with_reviewers(text, reviewers[pk]) for pk, at, text in entries})


def reviewers_of(action_ids: Collection[UUID]) -> dict[UUID, list[str]]:
    names = defaultdict(list)
    if action_ids:
        for action_id, name in Review.objects.filter(action__in=action_ids).values_list("action", "reviewer__username"):
            names[action_id].append(name)
    return names


def _write(texts: dict[Action, str]) -> None:
    if not texts:
        return
    entries = [(bound(Action, "id", it.pk), moment(it.created_at), text) for it, text in texts.items()]
    execute(
        f"""INSERT INTO approvals_searchentry (action_id, created_at, text)
        VALUES {", ".join(["(%s, %s, %s)"] * len(entries))} ON CONFLICT (action_id)
        DO UPDATE SET text = excluded.text WHERE approvals_searchentry.text <> excluded.text""",
        [value for entry in entries for value in entry],
    )


def checked(terms: Iterable[Term]) -> QuerySet[SearchEntry]:
    """The entries with every term, found by reading each. Not by LIKE, which ignores case on SQLite."""
    holding = ((Q(GreaterThan(StrIndex("text", Value(piece)), 0)) for piece in term) for term in terms)
    return SearchEntry.objects.filter(*(reduce(or_, pieces) for pieces in holding))


def looked_up(terms: Sequence[Term]) -> QuerySet[SearchEntry]:
    """The same, found through the index. A piece that is shorter than a trigram cannot narrow them."""
    is_sqlite = connection.vendor == "sqlite"
    indexed = [term for term in terms if all(len(piece if is_sqlite else piece.encode()) >= 3 for piece in term)]
    if not indexed or (is_sqlite and not is_maintained()):
        return checked(terms)
    if is_sqlite:
        where = "id IN (SELECT rowid FROM approvals_searchindex WHERE approvals_searchindex MATCH %s)"
        values = [" AND ".join(f"({' OR '.join(map(_all_trigrams, term))})" for term in indexed)]
    else:
        holds = "approvals_trigrams(text) @> approvals_trigrams(%s)"
        where = " AND ".join(f"({' OR '.join([holds] * len(term))})" for term in indexed)
        values = [piece[-_MOST_TRIGRAMS:] for term in indexed for piece in term]
    return checked(terms).filter(RawSQL(where, values, BooleanField()))


def read(look_up: Callable[[], _Result]) -> _Result:
    """Run a function that both builds and evaluates a `looked_up` query."""
    if connection.vendor == "sqlite":
        return retry_while_busy(removed_if_damaged()(look_up))
    with transaction.atomic():
        rows(_ROOM_FOR_CANDIDATES)
        return look_up()


def _all_trigrams(piece: str) -> str:
    """Each is quoted, so nothing in it is FTS5 syntax."""
    piece = piece[-_MOST_TRIGRAMS:]
    trigrams = dict.fromkeys(piece[start : start + 3].replace('"', '""') for start in range(len(piece) - 2))
    return '("' + '" AND "'.join(trigrams) + '")'


def is_maintained() -> bool:
    """The index is created last, in the transaction that fills the entries. So where it is, they are complete."""
    return _parts() >= set(_SQL.PARTS[connection.vendor])


def _parts() -> set[str]:
    return {name for (name,) in rows(_PARTS[connection.vendor])}


def _remove() -> None:
    with connection.cursor() as cursor:
        if "approvals_searchindex_data" in _parts():
            cursor.execute(_FORGET_SEGMENTS)
        for statement in _SQL.REMOVING[connection.vendor]:
            cursor.execute(statement)


@contextmanager
def removed_if_damaged() -> Iterator[None]:
    """Around a transaction. A damaged FTS5 index would refuse every later one too, and with it the record of an effect.

    Without the index, entries are still written, and searches read them all.
    """
    try:
        yield
    except DatabaseError as error:
        if getattr(error.__cause__, "sqlite_errorname", "") != "SQLITE_CORRUPT_VTAB" or connection.in_atomic_block:
            raise
        with write_transaction():
            _remove()
        logger.error("The search index was damaged, and has been removed. To build it again, run: secondkey migrate")
        raise Busy from error


def rebuild() -> None:
    """Proposals wait meanwhile."""
    with write_transaction(), connection.cursor() as cursor:
        lock(policy=True)
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL statement_timeout = 0")
        _remove()
        cursor.execute(f"{'DELETE FROM' if connection.vendor == 'sqlite' else 'TRUNCATE'} approvals_searchentry")
        actions = Action.objects.select_related("agent").only("created_at", "reviewed", *COLUMNS)
        action_ids = Action.objects.order_by("created_at", "pk").values_list("pk", flat=True).iterator()
        while listed := list(islice(action_ids, _AT_ONCE)):
            for some in chunks_to_read(listed, _AT_ONCE):
                _store_readable(list(filter(None, readable(actions, some))))
        for statement in _SQL.INSTALLING[connection.vendor]:
            cursor.execute(statement)


def _store_readable(actions: Sequence[Action]) -> None:
    """A corrupt row must not stop a restore or an upgrade. `audit verify` names it."""
    reviewers, texts = reviewers_of([action.pk for action in actions if action.reviewed]), dict.fromkeys(actions, "")
    for action in actions:
        with suppress(*CORRUPT_ROW_ERRORS):
            texts[action] = searchable_text(action, reviewers.get(action.pk, ()))
    _write(texts)


def rebuild_if_missing() -> None:
    """For after any migration."""
    if not is_maintained():
        rebuild()


def purge() -> None:
    """SQLite only marks a replaced entry's trigrams as deleted. This removes them, in short transactions."""
    if "approvals_searchindex_data" not in _parts():
        return
    pages = -_PAGES_MERGED  # A negative count starts a merge of everything, and positive ones continue it.
    while True:
        with removed_if_damaged(), write_transaction(), connection.cursor() as cursor:
            before = connection.connection.total_changes
            cursor.execute(_MERGE, [pages])
            if connection.connection.total_changes - before < 2:
                return
        pages = _PAGES_MERGED
