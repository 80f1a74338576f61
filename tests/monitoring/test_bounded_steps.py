"""What reads the audit log costs little when idle, and holds little at once whatever an agent sent."""

import tracemalloc
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.privacy.value_masker import MASK
from approvals.reports import verification
from audit import corruption, following
from audit.chains import agent_chain
from audit.following import Follower
from audit.models import Event
from audit.statements import Span, events_in, heads
from monitoring import capacity, counting, event_masking, verifying
from monitoring.effects import checking
from monitoring.watching import Watcher
from notifications.following import read_log
from notifications.messages import compose
from notifications.models import Channel, Delivery
from notifications.notifier import Notifier
from tests.monitoring.test_runs import note, page, report, summary

SIZE = 100_000


def peak_of(function):
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def to_the_end(step):
    while step():
        pass


def test_an_idle_step_makes_two_reads_and_no_write(world, bot, later):
    Channel.objects.create(name="all", kind="webhook", every_group=True)
    steps = [Watcher().step, verifying.step, counting.step, Notifier(str)._run_once, capacity.step]
    bot.refund(1)
    world.work()
    for step in steps:
        to_the_end(step)
    later(minutes=5)
    for step in steps:
        with CaptureQueriesContext(connection) as queries:
            assert not step()
        # On PostgreSQL, a commit in any other database has the heads read again.
        statements = [it["sql"].split()[0] for it in queries if "AS chains" not in it["sql"]]
        assert statements == ["SELECT", "SELECT"]


@pytest.mark.slow
def test_large_actions_are_held_a_few_at_a_time(world, bot, monkeypatch):
    monkeypatch.setattr(corruption, "_CHUNK_BYTES", SIZE)
    world.change("tools", "send_message", sensitive=["args.to"])
    world.add("rules", name="free", tools=["send_message"], when="args.text.startsWith('0')", outcome="allow")
    channel = Channel.objects.create(name="all", kind="webhook", every_group=True, details=True)
    ids = [bot.message(f"{number % 2} {number}" + "x" * SIZE)["id"] for number in range(24)]
    for action in ids[::2]:
        world.deliver({"id": action})
    digest = Delivery(channel=channel, topic="done", action_ids=ids)
    readers = {
        "detectors": world.watch,
        "verifier": lambda: [verifying.step() for _ in range(8)],
        "notifier": lambda: to_the_end(read_log),
        "digest": lambda: compose(digest, ""),
        "audit effects": checking.check_all,
        "audit verify": verification.verify,
    }
    assert {name: peak for name, reader in readers.items() if (peak := peak_of(reader)) > 11 * SIZE} == {}
    assert len(checking.check_all().checked) == 12
    assert f"• Write to {MASK}" in compose(digest, "").lines


def test_chains_take_turns_and_a_large_action_ends_a_step(world, bot, other_bot, monkeypatch):
    monkeypatch.setattr(following, "BYTES_PER_STEP", 1000)
    for number in range(3):
        bot.refund(1, f"a-{number}", reason="x" * 2000), other_bot.refund(1, f"b-{number}")
    world.work()
    follower, cursors, steps = Follower("sample", dict, 100, checking.bytes_loaded, agents_only=True), {}, []
    names = {agent_chain(bot.key.agent_id): "large", agent_chain(other_bot.key.agent_id): "small"}
    while backlogs := follower.backlogs(cursors):
        pages, has_more = follower.read_pages(backlogs, checking.called_actions)
        cursors |= {it.chain: it.cursor for it in pages}
        steps.append(Counter(names[it.chain] for it in pages for _ in it.items))
        assert has_more == bool(follower.backlogs(cursors))
    assert sum(steps, Counter()) == {"large": 3, "small": 3}
    assert (max(it["large"] for it in steps), sum(steps[:2], Counter())["small"] > 0) == (1, True)


def test_events_are_read_as_the_orm_reads_them(bot):
    bot.refund(1), bot.send("drop_tables", {})
    chain = agent_chain(bot.key.agent_id)
    found = events_in(Span(chain, 1, heads()[chain]), ["action.proposed", "proposal.refused"])
    assert found == list(Event.objects.filter(chain=chain).order_by("seq").values_list(*found[0]._fields))


@pytest.mark.server
@pytest.mark.django_db(transaction=True)
def test_an_event_that_commits_after_one_with_a_higher_id_is_noticed(bot, other_bot, tampering):
    chain, late = agent_chain(bot.key.agent_id), connection.copy()
    late.set_autocommit(False)
    try:
        late.cursor().execute(
            "INSERT INTO audit_event (chain, seq, at, kind, actor, data, mac) VALUES (%s, 1, now(), '', '', '{}', '')",
            [chain],
        )
        other_bot.refund(1)
        assert chain not in heads()
        late.commit()
        assert heads()[chain] == 1
    finally:
        late.close()


@pytest.mark.embedded
def test_a_run_loads_only_the_data_that_it_shows_and_masks_all_if_that_costs_less(world, bot, reviewer, monkeypatch):
    report(bot, *[note("x" * 40_000)] * 3, note("plain"))
    assert [it.data is None for it in summary().entries(0, 4)] == [False, True, True, False]
    world.change("tools", "send_message", sensitive=["args.text"])
    bot.message("y" * 2000, run="r")
    assert "plain" in page(reviewer).text
    monkeypatch.setattr(event_masking, "_MAX_BYTES_READ", 2000)
    assert summary().entries(3, 4)[0].data == MASK
