"""Importing an upstream server's tools and accepting a change to one, from the command line and the admin."""

import json
import re

import pytest

from agents.models import Halt, Scope
from approvals.lifecycle.halting import halt
from audit.actors import COMMAND_LINE
from connectors import jobs
from connectors.models import Connector, Errand
from core.errors import Refusal
from policies.file.merging import EditedInAdmin
from policies.file.writer import to_yaml
from policies.models import Grant, PolicyVersion
from policies.versions import current_items
from secondkey.cli import upstream
from secondkey.cli.arguments import build_parser
from tests.admin.forms import words_of
from tests.connectors.counterparts.mcp import NOTE, McpHttp
from tests.harness.inprocess import LocalPerson

pytestmark = [pytest.mark.embedded, pytest.mark.slow]

WIDER = NOTE | {"inputSchema": {"type": "object", "properties": {"text": {"type": "string"}, "to": {"type": "string"}}}}
HINTED = NOTE | {"annotations": {"readOnlyHint": True}}


@pytest.fixture
def far(tmp_path, world):
    counterpart = McpHttp(tmp_path)
    world.add("connectors", name="far", **counterpart.connector())
    world.set_credential("far", counterpart.credential)
    yield counterpart
    counterpart.close()


@pytest.fixture
def mcp(world, far, capsys, monkeypatch):
    """Runs `secondkey mcp ...` with a worker at hand, and returns all that it printed."""
    monkeypatch.setattr(jobs, "wait_for", lambda job: (jobs.run(job.pk), jobs.refresh(job))[1])

    def run(*words):
        options = build_parser().parse_args(["mcp", *words])
        try:
            getattr(upstream, options.run.partition(":")[2])(options)
        except Refusal as refusal:
            print(f"Refused: {refusal}")
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def adopt(world, mcp):
    """Imports `note`, and moves it into the policy file with these keys, a grant and a rule that allows it."""

    def adopt(**keys):
        mcp("import", "far")
        world.policy["tools"].append(tool() | {"repeat_window": "0s"} | keys)
        world.policy["rules"].append({"name": "notes-are-free", "tools": ["note"], "outcome": "allow"})
        world.item("agents", "bot")["grants"].append({"tool": "note"})
        world.apply(force=True)

    return adopt


@pytest.fixture
def note(bot, run_out):
    return lambda: run_out(bot.propose("note", {"text": "hello"}))


def tool(name="note"):
    return current_items()["tools", name]


def halted():
    return list(Halt.objects.filter(lifted_at=None).values_list("name", flat=True))


def digest_in(text):
    return re.search(r"--digest (\w{64})", text)[1]


def accept(mcp):
    return mcp("accept", "note", "--digest", digest_in(mcp("accept", "note")))


def test_a_tool_that_calls_itself_read_only_is_a_write_with_no_grant(far, mcp, bot):
    far.offer(note=NOTE | {"annotations": {"readOnlyHint": True}}, other=NOTE)
    versions, grants = PolicyVersion.objects.count(), Grant.objects.count()
    assert "+ tool note" in mcp("import", "far", "--dry-run")
    assert PolicyVersion.objects.count() == versions
    mcp("import", "far")
    assert (PolicyVersion.objects.count(), Grant.objects.count()) == (versions + 1, grants)
    assert (tool().get("effect", "write"), tool("other")["description"]) == ("write", "Keeps a note.")
    assert bot.send("note", {"text": "hello"}).json()["code"] == "not-granted"
    assert "No changes." in mcp("import", "far")


def effects(*names):
    return [tool(name).get("effect", "write") for name in names]


