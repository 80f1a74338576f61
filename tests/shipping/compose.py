"""Reads docker-compose.yml through Compose itself, and runs its services as processes, with no Docker engine."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.harness import programs
from tests.harness.deployment import ROOT
from tests.harness.services import free_port


def config(folder, **variables):
    """With these variables alone, whatever the checkout's own .env says."""
    (folder / "variables").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    command = [*programs.compose(), "-f", ROOT / "docker-compose.yml", "--env-file", folder / "variables", "config"]
    env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True)


class Stack:
    """Each service has a folder for a file system, in which it finds only the volumes that it mounts."""

    def __init__(self, services, folder, database_url):
        self.services, self.folder = services, folder
        self.web_port, self.redis_port = free_port(), free_port()
        self.processes = []
        self.moved = {
            "postgres:5432/secondkey": database_url.partition("@")[2],
            "redis:6379": f"127.0.0.1:{self.redis_port}",
            "0.0.0.0": "127.0.0.1",
            "8000": str(self.web_port),
        }
        for name, service in services.items():
            (folder / name / "tmp").mkdir(parents=True)
            for mount in service.get("volumes", []):
                volume, target = folder / "volumes" / mount["source"], Path(f"{folder / name}{mount['target']}")
                volume.mkdir(parents=True, exist_ok=True)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.symlink_to(volume)

    def _on_loopback(self, text):
        return re.sub(rf"\b({'|'.join(map(re.escape, self.moved))})\b", lambda match: self.moved[match[0]], text)

    def environment(self, name):
        env = {"SECONDKEY_HOME": "/var/lib/secondkey", **self.services[name]["environment"]}
        for variable, value in env.items():
            env[variable] = f"{self.folder / name}{value}" if value.startswith("/") else self._on_loopback(value)
        return env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def up(self, name, *extra):
        command = [*map(self._on_loopback, self.services[name]["command"]), *extra]
        self.processes.append(
            subprocess.Popen(command, env=self.environment(name), cwd=self.folder / name, stdin=subprocess.DEVNULL)
        )
        return self.processes[-1]

    def execute(self, name, *command, stdin="", check=True):
        options = {"env": self.environment(name), "cwd": self.folder / name, "capture_output": True, "text": True}
        done = subprocess.run(command, input=stdin, **options)
        assert not check or done.returncode == 0, done.stderr
        return done

    def is_healthy(self, name, *flags):
        _, program, *words = map(self._on_loopback, self.services[name]["healthcheck"]["test"])
        return self.execute(name, program, *flags, *words, check=False).returncode == 0

    def down(self):
        for process in reversed(self.processes):
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()
