"""Starts `secondkey` by forking a process that has already imported its libraries, which are most of a start's cost.

A child is a process like any other, with its own environment, files, signals and exit. It imports Secondkey for itself.
"""

import gc
import os
import runpy
import signal
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from importlib import import_module
from itertools import count, cycle
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# None of these reads Django's settings as it loads. Those that Secondkey loads only at first use stay out.
LIBRARIES = """
    django.contrib.admin django.core.handlers.wsgi django.core.management django.db.migrations.executor
    django.views.generic cel_expr_python.cel celery.apps.worker cryptography.x509 environ fido2.server filelock httpx2
    jsonschema_rs jwt nacl.public platformdirs prometheus_client psycopg psycopg_pool pydantic.fields pydantic.main
    pydantic.type_adapter pygments.formatters.html pygments.lexers.special redis.asyncio regex requests rich.progress
    ruamel.yaml smtplib sqlite3 statistics uritemplate uvicorn.protocols.http.httptools_impl uvicorn.server uvloop
    websockets.server yaml
"""


class Forked:
    """What the tests use of `subprocess.Popen`. `streams` are the paths of standard input, output and error.

    Each of `alterations` is called in the child, once Django has loaded.
    """

    def __init__(self, words, *, env, cwd, streams, alterations):
        self.args, self.returncode = words, None
        self._polling = threading.Lock()
        self._parent = next(_parents())
        self.pid = self._parent.ask((words, env, cwd, streams, alterations))

    def poll(self):
        with self._polling:
            if self.returncode is None:
                self.returncode = self._parent.ask(self.pid)
        return self.returncode

    def wait(self, timeout):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired(self.args, timeout)
            time.sleep(0.02)
        return self.returncode

    def send_signal(self, number):
        with self._polling:  # Its id is its own until a poll has seen it end.
            if self.returncode is None:
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class _Parent:
    """It ends when this process does, which closes the line."""

    def __init__(self):
        self._line, theirs = Pipe()
        self._asking, self._numbers = threading.Lock(), count()
        with theirs:
            command = [sys.executable, "-m", __name__, str(theirs.fileno())]
            self._process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()])

    def ask(self, question):
        with self._asking:
            self._line.send((number := next(self._numbers), question))
            # Ctrl-C or a time-out can have left the answer to an earlier question unread.
            return next(answer for answered, answer in iter(self._line.recv, None) if answered == number)


@cache
def _parents():
    """Two in turn, so that a site's processes do not all hash strings, and so order sets, alike."""
    return cycle([_Parent(), _Parent()])


def _serve(line):
    """Answers a process id with its exit status, and a command with its process id. Returns only in a child."""
    statuses = {}
    while True:
        try:
            number, question = line.recv()
        except EOFError:
            os._exit(0)
        if isinstance(question, int):
            if statuses[question] is None:
                ended, status = os.waitpid(question, os.WNOHANG)
                statuses[question] = os.waitstatus_to_exitcode(status) if ended else None
            line.send((number, statuses[question]))
        elif child := os.fork():
            statuses[child] = None
            line.send((number, child))
        else:
            line.close()
            return question


def _become(words, env, cwd, streams, alterations):
    import django

    for number, (path, mode) in enumerate(zip(streams, ("rb", "ab", "ab"), strict=True)):
        with Path(path).open(mode) as file:
            os.dup2(file.fileno(), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def setup(*given, load=django.setup, **options):
        load(*given, **options)
        while alterations:
            alterations.pop()()

    django.setup, sys.argv[1:] = setup, words
    runpy.run_path(str(ROOT / "manage.py"), run_name="__main__")


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # After Ctrl-C, the tests still ask it how their processes ended.
    for name in LIBRARIES.split():
        import_module(name)
    gc.freeze()
    gc.set_threshold(50_000)  # Starting and migrating make many objects, and little garbage.
    _become(*_serve(Connection(int(sys.argv[1]))))
