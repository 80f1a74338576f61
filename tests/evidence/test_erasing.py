import json
import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from agents.models import Scope
from approvals.lifecycle.halting import halt, resume
from approvals.models import Action
from approvals.operations.proposing_again import why_not_again
from approvals.reports.backtests.replay import backtest
from audit.models import Event
from monitoring.models import RunEvent
from notifications.models import Channel, Delivery
from notifications.slack_blocks import why_console_only
from policies.versions import current_policy
from secondkey.maintenance.erasure.by_age import RetentionJob
from tests.admin.forms import fields_of
from tests.harness.orders import CANCEL_ORDER, order, serve, writes
from tests.harness.receiver import answer, drop

pytestmark = pytest.mark.slow

ADA = "sample-lovelace"
ERASE_ADA = ("erase", "--subject", "customer", ADA)


def whole_database():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names(cursor)
        return {name: (cursor.execute(f'SELECT * FROM "{name}"'), repr(cursor.fetchall()))[1] for name in tables}


def tables_holding(*texts):
    return [name for name, rows in whole_database().items() if any(text in rows.lower() for text in texts)]


def run_event(bot, run, **data):
    return RunEvent.objects.create(agent=bot.key.agent, run=run, type="note", data=data, created_at=timezone.now())


@pytest.fixture
def history(world, bot, reviewer, receiver):
    """Every way in which an action can come to hold the sample customer's name."""
    world.change("tools", "refund", editable=["customer_id", "amount"], returns=["body.ok"])
    world.add("tools", **deepcopy(CANCEL_ORDER))
    world.grant("bot", "cancel_order")
    token = bot.token("refund", arguments={"customer_id": ADA}, run=f"chat-{ADA}")
    bot.token("refund", arguments={"customer_id": f" {ADA}"})
    run_event(bot, f"chat-{ADA}", said=f"I am {ADA}")
    actions = [token.refund(20_000, ADA, reason=f"For {ADA}", key=f"key-{ADA}")]
    assert reviewer.edit(actions[0], amount=15_000).status_code == 302
    reviewer.follow_up(actions[0], "notes", note=f"Rang {ADA}")
    receiver.will(answer(200, {"ok": True, "name": ADA}))
    world.work()
    actions.append(bot.refund(21_000, f" {ADA}"))
    assert reviewer.edit(actions[-1], customer_id="c-2").status_code == 302
    receiver.will(answer(400, {"error": f"not {ADA}"}))
    world.work()
    serve(receiver, {"o-1": order(450, ADA)})
    actions.append(bot.propose("cancel_order", {"order_id": "o-1"}))
    world.work()
    actions[-1] = bot.read(actions[-1])
    reviewer.deny(actions[-1], comment=f"{ADA} had enough")
    actions.append(bot.refund(22_000, ADA))
    bot.cancel(actions[-1])
    channel = Channel.objects.create(name="hook", kind="webhook", active=False)
    Delivery.objects.create(
        channel=channel, topic="done", state="failed", action_ids=[actions[0]["id"]], note=f"400: {ADA}"
    )
    world.watch()
    return actions


def test_nothing_of_the_subject_is_left(command, checkpoint, history, bot, later):
    bystander, before = bot.refund(100, "c-3"), checkpoint()
    columns = ("salt", "fingerprint", "first_fingerprint", "request_digest")
    columns += ("loose_fingerprint", "first_loose_fingerprint")
    hashes = {it for row in Action.objects.exclude(pk=bystander["id"]).values_list(*columns) for it in row if it}
    kept = ("pk", "amount", "currency", "tool", "requirements", "digest", "status", "counted_at", "reviews__digest")
    record = set(map(repr, Action.objects.values_list(*kept)))
    later(days=2)
    stored = whole_database()
    listed = command("erase", "--subject", "customer", f"\uff53{ADA[1:]} ", "--dry-run")
    assert all(action["id"] in listed for action in history)
    assert "Add --yes" in command.refused(*ERASE_ADA)
    assert whole_database() == stored
    said = command(*ERASE_ADA, "--yes")
    assert said.startswith("Erased 4 actions, 1 run event, 2 tokens and 1 other remark.\n")
    assert all(f"/actions/{action['id']}/" in said for action in history)
    assert "lovelace" not in said
    assert tables_holding("lovelace", *hashes) == []
    assert set(map(repr, Action.objects.values_list(*kept))) == record
    assert bot.read(bystander)["arguments"] == bystander["arguments"]
    assert Event.objects.filter(kind="action.erased").count() == 4
    assert "verifies" in command("audit", "verify", "--checkpoint", before)
    assert "Found nothing" in command(*ERASE_ADA, "--yes")


