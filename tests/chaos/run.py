"""A whole run: set the stage, drive it through the faults, let it settle, and gather the evidence."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import UUID

from tests.chaos import plan
from tests.chaos.agents import Agent
from tests.chaos.altering import HASTY_GRACE, hasten
from tests.chaos.faults import inflict
from tests.chaos.ledger import Ledger
from tests.chaos.policy import AGENTS, CALL_TIMEOUT, PEOPLE, TOOLS, Limits, policy_text
from tests.chaos.records import Evidence
from tests.chaos.reviewers import Reviewers
from tests.chaos.stage import Stage
from tests.chaos.traffic import Traffic
from tests.harness.fixtures import PASSWORD
from tests.harness.services import until

_GRACE = 30
_TRICKLE = 12
"""Proposals a second that are allowed beyond the plan's, so that no fault falls on an idle system."""
_LONGEST_STALL = 150
_THREADS = dict(zip(AGENTS, (4, 1, 1), strict=True))
"""Uneven, so that the first agent reaches its own limit before they all reach the one that they share."""
_REACHES_EVERY_LIMIT = 2000
_CAUSES = ("confirmed", "rejected", "denied-by-rule", "halted", "approval-missing")
_DENIALS = "SELECT trace FROM approvals_action WHERE status = 'denied'"
_REVIEWS = """
    SELECT action_id, username, decision, digest FROM approvals_review JOIN auth_user ON auth_user.id = reviewer_id
    UNION ALL
    SELECT action_id, username, 'edit', digest FROM approvals_revision JOIN auth_user ON auth_user.id = editor_id
"""
_OPEN = "SELECT count(*) FROM approvals_action WHERE status IN ('checking', 'pending', 'approved', 'running')"


def run(folder, *, seed, actions, faults, embedded, changes=None, pairs=True, say=print):
    """`faults` is how many to plan, or the plan itself. `actions` is the least number of proposals."""
    grace = HASTY_GRACE if hasten in (changes or ()) else _GRACE
    if isinstance(faults, int):
        faults = plan.plan(seed, faults, embedded=embedded, grace=grace)
    evidence = Evidence(Limits.for_run_of(actions), least=_least(actions, faults, embedded))
    with Stage(folder, embedded=embedded, changes=changes, pairs=pairs) as stage:
        ledger = Ledger()
        stage.callback(ledger.close)
        stage.seed(policy_text(ledger.url, evidence.limits)).start(*stage.names)
        traffic = Traffic(stage, evidence)
        people = {name: stage.site.sign_in(name, PASSWORD) for name in PEOPLE}
        agents = [Agent(name, traffic, seed, it) for name, count in _THREADS.items() for it in range(count)]
        drivers = [traffic.drive(agent.name, agent.step) for agent in agents]
        drivers += [traffic.drive("reviewers", Reviewers(people, traffic, f"{seed} {it}").step) for it in range(3)]
        try:
            _conduct(faults, actions, traffic, ledger, say)
            say("The faults are over. Waiting for every action to end.")
            _settle(traffic, ledger, timeout=CALL_TIMEOUT + grace + 60)
        except TimeoutError as error:
            evidence.surprises.append(f"The run was cut short. {error}")
        finally:
            traffic.stopping.set()
            for driver in drivers:
                driver.join(90)
        say("Checking.")
        _gather(traffic, ledger)
    return evidence


def _least(actions, faults, embedded):
    least = {
        "actions": actions,
        "faults": len(faults),
        "effects at bank": actions // 10,
        "effects at post": actions // 10,
    }
    least |= dict.fromkeys(plan.EMBEDDED if embedded else plan.SERVER, 1)
    least |= dict.fromkeys(("approve, acknowledged", "deny, acknowledged", "edit, acknowledged", "races"), 1)
    least |= dict.fromkeys(("batches", "sent again", "waits", "cancellations", "denied by limit campaign"), 1)
    least |= dict.fromkeys(_CAUSES[:3], 1) | {"refused under a halt": 1}
    if actions >= _REACHES_EVERY_LIMIT:
        least |= dict.fromkeys(("denied by limit agent", "denied by limit all", "denied by limit budget"), 1)
    return least | dict.fromkeys(("no reply", "unknown", "retries that the bank recognised"), 1)


