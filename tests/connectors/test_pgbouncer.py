"""The `sql` kind behind a real PgBouncer."""

import os
import shutil
import time

import psycopg
import pytest

from connectors.kinds.base import Call, Ending
from connectors.kinds.sql.connector import SqlConnector
from connectors.scrubber import Scrubber
from tests.connectors.counterparts.sql import Sql
from tests.harness import programs
from tests.harness.services import Service, free_port

pytestmark = pytest.mark.server
SETTINGS = """
[databases]
shop = {server} pool_size=1
statements = {server} pool_mode=statement
down = host=127.0.0.1 port={closed}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
admin_users = secondkey
pool_mode = transaction
"""


class PgBouncer(Service):
    def start(self, far):
        self.far = far
        server = f"host=127.0.0.1 port={far.proxy.port} dbname={far.database}"
        (self.folder / "settings").write_text(SETTINGS.format(server=server, port=self.port, closed=free_port()))
        (self.folder / "users").write_text('"secondkey" "sample"\n')
        account = {"user": "postgres"} if os.geteuid() == 0 else {}  # It will not run as root.
        if account:
            shutil.chown(self.folder, "postgres")
        return self.launch([programs.pgbouncer(), "settings"], **account)

    def connect(self, database, **options):
        return psycopg.connect(f"postgresql://secondkey:sample@127.0.0.1:{self.port}/{database}", **options)

    def ping(self):
        self.connect("pgbouncer").close()

    def tell(self, command):
        with self.connect("pgbouncer", autocommit=True) as console:
            console.execute(command)

    def insert(self, database="shop", password="sample"):
        place = {"host": "127.0.0.1", "port": self.port, "database": database, "user": "secondkey", "tls": "none"}
        call = Call(
            {"statement": "INSERT INTO notes (text) VALUES ({text})"}, {"text": "a"}, "id", time.monotonic() + 20
        )
        return SqlConnector(name="far", kind="sql", **place).perform(call, password, Scrubber())


@pytest.fixture
def pgbouncer(tmp_path):
    service, far = PgBouncer(), Sql(tmp_path)
    try:
        yield service.start(far)
    finally:
        service.remove()
        far.close()


def test_what_never_reached_the_server_is_retried_unless_a_setting_is_wrong(pgbouncer):
    far = pgbouncer.far

    def ending(words, *given):
        outcome = pgbouncer.insert(*given)
        assert words in f"{outcome.result} {outcome.error}"
        return outcome.ending

    assert ending("no such database", "other") is Ending.REFUSED
    assert ending("authentication failed", "shop", "wrong") is Ending.REFUSED
    assert ending("pool_mode", "statements") is Ending.REFUSED
    with pgbouncer.connect("shop") as holder:
        holder.execute("SELECT 1")
        pgbouncer.tell("SET query_wait_timeout = '0.01'")
        assert ending("query_wait_timeout") is Ending.NOT_SENT
        assert ending("", "down") is Ending.NOT_SENT
        pgbouncer.tell("SET query_wait_timeout = 0")
    pgbouncer.tell("DISABLE shop")
    assert ending("disabled") is Ending.NOT_SENT
    pgbouncer.tell("ENABLE shop")
    assert far.effects() == []
    assert (pgbouncer.insert().ending, far.effects()) == (Ending.SUCCEEDED, ["a"])

    far.behaviour = "lose"  # PgBouncer reports a lost answer to COMMIT under the same SQLSTATE.
    assert (ending("did not confirm"), far.effects()) == (Ending.UNCERTAIN, ["a", "a"])
