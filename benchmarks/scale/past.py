"""The past that `history` searches: 10,000 actions a day, by busy and quiet agents, with some values rare or gone."""

from benchmarks.figures import require
from benchmarks.scale import policy, seeding
from benchmarks.stage import REVIEWER
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import answer

QUEUE, TO_ATTEND, RARE = 120, 10, 5
SECONDS_APART = 8.64
SHARES = {"allowed": 830, "approved": 100, "denied": 25, "refused": 25, "cancelled": 15, "failed": 5}
"""In thousandths."""

# What is long gone is in only the oldest actions, enough to fill a page. What is rare is in only the very first.
_PLAN = """
    SELECT n, now() - interval '10 minutes' - age * interval '{apart} seconds' AS at,
           (CASE WHEN n <= {rare} THEN '{approved}' WHEN n <= 2 * {rare} THEN '{expired}'
                 {by_share} END)::uuid AS original,
           CASE WHEN n <= {rare} THEN 'bot-15' WHEN is_old AND n % 2 = 0 THEN 'bot-14'
                ELSE 'bot-' || floor(14 * (agent / 1000.0) ^ 2) END AS agent,
           CASE WHEN n <= {rare} THEN 'close_account' WHEN is_old AND n % 3 = 0 THEN 'reship'
                WHEN tool < 200 OR floor(14 * (agent / 1000.0) ^ 2) = 1 THEN 'credit' ELSE 'refund' END AS tool,
           CASE WHEN n <= {rare} THEN 'rare-customer' WHEN subject % 50 = 0 THEN 'regular-customer'
                ELSE 'customer-' || subject % 200000 END AS subject,
           CASE WHEN n <= {rare} THEN 'sample-6' WHEN n <= {count} / 8 THEN 'sample-5'
                ELSE 'sample-' || n % 4 END AS reviewer
    FROM (
        SELECT n, age, n <= {count} / 20 AS is_old, abs(hashint8(age)) % 1000 AS ending,
               abs(hashint8(-age)) % 1000 AS agent, abs(hashtext('t' || age)) % 1000 AS tool,
               abs(hashtext('s' || age)) AS subject
        FROM (SELECT n, {count} - n + 1 AS age FROM generate_series(1::bigint, {count}) AS n) AS numbers
    ) AS drawn
"""


def make_originals(bench, site):
    """One action with each ending, and what is left open. Returns the former's ids, and one that is pending."""
    document = policy.document(bench.receiver)
    document["tools"][-1]["expires_after"] = "1s"
    site.apply(policy.text(document))
    site.start()
    agent, reviewer = site.agent(policy.AGENTS[0]), site.sign_in(REVIEWER, PASSWORD)
    wanted = {name: policy.held() for name in ("approved", "denied", "cancelled")}
    wanted |= {"allowed": policy.allowed(), "refused": policy.allowed(amount=10**6)}
    wanted |= {"expired": policy.held(policy.OTHER_TOOLS[-1])}
    made = dict(zip(wanted, agent.batch(*wanted.values()), strict=True))
    reviewer.approve(made["approved"])
    reviewer.deny(made["denied"])
    agent.cancel(made["cancelled"])
    endings = [agent.read(action, wait=60)["status"] for action in made.values()]
    require(endings == ["succeeded", "denied", "cancelled", "succeeded", "denied", "expired"], f"they are {endings}")
    bench.receiver.default = answer(400)
    for made["failed"] in agent.batch(*(policy.allowed() for _ in range(TO_ATTEND))):
        require(agent.read(made["failed"], wait=60)["status"] == "failed", "a refused call did not fail")
    for name in policy.AGENTS[2:10]:
        queue = site.agent(name).batch(*(policy.held() for _ in range(QUEUE // 8)))
    site.close()
    return {name: action["id"] for name, action in made.items()}, queue[0]["id"]


def fill(bench, site, originals, count):
    bound, by_share = 0, ""
    for name, share in SHARES.items():
        bound += share
        by_share += f" WHEN ending < {bound} THEN '{originals[name]}'"
    with bench.connect(site.database) as connection:
        seeding.seed(
            connection, _PLAN.format(**originals, by_share=by_share, count=count, rare=RARE, apart=SECONDS_APART)
        )
    require(bench.value(site.database, "SELECT count(*) FROM approvals_action") > count, "the seeding fell short")
