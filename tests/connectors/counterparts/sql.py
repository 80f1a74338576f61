import secrets
import select
import socket
import socketserver
import threading
from contextlib import suppress

import psycopg
import pytest

from tests.connectors.counterparts import TEXT_ARGUMENT, Counterpart, spellings
from tests.harness import plugin

SCHEMA = """
CREATE TABLE notes (id serial PRIMARY KEY, text text);
CREATE TABLE far (behaviour text, echo text);
CREATE FUNCTION answer() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    CASE (SELECT behaviour FROM far)
        WHEN 'refuse' THEN RAISE 'No.';
        WHEN 'hang' THEN PERFORM pg_sleep(60);
        WHEN 'overflow' THEN RETURN repeat('x', 5000000);
        WHEN 'echo' THEN RAISE WARNING '%', (SELECT echo FROM far); RETURN (SELECT echo FROM far);
        ELSE NULL;
    END CASE;
    RETURN 'ok';
END $$
"""


class Proxy(socketserver.ThreadingTCPServer):
    """Once the client has sent `marker`, the server's answer is lost: with the connection or, if `stalls`, alone."""

    daemon_threads = True
    marker, stalls = None, False

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), None)
        self.target, self.port = target, self.server_address[1]
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def finish_request(self, client, address):
        is_marked = False
        with socket.create_connection(("127.0.0.1", self.target)) as server, suppress(OSError):
            while data := (source := select.select([client, server], [], [])[0][0]).recv(65536):
                if source is client:
                    is_marked |= bool(self.marker) and self.marker in data
                    server.sendall(data)
                elif not is_marked:
                    client.sendall(data)
                elif not self.stalls:
                    return

    def close(self):
        self.shutdown()
        self.server_close()


class Sql(Counterpart):
    marks = pytest.mark.server
    after_time_out = "failed"

    def __init__(self, folder):
        postgres, self.database = plugin.running["postgres"], f"far_{secrets.token_hex(4)}"
        self.url, self.proxy = postgres.create(self.database), Proxy(postgres.port)
        self.query(SCHEMA)
        self.query("INSERT INTO far VALUES ('succeed', %s)", " ".join(spellings(self.credential)))

    def query(self, statement, *values):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return [row[0] for row in cursor] if cursor.description else None

    @property
    def behaviour(self):
        return self.query("SELECT behaviour FROM far")[0]

    @behaviour.setter
    def behaviour(self, behaviour):
        self.query("UPDATE far SET behaviour = %s", behaviour)
        self.proxy.marker = b"COMMIT" if behaviour == "lose" else None

    def connector(self):
        place = {"host": "127.0.0.1", "port": self.proxy.port, "database": self.database}
        return {"kind": "sql", **place, "user": "secondkey", "tls": "none"}

    def tool(self):
        statement = "INSERT INTO notes (text) VALUES ({text}) RETURNING answer()"
        return {"parameters": TEXT_ARGUMENT, "request": {"statement": statement}}

    def effects(self):
        return self.query("SELECT text FROM notes ORDER BY id")

    def close(self):
        self.proxy.close()


COUNTERPARTS = [Sql]
