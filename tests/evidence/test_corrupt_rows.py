"""A corrupt row is reported, and stops no check or background job from reaching the other rows."""

import pytest
from django.db import OperationalError
from django.utils import timezone

from agents.models import Halt, Scope
from approvals.lifecycle.halting import halt
from approvals.models import Action, Revision
from core.statements import rows
from monitoring import alerts, verifying
from monitoring.effects.checking import check_all
from monitoring.models import Alert
from monitoring.watching import Watcher
from notifications.following import read_log
from notifications.models import Channel, Notice
from tests.evidence.test_tampering import sql
from tests.harness.fixtures import at_once

pytestmark = [pytest.mark.embedded, pytest.mark.usefixtures("tampering")]
NO_DATE = "'2026-13-45 00:00:00'"
DEEP = f"'{'[' * 100_000}'"
ITS_CLAIM = "WHERE action_id = '{id}' AND kind = 'action.running'"


@pytest.mark.parametrize(
    "statement",
    [
        f"UPDATE approvals_action SET created_at = {NO_DATE} WHERE id = '{{id}}'",
        "UPDATE approvals_action SET counted_at = '2999-13-45 00:00:00' WHERE id = '{id}'",
        "UPDATE approvals_action SET delay = 9000000000000000000 WHERE id = '{id}'",
        "UPDATE approvals_action SET agent_id = 'x' WHERE id = '{id}'",
        f"UPDATE audit_event SET at = {NO_DATE} {ITS_CLAIM}",
        "UPDATE audit_event SET at = 'noon' WHERE action_id = '{id}'",
        "UPDATE audit_event SET data = '5' WHERE kind LIKE 'user.%'",
        f"UPDATE audit_event SET at = {NO_DATE} WHERE kind LIKE 'user.%'",
    ],
)
def test_verification_reports_a_corrupt_record_as_a_breach_and_goes_on(world, command, paid, bot, statement):
    changed = bot.refund(100, "c-2")
    world.work()
    Action.objects.filter(pk=changed["id"]).update(reason="Changed")
    sql("PRAGMA defer_foreign_keys = ON", statement, id=paid["id"].replace("-", ""))
    try:
        refusal = command.refused("audit", "effects")
        assert all(f"action {it['id']} of bot: " in refusal for it in (paid, changed))
        Alert.objects.all().delete()
        for _ in range(2):
            verifying.step()
        assert {it for alert in Alert.objects.all() for it in alert.actions} == {paid["id"], changed["id"]}
    finally:
        Action.objects.update(agent=bot.key.agent_id)


@pytest.mark.parametrize("change", ["action_id = 'x'", "seq = 'two'"])
def test_a_claim_that_cannot_be_found_fails_the_command_and_stops_no_continuous_check(world, paid, bot, change):
    changed = bot.refund(100, "c-2")
    world.work()
    Action.objects.filter(pk=changed["id"]).update(reason="Changed")
    sql(f"UPDATE audit_event SET {change} {ITS_CLAIM}", id=paid["id"].replace("-", ""))
    with pytest.raises(ValueError, match=r"badly formed|expected a number"):
        check_all()
    verifying.step()
    assert {it for alert in Alert.objects.all() for it in alert.actions} == {paid["id"], changed["id"]}


@pytest.mark.parametrize(
    "statement",
    [
        f"UPDATE audit_event SET at = {NO_DATE} WHERE chain LIKE 'agent:%'",
        "UPDATE audit_event SET data = '5'",
        "UPDATE audit_event SET actor = CAST(x'ff' AS TEXT)",
        """UPDATE audit_event SET data = '{{"status": []}}'""",
        "UPDATE audit_event SET seq = 'two' WHERE kind = 'action.running'",
        f"UPDATE approvals_action SET created_at = {NO_DATE}",
    ],
)
def test_the_detectors_and_notifications_go_on(world, paid, other_bot, statement):
    Channel.objects.create(name="all", kind="webhook", every_group=True, since=timezone.now().replace(year=2020))
    sql(statement)
    world.apply("monitors: [{detector: violations, response: halt, count: 3}]")
    waiting = other_bot.refund(45_000, "c-2")
    for _ in range(3):
        other_bot.send("drop_tables", {})
    for _ in range(2):
        world.watch()
        read_log()
    assert (Halt.objects.get().name, Notice.objects.filter(action_id=waiting["id"]).exists()) == ("other-bot", True)


