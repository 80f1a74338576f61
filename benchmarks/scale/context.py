"""A proposal that reads its agent's context, or its token's uses, after a long history against a short one."""

import secrets
from functools import partial

from benchmarks.figures import require
from benchmarks.scale import load, policy, seeding
from benchmarks.scale.rounds import interleave, show, slower

TARGET = 1.5
PROPOSALS = 30
CALLS = 50
"""As many as `context.actions` holds."""
LABELLED, SENDER = policy.AGENTS[:2]
_PLAN = """
    SELECT n, '{original}'::uuid AS original, now() - interval '23 hours' * (({count} - n) / {count}::float) AS at,
           '{agent}' AS agent, 'credit' AS tool, 'earlier-' || n AS subject, 'reviewer' AS reviewer
    FROM generate_series(1, {count}) AS n
"""


def with_context(receiver):
    """A credit gives a label, which the refund's rules read. Closing an account must follow a credit."""
    document = policy.document(receiver)
    document["tools"][1]["labels"] = ["private"]
    document["tools"][2]["labels"] = ["untrusted"]  # It never runs, so the search for it finds nothing.
    document["rules"] += [
        {"name": name, "tools": [tool], "when": when, "outcome": "review"}
        for name, tool, when in (
            ("labelled", "reship", "'private' in context.labels"),
            ("credit-first", "close_account", "!context.actions.exists(a, a.tool == 'credit')"),
        )
    ]
    return policy.text(document)


def credit(agent, **arguments):
    action = agent.read(agent.batch(policy.allowed("credit", **arguments))[0], wait=60)
    require(action["status"] == "succeeded", "an allowed action did not run")
    return action


def run(bench):
    count, first = bench.options.earlier, bench.site()
    first.apply(with_context(bench.receiver))
    token = first.start().agent(LABELLED).token("credit", ttl_seconds=86_400, max_uses=1_000_000)
    original, sender = credit(token), first.agent(SENDER)
    for _ in range(CALLS):
        credit(sender)
    first.close()
    short, long = bench.site(copy_of=first), bench.site(copy_of=first)
    sender = long.start().agent(SENDER)
    for _ in range(CALLS):
        credit(sender, note=secrets.token_hex(500_000))
    long.close()
    with bench.connect(long.database) as connection:
        seeding.seed(connection, _PLAN.format(original=original["id"], count=count, agent=LABELLED))
        seeding.bring_to_rest(connection)
    short.start_web()
    long.start_web()
    require(long.agent(LABELLED).batch(policy.allowed("reship"))[0]["status"] == "pending", "the label was not read")

    for title, history, secret, tool in (
        ("Labels", f"{count:,} actions", first.keys[LABELLED], "refund"),
        ("A token's max_uses", f"{count:,} actions", token.secret, "credit"),
        ("context.actions", f"{CALLS} calls of 1 MB", first.keys[SENDER], "close_account"),
    ):
        send = partial(load.singly, secret=secret, make=partial(policy.allowed, tool))
        sites = {f"{title}, at first": short, f"{title}, after {history}": long}
        pair = {name: load.repeating(site, PROPOSALS, send) for name, site in sites.items()}
        found = interleave(pair, bench.options.rounds)
        show(found)
        slower(title, *reversed(found.values()), at_most=TARGET)
