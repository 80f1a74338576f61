"""Each kind of fault, from its start until the part that it struck is back."""

import queue
import signal
import threading
import time
from functools import partial

from celery import Celery

from approvals.lifecycle.dispatch import EXECUTE_TASK
from tests.chaos import plan
from tests.chaos.policy import AGENTS, policy_text
from tests.chaos.stage import end, frozen
from tests.harness.services import until

_POSTGRES_ENDINGS = {"restart": signal.SIGINT, "abort": signal.SIGQUIT, "kill": signal.SIGKILL}
_PATIENCE = 120


def inflict(fault, stage, ledger, limits):
    verb, _, part = fault.kind.partition("-")
    if fault.kind in plan.RECEIVER:
        ledger.misbehave(fault.kind)
        until(lambda: not any(ledger.misdeeds.values()), _PATIENCE, "calls to both connectors")
    elif fault.kind in plan.ADMINISTRATION:
        with stage.locks["postgres"]:
            _administer(fault, stage, ledger, limits)
    elif part.endswith("in-call") or fault.kind == "freeze-worker":
        _strike_in_call(fault, verb, stage, ledger)
    elif part in ("web", "server", "worker"):
        names = stage.workers if part == "worker" else list(stage.ports)
        name = names[fault.which % len(names)]
        with stage.locks[name]:
            _strike(name, verb, fault.seconds, stage)
    elif part == "postgres":
        with stage.locks["postgres"]:
            _strike_postgres(verb, fault.seconds, stage.postgres)
    elif part == "redis":
        with stage.locks["redis"]:
            _strike_redis(verb, fault.seconds, stage.redis)
    else:
        with stage.locks["postgres"], stage.locks["redis"]:
            _repeat_tasks(stage, ledger)


def _administer(fault, stage, ledger, limits):
    """A halt or a tighter policy for a while. A command that a frozen process locks out is given again."""
    site = stage.site
    if fault.kind == "tighten-policy":
        texts = [policy_text(ledger.url, limits, tighter=tighter) for tighter in (True, False)]
        start, finish = (partial(site.apply, text) for text in texts)
    else:
        scope = ["--all"] if fault.kind == "halt-all" else ["--agent", AGENTS[fault.which]]
        start, finish = partial(site.run, "halt", *scope, "--reason", "Chaos"), partial(site.run, "resume", *scope)
    until(lambda: start(check=False).returncode == 0, _PATIENCE, f"{fault.kind} to begin")
    time.sleep(fault.seconds)
    until(lambda: finish(check=False).returncode == 0, _PATIENCE, f"{fault.kind} to end")


def _strike(name, verb, seconds, stage, struck=lambda: None):
    stage.revive(name)
    if verb == "freeze":
        with frozen(stage.site.processes[name]):
            struck()
            time.sleep(seconds)
    else:
        stage.kill(name)
        struck()
        stage.start(name)


def _hold_a_call(ledger, connector):
    """The port of a caller whose effect is booked, and the function that lets its reply go."""
    ports, released = queue.SimpleQueue(), threading.Event()
    ledger.ambushes[connector].append(lambda port: (ports.put(port), released.wait(_PATIENCE)))
    try:
        return ports.get(timeout=_PATIENCE), released.set
    except queue.Empty:
        raise TimeoutError(f"No call came to {connector} in {_PATIENCE} s") from None


def _strike_in_call(fault, verb, stage, ledger):
    while True:
        port, release = _hold_a_call(ledger, plan.CONNECTORS[fault.which])
        name = stage.worker_calling_from(port)
        if name and stage.locks[name].acquire(blocking=False):
            break
        release()
    try:
        _strike(name, verb, fault.seconds, stage, release)
    finally:
        stage.locks[name].release()


def _strike_postgres(verb, seconds, postgres):
    if verb == "freeze":
        with frozen(postgres.process):
            time.sleep(seconds)
        return
    end(postgres, _POSTGRES_ENDINGS[verb])
    time.sleep(seconds)
    postgres.start()


def _strike_redis(verb, seconds, redis):
    if verb == "restart":
        end(redis, signal.SIGKILL)
        time.sleep(seconds)
        redis.start()
        return
    with redis.client() as client:
        for _ in range(50):  # Once would seldom catch a task in the queue.
            client.flushall()
            time.sleep(seconds / 50)


def _repeat_tasks(stage, ledger):
    """As a broker may: tasks come again, for actions in every state, one of them in the middle of its call."""
    _, release = _hold_a_call(ledger, "post")
    latest = "SELECT id FROM approvals_action ORDER BY status = 'running' DESC, created_at DESC LIMIT 30"
    with Celery(broker=stage.redis.url, set_as_current=False, fixups=[]) as app:
        for (action_id,) in stage.rows(latest) * 2:
            app.send_task(EXECUTE_TASK, [str(action_id)], queue=f"secondkey.{stage.site.database}", ignore_result=True)
    time.sleep(0.5)
    release()
