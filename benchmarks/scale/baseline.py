"""Running the baseline in `stock/`, and pgbench on its statements."""

import asyncio
import hashlib
import os
import secrets
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.figures import require
from benchmarks.scale import load
from benchmarks.scale.bench import run_module
from benchmarks.scale.rounds import Round
from tests.harness.deployment import ROOT
from tests.harness.services import free_port, postgres_programs, until

DATABASE = "stock"
STATEMENTS = r"""
\set n random(1, 1000000000000)
SELECT id, agent, hash FROM stock_key WHERE hash = 'HASH' ORDER BY id LIMIT 1;
BEGIN;
INSERT INTO stock_action (id, key_id, tool, arguments, idempotency_key, status, created_at)
VALUES (gen_random_uuid(), 1, 'refund', '{"customer_id": "c-:n", "amount": 2000, "note": "Parcel :n arrived broken."}',
        'pgbench-:client_id-:n', 'approved', now());
INSERT INTO stock_event (action_id, kind, at) VALUES (gen_random_uuid(), 'action.proposed', now()) RETURNING id;
COMMIT;
"""


class Baseline:
    def __init__(self, bench):
        self.bench, self.port, self.secret = bench, free_port(), secrets.token_hex(32)
        self.hash = hashlib.sha256(self.secret.encode()).hexdigest()
        env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "benchmarks.scale.stock.settings",
            "STOCK_DATABASE_URL": bench.postgres.create(DATABASE),
            "STOCK_REDIS_URL": bench.redis.url,
        }
        bench.stack.callback(bench.drop, DATABASE)
        run_module("django", "migrate", "--run-syncdb", env=env)
        bench.value(DATABASE, "INSERT INTO stock_key (agent, hash) VALUES ('bot', %s) RETURNING id", [self.hash])
        serve = ["uvicorn", "--factory", "django.core.asgi:get_asgi_application", "--port", str(self.port)]
        quiet = ["--no-access-log", "--log-level", "warning", "--lifespan", "off"]
        self.process = subprocess.Popen([sys.executable, "-m", *serve, *quiet], env=env, cwd=ROOT)
        bench.stack.enter_context(self.process)
        bench.stack.callback(self.process.terminate)
        until(self._is_listening, 60, "the baseline")

    def _is_listening(self):
        return any(it.status == psutil.CONN_LISTEN for it in psutil.Process(self.process.pid).net_connections())

    def proposing(self):
        return asyncio.run(load.drive(self.port, [self.secret], load.singly, self.bench.seconds))

    def pgbench(self):
        with TemporaryDirectory() as folder:
            command = [
                postgres_programs() / "pgbench",
                "--no-vacuum",
                "--file=-",
                "--log",
                f"--client={load.CONNECTIONS}",
            ]
            command += [f"--time={max(1, int(self.bench.seconds))}", self.bench.postgres.url(DATABASE)]
            script = STATEMENTS.replace("HASH", self.hash)
            done = subprocess.run(command, input=script, cwd=folder, capture_output=True, text=True)
            require(done.returncode == 0, done.stderr)
            lines = [line.split() for log in Path(folder).iterdir() for line in log.read_text().splitlines()]
        taken = [int(line[2]) / 1e6 for line in lines]
        ends = [int(line[4]) + int(line[5]) / 1e6 for line in lines]
        return Round(taken, len(taken), max(ends) - min(ends) + taken[0])

    def require_stored(self, served, direct):
        for table in ("stock_action", "stock_event"):
            stored = self.bench.value(DATABASE, f"SELECT count(*) FROM {table}")
            require(stored == served.done + direct.done, f"the baseline did not fill {table}")
        with self.bench.redis.client() as client:
            require(client.llen("celery") == served.done, "the baseline did not send a task for each action")