def test_every_reader_copes_with_an_erased_action(world, command, history, bot, reviewer, admin):
    command(*ERASE_ADA, "--yes", "--force")
    for action in history:
        assert "content was erased" in reviewer.page(action)
        assert "This record verifies" in reviewer.get(f"/actions/{action['id']}/story/").text
        assert admin.get(f"/admin/approvals/action/{action['id']}/change/").status_code == 200
        assert (bot.read(action)["arguments"], bot.codes(action)[0]) == ({}, "erased")
        assert bot.cancel(action).status_code == 409
        for route, fields in (("again", {}), ("lift", {}), ("notes", {"note": ADA})):
            assert reviewer.follow_up(action, route, **fields).status_code == 409
        assert reviewer.review(action, "approve").status_code == reviewer.edit(action, amount=1).status_code == 409
        assert reviewer.follow_up(action, "dismiss").status_code == 302
        assert "erased" in why_console_only(Action.objects.get(pk=action["id"]))
    for path in ("/queue/", "/history/", "/attention/", "/insight/", "/fleet/bot/", "/admin/approvals/review/"):
        assert admin.get(path).status_code == 200
    assert b"".join(reviewer.get("/history/export/").streaming_content).count(b"Erased action") == 4
    assert len(bot.get("/api/v1/actions").json()["results"]) == 4
    assert "Erased action" in reviewer.page(bot.refund(30_000, ADA))
    report = backtest(current_policy())
    assert (report.erased, report.replayed, report.changed) == (4, 1, 0)
    world.watch()
    assert command("audit", "effects")


def test_a_mention_finds_what_has_no_subject(world, command, bot, reviewer):
    read, other = (bot.propose("get_order", {"order_id": name}) for name in ("o-1", "o-12"))
    mail = bot.message(f"Dear {ADA},")
    reviewer.deny(mail)
    run_event(bot, "any", url=f"/find?q=to%20{ADA}")
    world.work()
    halt(scope=Scope.ALL, reason=f"{ADA} complained", actor="cli")
    resume(scope=Scope.ALL, actor="cli")
    words = (*ERASE_ADA, "--mention", "o-1")
    assert re.findall(r"^(\S+) .* mention ", command(*words, "--dry-run"), re.MULTILINE) == [read["id"], mail["id"]]
    command(*words, "--yes", "--force")
    assert (tables_holding("lovelace"), bot.read(other)["arguments"]) == ([], {"order_id": "o-12"})


def test_open_and_unknown_actions_are_named_and_kept(world, command, bot, reviewer, receiver):
    unknown = bot.message(ADA)
    reviewer.approve(unknown)
    receiver.will(drop)
    world.work()
    pending, denied = bot.refund(20_000, ADA), bot.refund(9_000_000, ADA)
    said = command.refused(*ERASE_ADA, "--mention", ADA, "--yes")
    assert f"{unknown['id']}  Its outcome is unknown" in said
    assert f"{pending['id']}  It is still pending" in said
    assert [str(it.pk) for it in Action.objects.exclude(erased_at=None)] == [denied["id"]]


def test_erasing_gives_no_room(world, command, bot, receiver, later):
    world.add("limits", name="daily", per="agent", window="7d", max_amount="150.00", currency="USD", outcome="deny")
    token = bot.token("refund", arguments={"customer_id": ADA}, ttl_seconds=3600)
    action = bot.refund(9_000, ADA, key="once")
    world.work()
    assert "add --force" in command.refused(*ERASE_ADA, "--yes")
    assert not Action.objects.get().erased_at
    command(*ERASE_ADA, "--yes", "--force")
    assert token.send("refund", {"customer_id": "c-9", "amount": 1}).status_code == 401
    replay = bot.send("refund", {"customer_id": ADA, "amount": 9_000}, key="once")
    assert (replay.status_code, replay.json()["id"], replay.json()["status"]) == (200, action["id"], "succeeded")
    assert bot.send("refund", {"customer_id": ADA, "amount": 1}, key="once").json()["code"] == "idempotency-mismatch"
    assert bot.codes(bot.refund(9_000, "c-2")) == ["limit"]
    world.work()
    assert len(writes(receiver)) == 1


