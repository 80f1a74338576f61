from datetime import timedelta

import pytest

from agents.keys import rotate_key
from agents.models import Scope
from approvals.lifecycle.halting import halt, revoke_key
from tests.harness.fixtures import at_once
from tests.policy.test_access import tools_of
from tests.review.test_entry_points import everything_stored


def mint(caller, **terms):
    return caller.post("/api/v1/tokens", {"tools": ["refund"], "ttl_seconds": 60} | terms)


def test_a_token_is_limited_to_its_tools_and_fixed_arguments(bot):
    holder = bot.token("refund", arguments={"customer_id": "c-1", "notify": True})
    assert holder.secret not in everything_stored()
    assert tools_of(holder) == ["refund"]
    assert holder.propose("refund", {"customer_id": "c-1", "amount": 1, "notify": True})["status"] == "approved"
    for tool, arguments in [
        ("get_order", {"order_id": "1"}),
        ("refund", {"customer_id": "c-2", "amount": 1, "notify": True}),
        ("refund", {"customer_id": "c-1", "amount": 1, "notify": 1}),
        ("refund", {"amount": 1, "notify": True}),
    ]:
        assert holder.send(tool, arguments).json()["code"] == "not-granted"


def test_a_token_is_never_wider_than_its_key_and_cannot_mint(world, bot, other_bot):
    holder = bot.token("refund")
    assert (mint(other_bot, tools=["get_order"]).status_code, mint(holder).json()["code"]) == (403, "not-granted")
    world.change("agents", "bot", grants=[])
    assert (holder.send("refund", {"customer_id": "c", "amount": 1}).status_code, tools_of(holder)) == (403, [])


def test_a_token_for_all_tools_has_those_granted_now_and_outlasts_a_halt_of_one(world, bot):
    granted = tools_of(bot)
    halt(scope=Scope.TOOL, name="refund", reason="x", actor="cli")
    holder = bot.token("*")
    assert tools_of(holder) == granted
    assert holder.send("refund", {"customer_id": "c", "amount": 1}).json()["code"] == "halted"
    assert [mint(holder, tools=["*"]).status_code, mint(bot, tools=["*", "get_order"]).status_code] == [403, 403]
    world.change("agents", "bot", grants=[{"tool": "refund"}])
    assert mint(bot, tools=["*"]).json()["code"] == "halted"
    world.change("agents", "bot", grants=[])
    assert mint(bot, tools=["*"]).json()["code"] == "not-granted"


def test_a_token_sees_only_what_was_made_with_it(bot):
    one, other = bot.token("refund"), bot.token("refund")
    mine, by_key = one.refund(45_000, key="k"), bot.message()
    assert [action["id"] for action in one.get("/api/v1/actions").json()["results"]] == [mine["id"]]
    for caller, action in ((other, mine), (one, by_key)):
        assert (caller.get(f"/api/v1/actions/{action['id']}").status_code, caller.cancel(action).status_code) == (
            404,
            404,
        )
    guess = other.send("refund", {"customer_id": "c-1", "amount": 45_000}, key="k")
    assert (guess.status_code, mine["id"] in guess.text, bot.status(mine)) == (422, False, "pending")


def test_uses_are_spent_by_new_actions_alone_and_a_used_up_token_can_still_read(bot):
    holder = bot.token("refund", max_uses=2)
    first = holder.refund(1, key="k")
    assert holder.send("refund", {}).status_code == 422
    results = holder.batch(*({"tool": "refund", "arguments": {"customer_id": "c", "amount": n}} for n in (2, 3)))
    assert [result.get("code") for result in results] == [None, "not-granted"]
    assert holder.send("refund", {"customer_id": "c-1", "amount": 1}, key="k").status_code == 200
    assert (holder.status(first), tools_of(holder)) == ("approved", [])


@pytest.mark.django_db(transaction=True)
def test_one_use_is_one_use_under_concurrency(bot):
    holder = bot.token("refund", max_uses=1)
    replies = at_once(*(lambda n=n: holder.send("refund", {"customer_id": "c", "amount": n + 1}) for n in range(8)))
    assert sorted(reply.status_code for reply in replies) == [201] + [403] * 7


def test_expiry_counts_only_at_proposal(world, bot, reviewer, later):
    holder = bot.token("refund", ttl_seconds=60)
    action = holder.refund(45_000)
    later(seconds=61)
    assert holder.get("/api/v1/tools").json()["code"] == "unauthenticated"
    reviewer.approve(action)
    world.work()
    assert bot.status(action) == "succeeded"


@pytest.mark.parametrize("end", [revoke_key, lambda **given: rotate_key(grace=timedelta(), **given)])
def test_a_token_dies_with_its_key(bot, end):
    holder = bot.token("refund")
    end(key=bot.key, actor="cli")
    assert holder.get("/api/v1/tools").status_code == 401


def test_a_tokens_run_is_that_of_its_actions(bot):
    holder = bot.token("refund", run="chat-7")
    assert (holder.refund(1)["run"], holder.refund(2, run="chat-7")["run"]) == ("chat-7", "chat-7")
    assert holder.send("refund", {"customer_id": "c", "amount": 3}, run="another").status_code == 403


@pytest.mark.parametrize(
    "terms",
    [
        {"tools": []},
        {"tools": "refund"},
        {"ttl_seconds": None},
        {"ttl_seconds": 86_401},
        {"ttl_seconds": True},
        {"ttl_seconds": "60"},
        {"max_uses": 0},
        {"arguments": []},
        {"arguments": dict.fromkeys(map(str, range(33)))},
        {"arguments": {"customer": "c"}},
        {"admin": True},
    ],
)
def test_bad_terms_are_refused_at_their_field(bot, terms):
    reply = mint(bot, **terms)
    assert (reply.status_code, reply.json()["errors"][0]["pointer"].split("/")[1]) == (400, next(iter(terms)))


def test_minting_obeys_halts_and_the_rate_limit(bot, other_bot, settings):
    settings.RATE_LIMIT = 1
    halt(scope=Scope.AGENT, name="other-bot", reason="x", actor="cli")
    assert [mint(caller).json().get("code") for caller in (other_bot, bot, bot)] == ["halted", None, "rate-limited"]
