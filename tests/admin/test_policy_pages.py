import pytest
from django.contrib.auth.models import Group

from connectors.models import Connector
from policies.file.merging import EditedInAdmin
from policies.file.writer import to_yaml
from policies.models import Grant, Limit, PolicyVersion, Rule, Tool
from policies.versions import current_items
from tests.admin.forms import address_of, fields_of, submit
from tests.harness.fixtures import CREDENTIAL
from tests.harness.inprocess import LocalAgent
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.slow


@pytest.fixture
def refund_page(world):
    return address_of(Tool.objects.get(name="refund"))


def bands():
    return [(tier.get("up_to"), tier["outcome"]) for tier in current_items()["tools", "refund"]["tiers"]]


def test_a_threshold_is_typed_in_major_units_and_the_next_proposal_obeys_it(admin, bot, refund_page):
    assert fields_of(admin.get(refund_page))["tiers-0-up_to"] == ["100.00"]
    waiting = bot.refund(25_050)
    assert submit(admin, refund_page, {"tiers-0-up_to": "250.5"}).status_code == 302
    assert [bot.refund(25_050, "c-2")["status"], bot.refund(25_051, "c-3")["status"]] == ["approved", "pending"]
    assert bot.status(waiting) == "pending"
    latest = PolicyVersion.objects.latest("number")
    assert (latest.number, latest.source, latest.actor) == (2, "admin", f"user:{admin.user.pk}")


@pytest.mark.parametrize(
    ("changes", "row", "cause"),
    [
        ({"tiers-0-up_to": "1000"}, 1, "overlaps"),
        ({"tiers-0-up_to": "5000"}, 1, "unreachable"),
        ({"tiers-1-up_to": ""}, 2, "has no ceiling"),
        ({"tiers-1-currency": "EUR"}, 1, "always USD"),
        ({"tiers-0-up_to": "1,5"}, 0, "not a plain amount"),
        ({"tiers-0-up_to": "0.001"}, 0, "more decimals"),
        ({"tiers-2-approvals": "0"}, 2, "greater than or equal to 1"),
        ({"tiers-0-approvals": "2"}, 0, "only when the outcome is Review"),
    ],
)
@pytest.mark.embedded
def test_a_bad_band_is_an_error_on_its_row(admin, refund_page, changes, row, cause):
    before = everything_stored()
    reply = submit(admin, refund_page, changes)
    assert cause in str(reply.context["inline_admin_formsets"][0].formset.forms[row].errors)
    assert cause in reply.text
    assert all(fields_of(reply)[name] == [value] for name, value in changes.items())
    assert everything_stored() == before


def test_a_new_band_goes_where_its_ceiling_puts_it_and_bands_can_be_changed_or_deleted(admin, refund_page):
    new = {"tiers-3-currency": "usd", "tiers-3-up_to": "500", "tiers-3-outcome": "review"}
    new |= {"tiers-4-currency": "USD", "tiers-4-up_to": "", "tiers-4-outcome": "deny"}
    changes = {"tiers-TOTAL_FORMS": 5, **new, "tiers-1-DELETE": "on", "tiers-2-outcome": "deny"}
    assert submit(admin, refund_page, changes).status_code == 302
    assert bands() == [("100.00", "allow"), ("500.00", "review"), ("10000.00", "deny"), (None, "deny")]


def test_a_new_definition_is_saved_only_after_a_warning_with_the_count(admin, bot, refund_page):
    actions = [bot.refund(45_000, customer) for customer in "ab"]
    warning = submit(admin, refund_page, {"money_unit": "major"})
    assert "This change cancels 2 open actions" in warning.text
    assert bot.status(actions[0]) == "pending"
    assert submit(admin, refund_page, {"cancel_open_actions": "on"}, page=warning).status_code == 302
    assert [bot.status(action) for action in actions] == ["cancelled"] * 2


def test_a_page_that_was_opened_before_another_change_does_not_undo_it(admin, refund_page):
    opened = admin.get(refund_page)
    submit(admin, refund_page, {"tiers-0-up_to": "10"})
    assert "Someone changed this" in submit(admin, refund_page, {"description": "New"}, page=opened).text
    assert bands()[0] == ("10.00", "allow")


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"parameters": '{"type": "object", "type": "object"}'}, "parameters", "twice"),
        ({"parameters": '{"propertys": {}}'}, "parameters", "properties"),
        ({"request": '{"method": "POST"}'}, "request", "is required"),
        ({"money_amount": "args.amuont"}, "money_amount", "Did you mean"),
        ({"money_unit": ""}, "money_unit", "is required"),
        ({"subject_window": "a day"}, "subject_window", "not a duration"),
    ],
)
@pytest.mark.embedded
def test_a_bad_tool_is_an_error_on_its_field(admin, refund_page, changes, field, cause):
    assert cause in str(submit(admin, refund_page, changes).context["adminform"].form.errors[field])


@pytest.mark.parametrize(("when", "cause"), [("amount >", "does not compile"), ("args.amuont > 1", "Did you mean")])
def test_a_rule_that_does_not_compile_is_a_form_error(admin, when, cause):
    reply = submit(admin, "/admin/policies/rule/add/", {"name": "r", "when": when, "outcome": "deny"})
    assert cause in str(reply.context["adminform"].form.errors["when"])
    assert Rule.objects.count() == 1