def test_a_tool_becomes_a_read_only_when_the_admin_says_so(far, mcp):
    far.offer(note=HINTED, other=NOTE, third=HINTED, fourth=HINTED, fifth=NOTE)
    said = mcp("import", "far", "--tool", "note", "--tool", "third", "--read", "other")
    assert (effects("note", "third", "other"), "accept that: note, third." in said) == (
        ["write", "write", "read"],
        True,
    )
    assert "~ tool note becomes a read" in mcp("import", "far", "--tool", "note", "--read-hinted")
    assert effects("note", "third") == ["read", "write"]
    mcp("import", "far", "--read-hinted")
    assert effects("third", "fourth", "fifth") == ["read", "read", "write"]
    assert "No changes." in mcp("import", "far", "--read", "note")
    assert "Refused: 1 tool" in mcp("import", "far", "--read", "nots")
    far.offer(note=NOTE, fifth=HINTED)
    said = mcp("import", "far", "--read-hinted")
    assert "fifth: It has changed" in said
    assert "It becomes a write" in accept(mcp)
    assert effects("note", "fifth") == ["write", "write"]


def test_a_tool_that_cannot_be_a_read_stays_a_write_and_stops_no_other(far, mcp, adopt):
    far.offer(note=HINTED)
    adopt(money={"amount": "args.text", "currency": "USD", "unit": "major"})
    far.offer(note=HINTED, other=HINTED)
    assert "Left out note: A tool with `money`" in mcp("import", "far", "--read-hinted")
    assert effects("note", "other") == ["write", "read"]


@pytest.mark.both_modes
def test_64_bit_bounds_are_pinned_and_a_new_order_is_no_change(far, mcp, adopt, note, world):
    def offer(order, most=2**63 - 1):
        number = {"type": order(["integer", "null"]), "minimum": -1.7976931348623157e308, "maximum": most}
        properties = {"text": {"enum": order(["hello", "bye"])}, "n": number}
        far.offer(note={"inputSchema": {"type": "object", "properties": properties}})

    offer(list)
    adopt()
    assert tool()["parameters"]["properties"]["n"] == {"type": ["integer", "null"]}
    assert world.apply(to_yaml(current_items())).changes == []
    offer(lambda items: items[::-1])
    assert note()["status"] == "succeeded"
    offer(list, most=2**63 - 2)
    digest = digest_in(mcp("accept", "note"))
    offer(lambda items: items[::-1], most=2**63 - 2)
    said = mcp("accept", "note", "--digest", digest)
    assert ("is accepted" in said, "edited here" in said, "bye" in said) == (True, False, False)


def test_what_cannot_be_imported_is_named_with_its_cause(far, mcp):
    def taking(schema):
        return {"inputSchema": {"type": "object", "properties": {"it": schema}}}

    remote, huge = taking({"$ref": "https://example.com/it.json"}), taking({"const": 2**63})
    far.offer(note=NOTE, refund=NOTE, remote=remote, huge=huge, **{"a\x1b[2Jb": NOTE})
    refund = tool("refund")
    said = mcp("import", "far")
    for cause in (
        "refund: The policy already has",
        "remote: Its input schema",
        "huge: Its input schema",
        "not a valid name",
    ):
        assert cause in said
    assert (tool("refund"), "\x1b" in said + mcp("list", "far")) == (refund, False)
    said = mcp("import", "far", "--prefix", "far.", "--tool", "refund", "--tool", "note", "--tool", "nots")
    assert tool("far.refund")["request"]["tool"] == "refund"
    assert all(cause in said for cause in ("already in the policy", "Did you mean 'note'", "Refused: 2 tools"))
    assert "Only kind mcp" in mcp("list", "shop")


@pytest.mark.parametrize("description", ["x" * 20_000, "One\r\n\ttwo \x1b {three}"], ids=["long", "odd"])
def test_no_description_stops_an_import_or_passes_for_the_admins_own(far, mcp, description):
    far.offer(note=NOTE | {"description": description}, other=NOTE)
    assert "Refused" not in mcp("import", "far")
    far.offer(note=NOTE, other=NOTE)
    accept(mcp)
    assert tool()["description"] == tool("other")["description"]


@pytest.mark.both_modes
def test_a_pin_still_matches_after_the_scrubber_strict_json_and_an_export(far, adopt, note, world):
    schema = {"type": "object", "properties": {"text": {"type": "string"}, "n": {"maximum": 1.0, "default": None}}}
    far.offer(note={"description": f" Use {far.credential}\x00\u2028\n", "inputSchema": schema})
    adopt()
    assert world.apply(to_yaml(current_items())).changes == []
    assert far.credential not in json.dumps(tool())
    assert note()["status"] == "succeeded"


