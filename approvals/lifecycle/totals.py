"""The hand-written statements that read totals, repeats, denials and unknown outcomes. See `statements.py`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from uuid import UUID

from approvals.lifecycle import counted_values
from approvals.lifecycle.statements import bound_id
from approvals.models import FINGERPRINTS, REPEATS_AT
from core.chunks import chunks
from core.statements import marks, moment, rows
from policies.engine.counters import CounterKey, SimilarityKey

_LOW_BITS = 26
_SUMS_AT_ONCE = 6
_MINUTE, _HOUR = timedelta(minutes=1), timedelta(hours=1)


def running_totals(
    wanted: Iterable[CounterKey],
    *,
    agent_id: int,
    now: datetime,
    without: UUID | None = None,
    in_the_past: bool = False,
) -> Counter[CounterKey]:
    """`in_the_past` leaves out what was judged at `now` or later.

    It takes one statement, unless they are very many, and one more for each counter of a value.
    """
    alike: dict[tuple[CounterKey, bool, bool], list[CounterKey]] = defaultdict(list)
    of_values: dict[CounterKey, int] = {}
    for it in wanted:
        if it.value:
            of_values[it] = counted_values.total(it, now=now, without=without, in_the_past=in_the_past)
        else:
            alike[it._replace(subject="", spelling=""), bool(it.subject), bool(it.spelling)].append(it)
    found: Counter[CounterKey] = Counter()
    for groups in chunks(list(alike.values()), _SUMS_AT_ONCE):
        sums = [_sum_sql(group, agent_id, now, without, in_the_past) for group in groups]
        statement = " UNION ALL ".join(f"SELECT {number}, {text}" for number, (text, _) in enumerate(sums))
        for number, key, spelling, count, high, low in rows(statement, [it for _, values in sums for it in values]):
            counter = groups[number][0]._replace(subject=key, spelling=spelling)
            found[counter] = (int(high or 0) << _LOW_BITS) + int(low or 0) if counter.currency else int(count)
    return Counter({counter: found[counter] for group in alike.values() for counter in group} | of_values)


def _sum_sql(
    group: Sequence[CounterKey], agent_id: int, now: datetime, without: UUID | None, in_the_past: bool
) -> tuple[str, list[object]]:
    """What follows `SELECT` for counters that differ only in their subject, and its values.

    Whole hours and minutes of the window are read from their tallies, and only its first seconds action by action.
    """
    shape, subjects = group[0], list({counter.subject for counter in group} - {""})
    since = (now - shape.window).astimezone(UTC)
    first_minute = since.replace(second=0, microsecond=0) + _MINUTE
    first_hour = since.replace(minute=0, second=0, microsecond=0) + _HOUR
    where, where_values = _conditions(shape, subjects, agent_id)
    key, overall = ("subject_key", "") if subjects else ("''", " AND subject_key = ''")
    spelling = "subject" if shape.spelling else "''"
    select = f"SELECT {key} AS name, {spelling} AS spelling"
    tallies = f"{select}, actions, high, low FROM approvals_tally WHERE {where}{overall}"
    high, low = f"(amount >> {_LOW_BITS})", f"(amount & {2**_LOW_BITS - 1})"
    actions = f"FROM approvals_action WHERE {where} AND counted_at > %s"
    after, minute, hour = moment(since), moment(first_minute), moment(first_hour)
    parts = {
        f"{tallies} AND span = 3600 AND starts_at >= %s": [hour],
        f"{tallies} AND span = 60 AND starts_at >= %s AND starts_at < %s": [minute, hour],
        f"{select}, 1, {high}, {low} {actions} AND counted_at < %s": [after, minute],
    }
    if in_the_past:
        later = max(since, now - _HOUR)  # Nothing is attempted before it is judged, so the rest need not be read.
        parts[f"{select}, -1, -{high}, -{low} {actions} AND judged_at >= %s"] = [moment(later), moment(now)]
    if without:
        parts[f"{select}, -1, -{high}, -{low} {actions} AND id = %s"] = [after, bound_id(without)]
    text = f"name, spelling, SUM(actions), SUM(high), SUM(low) FROM ({' UNION ALL '.join(parts)}) AS part"
    return f"{text} GROUP BY name, spelling", [value for values in parts.values() for value in (*where_values, *values)]


def _conditions(shape: CounterKey, subjects: Sequence[str], agent_id: int) -> tuple[str, list[object]]:
    """The same condition suits tallies and actions."""
    wanted: dict[str, Sequence[object]] = {
        "subject_key": subjects,
        "tool || ''": shape.tools,
        "agent_id": [agent_id] if shape.agent else [],
        "reviewed": [False] if shape.only_unreviewed else [],
        **{name: [value] for name in ("currency", "zone") if (value := getattr(shape, name))},
    }
    conditions = [f"{column} IN ({marks(values)})" for column, values in wanted.items() if values]
    return " AND ".join(conditions) or "TRUE", [value for values in wanted.values() for value in values]


def repeats(fingerprints: Sequence[str], *, since: datetime, without: UUID | None = None) -> Counter[str]:
    """How many actions have each of these, or had before an edit, and are open, unknown or counted since then."""
    parts, values = [], list[object]()
    for column in FINGERPRINTS:
        where = f"{column} IN ({marks(fingerprints)})"
        if column.startswith("first_"):
            # An edit can leave a fingerprint as it was. Edits are few, so COALESCE keeps PostgreSQL off other indexes.
            where += f" AND {column} <> COALESCE({column.removeprefix('first_')}, '')"
            where += f" AND COALESCE({REPEATS_AT}, '-infinity') > %s"
        else:
            where += f" AND {REPEATS_AT} > %s"
        where += " AND id <> %s" if without else ""
        parts.append(f"SELECT {column}, COUNT(*) FROM approvals_action WHERE {where} GROUP BY 1")
        values += [*fingerprints, moment(since), *([bound_id(without)] if without else [])]
    counts: Counter[str] = Counter()
    for fingerprint, count in rows(" UNION ALL ".join(parts), values):
        counts[fingerprint] += count
    return counts


def denials(
    fingerprints: Sequence[str], since: datetime, subjects: Mapping[timedelta, Collection[str]], now: datetime
) -> tuple[dict[str, str], set[tuple[timedelta, str, str]]]:
    """The latest comment on each of these that a person denied `since`, and the window, key and spelling of each
    subject with a write denied in that window. `subjects` are keys, by window."""
    unlifted = "FROM approvals_action WHERE lifted_at IS NULL AND denied_at > %s"
    parts = [
        f"SELECT -1, {column}, comment, denied_at {unlifted} AND {column} IN ({marks(fingerprints)})"
        for column in FINGERPRINTS
    ]
    values = [moment(since), *fingerprints] * len(FINGERPRINTS)
    for number, (window, keys) in enumerate(subjects.items()):
        of_subject = f"effect = 'write' AND subject_key IN ({marks([*keys])})"
        parts.append(f"SELECT {number}, subject_key, subject, MAX(denied_at) {unlifted} AND {of_subject} GROUP BY 2, 3")
        values += [moment(now - window), *keys]
    found, windows = rows(" UNION ALL ".join(parts) + " ORDER BY 4", values), list(subjects)
    comments = {name: comment for number, name, comment, _ in found if number < 0}
    return comments, {(windows[number], key, spelling) for number, key, spelling, _ in found if number >= 0}


def unknown_outcomes(wanted: Collection[SimilarityKey], agent_id: int) -> Counter[SimilarityKey]:
    """How many writes like each of these have an unknown outcome. Those with no subject are all of this agent."""
    tools = list({it.tool for it in wanted})
    keys = list({it.subject for it in wanted})
    found = rows(
        f"""SELECT tool, subject_key, subject, amount, currency, COUNT(*) FROM approvals_action
        WHERE status = 'unknown' AND effect = 'write' AND tool IN ({marks(tools)}) AND subject_key IN ({marks(keys)})
        AND (subject_key <> '' OR agent_id + 0 = %s) GROUP BY 1, 2, 3, 4, 5""",
        [*tools, *keys, agent_id],
    )
    counts: Counter[SimilarityKey] = Counter()
    for tool, key, spelling, amount, currency, count in found:
        alike = [SimilarityKey(tool, key), SimilarityKey(tool, key, spelling)] if key else []
        counts.update(dict.fromkeys(alike or [SimilarityKey(tool, amount=amount, currency=currency)], count))
    return Counter({it: counts[it._replace(agent="")] for it in wanted})