@pytest.mark.parametrize(
    "statement",
    [
        f"UPDATE approvals_action SET created_at = {NO_DATE} WHERE status = 'succeeded'",
        "UPDATE approvals_action SET ended_at = '2020-13-45 00:00:00' WHERE status = 'succeeded'",
        f"UPDATE audit_event SET at = {NO_DATE} WHERE kind = 'action.succeeded'",
        "UPDATE audit_event SET seq = 'two' WHERE kind = 'action.running'",
        "UPDATE audit_event SET mac = CAST(x'ff' AS TEXT) WHERE kind = 'action.succeeded'",
    ],
)
def test_retention_passes_what_cannot_be_read(world, command, paid, other_bot, later, statement):
    other = other_bot.refund(9_000_000)
    sql(statement)
    later(days=2)
    assert f"Not erased: {paid['id']}" in command("erase", "--older-than", "1d", "--yes")
    assert Action.objects.get(pk=other["id"]).erased_at


@pytest.mark.parametrize("change", ["mac = CAST(x'ff' AS TEXT)", "mac = x'ff'", "seq = 'last'"])
def test_a_halt_outlasts_the_heads_of_the_chains(command, bot, chain, change):
    action = bot.refund(100)
    sql(f"UPDATE audit_event SET {change} WHERE id IN (SELECT MAX(id) FROM audit_event GROUP BY chain)")
    assert not halt(scope=Scope.ALL, reason="A drill", actor="system").unreached
    assert bot.status(action) == "cancelled"
    faults = command.refused("audit", "verify")
    assert f"{chain} #" in faults
    assert "administration #" in faults


def test_a_halt_reaches_the_other_agents(bot, other_bot):
    corrupt, intact = bot.refund(100), other_bot.refund(100, "c-2")
    sql(f"UPDATE approvals_action SET created_at = {NO_DATE} WHERE id = '{{id}}'", id=corrupt["id"].replace("-", ""))
    assert halt(scope=Scope.ALL, reason="A drill", actor="system").unreached == ["bot"]
    assert other_bot.status(intact) == "cancelled"


def test_a_position_that_is_no_number_corrupts_no_checkpoint(command, checkpoint, paid, chain):
    checkpoint()
    sql("UPDATE audit_event SET seq = 'two' WHERE chain = '{chain}' AND seq = 2", chain=chain)
    assert f"{chain} #2:" in command.refused("audit", "verify", "--checkpoint", checkpoint())


@pytest.mark.parametrize("change", [f"data = {DEEP}", "actor = CAST(x'ff' AS TEXT)"], ids=["deep", "not UTF-8"])
def test_verify_locates_an_unreadable_event(command, bot, change):
    sql(f"UPDATE audit_event SET {change} WHERE kind = 'key.created'")
    assert "This event was changed" in command.refused("audit", "verify")


def test_events_that_swapped_ids_are_located(command, paid, chain):
    move = "UPDATE audit_event SET id = {to} WHERE chain = '{chain}' AND seq = {seq}"
    sql(move, to=9999, chain=chain, seq=2)
    assert f"{chain} #3:" in command.refused("audit", "verify")


@pytest.mark.parametrize(
    "corrupt", [lambda: Revision.objects.update(arguments={"amount": 1}), lambda: Revision.objects.all().delete()]
)
def test_what_the_agent_first_proposed_is_checked(world, command, bot, reviewer, corrupt):
    world.change("tools", "refund", editable=["amount"])
    action = bot.refund(20_000)
    reviewer.edit(action, amount=15_000)
    assert "verifies" in command("audit", "verify")
    corrupt()
    assert f"action {action['id']}:" in command.refused("audit", "verify")


def test_a_corrupt_refusal_does_not_keep_the_others_from_halting_their_agent(world, bot):
    world.apply("monitors: [{detector: violations, response: halt, count: 3}]")
    world.watch()
    for _ in range(5):
        bot.send("drop_tables", {})
    sql("UPDATE audit_event SET data = '{{}}' WHERE id = (SELECT MAX(id) - 3 FROM audit_event)")
    world.watch()
    assert (Alert.objects.get().items.count(), Halt.objects.get().name) == (4, "bot")


def test_an_alert_that_raised_an_error_is_tried_again(world, bot, monkeypatch):
    world.apply("monitors: [{detector: violations, count: 3}]")
    (watcher := Watcher()).step()
    for _ in range(3):
        bot.send("drop_tables", {})
    with monkeypatch.context() as broken:
        broken.setattr(alerts, "_tools_of", lambda alert: 1 / 0)
        watcher.step()
    assert not Alert.objects.exists()
    watcher.step()
    assert Alert.objects.count() == 1


@pytest.mark.embedded
@pytest.mark.django_db(transaction=True)
def test_a_row_that_cannot_be_read_leaves_no_old_snapshot_open(bot):
    with pytest.raises(OperationalError) as kept_as_a_log_would:
        rows("SELECT CAST(x'ff' AS TEXT) FROM agents_agent")
    at_once(lambda: bot.refund(100))
    assert rows("SELECT COUNT(*) FROM approvals_action") == [(1,)], kept_as_a_log_would
