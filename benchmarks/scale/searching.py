"""The search box among many actions, embedded and in server mode: whole pages, each with its count."""

import json
import time
from datetime import timedelta
from urllib.parse import urlencode

from benchmarks.scale import history, load, orders, policy, seeding
from benchmarks.scale.bench import run_module
from benchmarks.scale.rounds import interleave, show

SOME, ONE, NONE = (1, 100), (1, 1), (0, 0)


def searches(count):
    """Each search, and the fewest and most rows that it may find."""
    day = (orders.first_moment(count) + timedelta(hours=1)).date()
    return {
        "no search": ({}, SOME),
        "part of a subject": ({"q": "NCHEN-3050"}, ONE),
        "four digits": ({"q": "3050"}, SOME),
        "part of an action's id": ({"q": str(orders.RARE_ID)[4:18]}, ONE),
        "an order id": ({"q": "ord-77-xk"}, ONE),
        "a receipt": ({"q": "RE_QUIXOTIC9"}, ONE),
        "a rare amount": ({"q": "R$ 1.349,90"}, ONE),
        "a round amount": ({"q": "450"}, SOME),
        "the oldest day": ({"q": f"{day:%d.%m.%Y}"}, SOME),
        "a word in most actions": ({"q": "Refund"}, SOME),
        "a word in a fifth": ({"q": "credit"}, SOME),
        "a word only in the oldest twentieth": ({"q": "recalled"}, SOME),
        "a common word and a rare status": ({"q": "order", "status": "failed"}, SOME),
        "a common word and an agent that never has it": ({"q": "refund", "agent": policy.AGENTS[1]}, NONE),
        "a miss": ({"q": "nobody-at-all"}, NONE),
        "a miss that looks like every subject": ({"q": "customer-1234567"}, NONE),
        "a miss of two characters": ({"q": "zq"}, NONE),
    }


def prepare(bench, server):
    site = bench.site(server=server)
    site.start_web().agent(policy.AGENTS[0]).batch(policy.allowed())
    site.close()
    orders.fill(bench, site, bench.options.stored)
    started = time.monotonic()
    site.run("migrate", "--recount", timeout=None)
    print(f"  Indexed {bench.options.stored:,} actions in {time.monotonic() - started:.0f} s.", flush=True)
    if server:
        with bench.connect(site.database) as connection:
            connection.execute("ANALYZE")
            seeding.bring_to_rest(connection)
        return site, bench.sessions[0]
    return site, json.loads(run_module("benchmarks.scale.fixtures", "1", env=site.env))["sessions"][0]


def measure(bench, site, session):
    pages = {
        it: (f"/history/?{urlencode(query)}", rows) for it, (query, rows) in searches(bench.options.stored).items()
    }
    pages["a receipt, from the queue"] = ("/queue/?q=RE_QUIXOTIC9", ONE)
    measures = {title: history.page(bench, site, path, rows, session) for title, (path, rows) in pages.items()}
    secret = site.keys[policy.AGENTS[0]]
    measures["a proposal"] = load.repeating(site, history.PROPOSALS, lambda it: load.singly(it, secret))
    for title, one in measures.items():
        show(interleave({title: one}, bench.options.rounds))


def run(bench):
    for server in (False, True):
        print("  Server mode" if server else "  Embedded", flush=True)
        site, session = prepare(bench, server)
        measure(bench, site.start_web(), session)
        site.close()