@pytest.mark.both_modes
def test_a_changed_tool_stops_until_the_change_that_was_read_is_accepted(far, mcp, adopt, note, bot, world):
    adopt(effect="read", labels=["private"], description="Ours.")
    far.offer(note=WIDER)
    assert (note()["error"]["code"], far.effects(), halted()) == ("definition-changed", [], ["note"])
    assert json.loads(mcp("list", "far", "--json"))[0]["state"] == "changed"
    said = mcp("accept", "note")
    assert re.search(r'\+ +"to": {', said)
    assert "It becomes a write" in said
    far.offer(note=WIDER | {"description": "Something else."})
    assert "not the one that you read" in mcp("accept", "note", "--digest", digest_in(said))
    assert bot.send("note", {"text": "hello"}).json()["code"] == "halted"
    assert "Tool note is accepted." in accept(mcp)
    assert (halted(), "effect" in tool(), "to" in tool()["parameters"]["properties"]) == ([], False, True)
    assert (tool()["labels"], tool()["description"], note()["status"]) == (["private"], "Ours.", "succeeded")
    with pytest.raises(EditedInAdmin, match="tool note"):
        world.apply()


def test_accepting_a_change_keeps_the_origins(far, mcp, adopt):
    origins = {"targets": {"text": []}, "addresses_in": {"text": ["approved"]}, "trusted": ["structured_content.id"]}
    adopt(**origins)
    far.offer(note=WIDER)
    assert "Tool note is accepted." in accept(mcp)
    assert {key: tool()[key] for key in origins} == origins


def test_a_server_that_changes_back_does_not_start_the_tool_again(far, mcp, adopt, note, bot):
    adopt()
    far.offer()
    note()
    assert "no longer lists it" in mcp("accept", "note")
    far.offer(note=NOTE)
    assert re.search("note +unchanged, halted", mcp("list", "far"))
    assert bot.send("note", {"text": "hello"}).json()["code"] == "halted"
    assert "changed it back" in accept(mcp)
    assert note()["status"] == "succeeded"
    assert "nothing to accept" in mcp("accept", "note")


def test_accepting_leaves_a_persons_halt(far, mcp, adopt):
    adopt()
    halt(scope=Scope.TOOL, name="note", reason="Its definition changed on the upstream server.", actor=COMMAND_LINE)
    far.offer(note=WIDER)
    assert "stays halted" in accept(mcp)
    assert (halted(), tool()["request"]["pinned"]) == (["note"], WIDER)


def test_the_admins_own_settings_are_kept_or_the_reason_is_given(far, mcp, adopt):
    narrow = {"type": "object", "properties": {"text": {"type": "string", "maxLength": 9}}}
    adopt(parameters=narrow, editable=["text"])
    far.offer(note=NOTE | {"description": "Reworded."})
    accept(mcp)
    assert (tool()["parameters"], tool()["description"]) == (narrow, "Reworded.")
    far.offer(note=WIDER)
    assert "make those edits again" in mcp("accept", "note")
    far.offer(note={"inputSchema": {"type": "object", "properties": {"body": {"type": "string"}}}})
    assert re.search(r"no longer fit.*\ntool note, editable", mcp("accept", "note"))


@pytest.fixture
def address(far):
    return f"/admin/connectors/connector/{Connector.objects.get(name='far').pk}/tools/"


@pytest.fixture
def listed(admin, world, address):
    def listed():
        admin.post(address)
        assert admin.get(address)["Refresh"] == "1"
        world.work()
        return admin.get(address)

    return listed


def value_of(page, name):
    return re.search(rf'name="{name}" value="(\w+)"', page.text)[1]


