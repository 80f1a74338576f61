"""A proposal whose subject, or limit, has many actions in its window, against one whose window is empty."""

from functools import partial

from benchmarks.figures import require
from benchmarks.scale import load, policy, seeding
from benchmarks.scale.rounds import interleave, show, slower
from benchmarks.stage import SMALL_REFUND

TARGET = 1.5
PROPOSALS = 30
CUSTOMER = "regular-customer"
# Evenly over the day and an hour before it, so that the window's far edge is as crowded as the rest.
_PLAN = """
    SELECT n, '{original}'::uuid AS original, now() - interval '24 hours' * (({total} - n) / {count}::float) AS at,
           'bot-' || n % 16 AS agent, '{tool}' AS tool, {subject} AS subject, 'reviewer' AS reviewer
    FROM generate_series(1, {total}) AS n
"""


def roomy(receiver, most):
    """Refunds have room for `most` cents a subject, and credits for as much in all."""
    document, amount = policy.document(receiver), f"{most // 100}.00"
    refund, credit = document["tools"][:2]
    refund["tiers"] = [{"currency": "USD", "up_to": amount, "outcome": "allow"}]
    credit["tiers"], credit["subject"] = refund["tiers"], refund["subject"] | {"kind": "account"}
    limit = {"name": "credits", "tools": ["credit"], "per": "all", "window": "24h", "outcome": "deny"}
    return policy.text(document | {"limits": [limit | {"max_amount": amount, "currency": "USD"}]})


def run(bench):
    count, first = bench.options.window, bench.site()
    most = (2 * count + 10_000) * SMALL_REFUND
    first.apply(roomy(bench.receiver, most))
    agent = first.start().agent(policy.AGENTS[0])
    originals = [agent.read(it, wait=60) for it in agent.batch(policy.allowed(), policy.allowed("credit"))]
    require(all(it["status"] == "succeeded" for it in originals), "an allowed action did not run")
    first.close()
    empty, full = bench.site(copy_of=first), bench.site(copy_of=first)
    with bench.connect(full.database) as connection:
        for original, subject in zip(originals, (f"'{CUSTOMER}'", "'account-' || n"), strict=True):
            sizes = {"count": count, "total": count * 25 // 24}
            seeding.seed(
                connection, _PLAN.format(original=original["id"], tool=original["tool"], subject=subject, **sizes)
            )
        seeding.bring_to_rest(connection)
    empty.start_web()
    full.start_web()

    def proposing(site, make):
        return load.repeating(site, PROPOSALS, lambda it: load.singly(it, site.keys[policy.AGENTS[0]], make))

    regular, credit = partial(policy.allowed, customer_id=CUSTOMER), partial(policy.allowed, "credit")
    for title, unknown, known in (("Subject", policy.allowed, regular), ("Limit", credit, credit)):
        pair = {f"{title}, empty": proposing(empty, unknown), f"{title}, with {count:,}": proposing(full, known)}
        found = interleave(pair, bench.options.rounds)
        # This fits only if the seeded actions are not counted.
        probe = known(amount=most - count * SMALL_REFUND * 95 // 100)
        require(full.agent(policy.AGENTS[0]).batch(probe)[0]["status"] == "denied", "the window was not counted")
        show(found)
        slower(title, *reversed(found.values()), at_most=TARGET)
