"""A connector's concurrency limit, its fair share of threads, and its circuit breaker."""

from types import SimpleNamespace
from uuid import UUID

import pytest

from approvals.lifecycle.executing import claim_next_step, record_facts
from approvals.lifecycle.fetching import FetchedFacts
from approvals.models import Action
from approvals.worker import backlog, tasks
from connectors import calls, concurrency
from connectors import fair_share as fair_share_module
from connectors.fair_share import fair_share
from connectors.kinds.base import Ending, Outcome
from connectors.models import Breaker
from tests.harness.fixtures import CREDENTIAL, PASSWORD, at_once, policy_text
from tests.harness.receiver import Hold, answer
from tests.harness.services import until

FACTS = {"o": {"tool": "get_order", "arguments": {"order_id": "args.customer_id"}, "must_hold": ["status"]}}


def released():
    """The held actions that a worker would run now."""
    return [str(it.action_id) for it in backlog.unblocked(tasks.queue)]


@pytest.fixture
def broken(world, bot, receiver, settings):
    """The connector `shop`, after two failures that opened its breaker."""
    settings.RETRY_PAUSES = ()
    world.change("connectors", "shop", break_after=2, break_for="1m")
    receiver.default = answer(500)
    for name in "ab":
        bot.propose("get_order", {"order_id": name})
    world.work()
    receiver.reset()


def test_approved_work_is_held_and_then_tried_by_one_call(broken, world, bot, reviewer, receiver, later):
    actions = [bot.refund(amount) for amount in (1, 2, 3)]
    world.work()
    assert ([bot.status(it) for it in actions], receiver.calls, released()) == (["approved"] * 3, [], [])
    assert "Connector shop is failing" in reviewer.get("/queue/").text
    assert "Held, since connector shop keeps failing" in reviewer.page(actions[0])
    later(seconds=61)
    assert released() == [actions[0]["id"]]
    receiver.will(answer(500))
    world.work()
    assert [bot.status(it) for it in actions] == ["unknown", "approved", "approved"]
    later(seconds=61)
    world.deliver(actions[1])
    assert released() == [actions[2]["id"]]
    world.work()
    assert ([bot.status(it) for it in actions[1:]], len(receiver.calls)) == (["succeeded"] * 2, 3)
    assert "is failing" not in reviewer.get("/queue/").text


def test_the_admin_lists_which_connector_is_failing(broken, admin):
    assert admin.get("/admin/connectors/connector/").text.count("Failing, with 0 held. The receiver answered 500.") == 1


def test_only_one_trial_is_claimed_and_a_dead_one_is_replaced(broken, bot, later):
    actions = [UUID(bot.refund(amount)["id"]) for amount in (1, 2)]
    later(seconds=61)
    assert [claim_next_step(it) is not None for it in actions] == [True, False]
    later(seconds=41)
    assert claim_next_step(actions[1]) is not None


def test_other_connectors_go_on_and_held_work_can_still_end(broken, world, bot, reviewer, later):
    withdrawn, lapsing, message = bot.refund(1), bot.refund(2), bot.message()
    reviewer.approve(message)
    world.work()
    assert (bot.status(message), bot.cancel(withdrawn).status_code) == ("succeeded", 200)
    later(hours=25)
    world.work()
    assert (bot.status(lapsing), Action.objects.exclude(held_by=None).count()) == ("expired", 0)


def test_a_refusal_is_an_answer_and_ends_the_run_of_failures(world, bot, receiver, settings):
    settings.RETRY_PAUSES = ()
    world.change("connectors", "shop", break_after=2)
    receiver.will(answer(500), answer(404), answer(500), answer(404))
    actions = [bot.propose("get_order", {"order_id": name}) for name in "abcde"]
    world.work()
    assert bot.status(actions[-1]) == "succeeded"


