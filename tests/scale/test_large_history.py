"""Queries that are shaped for a large table give what their plain versions give, and read little of it."""

import random
from datetime import UTC
from itertools import product
from uuid import UUID

import pytest
from django.db import connection
from django.db.models import Max
from django.utils import timezone

from approvals.lifecycle import search_index, statements
from approvals.models import OPEN, Action
from approvals.reports.permission_review import permissions
from approvals.reports.queries import finished_among
from approvals.reports.search import finding
from approvals.reports.search.finding import ActionSearch
from approvals.reports.search.words import parse_search_terms
from approvals.worker.poller import Poller
from benchmarks.scale import seeding
from monitoring import watching
from secondkey.admin import records
from secondkey.console import listings
from tests.harness.inprocess import LocalAgent

STORED, MOST_READ = 12_000, 2500
PLAN = f"""
    SELECT n, now() - interval '10 minutes' * ({STORED} - n + 1) AS at,
           CASE WHEN n % 3 = 0 THEN '{{approved}}' WHEN n % 3 = 1 THEN '{{cancelled}}'
                ELSE '{{allowed}}' END::uuid AS original,
           CASE WHEN n <= 6 THEN 'new-bot' WHEN n % 2 = 0 THEN 'bot' ELSE 'other-bot' END AS agent,
           CASE WHEN n <= 6 THEN 'Gone' WHEN n % 2 = 0 THEN 'refund' ELSE 'get_order' END AS tool,
           'customer-' || n / 3 AS subject,
           CASE WHEN n <= 6 THEN 'owner' WHEN n < 1500 THEN 'colleague' ELSE 'reviewer' END AS reviewer
    FROM generate_series(1, {STORED}) AS n
"""


def searching(text, **filters):
    return ActionSearch(parse_search_terms(text, UTC), **filters)


@pytest.fixture
def mixed_past(world, bot, other_bot, reviewer, colleague, later):
    """Decided in another order than they were proposed in, hours apart."""
    chance, held = random.Random(1), []
    for number in range(22):
        subject = chance.choice(["reviewer", "bot", "refund"]) if number % 5 == 0 else f"c-{number}"
        action = (
            bot.message(str(number))
            if number % 4 == 1
            else chance.choice([bot, other_bot]).refund(11_000 + number, subject)
        )
        held += [action] * (action["status"] == "pending")
        later(minutes=6)
        if number % 3 == 2:
            world.work()
        if len(held) > 3:
            chosen = held.pop(chance.randrange(len(held)))
            chance.choice([reviewer, reviewer, colleague]).review(chosen, chance.choice(["approve", "deny"]))


@pytest.mark.slow
def test_pages_searches_and_statements_match_their_plain_versions(mixed_past, monkeypatch):
    for name, value in {"_SELDOM": 6, "_RECENT": 4, "_RECENT_IF_FILTERED": 5}.items():
        monkeypatch.setattr(finding, name, value)
    everything, one = Action.objects.all(), str(Action.objects.exclude(status="pending").first().pk)
    words, lengths = ("", "REVIEWER", "reviewer", "bot", "Send_Message", "refund", one, "nobody"), set()
    words += ("c-", "110 refund", f"bot {timezone.now().date()}", "today")
    narrowings = [{}, {"reviewer": "Reviewer"}, {"agent": "bot", "tool": "refund"}, {"status": "denied"}]
    narrowings += [{"agent": "other-bot", "tool": "send_message"}, {"agent": "bot", "tool": "send_message"}]
    for text, narrowing in product(words, narrowings):
        wanted, found, cursor = searching(text, **narrowing), [], ""
        while cursor is not None:
            page, cursor = wanted.page(everything, cursor=cursor, size=2)
            found += page
        assert found == list(wanted.among(everything).order_by("-created_at", "-pk")), wanted
        assert wanted.count() == (len(found), True), wanted
        lengths.add(len(found))
    assert len(lengths) > 5

    assert statements.stored_tools() == sorted(set(everything.values_list("tool", flat=True)))
    ids, done = ([str(it.pk) for it in some] for some in (everything, everything.exclude(status__in=OPEN)))
    assert 0 < len(done) < len(ids)
    assert sorted(finished_among([*ids, str(UUID(int=1))])) == sorted(done)
    latest = {
        (agent, tool): at for agent, tool, at in everything.values_list("agent", "tool").annotate(Max("created_at"))
    }
    uses = {
        (it.grant.agent_id, it.grant.tool.name): it.last_used for p in permissions(timezone.now()) for it in p.grants
    }
    assert {key: at for key, at in uses.items() if at} == latest


def test_what_two_people_reviewed_is_found_behind_what_one_did(bot, controller, treasurer):
    both = bot.refund(500_000)
    treasurer.approve(both)
    controller.deny(both)
    for number in range(3):
        controller.deny(bot.refund(500_000, f"other-{number}"))
    wanted = searching(controller.user.username, reviewer=treasurer.user.username)
    page, _ = wanted.page(Action.objects.all(), cursor="", size=1)
    assert [str(it.pk) for it in page] == [both["id"]]


