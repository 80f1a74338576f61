import logging
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending, Probe, ToolShape
from connectors.kinds.stripe.units import from_stripe, to_stripe
from connectors.scrubber import Scrubber
from tests.connectors.counterparts import spellings
from tests.connectors.counterparts.stripe import Stripe, error
from tests.harness.receiver import Hold, answer, drop
from tests.harness.text import without_random_values

pytestmark = pytest.mark.embedded
ROOT = Path(__file__).parents[2]


@pytest.fixture
def stripe(tmp_path):
    stripe = Stripe(tmp_path)
    yield stripe
    stripe.close()


def spec_of(stripe, **keys):
    return parse_connector({"name": "far", **stripe.connector(), **keys})


def call_of(stripe, amount=500, currency="USD", seconds=20, receipt="", **arguments):
    arguments = stripe.arguments("hello") | arguments
    request = stripe.tool()["request"]
    deadline = time.monotonic() + seconds
    return Call(request, arguments, "sample-id", deadline, amount=amount, currency=currency, receipt=receipt)


def attempt(stripe, method="perform", **terms):
    scrubber = Scrubber()
    scrubber.learn(stripe.credential)
    return getattr(spec_of(stripe), method)(call_of(stripe, **terms), stripe.credential, scrubber)


@pytest.fixture
def refund(stripe, connect, bot, run_out):
    connect(stripe)
    return lambda **arguments: run_out(bot.propose("act", stripe.arguments("hello") | arguments))


@pytest.fixture
def look(world, bot, later, settings):
    """Lets the next settlement lookup of an unknown action happen."""

    def look(action):
        later(seconds=max(settings.LOOKUP_PAUSES[:3]) + 1)
        world.work()
        return bot.read(action)

    return look


@pytest.fixture
def example(stripe, world):
    """Gives `bot` the example's tools, against the mock of Stripe."""
    policy = YAML(typ="safe").load(ROOT / "examples/connectors/stripe.yaml")
    policy["connectors"][0] |= stripe.connector()
    for section in ("connectors", "tools", "rules", "limits"):
        world.policy.setdefault(section, []).extend(policy[section])
    world.grant("bot", "refund_charge")
    world.grant("bot", "read_charge")
    world.set_credential("stripe", stripe.credential)


@pytest.mark.parametrize(
    ("currency", "ours", "theirs"),
    [("USD", 199, 199), ("JPY", 5, 5), ("ISK", 5, 500), ("MGA", 500, 5), ("KWD", 1230, 1230), ("HUF", 1045, 1045)],
)
def test_an_amount_is_sent_in_stripes_units_and_read_back_in_ours(stripe, currency, ours, theirs):
    stripe.add_charge("ch_sample", 100_000, currency.lower())
    result = attempt(stripe, amount=ours, currency=currency).result
    assert (stripe.refunds[0]["amount"], result["amount"], result["currency"]) == (theirs, ours, currency)


def test_nothing_is_rounded():
    with pytest.raises(ValueError, match=r"multiples of MGA 1\.00"):
        to_stripe(550, "MGA")
    with pytest.raises(ValueError, match="not an exact amount"):
        from_stripe(550, "ISK")


@pytest.mark.parametrize(
    "arguments",
    [
        {"currency": "UGX"},
        {"currency": "IQD"},
        {"currency": "KWD", "amount": 1234},
        {"charge": "ch_sample/../../customers"},
        {"charge": "pi_sample"},
        {"reason": "fraudulent"},
        {"text": ""},
        {"text": "x" * 501},
    ],
)
def test_what_stripe_cannot_take_is_refused_before_review(stripe, connect, bot, arguments):
    connect(stripe)
    assert bot.send("act", stripe.arguments("hello") | arguments).json()["code"] == "invalid-arguments"


