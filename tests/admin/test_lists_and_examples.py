"""Lists are typed as lines, and whatever is still typed as JSON comes with an example that saves."""

import html
import json
import re

import pytest
from ruamel.yaml import YAML

from connectors.kinds import kind_names
from connectors.models import Connector
from core.spec import Spec
from policies.models import PolicyVersion, Tool
from policies.versions import current_items
from secondkey.admin.kind_fields import settings_of
from tests.admin.forms import address_of, fields_of, submit
from tests.harness.deployment import ROOT

pytestmark = pytest.mark.embedded

ODD = ["", " padded ", "two\nlines", "cr\r", '"quoted"', '["a"]', "[", "a, b", "tab\t", "é\u2028", "\\n", "x", "x"]


@pytest.fixture
def program_page(world):
    world.add("connectors", name="tickets", kind="mcp", program="/opt/tickets", args=ODD)
    return address_of(Connector.objects.get(name="tickets"))


def errors_of(reply):
    return reply.context["adminform"].form.errors


def examples_on(reply, field):
    help_text = reply.context["adminform"].form.fields[field].help_text
    return [html.unescape(it) for it in re.findall(r"<pre[^>]*>(.*?)</pre>", help_text, re.DOTALL)]


def test_a_list_with_odd_entries_comes_through_an_untouched_form(world, admin, program_page):
    names = ["first name", "a,b", " c"]
    parameters = {"properties": {name: {"type": "string"} for name in names}}
    world.change("tools", "send_message", parameters=parameters, editable=names, summary="", returns=['body."a"'])
    stored = PolicyVersion.objects.latest("number")
    for page in (program_page, address_of(Tool.objects.get(name="send_message"))):
        assert submit(admin, page).status_code == 302
    assert PolicyVersion.objects.latest("number") == stored
    assert current_items()["connectors", "tickets"]["args"] == ODD


def test_lines_and_pasted_lists_are_understood(admin, program_page):
    for typed, meant in [
        ("\r\n  --name \r\n\r\n\ta b, c\r\n--name\n", ["--name", "a b, c", "--name"]),
        ('["a", " b"]', ["a", " b"]),
        (' [\r\n  "c",\r\n  "d"\r\n]\r\n', ["c", "d"]),
        ('e\r\n["f", "g"]\r\n""', ["e", "f", "g", ""]),
        (" \r\n", None),
    ]:
        assert submit(admin, program_page, {"args": typed}).status_code == 302
        assert current_items()["connectors", "tickets"].get("args") == meant


def test_what_only_looks_like_a_list_is_refused_with_the_cause_and_comes_back(admin, program_page):
    for typed, cause in [
        ("['a', 'b']", "is not a JSON list"),
        ("[a, b]", "is not a JSON list"),
        ('["a", 2]', "holds 2, which is not text"),
        ('"a", "b"', "is not one entry"),
    ]:
        reply = submit(admin, program_page, {"args": typed})
        assert cause in errors_of(reply)["args"][0]
        assert fields_of(reply)["args"] == [typed]
    assert current_items()["connectors", "tickets"]["args"] == ODD


def test_a_tools_lists_and_a_mail_servers_domains_are_lines(admin):
    page = address_of(Tool.objects.get(name="refund"))
    submit(admin, page, {"editable": "note\r\namount", "labels": '["private", "money"]', "returns": "status, body.id"})
    shown = fields_of(admin.get(page))
    assert [shown[name] for name in ("editable", "labels", "returns")] == [
        ["note\r\namount"],
        ["money\r\nprivate"],
        ["body.id\r\nstatus"],
    ]
    typed = {
        "name": "mail",
        "host": "smtp.example",
        "sender": "a@b.example",
        "allowed_domains": "a.example\r\nb.example",
    }
    submit(admin, "/admin/connectors/connector/add/?kind=smtp", typed)
    assert current_items()["connectors", "mail"]["allowed_domains"] == ["a.example", "b.example"]
    page = address_of(Connector.objects.get(name="mail"))
    assert "at least 1" in errors_of(submit(admin, page, {"allowed_domains": "[]"}))["allowed_domains"][0]


def test_another_packages_kind_gets_lines_for_numbers_and_can_keep_a_list_empty():
    class Kind(Spec):
        ports: list[int] = [80]
        hosts: list[str] = ["a"]

    ports, hosts = (it.field() for it in settings_of(Kind))
    assert (ports.clean("1\r\n\r\n 2"), ports.clean("[3]"), ports.prepare_value([1, 2])) == ([1, 2], [3], "1\n2")
    assert (hosts.clean(hosts.prepare_value([])), hosts.clean("")) == ([], None)


def test_each_kinds_examples_save_as_the_page_shows_them(world, admin):
    for kind in kind_names():
        connector = YAML(typ="safe").load(ROOT / f"examples/connectors/{kind}.yaml")["connectors"][0]
        world.policy["connectors"].append(connector | {"name": f"of-{kind}"})
    world.apply()
    page = admin.get("/admin/policies/tool/add/")
    shown = zip(sorted(kind_names()), examples_on(page, "parameters"), examples_on(page, "request"), strict=True)
    for kind, parameters, request in shown:
        typed = {"name": kind, "connector": Connector.objects.get(name=f"of-{kind}").pk}
        typed |= {"parameters": parameters, "request": request}
        if kind == "stripe":
            typed |= {"money_amount": "args.amount", "money_unit": "minor", "money_currency": "USD"}
        if kind == "http":
            typed |= {field: examples_on(page, field)[0] for field in ("links", "facts", "confirm_check")}
            typed |= {"confirm_succeeded": 'result.body.status == "DONE"'}
        reply = submit(admin, "/admin/policies/tool/add/", typed)
        assert reply.status_code == 302, errors_of(reply)
        assert current_items()["tools", kind]["parameters"] == json.loads(parameters)
    shop = address_of(Connector.objects.get(name="shop"))
    submit(admin, shop, {"headers": examples_on(admin.get(shop), "headers")[0]})
    assert current_items()["connectors", "shop"]["headers"] == {"X-Team": "support"}