def test_good_facts_do_not_hide_failing_writes(world, bot, receiver, settings, later):
    settings.RETRY_PAUSES = ()
    world.item("connectors", "shop").update(break_after=2, break_for="1m")
    world.change("tools", "refund", facts=FACTS)
    actions = [bot.refund(amount) for amount in (1, 2, 3, 4)]
    receiver.default = lambda handler, call: answer(200 if call.method == "GET" else 500)(handler, call)
    world.work()
    assert [bot.status(it) for it in actions] == ["unknown", "unknown", "approved", "approved"]
    later(seconds=61)
    world.work()
    assert [bot.status(it) for it in actions[2:]] == ["unknown", "approved"]
    later(seconds=61)
    receiver.reset()
    world.work()
    assert (bot.status(actions[3]), Breaker.objects.exists()) == ("succeeded", False)


def test_a_good_fact_ends_a_run_of_failed_facts(world, bot, receiver):
    world.change("tools", "refund", facts=FACTS)
    receiver.will(answer(500))
    for runs in (1, 0):
        world.deliver(bot.refund(45_000 + runs))
        assert Breaker.objects.count() == runs


def test_scattered_failures_of_facts_do_not_add_up_behind_a_failed_write(world, bot, receiver, settings):
    settings.RETRY_PAUSES = settings.FACT_PAUSES = ()
    world.item("connectors", "shop").update(break_after=3)
    receiver.will(answer(500))
    world.deliver(bot.refund(1, "c-0"))
    world.change("tools", "refund", facts=FACTS)
    for number in (1, 2, 3):
        receiver.will(answer(500))
        actions = [bot.refund(45_000 + step, f"c-{number}-{step}") for step in (0, 1)]
        for action in actions:
            world.deliver(action)
        assert [bot.status(it) for it in actions] == ["denied", "pending"]
    assert Breaker.objects.get().failures == 1


@pytest.mark.parametrize("fix", ["test", "off", "moved"])
def test_an_admin_need_not_wait_out_the_pause(broken, world, bot, receiver, probe, fix):
    if fix == "test":
        assert probe("shop").succeeded
    else:
        world.change("connectors", "shop", **{"break_after": 0} if fix == "off" else {"base_url": receiver.url})
        world.set_credential("shop", CREDENTIAL)
    action = bot.refund(1)
    world.work()
    assert bot.status(action) == "succeeded"


def test_a_proposal_whose_facts_are_behind_an_open_breaker_is_denied_at_once(broken, world, bot, receiver):
    world.change("tools", "refund", facts=FACTS)
    action = bot.refund(1)
    world.work()
    assert (bot.status(action), bot.codes(action), receiver.calls) == ("denied", ["fact-unavailable"], [])


def test_the_cap_covers_facts_and_a_dead_worker_frees_its_slot(world, bot, receiver, later):
    world.item("connectors", "shop")["max_concurrent"] = 1
    world.change("tools", "refund", facts=FACTS)
    assert claim_next_step(UUID(bot.propose("get_order", {"order_id": "a"})["id"]))
    action = bot.refund(1)
    world.deliver(action)
    assert (bot.status(action), receiver.calls, released()) == ("checking", [], [])
    later(seconds=41)
    assert released() == [action["id"]]
    world.work()
    assert bot.status(action) == "succeeded"


def test_a_fault_in_freeing_a_slot_does_not_lose_the_outcome(world, bot, monkeypatch, caplog):
    monkeypatch.setattr(concurrency, "release_slots", lambda *given, **options: 1 / 0)
    world.deliver(action := bot.refund(1))
    assert (bot.status(action), "Could not release" in caplog.text) == ("succeeded", True)


@pytest.mark.django_db(transaction=True)
def test_racing_workers_never_pass_the_cap(world, bot, other_bot):
    world.change("connectors", "shop", max_concurrent=3)
    ids = [UUID(agent.refund(1, f"{id(agent)}-{n}")["id"]) for n in range(6) for agent in (bot, other_bot)]
    assert sum(map(bool, at_once(*(lambda it=it: claim_next_step(it) for it in ids)))) == 3