def test_a_rule_that_reads_erased_arguments_counts_against_the_agent(world, command, bot):
    when = "context.actions.exists(it, has(it.args.order_id))"
    world.add("rules", name="after-a-read", tools=["refund"], when=when, outcome="review")
    read = bot.propose("get_order", {"order_id": "o-1"})
    world.work()
    assert "add --force" in command.refused("erase", "--action", read["id"], "--yes")
    command("erase", "--action", read["id"], "--yes", "--force")
    assert bot.refund(100)["status"] == "pending"


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("words", "said"),
    [
        ((), "Say what to erase"),
        (("--subject", "custmer", "c-1"), "Did you mean 'customer'"),
        (("--subject", "customer", " "), "may not be empty"),
        (("--mention", " a "), "at least 3"),
        (("--mention", "..."), "a letter or a digit"),
        (("--mention", "ada", "--near", "all"), "takes a reference"),
        (("--action", "0" * 32), "There is no action"),
        (("--older-than", "1d", "--mention", "ada"), "goes alone"),
    ],
)
def test_a_bad_request_is_refused(command, words, said):
    assert said in command.refused("erase", "--yes", *words)


def test_retention_stops_at_the_longest_window(world, command, checkpoint, history, bot, later):
    world.add("limits", name="monthly", per="subject", window="30d", max_count=50)
    before = checkpoint()
    later(days=29)
    assert "the last 30d" in command("erase", "--older-than", "1d", "--yes")
    assert not Action.objects.exclude(erased_at=None)
    recent, event = bot.refund(100, "c-3"), run_event(bot, "new")
    world.work()
    later(days=2)
    assert "Would erase 4 actions, 1 run event and 2 tokens." in command("erase", "--older-than", "1d", "--dry-run")
    assert "Erased 4 actions, 1 run event and 2 tokens." in command("erase", "--older-than", "1d", "--yes")
    assert tables_holding("lovelace") == []
    assert (bot.read(recent)["arguments"], RunEvent.objects.get()) == (recent["arguments"], event)
    assert "verifies" in command("audit", "verify", "--checkpoint", before)


def test_the_job_works_in_batches_and_passes_an_unknown_action(world, bot, reviewer, receiver, later):
    reviewer.approve(bot.message())
    receiver.will(drop)
    world.work()
    for _ in range(2):
        bot.batch(*[{"tool": "refund", "arguments": {"customer_id": "c-1", "amount": 9_000_000}}] * 60)
    later(days=91)
    job, erased = RetentionJob(timedelta(days=90)), Action.objects.exclude(erased_at=None)
    assert [(job.step(), erased.count()) for _ in range(3)] == [(True, 99), (True, 120), (False, 120)]
    assert Action.objects.get(erased_at=None).status == "unknown"


@pytest.mark.embedded
@pytest.mark.parametrize("table", ["approvals_action", "monitoring_runevent"])
def test_a_request_that_meets_a_corrupt_row_fails_and_erases_nothing(command, bot, tampering, table):
    bot.refund(9_000_000, ADA)
    other = bot.refund(9_000_000, "c-2", reason=f"Referred by {ADA}")
    run_event(bot, "chat", said=ADA)
    corrupt(table, other["id"] if table == "approvals_action" else None)
    with pytest.raises(ValueError, match="month"):
        command(*ERASE_ADA, "--yes", "--force")
    assert erased() == set()


@pytest.mark.embedded
def test_a_corrupt_action_is_logged_and_holds_up_no_other_in_retention(command, bot, later, tampering, caplog):
    before, bad, after = (bot.refund(9_000_000, customer)["id"] for customer in ("c-1", "c-2", "c-3"))
    corrupt("approvals_action", bad)
    later(days=2)
    assert f"Not erased: {bad}  Erasing it raised an error" in command("erase", "--older-than", "1d", "--yes")
    assert erased() == {before, after}
    assert f"Action {bad} is past retention, and could not be erased." in caplog.text


def corrupt(table, action_id):
    where = f"WHERE id = '{action_id.replace('-', '')}'" if action_id else ""
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {table} SET created_at = '2026-13-45 00:00:00' {where}")


def test_the_admin_erases_what_it_previewed(history, admin, reviewer, bot):
    form = {"kind": "customer", "subject": ADA}

    def seen():
        return {"seen": re.search(r'name="seen" value="(\w+)"', admin.post("/admin/erasure/", form).text)[1]}

    stale = seen()
    bot.refund(9_000_000, ADA)
    assert "has changed" in admin.post("/admin/erasure/", form | stale | {"force": "on"}).text
    assert "tick the box" in admin.post("/admin/erasure/", form | seen()).text
    assert "/login/" in reviewer.post("/admin/erasure/", form | seen() | {"force": "on"}).url
    assert "Give a subject" in admin.post("/admin/erasure/", {}).text
    assert not Action.objects.exclude(erased_at=None)
    assert "Erased 5 actions" in admin.post("/admin/erasure/", form | seen() | {"force": "on"}, follow=True).text
    assert tables_holding("lovelace") == []
    assert Event.objects.get(kind="erasure.requested").actor == f"user:{admin.user.pk}"


