"""Secondkey as its users run it: real processes, driven by the command line and over HTTP."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2

from tests.harness.fixtures import AgentCalls, PersonCalls
from tests.harness.services import free_port, until

ROOT = Path(__file__).resolve().parents[2]


class Deployment:
    """Embedded, or in server mode if given a `Postgres` and a `Redis`. It can start as a copy of another."""

    def __init__(self, folder, postgres=None, redis=None, *, copy_of=None, command=None):
        self.folder, self.home, self.redis = Path(folder), Path(folder) / "home", redis
        self.folder.mkdir(parents=True, exist_ok=True)
        self.command = command or [sys.executable, str(ROOT / "manage.py")]
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("SECONDKEY_", "DJANGO_"))}
        self.env["SECONDKEY_HOME"] = str(self.home)
        self.is_server = postgres is not None
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.keys = dict(copy_of.keys) if copy_of else {}
        self.processes, self.clients = {}, []
        if copy_of:
            shutil.copytree(copy_of.home, self.home)
        if self.is_server:
            self.database = f"site_{secrets.token_hex(4)}"
            url = postgres.create(self.database, copy_of.database if copy_of else "template0")
            self.env |= {"SECONDKEY_DATABASE_URL": url, "SECONDKEY_REDIS_URL": redis.url}

    def run(self, *words, stdin="", check=True, env=None, timeout=120):
        done = self._execute([*map(str, words)], self.env | (env or {}), stdin, timeout)
        assert "Traceback" not in done.stderr, done.stderr
        assert not check or done.returncode == 0, done.stderr
        return done

    def refusal(self, *words, code=1, **options):
        """What a command says as it fails, having printed no result."""
        done = self.run(*words, check=False, **options)
        assert (done.returncode, done.stdout) == (code, ""), done.stderr
        return done.stderr

    def apply(self, text, *flags, **options):
        (self.folder / "policy.yaml").write_text(text)
        return self.run("apply", "policy.yaml", *flags, **options)

    def spawn(self, name, *words, env=None):
        self.processes[name] = self._launch([*map(str, words)], self.env | (env or {}), self.folder / f"{name}.log")
        return self.processes[name]

    def _execute(self, words, env, stdin, timeout):
        options = {"input": stdin, "capture_output": True, "text": True, "timeout": timeout}
        return subprocess.run([*self.command, *words], env=env, cwd=self.folder, **options)

    def _launch(self, words, env, log):
        with log.open("a") as file:
            streams = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file}
            return subprocess.Popen([*self.command, *words], env=env, cwd=self.folder, **streams)

    def log(self, name="*"):
        return "".join(path.read_text() for path in sorted(self.folder.glob(f"{name}.log")))

    def start(self):
        if self.is_server:
            self.start_worker()
        return self.start_web()

    def start_web(self, name="web", *flags, port=None):
        # As deployed: in server mode the web tier has no vault key.
        env = {"SECONDKEY_VAULT_KEY_FILE": str(self.folder / "no-such-file")} if self.is_server else {}
        process = self.spawn(name, "serve", "--port", port or self.port, *flags, env=env)
        probe = self.client(f"http://127.0.0.1:{port or self.port}")

        def is_up():
            assert process.poll() is None, self.log(name)
            try:
                return probe.get("/healthz").status_code == 200
            except httpx2.TransportError:
                return False

        until(is_up, 60, "the web tier")
        return self

    def start_worker(self, name="worker", *flags):
        return self.spawn(name, "worker", *flags)

    def stop(self, name, *, kill=False):
        process = self.processes.pop(name)
        process.kill() if kill else process.terminate()
        try:
            return process.wait(30)
        finally:
            process.kill()

    def close(self):
        for client in self.clients:
            client.close()
        for process in self.processes.values():
            process.terminate()
        for name in list(self.processes):
            self.stop(name)

    def client(self, url=None):
        self.clients.append(httpx2.Client(base_url=url or self.url, timeout=70, trust_env=False, verify=False))
        return self.clients[-1]

    def agent(self, name="bot", url=None):
        if name not in self.keys:
            self.keys[name] = self.run("key", "create", name).stdout.strip()
        return RemoteAgent(self.client(url), self.keys[name])

    def sign_in(self, name, password):
        person = RemotePerson(self.client())
        person.get("/accounts/login/")
        reply = person.post("/accounts/login/", {"login": name, "password": password})
        assert reply.status_code == 302, re.findall(r'role="alert">(.*)<', reply.text)
        return person


class RemoteAgent(AgentCalls):
    def __init__(self, client, secret):
        self.client, self.secret = client, secret

    def request(self, method, path, body, headers):
        headers = {"Authorization": f"Bearer {self.secret}", "Content-Type": "application/json", **headers}
        return self.client.request(method, path, content=body, headers=headers)


class RemotePerson(PersonCalls):
    def __init__(self, client):
        self.client, self.get = client, client.get

    def post(self, path, fields):
        return self.client.post(path, data={"csrfmiddlewaretoken": self.client.cookies["csrftoken"], **fields})

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.client.cookies.items())
