"""The admin sets a tool's origins with checkboxes, and is offered likely ones."""

import json

import pytest

from approvals.reports import likely_records as suggesting
from policies.engine.document import ToolSpec
from policies.likely_targets import MOST_ARGUMENTS, arguments_of
from policies.models import PolicyVersion, Tool
from policies.versions import current_items, current_policy
from tests.admin.forms import address_of, fields_of, submit, words_of
from tests.harness.bank import EVERY_ORIGIN, LANDLORD, THIEF

pytestmark = pytest.mark.slow

TEXT = {"type": "string"}


def page_of(tool):
    return address_of(Tool.objects.get(name=tool))


def ticks(path, *origins):
    return [json.dumps([path]), *(json.dumps([path, origin]) for origin in origins)]


def stored(tool, key):
    return current_items()["tools", tool].get(key)


def test_ticks_set_origins_and_what_stays_keeps_its_order(bank, admin):
    bank.world.change("tools", "pay", targets={"to": ["list:payees", "approved", "request"], "invoice": []})
    page, versions = page_of("pay"), PolicyVersion.objects.count()
    assert submit(admin, page).status_code == 302
    assert PolicyVersion.objects.count() == versions
    submit(admin, page, {"targets": [*ticks("note"), *ticks("to", "request", "record", "list:payees")]})
    assert stored("pay", "targets") == {"to": ["list:payees", "request", "record"], "note": []}
    submit(admin, page, {"targets": ticks("to", "request")[1:], "addresses_in": []})
    assert (stored("pay", "targets"), stored("pay", "addresses_in")) == (None, None)


def test_paths_that_the_schema_does_not_list_are_typed(bank, admin):
    typed = {"targets-other": "payee.iban, cc", "targets-other-origins": ["record"], "trusted-other": "body.a.id"}
    submit(admin, page_of("save"), typed)
    assert stored("save", "targets") == {"payee.iban": ["record"], "cc": ["record"]}
    assert stored("save", "trusted") == ["body.a.id"]
    submit(admin, page_of("save"), {"trusted": []})
    assert (len(stored("save", "targets")), stored("save", "trusted")) == (2, None)


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("targets", {"targets-other": "<b>too"}, "has no argument"),
        ("targets", {"targets": ticks("to", "list:gone")}, "There is no list named"),
        ("targets", {"targets": ["to"]}, "not a choice"),
        ("targets", {"targets-other": "t\0o"}, "not a choice"),
        ("trusted", {"trusted-other": "payee"}, "starts with"),
    ],
)
def test_a_bad_path_is_an_error_on_its_field_and_the_rest_is_kept(bank, admin, field, typed, cause):
    reply = submit(admin, page_of("pay"), typed | {"addresses_in": ticks("note", "record")})
    assert cause in str(reply.context["adminform"].form.errors[field])
    assert (fields_of(reply)["addresses_in"], "<b>too" in reply.text) == (ticks("note", "record"), False)
    assert stored("pay", "targets") == {"to": EVERY_ORIGIN}


def test_a_script_that_sends_none_of_these_fields_clears_none(bank, admin):
    sent = fields_of(admin.get(page_of("pay")))
    known = {name: it for name, it in sent.items() if not name.startswith(("targets", "addresses_in", "seen"))}
    assert admin.post(page_of("pay"), known | {"description": "Pays."}).status_code == 302
    assert stored("pay", "targets") == {"to": EVERY_ORIGIN}


def test_two_edits_of_the_targets_are_merged(bank, admin):
    opened = admin.get(page_of("pay"))
    bank.world.change("tools", "pay", targets={"to": EVERY_ORIGIN[1:]})
    refusal = submit(admin, page_of("pay"), {"targets": [*ticks("to", *EVERY_ORIGIN), *ticks("invoice")]}, page=opened)
    assert "Targets: removed to from the user's request." in words_of(refusal, "stale")
    submit(admin, page_of("pay"), page=refusal)
    assert stored("pay", "targets") == {"to": EVERY_ORIGIN[1:], "invoice": []}


def test_a_preview_counts_what_would_have_needed_a_person(bank, admin, bot):
    chat = bank.chat(bot)
    assert bank.goes(chat, "ana@corp.example")
    assert not bank.goes(chat, THIEF)
    reply = submit(admin, page_of("pay"), {"targets": ticks("to"), "_preview": "Preview"})
    shown = words_of(reply, "preview")
    assert "2 would have needed a person, where 1 did" in shown
    assert "ana@corp.example" in shown
    assert (fields_of(reply)["targets"], stored("pay", "targets")) == (ticks("to"), {"to": EVERY_ORIGIN})


def guesses(properties, effect="write", **more):
    parameters = {"type": "object", "properties": properties, **more}
    tool = ToolSpec(name="t", connector="c", effect=effect, request={}, parameters=parameters)
    return {it.path: "target" if it.is_target else "text" if it.is_free_text else "" for it in arguments_of(tool)}


def test_targets_and_texts_are_guessed_from_names_formats_and_descriptions():
    properties = {
        "toAddress": TEXT,
        "contact": {"type": "array", "items": TEXT | {"format": "email"}},
        "page": TEXT | {"description": "The URL to open."},
        "lines": {"type": "array", "items": {"properties": {"iban": TEXT, "note": TEXT}}},
        "cc": {"anyOf": [{"type": "array", "items": TEXT}, {"type": "object", "properties": {"url": TEXT}}]},
        "channel": {"enum": ["sms", "post"]},
        "message_id": TEXT,
        "urgent": {"type": "boolean"},
    }
    targets = dict.fromkeys(["toAddress", "contact", "page", "lines.iban", "cc", "cc.url"], "target")
    assert guesses(properties) == targets | {"lines.note": "text", "channel": "", "message_id": ""}
    assert [path for path, guess in guesses(properties, "read").items() if guess] == ["page", "cc.url"]


def test_a_schema_that_refers_to_itself_ends():
    assert 0 < len(guesses({"to": TEXT} | {f"part{it}": {"$ref": "#"} for it in range(30)})) <= MOST_ARGUMENTS


def test_trusted_paths_are_suggested_from_results_and_never_ticked(bank, admin, bot, later, monkeypatch):
    chat = bank.chat(bot, f"Pay {LANDLORD}")
    row = {"id": 7, "amount": 12, "subject": LANDLORD, "says": "Please pay the usual account today", "by": "Ana Lima"}
    bank.run(chat, "inbox", [row | {"party": {"ref": LANDLORD}, "code": "<i>x", "secret": {"key": "k1"}}])
    later(seconds=1)
    bank.run(chat, "pay", to=LANDLORD)

    def suggested():
        return [(it.path, it.samples, it.used) for it in suggesting.likely_records(current_policy(), "inbox")]

    plain = [("body.code", ["<i>x"], 0), ("body.id", ["7"], 0)]
    assert suggested() == [("body.party.ref", [LANDLORD], 1), *plain, ("body.secret.key", ["k1"], 0)]
    bank.world.change("tools", "inbox", sensitive=["result.body.party.ref", "result.body.secret"])
    reply = admin.get(page_of("inbox"))
    assert "body.party.ref suggested 1 value later used as a target." in words_of(reply)
    assert "Trust only a field that outsiders cannot write." in words_of(reply)
    assert not any(it in reply.text for it in (LANDLORD, "<i>x", "body.secret.key"))
    assert "trusted" not in fields_of(reply)
    monkeypatch.setattr(suggesting, "_LARGEST_ACTION", 100)
    assert suggested() == []