def test_erasing_an_effect_does_not_let_its_duplicate_be_proposed_again(world, command, bot, reviewer, receiver, later):
    receiver.will(answer(400))
    failed = bot.refund(100)
    world.work()
    later(minutes=1)
    succeeded = bot.refund(100)
    world.work()
    assert reviewer.follow_up(failed, "again").status_code == 409
    command("erase", "--action", succeeded["id"], "--yes", "--force")
    assert reviewer.follow_up(failed, "again").status_code == 409


@pytest.mark.parametrize("approved", [0, 1], ids=["the first", "its repeat"])
def test_retention_keeps_an_effect_for_as_long_as_its_duplicate(world, command, bot, reviewer, later, approved):
    duplicates = [bot.refund(45_000), bot.refund(45_000)]
    reviewer.approve(duplicates.pop(approved))
    world.work()
    later(hours=25)
    world.work()
    command("erase", "--older-than", "1d", "--yes")
    assert "would double it" in why_not_again(Action.objects.get(pk=duplicates[0]["id"]))
    later(hours=25)
    assert "Erased 2 actions" in command("erase", "--older-than", "1d", "--yes")


def test_a_repeat_that_outlived_the_erasure_of_its_effect_cannot_be_proposed_again(world, command, bot, reviewer):
    paid, repeat = bot.refund(100), bot.refund(100)
    world.work()
    command("erase", "--action", paid["id"], "--yes", "--force")
    bot.cancel(repeat)
    assert "may have taken effect" in reviewer.follow_up(repeat, "again").text


def erased():
    return {str(pk) for pk in Action.objects.exclude(erased_at=None).values_list("pk", flat=True)}


def test_a_mention_erases_its_spellings_and_no_longer_address(world, command, bot, reviewer, receiver):
    mails = [
        bot.propose("send_message", {"to": it})
        for it in ("Ana@example.com", "maria.ana@example.com", "ana@example.com.br")
    ]
    for mail in mails:
        reviewer.deny(mail)
    answers = ("529.982.247-25", json.dumps({"name": "João Conceição"}), "<p>Jo&atilde;o Concei&ccedil;&atilde;o</p>")
    serve(receiver, {f"o-{number}": {"text": it} for number, it in enumerate(answers)})
    reads = [bot.propose("get_order", {"order_id": f"o-{number}"}) for number in range(3)]
    world.work()
    mentions = ("--mention", "ana@example.com", "--mention", "52998224725", "--mention", "Joao Conceicao")
    assert "Left" not in command("erase", *mentions, "--yes", "--force")
    assert erased() == {it["id"] for it in (mails[0], *reads)}


def test_an_id_in_another_case_is_erased_only_if_chosen(world, command, bot, reviewer, receiver, later):
    """Policy takes the two for one subject, stores both in lower case, and their refunds for identical."""
    theirs, other = "001a000000abcde", "001a000000abcdE"
    world.change("tools", "refund", summary="Refund {amount} to {subject}")
    token = bot.token("refund", arguments={"customer_id": other}, ttl_seconds=3600)
    receiver.will(answer(400))
    failed = bot.refund(100, other)
    world.work()
    later(minutes=1)
    paid, read = bot.refund(100, theirs), bot.propose("get_order", {"order_id": theirs})
    world.work()
    words = ("erase", "--subject", "customer", theirs, "--force")
    left = command(*words, "--yes").partition("Left: 2 near matches")[2]
    assert all(it in left for it in (f"/actions/{failed['id']}/", other, "another letter case"))
    assert erased() == {paid["id"], read["id"]}
    assert "may double it" in reviewer.follow_up(failed, "again").text
    assert "Only near matches" in command(*words, "--dry-run")
    assert "Left: 1 near match." in command(*words, "--yes", "--near", failed["id"].upper())
    assert (failed["id"] in erased(), token.get("/api/v1/actions").status_code) == (True, 200)
    command(*words, "--yes", "--near", re.search(r"token:\d+", left)[0])
    assert tables_holding(theirs) == []


