"""Proposal, queue page, history search and halt, with many actions stored and with a hundredth as many."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

from benchmarks.figures import require
from benchmarks.scale import load, past, policy, seeding
from benchmarks.scale.rounds import Round, interleave, show, slower

TARGET = 1.5
PAGES, PROPOSALS, HALTS, STOPPED = 4, 20, 2, 5
ROW = b'<a id="row-'


def searches(count):
    """Each search, and the fewest and most rows that it may find."""
    some, few, none = (1, 100), (past.RARE, past.RARE), (0, 0)
    first_day = (datetime.now(UTC) - timedelta(seconds=count * past.SECONDS_APART)).date()
    return {
        "no filter": ("", some),
        "a busy agent": ("agent=bot-0", some),
        "an agent long gone": ("agent=bot-14", some),
        "a rare agent": ("agent=bot-15", few),
        "a busy tool": ("tool=refund", some),
        "a tool long gone": ("tool=reship", some),
        "a rare tool": ("tool=close_account&status=succeeded", few),
        "a busy subject": ("subject=regular-customer", some),
        "a rare subject": ("subject=rare-customer", few),
        "a busy reviewer": ("reviewer=sample-1", some),
        "a reviewer long gone": ("reviewer=sample-5", some),
        "a rare reviewer": ("reviewer=sample-6", few),
        "a common status": ("status=succeeded", some),
        "a rare status": ("status=expired", (past.RARE, past.RARE + 1)),
        "the oldest days": (f"until={first_day + timedelta(days=1)}", some),
        "an agent, a tool and a status": ("agent=bot-0&tool=refund&status=succeeded", some),
        "a busy tool and a rare agent, with no match": ("tool=refund&agent=bot-15", none),
        "a busy tool and a busy agent, with no match": ("tool=refund&agent=bot-1", none),
        "free text, a busy agent": ("q=BOT-0", some),
        "free text, a busy reviewer": ("q=sample-1", some),
        "free text, a rare subject": ("q=rare-customer", few),
        "free text, with no match": ("q=nobody-at-all", none),
    }


def page(bench, site, path, rows=(0, 100), session=None):

    async def ask(connection):
        reply = await connection.ask("GET", path, load.as_person(session or bench.sessions[0]))
        found = reply.body.count(ROW)
        require(reply.status == 200 and rows[0] <= found <= rows[1], f"{path} gave {reply.status} and {found} rows")

    return load.repeating(site, PAGES, ask)


def listing(site):
    async def ask(connection):
        reply = await connection.ask("GET", "/api/v1/actions?status=succeeded", load.as_agent(site.keys["bot-0"]))
        require(reply.json(200)["results"], "the agent's list is empty")

    return load.repeating(site, PAGES, ask)


def halting(bench, site):
    """Of everything: from the form to the page that reports it, with approved actions to stop each time."""
    session = bench.sessions[0]

    async def halt():
        connection = await load.Connection(site.port).open()
        for _ in range(STOPPED):
            await load.singly(connection, site.keys["bot-0"])
        started = time.perf_counter()
        sent = await load.post_form(connection, "/halts/start/", session, {"target": "all:", "reason": "A drill."})
        require(sent.status == 302, f"a halt got {sent.status}")
        report = await connection.ask("GET", sent.headers["location"], load.as_person(session))
        taken = time.perf_counter() - started
        left = bench.value(site.database, "SELECT count(*) FROM approvals_action WHERE status = 'approved'")
        require(report.status == 200 and not left, "a halt left an approved action")
        lifted = await load.post_form(connection, sent.headers["location"] + "resume/", session, {"reason": "Over."})
        require(lifted.status == 302, f"resuming got {lifted.status}")
        connection.close()
        return taken

    return lambda: Round([asyncio.run(halt()) for _ in range(HALTS)])


def measures(bench, site, count, pending):
    """Those with no target, and those with one. What writes comes last, so that the pages show only the seeded past."""
    aimed = {"Queue page": page(bench, site, "/queue/", (100, 100))}
    aimed |= {f"History, {it}": page(bench, site, f"/history/?{q}", rows) for it, (q, rows) in searches(count).items()}
    others = {
        "Action page": page(bench, site, f"/actions/{pending}/"),
        "Needs attention": page(bench, site, "/attention/", (past.TO_ATTEND, past.TO_ATTEND + 1)),
        "Fleet page": page(bench, site, "/fleet/"),
        "An agent's list": listing(site),
        **{
            f"Admin, {it}": page(bench, site, f"/admin/{it}/")
            for it in ("approvals/action", "approvals/review", "audit/event")
        },
    }
    aimed["Proposal"] = load.repeating(site, PROPOSALS, lambda it: load.singly(it, site.keys[policy.AGENTS[0]]))
    aimed["Halt"] = halting(bench, site)
    return others, aimed


def prepare(bench):
    first = bench.site()
    originals, pending = past.make_originals(bench, first)
    bench.value(
        first.database,
        "UPDATE auth_user SET is_superuser = TRUE, is_staff = TRUE WHERE username = 'sample-0' RETURNING id",
    )
    sites = {
        count: bench.site(copy_of=first) for count in (max(1000, bench.options.stored // 100), bench.options.stored)
    }
    require(len(sites) == 2 and min(sites) < bench.options.stored, "--stored must be above 1,000")
    for count, site in sites.items():
        started = time.monotonic()
        past.fill(bench, site, originals, count)
        site.run("migrate", "--recount", timeout=None)  # Which indexes the copies.
        with bench.connect(site.database) as connection:
            seeding.bring_to_rest(connection)
        print(f"  Seeded {count:,} actions in {time.monotonic() - started:.0f} s.", flush=True)
    return sites, pending


def compare(bench, sites, pending):
    small, large = (measures(bench, site.start_web(), count, pending) for count, site in sites.items())
    for few, many, target in zip(small, large, (None, TARGET), strict=True):
        for title in few:
            pair = {f"{title}, at {count:,}": it[title] for count, it in zip(sites, (few, many), strict=True)}
            found = interleave(pair, bench.options.rounds)
            show(found)
            slower(title, *reversed(found.values()), at_most=target)


def run(bench):
    compare(bench, *prepare(bench))