def test_the_preview_is_what_is_sent(stripe):
    spec = spec_of(stripe, account="acct_sample")
    stripe.add_charge("ch_sample", 1000, "isk")
    call = call_of(stripe, 5, "ISK", text="a&amount=9 [é] \rk_*", reason="duplicate")
    assert spec.perform(call, stripe.credential, Scrubber()).ending is Ending.SUCCEEDED
    preview, (sent,) = spec.preview_call(call), stripe.sent
    assert (preview.target, preview.body) == (f"POST {stripe.receiver.url}{sent.path}", sent.body.decode())
    assert preview.lines == (("Refund", "ISK 5 of charge ch_sample"), ("Connected account", "acct_sample"))
    assert {it.headers["Stripe-Account"] for it in stripe.receiver.calls} == {"acct_sample"}
    assert sent.headers["Idempotency-Key"] == stripe.refunds[0]["metadata"]["secondkey_action"] == "sample-id"
    assert not [name for name in sent.headers if name.lower().startswith("x-stripe-client")]


def test_a_fixed_fraudulent_reason_is_sent_and_spelt_out(stripe):
    request = {"operation": "refund", "charge": "{charge}", "reason": "fraudulent", "metadata": {"desk": "risk"}}
    call = Call(request, {"charge": "ch_sample"}, "sample-id", time.monotonic() + 20, amount=5, currency="USD")
    _, reason, metadata = spec_of(stripe).preview_call(call).lines
    assert ("block lists" in reason[1], metadata) == (True, ("metadata[desk]", "risk"))
    assert spec_of(stripe).perform(call, stripe.credential, Scrubber()).result["reason"] == "fraudulent"


@pytest.mark.parametrize("terms", [{"currency": "JPY"}, {"charge": "ch_absent"}, {"amount": None}])
def test_no_refund_is_sent_without_an_amount_and_a_charge_in_its_currency(stripe, terms):
    assert (attempt(stripe, **terms).ending, stripe.sent) == (Ending.REFUSED, [])


@pytest.mark.parametrize("response", [drop, answer(*error(500, "api_error")), answer(body=b"<html>")])
def test_a_charge_that_cannot_be_read_is_never_an_unknown_outcome(stripe, response):
    stripe.receiver.will(response)
    assert (attempt(stripe).ending, stripe.sent) == (Ending.NOT_SENT, [])


@pytest.mark.parametrize(
    ("reply", "headers", "ending"),
    [
        (error(400), {}, Ending.REFUSED),
        (error(400), {"Stripe-Should-Retry": "true"}, Ending.NOT_SENT),
        (error(400, "idempotency_error"), {}, Ending.INCONCLUSIVE),
        (error(409, code="idempotency_key_in_use"), {}, Ending.UNCERTAIN),
        (error(429, code="lock_timeout"), {}, Ending.NOT_SENT),
        (error(429), {"Stripe-Should-Retry": "false"}, Ending.REFUSED),
        (error(500, "api_error"), {}, Ending.UNCERTAIN),
        (error(500, "api_error"), {"Stripe-Should-Retry": "false"}, Ending.INCONCLUSIVE),
        (error(500, "api_error"), {"Idempotent-Replayed": "true"}, Ending.INCONCLUSIVE),
        (error(425), {}, Ending.NOT_SENT),
        ((408, b"<html>"), {}, Ending.NOT_SENT),
        ((421, b""), {}, Ending.NOT_SENT),
        ((409, b"<html>"), {}, Ending.UNCERTAIN),
        ((200, b"<html>"), {}, Ending.UNCERTAIN),
        ((200, {"status": "succeeded", "amount": 499, "currency": "usd"}), {}, Ending.INCONCLUSIVE),
        ((307, b""), {"Location": "/v1/refunds"}, Ending.INCONCLUSIVE),
    ],
)
def test_each_answer_has_its_ending_after_one_request(stripe, reply, headers, ending):
    stripe.posts.append(answer(*reply, headers))
    outcome = attempt(stripe)
    assert (outcome.ending, len(stripe.sent), bool(outcome.result)) == (ending, 1, True)
    assert "sample error" not in outcome.error


