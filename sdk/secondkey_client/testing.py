"""A throw-away server for an agent's tests. It is driven only by its command line and its pages, as people do."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import httpx2

from secondkey_client.clients import Secondkey
from secondkey_client.reviewing import Reviewer, ServerError

__all__ = ["Reviewer", "Server", "ServerError"]

_COMMAND_TIMEOUT = 120


class Server:
    def __init__(
        self,
        policy: str | os.PathLike[str],
        credentials: Mapping[str, str] | None = None,
        *,
        replace: Mapping[str, str] | None = None,
        command: str | os.PathLike[str] | Sequence[str] | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        """`policy` is a file's path or its text, and `replace` swaps text in it, such as an address for a fake's.

        The server sees no SECONDKEY_ variables but those in `env`.
        """
        self._policy = _policy_text(policy, replace or {})
        self._credentials, self._command, self._settings = dict(credentials or {}), _command(command), dict(env or {})
        self._folder: Path | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._keys: dict[str, str] = {}
        self._clients: list[Secondkey] = []
        self._readers: list[Secondkey] = []
        self.url = ""
        self.reviewer = Reviewer(self, self._readers)

    def __enter__(self) -> Self:
        if self.url:
            raise ServerError("A Server is used once. Make another.")
        self._folder = Path(tempfile.mkdtemp(prefix="secondkey-test-"))
        try:
            self.start()
            self._apply()
            for connector, secret in self._credentials.items():
                self.run("credential", "set", connector, stdin=secret)
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def key(self, agent: str) -> str:
        """The same key each time."""
        with self._lock:
            if agent not in self._keys:
                self._keys[agent] = self.run("key", "create", agent).strip()
                self._readers.append(Secondkey(self.url, self._keys[agent]))
            return self._keys[agent]

    def client(self, agent: str, **options: Any) -> Secondkey:
        """It is closed with the server."""
        client = Secondkey(self.url, self.key(agent), **options)
        self._clients.append(client)
        return client

    def run(self, *words: str, stdin: str = "") -> str:
        """Run a `secondkey` command on this server's data, and return what it printed."""
        done = subprocess.run(
            [*self._command, *words],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=self._environment(),
            timeout=_COMMAND_TIMEOUT,
        )
        if done.returncode:
            raise ServerError(f"`secondkey {shlex.join(words)}` failed:\n{done.stderr.strip()}")
        return done.stdout

    @property
    def log(self) -> str:
        """What the server has printed since it last started."""
        return self._path("server.log").read_text("utf-8", "replace")

    def start(self) -> None:
        """After `stop`, it comes back at the same address with the same data."""
        if self._process:
            return
        command = [*self._command, "serve", "--port", self.url.rpartition(":")[2] or "0"]
        with self._path("server.log").open("wb") as log:
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self._environment()
            )
        deadline = time.monotonic() + _COMMAND_TIMEOUT
        while self._process.poll() is None and time.monotonic() < deadline:
            if started := re.search(r"Secondkey is at (http://127\.0\.0\.1:\d+) ", self.log):
                self.url = started[1]
                with suppress(httpx2.TransportError):
                    if httpx2.get(f"{self.url}/healthz", trust_env=False).is_success:
                        return
            time.sleep(0.05)
        self.stop()
        raise ServerError(f"`{shlex.join(command)}` did not start:\n{self.log.strip()}")

    def stop(self) -> None:
        """Kill it, as a crash would."""
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()

    def close(self) -> None:
        for client in (*self._clients, *self._readers):
            client.close()
        self.reviewer.close()
        if self._process:
            self._process.terminate()  # So that it can end any program that a connector started.
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(5)
        self.stop()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder = None

    def _apply(self) -> None:
        file = self._path("policy.yaml")
        file.write_text(self._policy, "utf-8")
        while True:
            try:
                self.run("apply", str(file))
                return
            except ServerError as error:
                owners = set(re.findall(r"There is no user named '(.+?)'\.", str(error)))
                if not owners:
                    raise
            for owner in sorted(owners):
                self.run("user", "add", owner, "--group", "sample-owners")

    def _path(self, name: str) -> Path:
        if self._folder is None:
            raise ServerError("This server is not open. Use it as `with Server(policy) as server:`.")
        return self._folder / name

    def _environment(self) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("SECONDKEY_", "DJANGO_"))}
        return kept | self._settings | {"SECONDKEY_HOME": str(self._path("home")), "PYTHONIOENCODING": "utf-8"}


def _policy_text(policy: str | os.PathLike[str], replacements: Mapping[str, str]) -> str:
    is_text = isinstance(policy, str) and re.search(r"\n|: |^\{", policy)
    text = str(policy) if is_text else Path(policy).read_text("utf-8")
    for old, new in replacements.items():
        if old not in text:  # Or the test would go on, and call the real receiver.
            raise ValueError(f"The policy has no {old!r} to replace.")
        text = text.replace(old, new)
    return text


def _command(given: str | os.PathLike[str] | Sequence[str] | None) -> list[str]:
    given = given or os.environ.get("SECONDKEY_COMMAND", "").strip() or "secondkey"
    if isinstance(given, os.PathLike) or (isinstance(given, str) and shutil.which(given)):
        given = [os.fspath(given)]
    program, *words = shlex.split(given) if isinstance(given, str) else map(str, given)
    if not (found := shutil.which(program)):
        raise ServerError(
            f"There is no program {program!r}. Install the Secondkey server in an environment of its own, "
            "and put `secondkey` on PATH, or name it in SECONDKEY_COMMAND or with command=."
        )
    return [str(Path(found).absolute()), *words]