@pytest.mark.parametrize(("cap", "at_most"), [(None, 5), (2, 2)])
def test_a_slow_destination_leaves_threads_for_the_others(stopped_site, receiver, cap, at_most):
    patient = policy_text(receiver).replace("timeout: 10s", "timeout: 50s")
    stopped_site.apply(patient.replace("    auth:", f"    max_concurrent: {cap}\n    auth:") if cap else patient)
    site, slow = stopped_site.start(), Hold()
    bot = site.agent()
    receiver.default = lambda handler, call: (slow if "/orders/" in call.path else answer())(handler, call)
    message = bot.message()
    reviewer = site.sign_in("reviewer", PASSWORD)
    reads = bot.batch(*({"tool": "get_order", "arguments": {"order_id": str(n)}} for n in range(20)))
    try:
        until(lambda: len(receiver.calls) >= at_most)
        reviewer.approve(message)
        assert (bot.read(message, wait=30)["status"], len(receiver.calls)) == ("succeeded", at_most + 1)
        if not cap:  # And one of the connector's threads for another agent.
            other_bot = site.agent("other-bot")
            assert other_bot.read(other_bot.refund(1), wait=30)["status"] == "succeeded"
    finally:
        slow.released.set()
    assert {bot.read(it, wait=20)["status"] for it in reads} == {"succeeded"}
    assert len(receiver.calls) == (21 if cap else 22)


def two_facts(world):
    """`refund` needs a fact from `mailer`, and then one from `shop`."""
    world.add("tools", **world.item("tools", "get_order") | {"name": "get_mail", "connector": "mailer"})
    chained = FACTS["o"] | {"arguments": {"order_id": "facts.m.body.id"}}
    world.change("tools", "refund", facts={"m": FACTS["o"] | {"tool": "get_mail"}, "o": chained})


def test_a_trial_that_was_never_made_passes_to_the_next_in_line(broken, world, bot, receiver, later):
    held = bot.propose("get_order", {"order_id": "c"})
    world.deliver(held)
    two_facts(world)
    later(seconds=61)
    receiver.will(answer(404))
    world.deliver(bot.refund(1))
    assert (len(receiver.calls), released()) == (1, [held["id"]])


def test_held_work_keeps_its_place_in_line_while_its_facts_are_fetched(world, bot, later):
    world.add("tools", **world.item("tools", "get_order") | {"name": "get_mail", "connector": "mailer"})
    world.item("connectors", "shop")["max_concurrent"] = 1
    world.change("tools", "refund", facts={"m": FACTS["o"] | {"tool": "get_mail"}})
    assert claim_next_step(UUID(bot.propose("get_order", {"order_id": "a"})["id"]))
    first = bot.refund(1)
    world.deliver(first)  # To be judged,
    world.deliver(first)  # and to be held.
    second = bot.propose("get_order", {"order_id": "b"})
    world.deliver(second)
    later(seconds=41)
    lookup = claim_next_step(UUID(first["id"]))
    assert second["id"] not in released()
    record_facts(lookup, FetchedFacts(fault="It must be fetched again."))
    assert released() == [second["id"]]


def test_facts_from_a_slow_destination_do_not_starve_the_one_that_comes_next(world, bot, monkeypatch):
    two_facts(world)
    monkeypatch.setattr(fair_share, "limit", 1)
    stuck, other, read = bot.refund(1), bot.refund(2), bot.propose("get_order", {"order_id": "a"})
    claimed = []

    def slow_call(*_):
        with monkeypatch.context() as another_thread:
            another_thread.setattr(fair_share_module, "threading", SimpleNamespace(get_ident=lambda: 0))
            claimed.extend(claim_next_step(UUID(it["id"])) is not None for it in (other, read))
            fair_share.release()
        return Outcome(Ending.REFUSED)

    monkeypatch.setattr(calls, "perform", slow_call)
    world.deliver(stuck)
    assert claimed == [False, True]