@pytest.mark.parametrize(
    ("status", "ending"),
    [
        ("pending", Ending.PENDING),
        ("requires_action", Ending.PENDING),
        ("failed", Ending.REFUSED),
        ("canceled", Ending.REFUSED),
        ("novel", Ending.INCONCLUSIVE),
    ],
)
def test_each_status_has_the_same_ending_when_sent_and_when_found(stripe, status, ending):
    stripe.status = status
    for outcome in attempt(stripe), attempt(stripe, "settle"), attempt(stripe, "settle", receipt="re_0"):
        assert (outcome.ending, outcome.result["status"], outcome.receipt) == (ending, status, "re_0")
    assert stripe.receiver.calls[-1].path == "/v1/refunds/re_0"


@pytest.mark.parametrize("receipt", ["re_1", "re_absent", "ch_sample"])
def test_a_receipt_that_is_not_this_refunds_id_settles_nothing_by_itself(stripe, receipt):
    stripe.status = "pending"
    attempt(stripe)
    stripe.status = "failed"
    stripe.book({"charge": "ch_sample", "amount": 500, "metadata[secondkey_action]": "another"})
    outcome = attempt(stripe, "settle", receipt=receipt)
    assert (outcome.ending, outcome.receipt) == (Ending.PENDING, "re_0")


@pytest.mark.parametrize("reply", [error(401), error(404, code="resource_missing"), error(429), error(500)])
def test_a_settlement_lookup_that_fails_is_no_refusal(stripe, reply):
    stripe.receiver.default = answer(*reply)
    assert attempt(stripe, "settle", receipt="re_0").ending not in (Ending.REFUSED, Ending.SUCCEEDED)


def test_a_missing_charge_is_not_found(stripe):
    request = {"operation": "read_charge", "charge": "{charge}"}
    call = Call(request, {"charge": "ch_absent"}, "id", time.monotonic() + 20, is_read=True)
    outcome = spec_of(stripe).perform(call, stripe.credential, Scrubber())
    assert (outcome.ending, outcome.is_not_found, outcome.result["http_status"]) == (Ending.REFUSED, True, 404)


def test_a_second_attempt_while_the_first_is_running_has_no_second_effect(stripe):
    hold = Hold(then=lambda *_: None)
    stripe.inside = lambda: hold(None, None)
    first = threading.Thread(target=attempt, args=[stripe])
    first.start()
    assert hold.arrived.wait(20)
    assert attempt(stripe).result["http_status"] == 409
    hold.released.set()
    first.join()
    assert (attempt(stripe).ending, stripe.effects()) == (Ending.SUCCEEDED, ["hello"])


def test_the_retry_of_a_full_refund_succeeds_although_nothing_is_left(stripe, refund):
    stripe.add_charge("ch_sample", 500)
    stripe.posts.append(lambda _, received: stripe.take(received))
    assert (refund()["status"], len(stripe.sent), stripe.effects()) == ("succeeded", 2, ["hello"])


def test_a_retry_that_cannot_read_the_charge_does_not_deny_the_first_attempt(stripe, refund):
    stripe.behaviour, stripe.inside = "lose", stripe.charges.clear
    action = refund()
    assert (action["status"], stripe.effects()) == ("unknown", ["hello"])
    assert "the last attempt sent no refund" in action["error"]["message"]


def test_no_retry_outlives_the_key(stripe, connect, bot, world, later, look):
    connect(stripe, tool={"expires_after": "72h"})
    stripe.posts.append(lambda _, received: stripe.take(received))
    action = bot.propose("act", stripe.arguments("hello"))
    world.deliver(action)
    later(hours=24)
    world.deliver(action)
    assert (bot.status(action), len(stripe.sent)) == ("unknown", 1)
    assert (look(action)["status"], stripe.effects()) == ("succeeded", ["hello"])


def test_a_stored_500_is_settled_from_a_later_page_of_refunds(stripe, refund, look):
    stripe.inside = lambda: error(500, "api_error")
    action = refund()
    assert (action["status"], len(stripe.sent)) == ("unknown", 2)
    for number in range(150):
        stripe.book({"charge": "ch_sample", "amount": 500, "metadata[secondkey_action]": str(number)})
    action = look(action)
    assert (action["status"], action["result"]["id"], len(stripe.sent)) == ("succeeded", "re_0", 2)