def test_the_admin_counts_only_some_way_past_the_page_in_view(bot, admin, monkeypatch):
    monkeypatch.setattr(records, "COUNTED_AHEAD", 2)
    monkeypatch.setattr(records.ActionAdmin, "list_per_page", 2)
    made = [bot.message(str(number))["id"] for number in range(7)]
    first, last = (admin.get(f"/admin/approvals/action/?p={page}") for page in (1, 4))
    assert (first.context["cl"].result_count, last.context["cl"].result_count) == (4, 7)
    assert "The count stops here" in first.text
    assert "The count stops here" not in last.text
    assert [str(it.pk) for it in last.context["cl"].result_list] == made[:1]


def rows_read(plan):
    is_large = plan.get("Relation Name", "").startswith(("approvals_", "audit_"))
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return own * is_large + sum(map(rows_read, plan.get("Plans", ())))


def rows_read_by(statement, values):
    ((plans,),) = connection.connection.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) {statement}", values)
    return rows_read(plans[0]["Plan"])


@pytest.mark.server
def test_no_page_or_standing_job_reads_much_of_a_large_table(
    world, bot, other_bot, reviewer, admin, tampering, monkeypatch
):
    monkeypatch.setattr(listings, "PAGE_SIZE", 20)  # A hundred are so much of this table that reading it all is right.
    for bound in ("MOST_COUNTED", "MOST_COUNTED_BY_WORDS", "_RECENT", "_RECENT_IF_FILTERED"):
        monkeypatch.setattr(finding, bound, 200)
    LocalAgent("new-bot")
    originals = {
        "allowed": bot.refund(100),
        "approved": bot.refund(45_000, "c-2"),
        "cancelled": bot.refund(45_000, "c-3"),
    }
    reviewer.approve(originals["approved"])
    bot.cancel(originals["cancelled"])
    world.work()
    waiting = bot.refund(45_000, "c-4")
    connection.connection.execute("SET CONSTRAINTS ALL IMMEDIATE")
    seeding.seed(connection.connection, PLAN.format(**{name: it["id"] for name, it in originals.items()}))
    search_index.rebuild()
    heavy = []

    def explain(execute, statement, values, many, context):
        if statement.lstrip().startswith(("SELECT", "WITH")):
            heavy.extend([statement] * (rows_read_by(statement, values) > MOST_READ))
        return execute(statement, values, many, context)

    searches = ["agent=new-bot", "tool=Gone", "subject=customer-1", "reviewer=owner", "reviewer=colleague"]
    searches += ["reviewer=reviewer", "status=expired", "agent=bot&tool=get_order", "q=gone", "q=owner", "q=nobody"]
    searches += ["q=mer-3050", "q=450,00", "q=customer&agent=new-bot", "q=yesterday", "run=run-3"]
    pages = ["/queue/", "/queue/?q=3050", "/attention/", "/fleet/", f"/actions/{waiting['id']}/", "/admin/permissions/"]
    pages += ["/admin/approvals/action/", "/admin/approvals/review/", "/admin/audit/event/"]
    with connection.execute_wrapper(explain):
        for path in (*pages, *(f"/history/?{it}" for it in searches)):
            assert (admin.get(path).status_code, heavy) == (200, []), path
        assert bot.get("/api/v1/actions?status=succeeded").json()["results"]
        bot.refund(100, "c-5")
        assert admin.get(admin.post("/halts/start/", {"target": "all:", "reason": "A drill."}).url).status_code == 200
        Poller(1).poll()
        watching.FOLLOWER.backlogs({})
        assert heavy == []
        assert not searching("nobody").among(Action.objects.all()).exists()
    assert len(heavy) == 1  # The plain search, which shows that a heavy statement is noticed.


@pytest.mark.server
def test_an_agent_that_the_statistics_do_not_know_finds_one_action_without_reading_the_rest(bot, other_bot, world):
    def many(agent):
        refunds = [{"customer_id": f"{agent.key.pk}-{n}", "amount": 1} for n in range(100)]
        sent = [{"tool": "refund", "arguments": it, "idempotency_key": it["customer_id"]} for it in refunds]
        return agent.batch(*sent)

    many(bot)
    connection.connection.execute("ANALYZE approvals_action; SET LOCAL enable_seqscan = off")
    action, read = Action.objects.get(pk=many(other_bot)[-1]["id"]), []

    def explain(execute, statement, values, many, context):
        read.append(rows_read_by(statement, values))
        return execute(statement, values, many, context)

    with connection.execute_wrapper(explain):
        found = statements.ids_by_idempotency_key(action.agent_id, [action.idempotency_key, "unused"])
        assert found == {action.idempotency_key: action.pk}
        assert statements.action_of(action.agent_id, action.pk) == action
    assert read == [1, 1]
