"""Short chaos runs. Each has services of its own, since it harms them."""

import re

import pytest

from tests.chaos import plan
from tests.chaos.altering import hasten, unguard
from tests.chaos.checker import check
from tests.chaos.report import report
from tests.chaos.run import run
from tests.harness import plugin

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def test_every_promise_holds_through_every_kind_of_fault(tmp_path):
    embedded = not plugin.running
    faults = len(plan.EMBEDDED if embedded else plan.SERVER)
    evidence = run(tmp_path, seed=1, actions=300, faults=faults, embedded=embedded, changes=[hasten])
    breaches = check(evidence)
    assert not any(breaches.values()), f"{report(evidence, breaches)}\n\nThe logs are in {tmp_path}."


def test_without_the_claim_s_guard_the_checker_finds_a_double_effect(tmp_path):
    embedded = not plugin.running
    fault = plan.Fault("kill-server-in-call" if embedded else "kill-worker-in-call", plan.CONNECTORS.index("post"))
    changes = [hasten, unguard]
    evidence = run(tmp_path, seed=1, actions=10, faults=[fault], embedded=embedded, changes=changes, pairs=False)
    # With no claim, an action can be called once more for each task that arrives.
    assert any(re.search(r"took effect [2-9] times", breach) for breach in check(evidence)["no_effect_twice"])
