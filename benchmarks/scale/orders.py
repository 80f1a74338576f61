"""The past that `search` reads: refunds with customers, orders, amounts and receipts of their own, on either database.

They are copies of one real action, with no audit events and no part in any total.
"""

import random
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from uuid import UUID

from benchmarks.scale.past import SECONDS_APART

RARE_ID, RARE_AMOUNT = UUID("5ec0dce7-1b2c-4d3e-8f40-a1b2c3d4e5f6"), 134_990
_PLANNED = {"id": "uuid", "created_at": "timestamptz", "agent_id": "bigint", "amount": "bigint"}
_PLANNED |= dict.fromkeys(("tool", "status", "subject", "arguments", "headline", "receipt"), "text")
_EMPTIED = {"counted_at": "NULL", "wake_at": "NULL", "due_at": "NULL", "step": "NULL", "idempotency_key": "''"}
_INDEXES = {
    False: "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = 'approvals_action' AND sql > ''",
    True: """SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index
        WHERE indrelid = 'approvals_action'::regclass AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)""",
}


def first_moment(count):
    return datetime.now(UTC) - timedelta(seconds=(count + 100) * SECONDS_APART)


def _planned(count, agents):
    """The first is the rare one. The oldest twentieth mention a recall, and the second agent never refunds."""
    chance, first = random.Random(1), first_moment(count)
    for n in range(count):
        pk, amount = UUID(int=chance.getrandbits(128), version=4), chance.randrange(100, 100_000)
        customer, order = f"customer-{chance.randrange(200_000)}", f"W{chance.randrange(10**7):07}"
        receipt, agent = f"re_{chance.getrandbits(56):014x}", agents[int(len(agents) * chance.random() ** 2)]
        if n == 0:
            pk, amount, customer, order, receipt = RARE_ID, RARE_AMOUNT, "münchen-3050", "ORD-77-XK", "re_Quixotic9"
        tool = "credit" if agent == agents[1] or n % 5 == 4 else "refund"
        note = f"Order {order} {'was recalled' if n < count / 20 else 'arrived broken'}."
        yield (
            pk.hex,
            f"{first + timedelta(seconds=n * SECONDS_APART):%Y-%m-%d %H:%M:%S.%f}",
            agent,
            amount,
            tool,
            "failed" if n % 200 == 199 else "succeeded",
            customer,
            f'{{"customer_id":"{customer}","amount":{amount},"note":"{note}"}}',
            f'["{tool.capitalize()} ","USD {amount / 100:,.2f}"," for ","{customer}",""]',
            receipt,
        )


@contextmanager
def connected(bench, site):
    if site.is_server:
        with bench.connect(site.database) as connection:
            connection.execute("SET maintenance_work_mem = '512MB'; SET TimeZone = 'UTC'")
            yield connection
    else:
        with closing(sqlite3.connect(site.home / "secondkey.sqlite3")) as connection, connection:
            connection.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
            yield connection


def fill(bench, site, count):
    """From the one action that the site has."""
    with connected(bench, site) as connection:
        agents = [pk for (pk,) in connection.execute("SELECT id FROM agents_agent ORDER BY length(name), name")]
        kinds = (f"{name} {kind if site.is_server or kind == 'bigint' else 'text'}" for name, kind in _PLANNED.items())
        connection.execute(f"CREATE TEMPORARY TABLE plan ({', '.join(kinds)})")
        if site.is_server:
            with connection.cursor().copy("COPY plan FROM STDIN") as copy:
                for row in _planned(count, agents):
                    copy.write_row(row)
        else:
            connection.executemany(
                f"INSERT INTO plan VALUES ({','.join('?' * len(_PLANNED))})", _planned(count, agents)
            )
        connection.execute("CREATE TEMPORARY TABLE original AS SELECT * FROM approvals_action LIMIT 1")
        values = {it[0]: f"original.{it[0]}" for it in connection.execute("SELECT * FROM original").description}
        values |= {name: f"plan.{name}" for name in _PLANNED} | _EMPTIED
        values |= dict.fromkeys(("judged_at", "updated_at", "ended_at"), "plan.created_at")
        indexes = connection.execute(_INDEXES[site.is_server]).fetchall()
        for name, _ in indexes:
            connection.execute(f"DROP INDEX {name}")
        copies = f"SELECT {', '.join(values.values())} FROM original, plan"
        connection.execute(f"INSERT INTO approvals_action ({', '.join(values)}) {copies}")
        for _, definition in indexes:
            connection.execute(definition)
