import pytest

from approvals.models import Action


def refund(amount, **fields):
    return {"tool": "refund", "arguments": {"customer_id": "c-1", "amount": amount}, **fields}


def test_a_small_batch_cannot_have_large_actions_loaded_for_it(bot):
    large = {"to": "a@example.com", "text": "x" * 900_000}
    made = bot.propose("send_message", large, key="large")
    reply = bot.post("/api/v1/actions/batch", {"actions": [refund(1), *[refund(1, idempotency_key="large")] * 10]})
    assert (reply.status_code, Action.objects.count()) == (413, 1)
    assert "may have run" in reply.json()["words"]
    assert bot.send("send_message", large, key="large").json()["id"] == made["id"]


def test_each_item_is_judged_as_if_it_came_alone_and_in_order(bot):
    results = bot.batch(
        refund(6000),
        {"tool": "launch", "arguments": {}},
        refund(-1),
        refund(2_000_000),
        refund(4000),
        "nonsense",
        refund(1, reason="a\x00b"),
        refund(1),
    )
    assert [result.get("code") or result["status"] for result in results] == [
        *("approved", "not-granted", "invalid-arguments", "denied"),
        *("approved", "malformed", "malformed", "pending"),
    ]
    listed = bot.get("/api/v1/actions").json()["results"]
    assert [action["arguments"]["amount"] for action in listed] == [1, 4000, 2_000_000, 6000]


def test_idempotency_keys_work_within_a_batch_and_across_calls(bot):
    earlier = bot.refund(1, key="a")
    a, b, b_again, b_changed = bot.batch(
        *(refund(amount, idempotency_key=key) for amount, key in ((1, "a"), (2, "b"), (2, "b"), (3, "b")))
    )
    assert (a["id"], b_again["id"], b_changed["code"]) == (earlier["id"], b["id"], "idempotency-mismatch")
    assert Action.objects.count() == 2


@pytest.mark.parametrize(
    "body",
    [
        {"actions": [refund(1)] * 101},
        {"actions": {}},
        {},
        [refund(1)],
        {"actions": [], "approved": True},
        r'{"actions": [], "\ud800": 1}',
        '{"actions": [], "actions": []}',
    ],
)
def test_a_malformed_batch_is_refused_whole(bot, body):
    assert bot.post("/api/v1/actions/batch", body).status_code == 400
    assert not Action.objects.exists()


def test_an_idempotency_header_on_a_batch_is_refused_and_not_ignored(bot):
    reply = bot.post("/api/v1/actions/batch", {"actions": [refund(1)]}, idempotency_key="k")
    assert "`idempotency_key`" in reply.json()["detail"]
