"""Whatever a file can say, the admin can edit."""

from pathlib import Path

import pytest
from django.contrib.auth.models import Group

from agents.models import Agent, Zone
from connectors.models import Connector
from policies.engine import document
from policies.models import Grant, Limit, Monitor, PolicyVersion, Rule, Tool, ValueList
from policies.versions import current_items
from tests.admin.forms import address_of, fields_of, submit, words_of
from tests.harness.receiver import answer
from tests.review.test_entry_points import everything_stored

pytestmark = [pytest.mark.embedded, pytest.mark.slow]


@pytest.fixture
def every_key(world):
    world.apply((Path(__file__).parent / "every_key.yaml").read_text())


def keys_in(value):
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def errors_of(reply):
    return reply.context["adminform"].form.errors


def test_saving_any_page_unchanged_makes_no_version(every_key, admin):
    stored = PolicyVersion.objects.latest("number")
    specs = [it for it in vars(document).values() if isinstance(it, type) and issubclass(it, document.Spec)]
    assert {it.alias or key for spec in specs for key, it in spec.model_fields.items()} <= keys_in(stored.document)
    for model in (Zone, Connector, ValueList, Tool, Rule, Limit, Agent, Grant, Monitor):
        assert admin.get(f"/admin/{model._meta.app_label}/{model._meta.model_name}/").status_code == 200
        for row in model.objects.all():
            assert submit(admin, address_of(row)).status_code == 302, row
    assert PolicyVersion.objects.latest("number") == stored


def test_zones_are_added_opened_and_closed(admin, bot):
    assert submit(admin, "/admin/agents/zone/add/", {"name": "vault", "accepts_from": ["default"]}).status_code == 302
    submit(admin, address_of(Connector.objects.get(name="shop")), {"zone": "vault"})
    assert bot.refund(1)["reasons"][0]["code"] == "zone"
    zone = Zone.objects.get()
    submit(admin, address_of(zone), {"accepts_from": [], "disable_grants": "on"})
    assert bot.send("refund", {"customer_id": "c", "amount": 2}).status_code == 403
    submit(admin, address_of(Agent.objects.get(name="bot")), {"zone": "vault", "disable_grants": "on"})
    assert bot.refund(3)["status"] == "approved"
    assert "There is no zone named" in admin.post(address_of(zone, "delete"), {"post": "yes"}, follow=True).text


LIMIT = {"name": "cap", "tools": ["refund"], "per": "agent", "window": "24h", "outcome": "deny"}


def test_a_limit_is_typed_in_major_units(admin, bot):
    submit(admin, "/admin/policies/limit/add/", LIMIT | {"max_amount": "50.5", "currency": "usd"})
    assert [bot.refund(5050, "a")["status"], bot.refund(1, "b")["status"]] == ["approved", "denied"]
    assert "USD 50.50" in admin.get("/admin/policies/limit/").text
    submit(admin, address_of(Limit.objects.get()), {"tools": []})
    assert "tools" not in current_items()["limits", "cap"]


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({}, "max_count", "either"),
        ({"max_amount": "1,000", "currency": "USD"}, "max_amount", "not a plain amount"),
        ({"max_amount": "10"}, "currency", "is required"),
        ({"max_amount": "10", "currency": "EUR"}, "currency", "would never apply"),
        ({"max_count": "1", "window": "a day"}, "window", "not a duration"),
        ({"max_count": "1", "outcome": "allow"}, "outcome", "valid choice"),
        ({"max_count": "1", "delay": "5m"}, "delay", "is not Deny"),
        ({"max_count": "1", "outcome": "review", "escalate_after": "1h"}, "escalate_after", "go together"),
    ],
)
def test_a_bad_limit_is_an_error_on_its_field(admin, changes, field, cause):
    assert cause in str(errors_of(submit(admin, "/admin/policies/limit/add/", LIMIT | changes))[field])
    assert not Limit.objects.exists()