def _conduct(faults, actions, traffic, ledger, say):
    """Each fault has a share of the proposals, and strikes once the first third of it has begun."""
    share, began, ongoing = actions / (len(faults) + 1), time.monotonic(), []

    def feed(condition, what):
        deadline = time.monotonic() + _LONGEST_STALL
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited {_LONGEST_STALL} s for {what}")
            traffic.allowed = max(traffic.allowed, traffic.begun + 1)
            time.sleep(1 / _TRICKLE)

    def strike(fault):
        inflict(fault, traffic.stage, ledger, traffic.evidence.limits)
        traffic.count(fault.kind)
        traffic.count("faults")

    with ThreadPoolExecutor(len(faults) + 1) as pool:
        for number, fault in enumerate(faults):
            traffic.allowed = max(traffic.allowed, round(share * (number + 1)))
            feed(lambda due=share * (number + 1 / 3): traffic.begun >= due, "proposals")
            say(f"{time.monotonic() - began:5.0f} s  {traffic.begun:6} actions  fault {number + 1}: {fault.kind}")
            ongoing.append(pool.submit(strike, fault))
            most = 1 if fault.overlaps and number + 1 < len(faults) else 0
            feed(lambda most=most: sum(not it.done() for it in ongoing) <= most, f"the end of {fault.kind}")
            for ended in filter(lambda it: it.done(), ongoing):
                ended.result()
    traffic.allowed = max(actions, traffic.begun + round(share / 2))
    until(lambda: traffic.begun >= traffic.allowed, _LONGEST_STALL, "the last proposals")


def _settle(traffic, ledger, timeout):
    """What is still open after this, the checker calls stuck."""

    def is_still():
        time.sleep(0.25)
        proposals = list(traffic.evidence.proposals.values())
        is_answered = len(proposals) == traffic.begun and all(it.id for it in proposals)
        is_reviewed = not traffic.to_review.unfinished_tasks
        return is_answered and is_reviewed and traffic.stage.rows(_OPEN) == [(0,)] and not ledger.in_flight

    with suppress(TimeoutError):
        until(is_still, timeout)


def _gather(traffic, ledger):
    stage, evidence = traffic.stage, traffic.evidence
    for name in stage.names:
        stage.revive(name)
    evidence.surprises += stage.ended_by_themselves
    with ThreadPoolExecutor() as pool:
        verifying = {name: pool.submit(stage.objection_of, "audit", name) for name in ("verify", "effects")}
        for name in AGENTS:
            agent, address = stage.site.agent(name), "/api/v1/actions?limit=200"
            while address:
                page = agent.get(address).raise_for_status().json()
                evidence.stored += page["results"]
                address = page["next"]
        evidence.stored_reviews = {(str(UUID(str(action))), *rest) for action, *rest in stage.rows(_REVIEWS)}
        evidence.verifications = {name: job.result() for name, job in verifying.items()}
    evidence.effects = list(ledger.effects)
    counts = traffic.counts + Counter(action["status"] for action in evidence.stored)
    counts.update(f"effects at {TOOLS[effect.tool]}" for effect in evidence.effects)
    codes = (reason["code"] for action in evidence.stored for reason in action["reasons"])
    counts.update(code for code in codes if code in _CAUSES)
    verdicts = [verdict for (trace,) in stage.rows(_DENIALS) for verdict in json.loads(trace)]
    counts.update(f"denied by limit {it['name']}" for it in verdicts if it["code"] == "limit" and it["outcome"])
    evidence.counts = counts | Counter(
        {"actions": len(evidence.stored), "retries that the bank recognised": ledger.replays}
    )