def test_a_settlement_lookup_that_finds_nothing_or_is_refused_settles_nothing(stripe, refund, look):
    stripe.posts.append(answer(*error(500, "api_error"), {"Stripe-Should-Retry": "false"}))
    action = refund()
    assert look(action)["status"] == "unknown"
    stripe.receiver.will(answer(*error(403)))
    assert (look(action)["status"], len(stripe.receiver.script)) == ("unknown", 0)
    stripe.take(stripe.sent[0])
    assert look(action)["status"] == "succeeded"


@pytest.mark.parametrize(
    ("waits_as", "becomes", "status"),
    [("pending", "succeeded", "succeeded"), ("requires_action", "canceled", "failed")],
)
def test_a_refund_is_running_until_stripe_decides(stripe, refund, look, waits_as, becomes, status):
    stripe.status = waits_as
    action = look(refund())
    assert (action["status"], action["receipt"]) == ("running", "re_0")
    stripe.receiver.will(answer(*error(403)))
    assert (look(action)["status"], len(stripe.receiver.script)) == ("running", 0)
    stripe.refunds[0]["status"] = becomes
    assert (look(action)["status"], len(stripe.sent)) == (status, 1)


def test_a_charge_is_read_in_our_units_without_personal_details(stripe, example, bot, run_out):
    stripe.add_charge("ch_sample", 90_000, "isk")
    stripe.book({"charge": "ch_sample", "amount": 20_000})
    result = run_out(bot.propose("read_charge", {"charge": "ch_sample"}))["result"]
    shown = [result[key] for key in ("amount", "amount_refunded", "amount_refundable", "currency", "customer")]
    assert shown == [900, 200, 700, "ISK", "cus_sample"]
    assert set(result) <= set(spec_of(stripe).result_keys) - {"billing_details"}


def listed(*categories):
    refunds = [{"id": f"re_{it}", "balance_transaction": {"reporting_category": it}} for it in categories]
    return answer(200, {"object": "list", "data": refunds})


@pytest.mark.parametrize(
    ("captured", "refunded", "refunds", "refundable"),
    [
        (600, 100, None, 500),
        (600, 400, listed("refund"), 200),
        (600, 400, listed("partial_capture_reversal"), 600),
        (600, 500, listed("refund", "partial_capture_reversal"), 500),
        (600, 600, listed("refund"), 0),
        (600, 700, None, 300),
        (600, 1000, None, 0),
        (600, 400, answer(*error(403)), 200),
        (600, 400, answer(*error(500)), None),
        (None, 1000, None, 0),
    ],
)
def test_what_a_partial_capture_released_is_no_refund(stripe, captured, refunded, refunds, refundable):
    stripe.add_charge("ch_sample", 1000)
    amounts = {"captured": bool(captured), "amount_captured": captured, "amount_refunded": refunded}
    stripe.receiver.will(answer(200, stripe.charges["ch_sample"] | amounts), *filter(None, [refunds]))
    request = {"operation": "read_charge", "charge": "{charge}"}
    call = Call(request, {"charge": "ch_sample"}, "id", time.monotonic() + 20, is_read=True)
    assert spec_of(stripe).perform(call, stripe.credential, Scrubber()).result.get("amount_refundable") == refundable
    assert ["data.balance_transaction" in it.path for it in stripe.receiver.calls[1:]] == ([True] if refunds else [])


def test_the_example_refunds_what_a_reviewer_saw(stripe, example, world, bot, reviewer, run_out):
    action = bot.propose("refund_charge", {"charge": "ch_sample", "amount": 20_000})
    world.work()
    action = bot.read(action)
    assert (action["status"], "USD 200.00" in reviewer.page(action), stripe.sent) == ("pending", True, [])
    reviewer.approve(action)
    assert (run_out(action)["status"], [it["amount"] for it in stripe.refunds]) == ("succeeded", [20_000])


def test_the_example_denies_a_disputed_charge(stripe, example, bot, run_out):
    stripe.charges["ch_sample"]["disputed"] = True
    assert run_out(bot.propose("refund_charge", {"charge": "ch_sample", "amount": 100}))["status"] == "denied"


