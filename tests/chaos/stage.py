"""The processes of a run, and the means to harm them. It signals only those that it started."""

import signal
import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx2
import psutil
import psycopg

from tests.chaos.policy import AGENTS, PEOPLE
from tests.harness import services
from tests.harness.deployment import Deployment
from tests.harness.fixtures import CREDENTIAL, PASSWORD
from tests.harness.services import free_port, until
from tests.harness.sites import Site


def signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def frozen(popen):
    """With its children. It is stopped first, so that it can have no more."""
    parent = psutil.Process(popen.pid)
    parent.suspend()
    until(lambda: parent.status() in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE), what="a process to stop")
    family = [parent, *parent.children(recursive=True)]
    try:
        signal_all(family, signal.SIGSTOP)
        yield family
    finally:
        signal_all(family, signal.SIGCONT)


def end(service, number):
    """Stop PostgreSQL or Redis by this signal. SIGKILL goes to every one of its processes."""
    if number == signal.SIGKILL:
        with frozen(service.process) as family:
            signal_all(family, number)
        until(lambda: not any(map(_is_alive, family)), 60, "the killed to end")
    else:
        service.process.send_signal(number)
    service.process.wait(60)
    service.process = None


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Stage(ExitStack):
    """`changes` are functions of `altering`. With None, the processes start and run just as a user's do.

    Without `pairs` there is one web process and one worker.
    """

    def __init__(self, folder, *, embedded, changes, postgres=None, pairs=True):
        super().__init__()
        self.folder, self.embedded, self.changes, self.postgres = folder, embedded, changes, postgres
        self.redis, self.ended_by_themselves = None, []
        count = 2 if pairs and not embedded else 1
        self.ports = {f"web-{number}": free_port() for number in range(1, count + 1)}
        self.urls = [f"http://127.0.0.1:{port}" for port in self.ports.values()]
        self.workers = list(self.ports) if embedded else [f"worker-{number}" for number in range(1, count + 1)]
        self.names = list(dict.fromkeys([*self.ports, *self.workers]))
        self.locks = {name: threading.Lock() for name in (*self.names, "postgres", "redis")}
        """One fault at a time for each part."""

    def seed(self, policy, *, home=None):
        if not self.embedded:
            self.postgres, self.redis = self.postgres or services.Postgres(), services.Redis()
            for service in (self.postgres, self.redis):
                self.callback(self._remove, service)
                service.start()
        services_used = {} if self.embedded else {"postgres": self.postgres, "redis": self.redis}
        site = Deployment(self.folder, **services_used) if self.changes is None else Site(self.folder, services_used)
        self.site = site
        self.callback(self._end_processes)
        site.home, site.url = home or site.home, self.urls[0]
        site.env |= {"SECONDKEY_HOME": str(site.home), "SECONDKEY_RATE_LIMIT": "0"}
        site.run("migrate")
        site.apply(policy)
        site.run("credential", "set", "bank", stdin=CREDENTIAL)
        for name, groups in PEOPLE.items():
            site.run("user", "add", name, "--password-stdin", *(f"--group={it}" for it in groups), stdin=PASSWORD)
        site.keys = {name: site.run("key", "create", name).stdout.strip() for name in AGENTS}
        if self.changes:
            site.alterations += self.changes
        self.probe = site.client()
        return self

    def objection_of(self, *words):
        done = self.site.run(*words, check=False, timeout=900)
        return (done.stderr.strip() or f"exit code {done.returncode}") if done.returncode else ""

    def start(self, *names):
        """As a supervisor would: a process that cannot start, for want of its database, is started again."""
        starting = {name: self._spawn(name) for name in names}

        def all_are_up():
            for name, is_up in list(starting.items()):
                if self.site.processes[name].poll() is not None:
                    starting[name] = self._spawn(name)
                elif is_up():
                    del starting[name]
            return not starting

        until(all_are_up, 120, f"{', '.join(names)} to start")

    def _spawn(self, name):
        if name not in self.ports:
            starts = self.site.log(name).count("The worker is running")
            self.site.spawn(name, "worker")
            return lambda: self.site.log(name).count("The worker is running") > starts
        self.site.spawn(name, "serve", "--port", self.ports[name])

        def is_up():
            with suppress(httpx2.TransportError):
                return self.probe.get(f"http://127.0.0.1:{self.ports[name]}/healthz").status_code == 200

        return is_up

    def revive(self, name):
        """No process may end unless it is killed."""
        if (code := self.site.processes[name].poll()) is not None:
            self.ended_by_themselves.append(f"{name} ended by itself, with code {code}")
            self.start(name)

    def kill(self, name):
        self.site.stop(name, kill=True)

    def worker_calling_from(self, port):
        for name in self.workers:
            with suppress(psutil.NoSuchProcess, KeyError):
                links = psutil.Process(self.site.processes[name].pid).net_connections("tcp")
                if any(link.laddr.port == port for link in links):
                    return name
        return None

    def connect(self):
        if self.embedded:
            return closing(sqlite3.connect(self.site.home / "secondkey.sqlite3", timeout=30, isolation_level=None))
        return psycopg.connect(self.site.env["SECONDKEY_DATABASE_URL"], autocommit=True)

    def rows(self, statement):
        with self.connect() as connection:
            return connection.execute(statement).fetchall()

    def _end_processes(self):
        for name in list(self.site.processes):
            self.kill(name)
        self.site.close()

    def _remove(self, service):
        with suppress(OSError):
            (self.folder / f"{type(service).__name__.lower()}.txt").write_bytes((service.folder / "log").read_bytes())
        service.remove()
