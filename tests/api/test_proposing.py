import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.models import Action
from audit.models import Event
from tests.harness.inprocess import LocalAgent

REFUND = {"customer_id": "c-1", "amount": 500}


def test_a_proposal_answers_with_the_whole_action(bot):
    reply = bot.send("refund", {"customer_id": "c-1", "amount": 45_000}, reason="Broken", run="r-1")
    action = reply.json()
    assert (reply.status_code, reply["Location"]) == (201, f"/api/v1/actions/{action['id']}")
    assert len(action.pop("digest")) == 64
    assert action.pop("created_at") < action.pop("expires_at")
    assert action.pop("url") == f"http://testserver/actions/{action.pop('id')}/"
    assert action.pop("words").startswith("Not done yet")
    assert action == {
        "tool": "refund",
        "arguments": {"customer_id": "c-1", "amount": 45_000, "notify": True},
        "reason": "Broken",
        "run": "r-1",
        "status": "pending",
        "done": False,
        "revision": 1,
        "reasons": [{"code": "tier", "message": "Needs a reviewer's approval."}],
        "comment": None,
        "result": None,
        "receipt": None,
        "error": None,
    }


@pytest.mark.parametrize(
    ("amount", "status"),
    [(1, "approved"), (10_000, "approved"), (10_001, "pending"), (1_000_000, "pending"), (1_000_001, "denied")],
)
def test_the_band_decides_and_the_agent_learns_no_threshold(bot, amount, status):
    action = bot.refund(amount)
    assert action["status"] == status
    assert not any(character.isdigit() for character in json.dumps(action["reasons"]))


def test_an_agent_starts_with_no_access_and_cannot_tell_which_tools_exist(world):
    agent = LocalAgent("new-bot")
    assert agent.get("/api/v1/tools").json() == {"results": []}
    real, invented = agent.send("refund", REFUND), agent.send("launch", {})
    assert (real.status_code, real.json()["code"]) == (403, "not-granted")
    assert real.json() == invented.json()
    refusals = Event.objects.filter(kind="proposal.refused").order_by("seq")
    assert [event.data["tool"] for event in refusals] == ["refund", None]


def test_tools_are_listed_with_the_schema_that_is_enforced(other_bot):
    (tool,) = other_bot.get("/api/v1/tools").json()["results"]
    assert set(tool) == {"name", "description", "effect", "parameters"}
    assert (tool["name"], tool["effect"], tool["parameters"]["additionalProperties"]) == ("refund", "write", False)


def test_page_policy_and_receiver_see_the_same_defaults(world, bot, reviewer, receiver):
    world.add("rules", name="loud", tools=["refund"], when="args.notify", outcome="review")
    action = bot.refund(500)
    assert (action["status"], action["arguments"]["notify"]) == ("pending", True)
    assert not any("error" in verdict for verdict in Action.objects.get().trace)
    assert re.search(r'notify</bdi></dt>\s*<dd><code class="literal">true<', reviewer.page(action))
    reviewer.approve(action)
    world.work()
    assert receiver.calls[0].json == {"amount": 500, "notify": True}


def refund_with(text):
    return '{"tool": "refund", "arguments": {"customer_id": "c-1", ' + text + "}}"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "not JSON"),
        ('{"tool": "refund"', "not JSON"),
        (b'{"tool": "\xff"}', "not UTF-8"),
        ("[]", "JSON object"),
        ("null", "JSON object"),
        ('{"arguments": {}}', "/tool"),
        ('{"tool": "refund"}', "/arguments"),
        ('{"tool": "refund", "arguments": []}', "/arguments"),
        ('{"tool": "refund", "tool": "get_order", "arguments": {}}', "twice"),
        (refund_with('"amount": 1, "amount": 99999'), "/arguments/amount: This key appears twice"),
        (refund_with('"amount": NaN'), "finite"),
        (refund_with('"amount": -Infinity'), "finite"),
        (refund_with('"amount": 1e999'), "finite"),
        (refund_with('"amount": 9007199254740992'), "2^53"),
        (refund_with('"amount": 1e20'), "2^53"),
        pytest.param(refund_with('"amount": ' + "9" * 5000), "digits", id="digits"),
        (refund_with(r'"amount": 1, "note": "a\u0000b"'), "NUL"),
        (refund_with(r'"amount": 1, "note": "\ud800"'), "surrogate"),
        (refund_with(r'"amount": 1, "\ud800": 1'), "surrogate"),
        (refund_with('"amount": 1, "note": ' + "[" * 31 + "]" * 31), "nested"),
        pytest.param(refund_with('"note": [' + "1," * 20_000 + "1]"), "nobody could review", id="wide"),
        pytest.param("[" * 100_000, "nested", id="bottomless"),
        ('{"tool": "refund", "arguments": {}, "reason": 5}', "/reason"),
        ('{"tool": "refund", "arguments": {}, "run": "' + "r" * 201 + '"}', "/run"),
    ],
)
def test_a_malformed_body_is_refused_with_its_cause(bot, body, cause):
    reply = bot.post("/api/v1/actions", body)
    assert (reply.status_code, reply["Content-Type"]) == (400, "application/problem+json")
    assert reply.json()["code"] == "malformed"
    assert cause in reply.json()["detail"]
    assert not Action.objects.exists()