def test_a_fact_that_the_refund_itself_changed_does_not_fail_it(stripe, example, world, bot, run_out, look):
    world.item("tools", "refund_charge")["facts"]["charge"]["must_hold"] = ["amount_refunded"]
    world.apply()
    stripe.posts.append(lambda _, received: stripe.take(received))
    action = look(run_out(bot.propose("refund_charge", {"charge": "ch_sample", "amount": 100})))
    assert (action["status"], len(stripe.refunds)) == ("succeeded", 1)


@pytest.mark.slow
def test_a_very_slow_reply_ends_at_the_deadline(stripe):
    def drip(handler, received):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 100000\r\n\r\n")
        while not stripe.hold.released.wait(0.05):
            handler.wfile.write(b" ")

    attempt(stripe, "settle")  # Loads the client.
    stripe.posts.append(drip)
    outcome = attempt(stripe, seconds=2)
    assert (outcome.ending, outcome.is_whole, outcome.result["truncated"]) == (Ending.UNCERTAIN, False, True)


def test_no_part_of_a_key_is_logged_or_kept(stripe, caplog):
    caplog.set_level(logging.DEBUG, "stripe")
    stripe.charges["ch_sample"]["description"] = " ".join(spellings(stripe.credential))
    stripe.behaviour = "echo"
    attempt(stripe)
    assert "[redacted]" in caplog.text
    assert not any(form in caplog.text for form in spellings(stripe.credential))
    outcome = spec_of(stripe).test(Probe(time.monotonic() + 20), "sk_test_other9876", Scrubber())
    assert (outcome.ending, "9876" in without_random_values(str(outcome))) == (Ending.REFUSED, False)


@pytest.mark.parametrize(
    ("request_keys", "shape", "words"),
    [
        ({}, {"is_read": True}, "cannot be a read"),
        ({}, {"has_money": False}, "Give the tool `money`"),
        ({"operation": "read_charge"}, {}, "effect: read"),
        ({"operation": "read_charge", "reason": "duplicate"}, {}, "Only a refund"),
        ({"charge": "ch_sample"}, {}, "Name the argument"),
        ({"charge": "{why}"}, {}, "required or has a default"),
        ({"reason": "because"}, {}, "Expected duplicate"),
        ({"reason": "{why}"}, {}, "block lists"),
        ({"metadata": {"secondkey_action": "x"}}, {}, "action's id"),
        ({"metadata": {"a][b": "x"}}, {}, "A key has"),
        ({"metadata": {"note": "for {charge}"}}, {}, "never a mix"),
        ({"metadata": {"note": "{absent}"}}, {}, "no argument 'absent'"),
    ],
)
def test_a_faulty_tool_is_named(request_keys, shape, words):
    request = {"operation": "refund", "charge": "{charge}", **request_keys}
    parameters = {"properties": {"charge": {}, "why": {"enum": ["duplicate", "fraudulent"]}}}
    tool = ToolShape(request, parameters, {"charge"}, **{"has_money": True, **shape})
    (problem,) = parse_connector({"name": "far", "kind": "stripe"}).check_tool(tool)
    assert words in problem.message


def test_the_key_is_bound_to_its_address_and_account_and_never_sent_in_the_clear():
    keys = {"name": "far", "kind": "stripe", "account": "acct_1", "base_url": "https://stripe.example"}
    assert parse_connector(keys | {"timeout": "5s"}).destination() == keys
    (problem,) = parse_connector(keys | {"base_url": "http://stripe.example"}).check_settings()
    assert (problem.path, "unencrypted" in problem.message) == (("base_url",), True)
    with pytest.raises(ValueError, match="rk_ or sk_"):
        parse_connector(keys).check_credential("pk_test_sample")


@pytest.mark.slow
def test_reading_a_policy_loads_neither_the_client_nor_django():
    code = "import sys, connectors.kinds.stripe, connectors.kinds.smtp; print({'stripe', 'django'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "set()\n"
