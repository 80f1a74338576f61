"""A warning in the admin links to the page that fixes it. The command line gives a command instead."""

import html
import re

import pytest
from django.contrib.auth.models import Group

from agents.models import Halt
from approvals.lifecycle.calling import halt_changed_tool
from connectors.models import Connector
from policies import corrections, items
from policies.engine import document
from policies.models import Monitor, Rule, Tool
from tests.admin.forms import address_of, fields_of, submit, words_of

pytestmark = pytest.mark.embedded

COMMAND = re.compile(r"secondkey [a-z]")


def links_of(reply):
    return {
        html.unescape(text): address for address, text in re.findall(r'<a href="([^"]*)"[^>]*>([^<]*)<', reply.text)
    }


def test_each_warning_leads_to_its_field_on_the_overview_and_after_a_save(world, admin, monkeypatch):
    with monkeypatch.context() as earlier_release:
        for module in (items, corrections):
            earlier_release.setattr(module, "problems_in", lambda document: [])
        world.change("tools", "refund", effect="read")
    group = '<i>"night"</i> & co'
    world.add("connectors", name="bank", kind="http", base_url="https://bank.example", auth={"type": "bearer"})
    late = {"escalate_after": "48h", "escalate_to": "finance", "reviewers": group}
    when = 'context.actions.exists(a, a.tool == "get_ordr")'
    publication = world.add("rules", name="r", tools=["send_message"], outcome="review", when=when, **late)
    assert "Set it: secondkey credential set bank" in "".join(map(str, publication.warnings))
    fixes = {
        "Edit tool refund": (Tool.objects.get(name="refund"), "effect"),
        "Edit tool send_message": (Tool.objects.get(name="send_message"), "expires_after"),
        "Edit rule r": (Rule.objects.get(name="r"), "when"),
        "Enter the credential of bank": (Connector.objects.get(name="bank"), "secret"),
        f"Add a member to {group}": (Group.objects.get(name=group), "members"),
    }
    saved = admin.get(submit(admin, address_of(Rule.objects.get(name="reads-are-free"))).url)
    for reply in (saved, admin.get("/admin/")):
        assert (
            links_of(reply).items() >= {text: f"{address_of(it)}#id_{key}" for text, (it, key) in fixes.items()}.items()
        )
        assert not COMMAND.search("".join(re.findall(r'class="(?:callout|warning)">.*', reply.text)))
        assert "<i>" not in reply.text
    assert all(f'id="id_{key}"' in admin.get(address_of(it)).text for it, key in fixes.values())


def test_a_group_that_is_gone_can_be_added_from_its_warning(admin):
    Group.objects.filter(name=document.DEFAULT_REVIEWERS).update(name="renamed")
    address = links_of(admin.get("/admin/"))["Add a member to reviewers"]
    assert fields_of(admin.get(address))["name"] == ["reviewers"]


def test_a_password_in_an_address_leads_to_the_credential(admin):
    reply = submit(admin, address_of(Connector.objects.get(name="shop")), {"base_url": "https://me:pw@shop.example"})
    assert links_of(reply)["enter them as the credential"] == "#id_secret"
    assert "credential set" not in reply.text


def test_a_halt_by_an_upstream_change_leads_to_the_difference(world, admin):
    world.add("connectors", name="tickets", kind="mcp", url="https://tickets.example/mcp")
    world.add("tools", name="note", connector="tickets", request={"tool": "note", "pinned": {"inputSchema": {}}})
    halt_changed_tool("note")
    upstream = f"/admin/connectors/connector/{Connector.objects.get(name='tickets').pk}/tools/"
    reply = admin.get(address_of(Halt.objects.get()))
    assert links_of(reply)["Read the difference and accept it"] == upstream
    assert "mcp accept" not in words_of(reply)
    assert Halt.objects.get().reason.endswith("secondkey mcp accept note")


def test_money_in_any_currency_leads_from_exposure_to_the_tools_tiers(world, admin):
    tool = world.item("tools", "refund")
    tool["parameters"]["properties"]["currency"] = {"type": "string"}
    world.change("tools", "refund", tiers=[], money=tool["money"] | {"currency": "args.currency"})
    world.add("rules", name="free", outcome="allow")
    reply = admin.get("/admin/exposure/")
    assert "Nothing. Give refund tiers, so that" in words_of(reply)
    assert links_of(reply)["refund"] == f"{address_of(Tool.objects.get(name='refund'))}#tiers-group"


def test_the_monitor_pages_say_whom_they_cover_and_what_each_response_does(admin):
    assert submit(admin, "/admin/policies/monitor/add/?name=mix", {"response": "supervise"}).status_code == 302
    page = address_of(Monitor.objects.get())
    assert fields_of(admin.get(page))["response"] == ["supervise"]
    for address in ("/admin/policies/monitor/", "/admin/policies/monitor/add/", page):
        words = words_of(admin.get(address))
        assert "covers every agent" in words
        assert "supervise the agent Every write of that agent then waits for a person" in words
        assert "halt the agent That agent's proposals are refused" in words