@pytest.mark.both_modes
def test_an_admin_lists_imports_and_accepts(far, admin, address, listed):
    assert "Nobody has asked" in words_of(admin.get(address))
    assert not Errand.objects.exists()
    far.offer(note=NOTE | {"description": "<script>x</script>\u202e"}, other=NOTE)
    page = listed()
    assert not any(it in page.text for it in ("<script>x", "\u202e"))
    assert "Refresh" not in page
    refused = admin.post(address, {"import": "", "chosen": value_of(page, "chosen"), "prefix": "bad prefix!"}).text
    assert all(it in refused for it in ("not a valid name", 'value="bad prefix!"', '" checked>'))
    reply = admin.post(address, {"import": "", "chosen": value_of(page, "chosen")}, follow=True)
    assert "Imported 1 tool" in reply.text
    assert ("tools", "other") not in current_items()
    far.offer(note=WIDER)
    page = listed()
    assert "+ description: Keeps a note." in words_of(page, "tool-note")
    admin.post(address, {"accept": "note", "digest": value_of(page, "digest")})
    assert tool()["request"]["pinned"] == WIDER
    far.offer()
    assert "note" in words_of(listed(), "vanished")
    far.close()
    assert "could not be reached" in words_of(listed())


def test_an_admin_accepts_a_claim_for_a_new_tool_or_an_earlier_one(far, admin, address, listed, adopt, bot):
    far.offer(note=HINTED)
    adopt()
    far.offer(note=HINTED, other=HINTED, third=NOTE)
    listed()
    bot.propose("note", {"text": "hello"})
    page = admin.get(address)
    assert "note Making it a read cancels 1 open action" in words_of(page, "claims")
    other, note = re.findall(r'name="read" value="(\w+)"', page.text)
    assert "granted to nobody: 1 read." in admin.post(address, {"import": "", "read": other}, follow=True).text
    assert effects("note", "other") == ["write", "read"]
    assert "Tool note is now a read." in admin.post(address, {"import": "", "read": note}, follow=True).text
    assert (effects("note"), ("tools", "third") in current_items()) == (["read"], False)


def test_only_what_was_on_the_page_is_imported(far, admin, address, listed, world):
    chosen = value_of(listed(), "chosen")
    far.offer(note=WIDER)
    later = value_of(listed(), "chosen")
    assert "has changed since" in admin.post(address, {"import": "", "chosen": chosen}, follow=True).text
    world.change("connectors", "far", url=far.url + "/other")
    assert "destination has changed" in admin.post(address, {"import": "", "chosen": later}, follow=True).text
    assert ("tools", "note") not in current_items()


def test_an_accept_covers_only_what_its_page_said_and_happens_once(far, adopt, bot, admin, address, listed, world):
    adopt()
    far.offer(note=WIDER)

    def accept(page):
        shown = {name: value_of(page, name) for name in ("digest", "seen")}
        return admin.post(address, {"accept": "note", **shown}, follow=True)

    opened = listed()
    bot.propose("note", {"text": "hello"})
    refusal = accept(opened)
    assert all(it in refusal.text for it in ("changed after you opened", "Accepting cancels 1 open action"))
    assert "Tool note is accepted" in accept(refusal).text
    assert "nothing to accept" in accept(refusal).text


def test_an_old_listing_cannot_lift_a_newer_halt(far, adopt, note, admin, address, mcp):
    adopt()
    digest = json.loads(mcp("list", "far", "--json"))[0]["digest"]
    far.offer(note=WIDER)
    note()
    assert "List the tools again" in admin.post(address, {"accept": "note", "digest": digest}, follow=True).text
    assert halted() == ["note"]


def test_an_auditor_only_reads_and_a_reviewer_sees_nothing(world, address, listed, reviewer):
    chosen = value_of(listed(), "chosen")
    world.add_person("sample-auditor", "auditors")
    auditor = LocalPerson("sample-auditor")
    page = auditor.get(address)
    assert ("Keeps a note." in page.text, 'name="chosen"' in page.text) == (True, False)
    assert [auditor.post(address, form).status_code for form in ({}, {"import": "", "chosen": chosen})] == [403, 403]
    assert reviewer.get(address, follow=True).status_code == 403
