"""Throw-away PostgreSQL and Redis servers on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import psycopg
import redis
from psycopg import sql

_BLOCK = 300
_BLOCKS = range(12_000, 32_400, _BLOCK)


def free_port():
    """One that stays free until it is used: the system hands out none so low, and no other run has this block."""
    _, ports = _own_block()
    for port in islice(ports, _BLOCK):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("Every port of this run is taken.")


@cache
def _own_block():
    """A process claims a block by listening on its first port."""
    for first in _BLOCKS:
        with suppress(OSError):
            return socket.create_server(("127.0.0.1", first)), cycle(range(first + 1, first + _BLOCK))
    raise OSError("Every block of ports is taken.")


def until(check, seconds=20, what=""):
    """Poll until `check` returns something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what or check}")
        time.sleep(0.02)
    return found


def postgres_programs():
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), *on_path]
    return next((folder for folder in folders if (folder / "initdb").exists() and (folder / "postgres").exists()), None)


def missing_services():
    return [
        name
        for name, found in (("PostgreSQL", postgres_programs()), ("Redis", shutil.which("redis-server")))
        if not found
    ]


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="secondkey-service-"))
        self.process = None

    def launch(self, command, **options):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, **options)
        until(self._is_up, 90, type(self).__name__)
        return self

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            self.ping()
        except (psycopg.OperationalError, redis.RedisError):
            return False
        return True

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(30)
            self.process = None

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Postgres(Service):
    """With its default durability: `fsync` and `synchronous_commit` stay on."""

    stop_signal = signal.SIGINT

    def start(self):
        programs, data = postgres_programs(), self.folder / "data"
        account = {"user": "postgres"} if os.geteuid() == 0 else {}  # PostgreSQL will not run as root.
        if not data.exists():
            if account:
                shutil.chown(self.folder, "postgres")
            initdb = [
                programs / "initdb",
                "-D",
                data,
                "-U",
                "secondkey",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--locale=C",
                "-N",
            ]
            subprocess.run(initdb, check=True, capture_output=True, cwd=self.folder, **account)
        return self.launch(
            [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""], **account
        )

    def url(self, name):
        return f"postgresql://secondkey@127.0.0.1:{self.port}/{name}"

    def ping(self):
        psycopg.connect(self.url("postgres")).close()

    def create(self, name, template="template0"):
        statement = sql.SQL("CREATE DATABASE {} TEMPLATE {}").format(sql.Identifier(name), sql.Identifier(template))
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)
        return self.url(name)


class Redis(Service):
    def start(self, *options):
        return self.launch(["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *options])

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def ping(self):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", self.port)):
                raise redis.ConnectionError
        with self.client() as client:
            client.ping()

    def client(self):
        return redis.Redis.from_url(self.url)
