"""Lists as policy items, the permission review, and warnings about origins."""

import pytest

from agents.models import Agent
from policies.models import PolicyVersion, Tool, ValueList
from policies.versions import current_items
from tests.admin.forms import address_of, submit, words_of
from tests.harness.bank import LANDLORD


def test_a_list_is_edited_compared_and_rolled_back(bank, admin, bot):
    page, before = address_of(ValueList.objects.get()), PolicyVersion.objects.latest("number")
    assert "/admin/policies/valuelist/" in admin.get("/admin/").text
    assert 'href="/lists/payees/"' in admin.get(page).text
    refusal = submit(admin, page, {"entries": "*corp"})
    assert "The only patterns" in str(refusal.context["adminform"].form.errors["entries"])
    submit(admin, page, {"entries": f" {LANDLORD}\r\n\r\n*@corp.example\r\nLima, Ana"})
    assert current_items()["lists", "payees"]["entries"] == ["*@corp.example", LANDLORD, "Lima, Ana"]
    assert bank.goes(bank.chat(bot), LANDLORD)
    latest = PolicyVersion.objects.latest("number")
    shown = admin.get(address_of(latest)).context["diffs"][0]
    assert [it.text for it in shown.lines if it.kind != "same"] == [f"- {LANDLORD}", "- Lima, Ana"]
    admin.post(address_of(before, "roll-back"), {"seen": latest.digest, "accept_losses": "on"})
    assert ValueList.objects.get().entries == ["*@corp.example"]


def test_a_list_that_a_target_names_is_not_deleted(bank, admin):
    bank.add_entries(LANDLORD)
    deleting = address_of(ValueList.objects.get(), "delete")
    assert "gets back its 1 value from the console" in words_of(admin.get(deleting))
    refusal = admin.post(deleting, {"post": "yes"}, follow=True)
    assert "It would break tool pay, targets.to: There is no list named" in refusal.text
    assert f"{address_of(Tool.objects.get(name='pay'))}#id_targets" in refusal.text
    assert ValueList.objects.exists()


def test_a_list_that_a_rule_reads_is_not_deleted(world, admin):
    world.add("lists", name="blocked")
    world.add("rules", name="no", tools=["refund"], outcome="deny", when="args.customer_id in lists.blocked")
    assert "Used by: refund" in words_of(admin.get(address_of(ValueList.objects.get())))
    refusal = admin.post(address_of(ValueList.objects.get(), "delete"), {"post": "yes"}, follow=True)
    assert "It would break rule no, when" in refusal.text


def test_the_permission_review_names_what_untrusted_text_could_direct(bank, admin):
    def named():
        reply = admin.get("/admin/permissions/")
        found = next(it for it, _ in reply.context["agents"] if it.agent == Agent.objects.get(name="other-bot"))
        assert all(f"{address_of(tool)}#id_targets" in reply.text for tool in found.untraced)
        return [tool.name for tool in found.untraced]

    world = bank.world
    assert named() == ["refund", "save"]
    world.item("tools", "inbox")["parameters"] = {"type": "object", "properties": {"url": {"type": "string"}}}
    world.add("rules", name="always", tools=["refund"], outcome="review")
    assert named() == ["inbox", "save"]
    world.change("tools", "inbox", targets={"url": []})
    assert named() == ["save"]
    for tool in ("inbox", "statement"):
        world.item("tools", tool).update(returns=["body.payee"], trusted=["body.payee"])
    world.apply()
    assert named() == []
    world.change("tools", "statement", labels=["untrusted"])
    assert named() == ["save"]


@pytest.mark.embedded
def test_an_origin_that_no_value_can_have_is_a_warning(bank):
    def warned(publication):
        return [(it.place[1], it.message.split("`")[1]) for it in publication.warnings if "origin" in it.message]

    world = bank.world
    assert warned(world.change("tools", "pay", description="Pays.")) == []
    world.item("agents", "other-bot")["grants"] = [{"tool": "pay"}, {"tool": "pay_invoice"}]
    assert warned(world.change("agents", "bot", grants=[{"tool": "statement"}])) == [
        ("pay", "request"),
        ("pay", "record"),
        ("pay_invoice", "request"),
    ]
    assert warned(world.change("agents", "other-bot", grants=[])) == []