def test_a_run_that_is_also_about_others_loses_only_the_persons_events(command, bot):
    for customer, run in ((ADA, "nightly"), ("c-2", "nightly"), (ADA, "chat"), ("c-2", "weekly"), (ADA, "weekly")):
        bot.refund(9_000_000, customer, run=run)
    run_event(bot, "nightly", said=f"Now {ADA}")
    run_event(bot, "chat", said="My address is 12 Sample Street")
    others = [run_event(bot, run, said="Now c-2") for run in ("nightly", "weekly")]
    preview = command(*ERASE_ADA, "--dry-run")
    assert preview.count("The run may also be about others.") == 2
    command(*ERASE_ADA, "--yes", "--near", re.search(r"run:\w+", preview)[0])
    assert list(RunEvent.objects.all()) == others[1:]


@pytest.mark.parametrize(
    ("theirs", "another"), [("c-1", "eu:c-1"), ("c-1", "eu/c-1"), ("AB-1234567", "AB1234567"), ("100000042", None)]
)
def test_another_subject_that_holds_the_id_is_only_a_near_match(world, command, bot, theirs, another):
    world.change("tools", "get_order", subject={"kind": "order", "id": "args.order_id"})
    world.change("tools", "refund", request={"method": "POST", "path": "/refunds"})
    own = bot.refund(100, theirs)
    other = bot.refund(200, another) if another else bot.propose("get_order", {"order_id": theirs})
    world.work()
    assert other["id"] in command("erase", "--subject", "customer", theirs, "--force", "--yes")
    assert [bot.read(it)["arguments"] == {} for it in (own, other)] == [True, False]


def test_another_subjects_earlier_revision_and_notes_are_only_near_matches(world, command, bot, reviewer):
    world.change("tools", "refund", editable=["amount"])
    noted, edited = bot.refund(100, "AB1234567"), bot.refund(45_000, "AB1234567")
    reviewer.edit(edited, amount=40_000)
    reviewer.follow_up(noted, "notes", note="I rang AB1234567")
    world.work()
    said = command("erase", "--subject", "customer", "AB-1234567", "--force", "--yes")
    assert [(it["id"] in said, bot.read(it)["arguments"] == {}) for it in (edited, noted)] == [(True, False)] * 2


def test_reads_with_no_subject_may_be_about_others(world, command, bot):
    for name in ("ana", "bob"):
        bot.propose("get_order", {"order_id": f"{name}@example.com"}, run="nightly")
        run_event(bot, "nightly", said=f"Looked up {name}@example.com")
    world.work()
    command("erase", "--mention", "ana@example.com", "--force", "--yes")
    assert [it.data["said"] for it in RunEvent.objects.all()] == ["Looked up bob@example.com"]


def test_the_admin_chooses_near_matches_and_sees_the_outcome(world, admin, bot):
    theirs, pending = bot.refund(9_000_000, "1042"), bot.refund(20_000, "1042")
    chosen, left = (bot.propose("get_order", {"order_id": it}) for it in ("1042", "INV-1042"))
    world.work()
    form = {"kind": "customer", "subject": "1042"}
    plain = admin.post("/admin/erasure/", form)
    assert re.findall(r'type="checkbox" name="near" value="(\S+)"', plain.text) == [chosen["id"], left["id"]]
    form |= {"near": chosen["id"]}
    assert "has changed" in admin.post("/admin/erasure/", form | {"seen": fields_of(plain)["seen"]}).text
    done = admin.post("/admin/erasure/", form | {"seen": fields_of(admin.post("/admin/erasure/", form))["seen"]})
    assert erased() == {theirs["id"], chosen["id"]}
    for _ in ("first", "reloaded"):
        halves = admin.get(done.url).text.split("What was left")
        linked = [re.findall(r'href="/actions/(\S+)/"', it) for it in halves]
        assert linked == [[theirs["id"], chosen["id"]], [pending["id"], left["id"]]]
    assert "shown for ten minutes" in admin.get("/admin/erasure/?outcome=old").text


def test_a_receipt_stays_and_is_vouched_for(world, command, bot, reviewer, receiver, tampering):
    world.change("tools", "refund", receipt="result.body.id")
    receiver.will(answer(200, {"id": "re_77"}))
    paid = bot.refund(100, ADA)
    world.work()
    assert "re_77" in command(*ERASE_ADA, "--yes", "--force")
    assert (bot.read(paid)["receipt"], "re_77" in reviewer.page(paid)) == ("re_77", True)
    assert paid["id"] in reviewer.get("/history/?q=re_77").text
    assert b"re_77" in b"".join(reviewer.get("/history/export/").streaming_content)
    assert "stays for the books" in command("erase", "--mention", "re_77", "--dry-run")
    assert "verifies" in command("audit", "verify")
    for receipt in ("re_78", None):
        Action.objects.update(receipt=receipt)
        assert f"action {paid['id']}:" in command.refused("audit", "verify")
