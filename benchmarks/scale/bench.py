"""The services that all parts share, and the deployments that each part makes on them."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from benchmarks.figures import require
from benchmarks.scale import policy
from benchmarks.stage import grounds, seed
from tests.harness.deployment import ROOT, Deployment
from tests.harness.receiver import Receiver

# The limits are counted, as they are by default, and never reached.
ROOMY = {"SECONDKEY_RATE_LIMIT": "1000000000", "SECONDKEY_MAX_PENDING": "100000", "SECONDKEY_BYTE_LIMIT": str(10**12)}
REVIEWERS = 7


class Bench:
    def __init__(self, options, folder, postgres, redis, receiver):
        self.options, self.folder, self.seconds = options, Path(folder), options.milliseconds / 1000
        self.postgres, self.redis, self.receiver = postgres, redis, receiver
        self.sessions, self._originals, self._numbers = [], {}, count()

    @contextmanager
    def part(self):
        """Nothing that one part started or queued is left for the next."""
        with ExitStack() as self.stack:
            yield
        self.receiver.reset()
        with self.redis.client() as client:
            client.flushall()

    def site(self, *, server=True, copy_of=None):
        """With the policy, its people and a key for each agent. It is not yet started."""
        if server not in self._originals:
            original = self._originals[server] = self._deployment(server)
            seed(original, policy.text(policy.document(self.receiver)))
            people = max(self.options.consoles, REVIEWERS) if server else 0
            made = json.loads(run_module("benchmarks.scale.fixtures", str(people), env=original.env))
            original.keys = made["keys"]
            self.sessions += made["sessions"]
        site = self._deployment(server, copy_of or self._originals[server])
        site.env |= ROOMY
        if server:
            self.stack.callback(self.drop, site.database)
        return self.stack.enter_context(closing(site))

    def _deployment(self, server, copy_of=None):
        services = (self.postgres, self.redis) if server else ()
        return Deployment(self.folder / f"site-{next(self._numbers)}", *services, copy_of=copy_of)

    def connect(self, database):
        return psycopg.connect(self.postgres.url(database), autocommit=True)

    def value(self, database, statement, parameters=None):
        with self.connect(database) as connection:
            return connection.execute(statement, parameters).fetchone()[0]

    def drop(self, database):
        # After Ctrl-C the server is already stopping.
        with suppress(psycopg.OperationalError), self.connect("postgres") as connection:
            connection.execute(f"DROP DATABASE {database} WITH (FORCE)")

    def only_in_turn(self, process, measure):
        """`measure`, with `process` frozen at all other times, so that its backlog slows nothing else."""
        handle = psutil.Process(process.pid)
        handle.suspend()
        self.stack.callback(handle.resume)

        def thawed(*arguments):
            handle.resume()
            try:
                return measure(*arguments)
            finally:
                handle.suspend()

        return thawed


@contextmanager
def open_bench(options):
    with grounds(server=True) as (folder, running), closing(Receiver()) as receiver:
        bench = Bench(options, folder, *running, receiver)
        for setting in ("fsync", "synchronous_commit"):
            require(bench.value("postgres", f"SHOW {setting}") == "on", f"{setting} is off")
        yield bench


def run_module(*words, env):
    done = subprocess.run([sys.executable, "-m", *words], env=env, cwd=ROOT, capture_output=True, text=True)
    require(done.returncode == 0, done.stderr)
    return done.stdout


def cpu_seconds(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def settle(process):
    """Wait until it has done what it put off, such as sending tasks, or the next in turn would pay for that."""
    for _ in range(100):
        before = cpu_seconds(process)
        time.sleep(0.1)
        if cpu_seconds(process) - before < 0.015:
            return
