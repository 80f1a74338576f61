"""Allowed proposals a second, one web process, 16 connections, against a stock Django REST framework view."""

from benchmarks.figures import require
from benchmarks.scale import load, policy
from benchmarks.scale.baseline import Baseline
from benchmarks.scale.bench import settle
from benchmarks.scale.rounds import faster, interleave, show
from tests.harness.services import until

TARGET = 2
MANY = len(policy.AGENTS)


def settled(site, measure):
    def run_round():
        found = measure()
        settle(site.processes["web"])
        return found

    return run_round


def require_stored(bench, site, *series):
    stored = bench.value(site.database, "SELECT count(*) FROM approvals_action")
    events = bench.value(site.database, "SELECT count(*) FROM audit_event WHERE kind = 'action.proposed'")
    require(stored == events == sum(it.done for it in series), "what was acknowledged is not what was stored")


def with_worker(bench):
    site = bench.site().start()
    site.agent(policy.AGENTS[0]).batch(policy.allowed())
    until(lambda: bench.receiver.calls, 60, "the worker's first call")
    return bench.only_in_turn(site.processes["worker"], load.proposing(site, bench.seconds))


def run(bench):
    stock, site = Baseline(bench), bench.site().start_web()
    found = interleave(
        {
            "pgbench, on the baseline's statements": stock.pgbench,
            "Secondkey, one agent": settled(site, load.proposing(site, bench.seconds)),
            "Baseline": stock.proposing,
            f"Secondkey, {MANY} agents": settled(site, load.proposing(site, bench.seconds, agents=MANY)),
            "Secondkey, one agent, with a worker on the same cores": with_worker(bench),
        },
        bench.options.rounds,
    )
    ceiling, one, baseline, many, working = found.values()
    stock.require_stored(baseline, ceiling)
    require_stored(bench, site, one, many)
    with bench.redis.client() as client:
        require(
            client.llen(f"secondkey.{site.database}") == one.done + many.done, "a task was not sent for each action"
        )
    trace = bench.value(site.database, "SELECT trace FROM approvals_action LIMIT 1")
    require("error" not in trace, f"a rule was not evaluated: {trace}")
    show(found)
    faster("One agent, to the baseline", one, baseline, at_least=TARGET)
    faster(f"{MANY} agents, to the baseline", many, baseline, at_least=TARGET)
    faster("With a worker, to the baseline with none", working, baseline)
    faster("pgbench, to the baseline", ceiling, baseline)
