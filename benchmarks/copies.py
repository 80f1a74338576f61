"""Copies of Secondkey to compare, each with services of its own, and the processor time that each uses."""

import json
import re
import shutil
import sqlite3
import sys
from argparse import ArgumentTypeError
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path

import psutil
import psycopg

from benchmarks.figures import require
from benchmarks.stage import grounds
from tests.harness.deployment import Deployment

OURS, BESIDE = "this copy", "beside"
_FOLLOWERS = ("detectors", "verification", "counters")
_HEADS = "SELECT chain, max(seq) FROM audit_event WHERE chain LIKE 'agent:%' GROUP BY chain"


def add_beside(arguments):
    words = "the `secondkey` command of another installed copy, or another source tree, to run beside this one"
    arguments.add_argument("--beside", type=_command, metavar="PATH", help=words)


def _command(path):
    if (script := Path(path, "manage.py")).is_file():
        return [sys.executable, str(script.absolute())]
    if found := shutil.which(path):
        return [str(Path(found).absolute())]
    raise ArgumentTypeError("expected a `secondkey` command, or a folder with manage.py")


def commands(options):
    return {OURS: None} | ({BESIDE: options.beside} if options.beside else {})


@contextmanager
def open_copy(command, *, server):
    with grounds(server=server) as (folder, services), closing(Copy(folder, services, command)) as copy:
        yield copy


class Copy(Deployment):
    def __init__(self, folder, services, command):
        super().__init__(folder, *services, command=command)
        self.services = services
        self.env.pop("PYTHONPATH", None)  # Or an installed copy could run the code of this tree.

    def apply_document(self, document):
        """A copy from before daily caps gets the policy without them."""
        text = json.dumps(document)
        done = self.apply(text, check=False)
        if "Unknown key 'daily_cap'" in done.stderr:
            done = self.apply(re.sub(r', "daily_cap": "[^"]*"', "", text), check=False)
        require(done.returncode == 0, done.stderr)

    def processor_seconds(self):
        """Of its own processes, and of its services without what `rows` costs them."""
        own = sum(_with_children(it.pid) for it in self.processes.values())
        services = sum(_with_children(it.process.pid) for it in self.services)
        return own, services - (_with_children(self._database.info.backend_pid) if self.is_server else 0)

    @cached_property
    def _database(self):
        if self.is_server:
            connection = psycopg.connect(self.env["SECONDKEY_DATABASE_URL"], autocommit=True)
        else:
            connection = sqlite3.connect(f"{(self.home / 'secondkey.sqlite3').as_uri()}?mode=ro", uri=True)
        self.clients.append(connection)
        return connection

    def rows(self, statement):
        return self._database.execute(statement).fetchall()

    def has_caught_up(self):
        """Whether the followers have read every agent's audit events. Asking /metrics would cost it processor time."""
        heads = self.rows(_HEADS)
        states = {job: json.loads(state) for job, state in self.rows("SELECT job, state FROM monitoring_progress")}
        cursors = [states.get(job, {}) for job in _FOLLOWERS]
        return all(it.get("places", it).get(chain, 0) >= head for it in cursors for chain, head in heads)


def _with_children(pid):
    """Those that have ended count too: the system adds their time to their parent's."""
    parent, seconds = psutil.Process(pid), 0
    for it in (*parent.children(recursive=True), parent):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(it.cpu_times()[:4])
    return seconds