def test_a_rule_can_be_added_widened_and_deleted(admin, bot):
    submit(
        admin,
        "/admin/policies/rule/add/",
        {"name": "r", "tools": ["send_message"], "outcome": "deny", "message": "No."},
    )
    assert (bot.message()["reasons"], bot.refund(1)["status"]) == ([{"code": "rule", "message": "No."}], "approved")
    rule = Rule.objects.get(name="r")
    submit(admin, address_of(rule), {"tools": []})
    assert bot.refund(2)["status"] == "denied"
    submit(admin, address_of(rule, "delete"))
    assert bot.refund(3)["status"] == "approved"


def test_deleting_a_rules_only_tool_does_not_widen_the_rule(world, admin, bot):
    action, page = bot.message(), address_of(Tool.objects.get(name="send_message"), "delete")
    world.add("rules", name="free", tools=["send_message"], outcome="allow")
    assert "It would break rule free" in admin.post(page, {"post": "yes"}, follow=True).text
    submit(admin, address_of(Rule.objects.get(name="free"), "delete"))
    assert "this cancels 1 open action" in admin.get(page).text
    submit(admin, page)
    assert bot.status(action) == "cancelled"


def test_a_whole_policy_can_be_built_in_the_admin(world, admin, receiver):
    connector = {
        "name": "bank",
        "base_url": receiver.url,
        "auth_type": "header",
        "auth_name": "X-Key",
        "secret": "s3cret-key",
    }
    assert submit(admin, "/admin/connectors/connector/add/", connector).status_code == 302
    tool = {
        "name": "pay",
        "connector": Connector.objects.get(name="bank").pk,
        "parameters": '{"properties": {"yen": {"type": "integer"}}}',
        "request": '{"method": "POST", "path": "/pay"}',
        "money_amount": "args.yen",
        "money_unit": "major",
        "money_currency": "jpy",
        "tiers-TOTAL_FORMS": 1,
        "tiers-0-currency": "JPY",
        "tiers-0-up_to": "500",
        "tiers-0-outcome": "allow",
    }
    assert submit(admin, "/admin/policies/tool/add/", tool).status_code == 302
    agent = {"name": "payer", "grants-TOTAL_FORMS": 1, "grants-0-tool": Tool.objects.get(name="pay").pk}
    assert submit(admin, "/admin/agents/agent/add/", agent).status_code == 302
    payer = LocalAgent("payer")
    payer.propose("pay", {"yen": 500})
    world.work()
    assert (receiver.calls[0].json, receiver.calls[0].headers["X-Key"]) == ({"yen": 500}, "s3cret-key")
    assert world.apply(to_yaml(current_items()), prune=True).changes == []
    submit(admin, address_of(Grant.objects.get(tool__name="pay"), "delete"))
    assert payer.send("pay", {"yen": 1}).status_code == 403


def test_a_credential_can_be_written_and_never_read(world, admin, bot, receiver):
    page = address_of(Connector.objects.get(name="shop"))
    refused = submit(admin, page, {"secret": "first-secret", "base_url": "nonsense"})
    unusable = submit(admin, page, {"secret": "sécond-secret"})
    assert "printable ASCII" in unusable.text
    assert submit(admin, page, {"secret": "third-secret"}).status_code == 302
    seen = refused.text + unusable.text + admin.get(page).text + everything_stored()
    assert not any(secret in seen for secret in (CREDENTIAL, "first-secret", "cond-secret", "third-secret"))
    bot.refund(1)
    world.work()
    assert receiver.calls[0].headers["Authorization"] == "Bearer third-secret"


def test_apply_does_not_undo_an_admins_change_without_force(world, admin, refund_page):
    submit(admin, refund_page, {"tiers-0-up_to": "10"})
    with pytest.raises(EditedInAdmin, match="tool refund, by admin"):
        world.apply()
    assert len(world.apply("rules: [{name: unrelated, outcome: review}]").changes) == 1
    world.apply(force=True)
    assert bands()[0] == ("100.00", "allow")
    world.change("tools", "refund", description="The file has it again.")


def test_nor_prune_what_an_admin_added_until_the_file_has_caught_up(world, admin):
    group = Group.objects.get(name="finance")
    submit(admin, "/admin/policies/rule/add/", {"name": "added", "outcome": "review", "reviewers": group.pk})
    with pytest.raises(EditedInAdmin, match="rule added"):
        world.apply(prune=True)
    world.apply(to_yaml(current_items()))
    assert [change.label for change in world.apply(prune=True).changes] == ["rule added"]


@pytest.mark.embedded
@pytest.mark.parametrize("model", [Tool, Rule, Limit, Connector])
def test_a_name_that_is_taken_is_an_error_beside_it(world, admin, model):
    world.add("limits", name="daily", per="agent", window="24h", max_count=5)
    taken = model.objects.first()
    fields = fields_of(admin.get(address_of(taken))) | {"name": taken.name}
    fields |= {"tiers-TOTAL_FORMS": 0, "tiers-INITIAL_FORMS": 0}
    reply = admin.post(f"/admin/{model._meta.app_label}/{model._meta.model_name}/add/", fields)
    assert "already exists" in str(reply.context["adminform"].form.errors["name"])
