from io import StringIO
from uuid import UUID, uuid4

import jsonschema_rs
import pytest
from django.core.management import call_command
from django.db import OperationalError

from approvals.lifecycle import executing


def test_another_agents_action_looks_like_none(bot, other_bot):
    action = bot.refund(45_000)
    theirs, invented = other_bot.get(f"/api/v1/actions/{action['id']}"), other_bot.get(f"/api/v1/actions/{uuid4()}")
    assert (theirs.status_code, theirs.json()) == (404, invented.json())
    assert other_bot.cancel(action).status_code == 404
    assert other_bot.get("/api/v1/actions").json() == {"results": [], "next": None}
    assert bot.status(action) == "pending"


def test_the_list_filters_and_pages_without_gaps_while_more_arrive(bot):
    wanted = [bot.message(str(n), run="a")["id"] for n in range(5)]
    bot.message("other", run="b")
    bot.refund(1, run="a")
    seen, address = [], "/api/v1/actions?status=pending&run=a&limit=2"
    while address:
        page = bot.get(address).json()
        seen += [action["id"] for action in page["results"]]
        address = page["next"]
        bot.message(f"late {len(seen)}", run="a")
    assert seen == wanted[::-1]


@pytest.mark.parametrize(
    "query",
    [
        "status=nope",
        "stauts=pending",
        "cursor=abc",
        "limit=0",
        "limit=201",
        "limit=x",
        "limit=1.0",
        "run=%00",
        "run=a&run=b",
    ],
)
def test_a_bad_filter_is_refused(bot, query):
    assert bot.get(f"/api/v1/actions?{query}").json()["code"] == "malformed"


def test_an_empty_filter_counts_as_absent(bot):
    bot.message()
    assert len(bot.get("/api/v1/actions?status=&run=&limit=&cursor=").json()["results"]) == 1


@pytest.mark.parametrize("wait", ["-1", "soon", "nan"])
def test_a_bad_wait_is_refused(bot, wait):
    assert bot.get(f"/api/v1/actions/{bot.message()['id']}?wait={wait}").status_code == 400


def test_an_action_can_be_cancelled_until_it_runs(world, bot, receiver):
    pending, approved, running = bot.message(), bot.refund(1), bot.refund(2)
    executing.claim_next_step(UUID(running["id"]))
    assert [bot.cancel(action).json()["status"] for action in (pending, approved)] == ["cancelled"] * 2
    assert [bot.cancel(action).json()["code"] for action in (pending, running)] == ["conflict"] * 2
    world.work()
    assert receiver.calls == []


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer skey_nope", "Basic abc"])
def test_a_call_without_a_valid_key_is_refused(world, client, header):
    reply = client.get("/api/v1/tools", headers={"Authorization": header})
    assert (reply.status_code, reply.json()["code"], reply["WWW-Authenticate"]) == (401, "unauthenticated", "Bearer")


def test_wrong_addresses_and_methods_are_problems_too(bot):
    assert bot.get("/api/v1/actions/not-an-id").json()["code"] == "not-found"
    assert bot.post("/api/v1/actions/", {}).json()["code"] == "not-found"
    assert bot.request("DELETE", "/api/v1/tools", "", {}).json()["code"] == "method-not-allowed"


def test_a_database_fault_is_a_503_to_retry(bot, monkeypatch):
    def fail(*arguments, **options):
        raise OperationalError("connection lost")

    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
        reply = bot.send("refund", {})
    assert (reply.status_code, reply.json()["code"], reply["Retry-After"]) == (503, "unavailable", "2")


def test_replies_match_the_openapi_document(world, bot, client):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())
    document = client.get("/api/v1/schema").json()
    done = bot.refund(1)
    world.work()
    replies = {
        "ToolList": bot.get("/api/v1/tools").json(),
        "Action": bot.read(done),
        "BatchResults": {"results": bot.batch({"tool": "send_message", "arguments": {"to": "x"}}, {})},
        "ActionList": bot.get("/api/v1/actions?limit=1").json(),
        "Token": bot.post("/api/v1/tokens", {"tools": ["refund"], "ttl_seconds": 60}).json(),
        "Receipt": bot.post("/api/v1/runs/r/events", {"events": [{"type": "note"}]}).json(),
        "Problem": bot.send("refund", {}).json(),
    }
    for name, reply in replies.items():
        jsonschema_rs.validate({"$ref": f"#/components/schemas/{name}", "components": document["components"]}, reply)
        assert set(reply) <= set(document["components"]["schemas"][name]["properties"])
    assert len(document["paths"]) == 9
