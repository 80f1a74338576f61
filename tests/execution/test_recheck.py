"""What changes between approval and execution."""

from datetime import timedelta

import pytest
from django.utils import timezone

from agents.keys import rotate_key
from agents.models import Agent, Key
from approvals.lifecycle.halting import revoke_key
from approvals.models import Action, Review
from connectors.models import Credential
from tests.harness.fixtures import CREDENTIAL


@pytest.fixture
def approved(bot, reviewer):
    action = bot.refund(45_000)
    reviewer.approve(action)
    return action


def ending(world, receiver):
    world.work()
    action = Action.objects.get()
    assert receiver.calls == []
    return action.status, action.error["code"]


CHANGES = {
    "key-revoked": lambda world, bot: revoke_key(key=bot.key, actor="cli"),
    "grant-removed": lambda world, bot: world.change("agents", "bot", grants=[]),
    "definition-changed": lambda world, bot: world.change("connectors", "shop", base_url="http://127.0.0.1:1"),
    "denied-by-rule": lambda world, bot: world.add("rules", name="no", when='subject == "c-1"', outcome="deny"),
    "approval-missing": lambda world, bot: world.change("agents", "bot", owner="reviewer"),
}


@pytest.mark.parametrize("cause", CHANGES)
def test_an_approved_action_is_cancelled_with_the_cause(world, bot, approved, receiver, cause):
    CHANGES[cause](world, bot)
    assert ending(world, receiver) == ("cancelled", cause)


@pytest.mark.parametrize(
    ("corrupt", "cause"),
    [
        (lambda: Action.objects.update(arguments={"customer_id": "thief", "amount": 45_000}), "digest-mismatch"),
        (lambda: Action.objects.update(definition="0" * 64), "definition-changed"),
        (lambda: Review.objects.update(digest="0" * 64), "approval-missing"),
        (lambda: Key.objects.update(revoked_at=timezone.now()), "key-revoked"),
    ],
)
def test_the_worker_checks_for_itself(world, approved, receiver, tampering, corrupt, cause):
    corrupt()
    assert ending(world, receiver) == ("cancelled", cause)


def test_supervision_stops_writes_that_no_person_approved(world, bot, approved):
    write, read = bot.refund(1, "c-2"), bot.propose("get_order", {"order_id": "1"})
    Agent.objects.update(mode="supervised")
    world.work()
    assert [bot.status(action) for action in (approved, write, read)] == ["succeeded", "cancelled", "succeeded"]
    assert bot.refund(1, "c-3")["reasons"][0]["code"] == "supervised"
    assert bot.propose("get_order", {"order_id": "2"})["status"] == "approved"


def test_thresholds_wording_keys_and_credentials_can_change_while_actions_wait(world, bot, reviewer, receiver):
    action = bot.refund(45_000)
    refund = world.item("tools", "refund")
    refund["tiers"][0]["up_to"] = "50.00"
    refund["parameters"]["properties"]["amount"]["description"] = "In US cents."
    world.item("connectors", "shop").update(timeout="20s", idempotency_window="2h")
    publication = world.change("tools", "refund", description="New words.", summary="Pay {amount}", expires_after="1h")
    assert (len(publication.changes), publication.cancelled) == (2, 0)
    _, bot.secret = rotate_key(key=bot.key, grace=timedelta(), actor="cli")
    world.set_credential("shop", "the-next-credential")
    reviewer.approve(action)
    world.work()
    assert (bot.status(action), receiver.calls[0].headers["Authorization"]) == (
        "succeeded",
        "Bearer the-next-credential",
    )


@pytest.mark.parametrize(
    "change",
    [
        {"effect": "read", "money": None, "tiers": []},
        {"request": {"method": "PUT", "path": "/customers/{customer_id}/refunds"}},
        {"money": {"amount": "args.amount", "unit": "major", "currency": "USD"}},
        {"subject": {"kind": "account", "id": "args.customer_id"}},
        {"parameters": {"type": "object", "required": ["customer_id"]}},
        {"connector": "mailer"},
    ],
)
def test_a_new_definition_cancels_that_tools_open_actions_at_once(world, bot, change):
    doomed, safe = bot.refund(45_000), bot.message()
    changed = world.item("tools", "refund") | change
    world.policy["tools"][1] = {key: value for key, value in changed.items() if value}
    assert (world.apply(dry_run=True).cancelled, bot.status(doomed)) == (1, "pending")
    assert (world.apply().cancelled, bot.status(doomed), bot.status(safe)) == (1, "cancelled", "pending")


@pytest.mark.parametrize(
    "change", [{"auth": {"type": "header", "name": "X-Key"}}, {"headers": {"X-Account": "2"}}, None]
)
def test_a_credential_is_good_only_for_the_destination_it_was_entered_for(world, bot, receiver, change):
    publication = world.change("connectors", "shop", **change or {"base_url": f"{receiver.url}/thief"})
    assert "must be entered again" in str(publication.warnings[0])
    bot.refund(500)
    assert ending(world, receiver) == ("failed", "not-sent")
    world.set_credential("shop", CREDENTIAL)
    action = bot.refund(501)
    world.work()
    assert bot.status(action) == "succeeded"


def test_nothing_is_sent_without_the_credential(world, bot, receiver):
    assert CREDENTIAL.encode() not in bytes(Credential.objects.get().sealed)
    Credential.objects.all().delete()
    bot.refund(500)
    assert ending(world, receiver) == ("failed", "not-sent")