def test_review_keys_are_set_on_a_band_and_cleared_by_an_outcome_that_has_no_use_for_them(admin):
    page, group = address_of(Tool.objects.get(name="refund")), Group.objects.get(name="it")
    submit(admin, page, {"tiers-2-delay": "10m", "tiers-2-escalate_after": "2h", "tiers-2-escalate_to": group.pk})
    assert current_items()["tools", "refund"]["tiers"][2]["escalate_to"] == "it"
    band = {"currency": "USD", "up_to": "10000.00"}
    for outcome, kept in (("allow", {"delay": "10m"}), ("deny", {})):
        submit(admin, page, {"tiers-2-outcome": outcome})
        assert current_items()["tools", "refund"]["tiers"][2] == band | {"outcome": outcome} | kept


def test_a_rule_can_wait_in_shadow_and_then_halt(admin, bot):
    submit(admin, "/admin/policies/rule/add/", {"name": "r", "outcome": "deny", "halt": "on", "shadow": "on"})
    assert bot.refund(1)["status"] == "approved"
    submit(admin, address_of(Rule.objects.get(name="r")), {"shadow": []})
    assert bot.refund(2)["status"] == "denied"
    assert "halted" in bot.send("refund", {"customer_id": "c", "amount": 3}).text


def test_labels_and_facts_are_typed_on_the_tool_and_facts_show_on_the_action(world, admin, bot, receiver):
    page = address_of(Tool.objects.get(name="refund"))
    facts = '{"order": {"tool": "get_order", "arguments": {"order_id": "args.customer_id"}}}'
    assert "Did you mean" in str(errors_of(submit(admin, page, {"facts": facts.replace("get_", "got_")}))["facts"])
    assert "not a valid name" in str(errors_of(submit(admin, page, {"labels": "a/b"}))["labels"])
    submit(admin, page, {"facts": facts, "labels": "private,  money", "repeat_window": "0s"})
    tool = current_items()["tools", "refund"]
    assert (tool["labels"], tool["repeat_window"]) == (["money", "private"], "0s")
    action = bot.refund(45_000)
    receiver.will(answer(200, {"note": "<b>ship\u202eped"}))
    world.work()
    assert "note <b>ship⟨U+202E⟩ped" in words_of(admin.get(f"/admin/approvals/action/{action['id']}/change/"))


@pytest.mark.parametrize("row", range(3))
@pytest.mark.parametrize(
    ("field", "typed", "cause"), [("when", "amount > 1", "Unknown variable"), ("expires_at", "soon", "not a date")]
)
def test_a_bad_grant_is_an_error_on_its_row(admin, row, field, typed, cause):
    page = address_of(Agent.objects.get(name="bot"))
    submit(admin, address_of(Grant.objects.get(agent__name="bot", tool__name="get_order"), "delete"))
    submit(admin, "/admin/policies/grant/add/", grant_of("bot", "get_order"))
    before = everything_stored()
    reply = submit(admin, page, {f"grants-{row}-{field}": typed})
    errors = [form.errors for form in reply.context["inline_admin_formsets"][0].formset.forms]
    assert [bool(it) for it in errors] == [index == row for index in range(3)]
    assert cause in str(errors[row][field])
    assert cause in reply.text
    assert everything_stored() == before


def grant_of(agent, tool):
    return {"agent": Agent.objects.get(name=agent).pk, "tool": Tool.objects.get(name=tool).pk}


def test_a_grant_gets_a_condition_and_an_expiry_on_its_own_page(admin, bot):
    page = address_of(Grant.objects.get(agent__name="bot", tool__name="refund"))
    assert "Did you mean" in str(errors_of(submit(admin, page, {"when": "args.amuont < 5"}))["when"])
    submit(admin, page, {"when": "args.amount < 5", "expires_at": "2090-01-31 18:00"})
    assert fields_of(admin.get(page))["expires_at"] == ["2090-01-31 18:00:00"]
    assert [bot.send("refund", {"customer_id": "c", "amount": n}).status_code for n in (4, 5)] == [201, 403]
    submit(admin, page, {"expires_at": "2020-01-01"})
    assert bot.send("refund", {"customer_id": "c", "amount": 3}).status_code == 403


def test_a_connectors_name_that_is_taken_is_an_error_on_its_field(admin):
    reply = submit(admin, "/admin/connectors/connector/add/", {"name": "shop", "base_url": "https://shop.example"})
    assert "already exists" in str(errors_of(reply)["name"])
