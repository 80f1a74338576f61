"""A batch is one transaction, in which each request is judged after those before it."""

from approvals.lifecycle import proposing
from approvals.models import Action


def refund(amount, **fields):
    return {"tool": "refund", "arguments": {"customer_id": "c-1", "amount": amount}, **fields}


def answers(results):
    return [it.get("code") or it["status"] for it in results]


def test_totals_and_idempotency_keys_include_earlier_requests(bot):
    keyed = [refund(amount, idempotency_key="k") for amount in (6000, 6000, 1)]
    results = bot.batch(keyed[0], refund("many"), *keyed[1:], refund(6001), refund(2_000_000))
    expected = ["approved", "invalid-arguments", "approved", "idempotency-mismatch", "pending", "denied"]
    assert (answers(results), results[0]["id"]) == (expected, results[2]["id"])


def test_so_do_a_tokens_uses(bot):
    twice = bot.token("refund", max_uses=2)
    twice.refund(1)
    assert answers(twice.batch(refund(2), refund(3))) == ["approved", "not-granted"]


def test_so_do_repeats_the_queue_and_the_rate(bot, settings):
    settings.RATE_LIMIT, settings.MAX_PENDING = 3, 1
    results = bot.batch(refund(2), refund(2), refund(45_000), refund(3))
    assert answers(results) == ["approved", "pending", "queue-full", "rate-limited"]


def test_a_rule_that_halts_stops_those_on_both_sides(world, bot):
    world.add("rules", name="tripwire", when='reason.contains("urgent")', outcome="deny", halt=True)
    first = refund(2, idempotency_key="k")
    results = bot.batch(first, refund(3, reason="urgent"), refund(4), first)
    assert answers(results) == ["cancelled", "denied", "halted", "cancelled"]


def test_a_request_that_was_validated_under_an_earlier_policy_is_validated_again(world, bot, monkeypatch):
    earlier = proposing.cached_policy()
    world.item("tools", "refund")["parameters"]["properties"]["amount"]["maximum"] = 5
    world.apply()
    monkeypatch.setattr(proposing, "cached_policy", lambda: earlier)
    assert answers(bot.batch(refund(6), refund(3))) == ["invalid-arguments", "approved"]
    assert bot.send("refund", refund(7)["arguments"]).json()["code"] == "invalid-arguments"
    assert Action.objects.count() == 1
