"""Once a halt returns, nothing that it covers is claimed, whatever proposers and workers are doing."""

import itertools
import queue
import threading
import time
from contextlib import suppress
from functools import partial
from uuid import UUID, uuid4

import pytest

from agents.models import Scope
from approvals.lifecycle import calling, executing, halting
from audit.models import Event
from tests.harness.fixtures import at_once

pytestmark = [pytest.mark.server, pytest.mark.django_db(transaction=True)]

SCOPES = [(Scope.AGENT, "bot"), (Scope.TOOL, "refund"), (Scope.ZONE, "default"), (Scope.ALL, "")]


class Load:
    """A proposer and a worker for each agent. Every claim pauses between its recheck and its commit."""

    def __init__(self, agents, monkeypatch):
        self.tasks = {agent: queue.Queue(1) for agent in agents}
        self.claiming = {agent.key.agent_id: threading.Event() for agent in agents}
        self.over, self.resumed = threading.Event(), threading.Event()
        enter = calling.acquire_slots

        def dawdle(tx, *given):
            self.claiming[tx.agent.pk].set()
            time.sleep(0.02)
            return enter(tx, *given)

        monkeypatch.setattr(calling, "acquire_slots", dawdle)

    def propose(self, agent):
        while not self.over.wait(0.02):
            if self.tasks[agent].empty():
                reply = agent.send("refund", {"customer_id": uuid4().hex, "amount": 1})
                if reply.status_code == 201:
                    self.tasks[agent].put(UUID(reply.json()["id"]))
                else:
                    assert reply.json()["code"] == "halted"
                    self.resumed.wait(1)

    def work(self, agent):
        while not self.over.is_set():
            with suppress(queue.Empty):
                executing.execute(self.tasks[agent].get(timeout=0.05))

    def during(self, job):
        def run():
            try:
                return job()
            finally:
                self.over.set()

        return at_once(run, *(partial(step, agent) for agent in self.tasks for step in (self.propose, self.work)))[0]


def first_breach(bot, other_bot, monkeypatch):
    """The round in which the audit log gained a covered claim after the halt had returned, if any did."""
    load, claiming = Load([bot, other_bot], monkeypatch), bot.key.agent_id

    def rounds():
        for number, (scope, name) in zip(range(100), itertools.cycle(SCOPES)):
            claims = Event.objects.filter(kind="action.running")
            claims = claims.filter(chain=f"agent:{claiming}") if scope == Scope.AGENT else claims
            load.claiming[claiming].clear()
            assert load.claiming[claiming].wait(20)
            load.resumed.clear()
            result = halting.halt(scope=scope, name=name, reason="A drill", actor="cli")
            at_return = claims.count()
            assert not result.unreached
            for agent_id in load.claiming:  # Any claim that was under way has committed once its agent's lock is free.
                with halting.agent_transaction(agent_id):
                    pass
            if claims.count() != at_return:
                return number
            halting.resume(scope=scope, name=name, actor="cli")
            load.resumed.set()
        return None

    return load.during(rounds)


def test_nothing_is_claimed_once_a_halt_has_returned_in_100_rounds(bot, other_bot, monkeypatch):
    assert first_breach(bot, other_bot, monkeypatch) is None
    assert Event.objects.filter(kind="halt.lifted").count() == 100
    assert Event.objects.filter(kind="action.running").count() >= 100


def test_the_same_rounds_catch_a_halt_that_does_not_take_each_agents_lock(bot, other_bot, monkeypatch, tampering):
    for taking_the_lock in ("_reach", "_cancel_first"):
        monkeypatch.setattr(halting, taking_the_lock, lambda *_: None)
    assert first_breach(bot, other_bot, monkeypatch) is not None