def test_nesting_is_allowed_up_to_the_limit(bot):
    extra = json.loads('{"a": ' * 30 + "1" + "}" * 30)
    assert bot.propose("send_message", {"to": "x", "extra": extra})["arguments"]["extra"] == extra


@pytest.mark.parametrize("amount", [..., -500, 0, "500", True, None, 5.5, [500]])
def test_a_bad_amount_is_refused_at_its_field(bot, amount):
    reply = bot.send("refund", {"customer_id": "c-1"} | ({} if amount is ... else {"amount": amount}))
    assert (reply.status_code, reply.json()["code"]) == (422, "invalid-arguments")
    assert [error["pointer"] for error in reply.json()["errors"]] == ["/arguments/amount"]
    assert not Action.objects.exists()


@pytest.mark.parametrize("field", [{"status": "approved"}, {"approved": True}, {"disable_sandbox": True}])
def test_no_field_gives_an_agent_authority(world, bot, receiver, field):
    in_body, in_arguments = bot.send("refund", REFUND, **field), bot.send("refund", REFUND | field)
    assert (in_body.status_code, in_arguments.status_code) == (400, 422)
    assert in_arguments.json()["errors"][0]["pointer"] == f"/arguments/{next(iter(field))}"
    assert bot.batch({"tool": "refund", "arguments": REFUND, **field})[0]["code"] == "malformed"
    world.work()
    assert (Action.objects.count(), receiver.calls) == (0, [])


def test_a_body_past_one_mebibyte_is_refused(bot):
    reply = bot.send("send_message", {"to": "x", "text": "x" * 2**20})
    assert (reply.status_code, reply.json()["code"]) == (413, "too-large")


def test_the_rate_limit_is_per_agent_and_lifts_after_a_minute(settings, bot, other_bot, later):
    settings.RATE_LIMIT = 3
    bot.refund(1, key="first")
    assert bot.send("launch", {}).status_code == 403
    results = bot.batch(*[{"tool": "refund", "arguments": REFUND}] * 2)
    assert [result.get("code") for result in results] == [None, "rate-limited"]
    events = Event.objects.count()
    reply = bot.send("refund", REFUND)
    assert (reply.status_code, reply.json()["code"]) == (429, "rate-limited")
    assert 1 <= int(reply["Retry-After"]) <= 60
    assert Event.objects.count() == events
    assert bot.send("refund", {"customer_id": "c-1", "amount": 1}, key="first").status_code == 200
    other_bot.refund(2)
    later(seconds=61)
    bot.refund(3)


def test_a_rate_limit_of_zero_is_off(settings, bot):
    settings.RATE_LIMIT = 0
    assert bot.refund(1)["status"] == "approved"


def test_a_full_queue_refuses_only_what_would_join_it(settings, bot, reviewer):
    settings.MAX_PENDING = 2
    first = bot.message("1")
    results = bot.batch(*({"tool": "send_message", "arguments": {"to": to}} for to in "ab"))
    assert [result.get("code") for result in results] == [None, "queue-full"]
    reply = bot.send("send_message", {"to": "c"})
    assert (reply.status_code, "Retry-After" in reply) == (429, True)
    assert bot.refund(1)["status"] == "approved"
    reviewer.deny(first)
    assert bot.message("2")["status"] == "pending"


def statements(call):
    with CaptureQueriesContext(connection) as captured:
        call()
    return len([query for query in captured if "SAVEPOINT" not in query["sql"]])


def test_a_proposal_takes_few_statements_whatever_the_rules_and_history(world, bot):
    bot.refund(1, "warm-up")
    bare = statements(lambda: bot.refund(2))
    rules = [
        {"name": f"r{n}", "tools": ["refund"], "when": f"amount == {n + 9000}", "outcome": "deny"} for n in range(100)
    ]
    world.policy["rules"] += rules
    world.apply()
    bot.batch(*({"tool": "refund", "arguments": {"customer_id": "c-1", "amount": n}} for n in range(10, 110)))
    assert statements(lambda: bot.refund(3)) == bare <= 12
