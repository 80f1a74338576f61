"""Many open actions, or large ones, cost bounded memory and hold no lock for long."""

import re
import sqlite3
import tracemalloc
from contextlib import closing, contextmanager
from datetime import timedelta
from unittest.mock import Mock
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents.models import Scope
from approvals.lifecycle import bulk_review, canceller, chunking, executing, halting, search_index, states
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action, SearchEntry
from approvals.privacy import masking
from approvals.privacy.value_masker import MASK
from approvals.privacy.visibility import Visibility
from approvals.reports import queries
from approvals.reports.backtests.replay import backtest
from audit.models import Event
from core import clock
from policies.versions import current_policy
from secondkey.maintenance.erasure.by_age import RetentionRun
from secondkey.maintenance.erasure.searching import every_row
from tests.admin.forms import words_of

SIZE, COUNT = 100_000, 40


def messages(bot, count, size=1):
    """Pending ones. Short words are the quickest to propose."""
    text = ("x" * 499 + " ") * (size // 500)
    return bot.batch(*({"tool": "send_message", "arguments": {"to": f"p{it}", "text": text}} for it in range(count)))


def refunds(bot, count):
    """Approved ones."""
    return bot.batch(*({"tool": "refund", "arguments": {"customer_id": f"c{it}", "amount": 1}} for it in range(count)))


def statuses():
    return sorted(Action.objects.values_list("status", flat=True))


@contextmanager
def reading_no_arguments():
    with CaptureQueriesContext(connection) as statements:
        yield statements
    assert not [it["sql"] for it in statements if re.search(r'(approvals_action"|\ba)\."arguments"', it["sql"])]


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(chunking, "MOST_BYTES", 1)


@pytest.mark.usefixtures("one_at_a_time")
@pytest.mark.parametrize("finisher", ["command", "worker"])
def test_a_revocation_that_dies_has_stopped_the_key_and_is_finished_later(
    world, bot, reviewer, receiver, monkeypatch, finisher
):
    pending, queued = messages(bot, 3), refunds(bot, 2)
    with monkeypatch.context() as patch:
        patch.setattr(states, "cancel", Mock(side_effect=MemoryError))
        with pytest.raises(MemoryError):
            halting.revoke_key(key=bot.key, actor="cli")
    assert (bot.get("/api/v1/actions").status_code, statuses().count("cancelled")) == (401, 0)
    refused = reviewer.review(pending[0], "approve")
    assert (refused.status_code, "was revoked" in refused.text) == (409, True)
    executing.execute(UUID(queued[0]["id"]))
    with reading_no_arguments():
        if finisher == "command":
            assert halting.revoke_key(key=bot.key, actor="cli") == 3
        else:
            canceller.step()
    assert {it["code"] for it in Action.objects.values_list("error", flat=True)} == {"key-revoked"}
    assert (Event.objects.filter(kind="key.revoked").count(), receiver.calls) == (1, [])


@pytest.mark.usefixtures("one_at_a_time")
@pytest.mark.parametrize("finisher", ["worker", "resume"])
def test_a_halt_cancels_the_first_of_a_long_queue_and_none_of_the_rest_runs(
    world, bot, other_bot, reviewer, receiver, finisher
):
    refunds(bot, 7)
    bystander = other_bot.refund(2, "ada")
    with reading_no_arguments():
        result = halting.halt(scope=Scope.AGENT, name="bot", reason="A drill", actor="cli")
    assert (len(result.stopped), result.left_to_cancel, result.unreached) == (4, 3, [])
    assert "Still to be cancelled by a worker: 3." in words_of(reviewer.get(f"/halts/{result.halt.pk}/"), "stopped")
    assert executing.claim_next_step(Action.objects.filter(agent=bot.key.agent, status="approved")[0].pk) is None
    if finisher == "worker":
        canceller.step()
        assert statuses() == ["approved", *["cancelled"] * 7]
    halting.resume(scope=Scope.AGENT, name="bot", actor="cli")
    world.work()
    assert (other_bot.status(bystander), len(receiver.calls)) == ("succeeded", 1)
    assert "Cancelled: 7" in words_of(reviewer.get(f"/halts/{result.halt.pk}/"), "stopped")


def test_a_halt_writes_to_no_pending_action_and_a_stored_reason_is_not_believed(bot):
    held, old = messages(bot, 2)
    with agent_transaction(bot.key.agent_id) as tx:
        action = tx.action(UUID(old["id"]))
        action.reasons = action.reasons + states.reason("halted", "As an earlier release stored it.")
        tx.save(action)
    with reading_no_arguments() as statements:
        halting.halt(scope=Scope.ALL, reason="A drill", actor="cli")
    assert not [it for it in statements if re.match('UPDATE "?approvals_action', it["sql"])]
    assert bot.codes(held) == bot.codes(old) == ["default", "halted"]
    halting.resume(scope=Scope.ALL, actor="cli")
    assert bot.codes(held) == bot.codes(old) == ["default"]


@pytest.mark.usefixtures("one_at_a_time")
def test_lists_and_denying_a_flood_read_no_arguments(bot, reviewer, admin):
    messages(bot, 3)
    with reading_no_arguments():
        for address in ("/queue/", "/floods/bot/send_message/", "/fleet/bot/"):
            assert admin.get(address).status_code == 200
        assert bulk_review.deny_all(agent=bot.key.agent, tool="send_message", reviewer=reviewer.user).done == 3
        for address in ("/history/", "/admin/approvals/action/", "/admin/approvals/review/"):
            assert "Write to " in admin.get(address).text
        assert b"".join(admin.get("/history/export/")).count(b"Write to ") == 3
    entries = set(SearchEntry.objects.values_list("text", flat=True))
    search_index.rebuild()
    assert set(SearchEntry.objects.values_list("text", flat=True)) == entries


def pages_of(bot, made):
    """The length of each."""
    pages, address = [], "/api/v1/actions"
    while address:
        page = bot.get(address).json()
        pages.append([it["id"] for it in page["results"]])
        address = page["next"]
    assert [it for page in pages for it in page] == [it["id"] for it in reversed(made)]
    return [len(page) for page in pages]


def test_a_page_of_the_api_ends_at_its_bytes_and_its_cursor_misses_nothing(bot, monkeypatch):
    monkeypatch.setattr(chunking, "MOST_BYTES", 25_000)
    assert pages_of(bot, [*messages(bot, 5, 10_000), bot.message("x " * 20_000), bot.message()]) == [1, 1, 2, 2, 1]


def test_a_page_of_the_api_ends_at_its_count_of_values(bot, monkeypatch):
    monkeypatch.setattr(queries, "MOST_VALUES", 1000)
    made = [bot.propose("send_message", {"to": f"p{it}", "extra": {"list": [{}] * 600}}) for it in range(4)]
    assert pages_of(bot, made) == [2, 2]


def test_a_list_reads_a_bounded_amount_to_mask_and_shows_no_value_of_the_rest(world, bot, monkeypatch):
    monkeypatch.setattr(masking, "MOST_READ_FOR_LIST", 1000)
    world.change("tools", "send_message", sensitive=["args.text"])
    ids = [bot.propose("send_message", {"to": to, "text": text})["id"] for to, text in [("a", "y"), ("b", "x" * 1000)]]
    small, large = Visibility.of_command_line().lines(ids)
    assert (str(small), str(large)) == ("Write to a", f"Write to {MASK}")
    for copy in (small, large):
        with pytest.raises(TypeError, match="masked"):
            copy.arguments  # noqa: B018


@pytest.mark.embedded
def test_work_that_must_read_every_action_holds_few_at_once(world, bot, reviewer, later, monkeypatch):
    monkeypatch.setattr(chunking, "MOST_BYTES", 3 * SIZE)
    world.change("tools", "send_message", sensitive=["args.to"])
    for _ in range(COUNT // 8):
        messages(bot, 8, SIZE)
    bulk_review.deny_all(agent=bot.key.agent, tool="send_message", reviewer=reviewer.user)
    policy, brief = current_policy(), list(Action.objects.defer(*chunking.CONTENT))
    later(days=40)
    works = {
        "masking": lambda: masking.masked_all(brief),
        "backtest": lambda: backtest(policy),
        "erasure": lambda: sum(1 for _ in every_row(Action.objects.all())),
        "index": search_index.rebuild,
        "retention": RetentionRun(timedelta(days=1), "cli", clock.now()).step,
    }
    assert {name: peak for name, work in works.items() if (peak := peak_of(work)) > 0.7 * SIZE * COUNT} == {}
    assert Action.objects.exclude(erased_at=None).count() == 2


@pytest.mark.embedded
def test_a_new_home_can_skip_over_large_values(blank_site):
    blank_site.run("migrate")
    with closing(sqlite3.connect(blank_site.home / "secondkey.sqlite3")) as database:
        assert database.execute("PRAGMA auto_vacuum").fetchone() == (2,)
