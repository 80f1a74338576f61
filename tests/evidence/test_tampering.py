import pytest
from django.db import connection

from agents.models import Scope
from approvals.lifecycle.halting import halt
from audit.models import Event

pytestmark = pytest.mark.usefixtures("tampering")
COLUMNS = "at, kind, actor, action_id, data, mac"


def sql(*statements, **values):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement.format(**values))


def row(seq):
    return f"chain = '{{chain}}' AND seq = {seq}"


CORRUPTIONS = {
    "change": [f"UPDATE audit_event SET actor = 'user:999' WHERE {row('{seq}')}"],
    "not JSON": [f"UPDATE audit_event SET data = '[1,' WHERE {row('{seq}')}"],
    "not an object": [f"UPDATE audit_event SET data = '[NaN]' WHERE {row('{seq}')}"],
    "remove": [f"DELETE FROM audit_event WHERE {row('{seq}')}"],
    "insert": [
        "UPDATE audit_event SET seq = seq + 100 WHERE chain = '{chain}' AND seq >= {seq}",
        "UPDATE audit_event SET seq = seq - 99 WHERE chain = '{chain}' AND seq > 100",
        f"INSERT INTO audit_event (chain, seq, {COLUMNS}) "
        f"SELECT chain, seq - 1, {COLUMNS} FROM audit_event WHERE {row('{seq} + 1')}",
    ],
    "reorder": [
        f"UPDATE audit_event SET seq = 99 WHERE {row('{seq}')}",
        f"UPDATE audit_event SET seq = {{seq}} WHERE {row(3)}",
        f"UPDATE audit_event SET seq = 3 WHERE {row(99)}",
    ],
}


@pytest.mark.parametrize("seq", [1, 2, 4])
@pytest.mark.parametrize("how", CORRUPTIONS)
def test_a_corrupt_row_is_located(command, paid, chain, how, seq):
    assert "verifies" in command("audit", "verify")
    sql(*CORRUPTIONS[how], chain=chain, seq=seq)
    place = f"{chain} #{seq + (how == 'insert')}:"
    place = f"action {paid['id']}: It is succeeded" if (how, seq) == ("remove", 4) else place
    assert place in command.refused("audit", "verify")


@pytest.mark.embedded
@pytest.mark.parametrize("change", ["at = 'noon'", "at = '2026-13-45 00:00:00'", "action_id = 'x'", "seq = 'two'"])
def test_a_value_of_the_wrong_type_is_located(command, paid, chain, change):
    sql(f"UPDATE audit_event SET {change} WHERE {row(2)}", chain=chain)
    assert f"{chain} #2:" in command.refused("audit", "verify")


@pytest.mark.parametrize(
    "change",
    [
        """arguments = '{{"amount":1}}'""",
        "arguments = '[1,'",
        "arguments = 'NaN'",
        "erased_at = created_at",
        "erased_at = created_at, arguments = '{{}}', salt = ''",
    ],
)
def test_a_changed_action_is_named(command, paid, change):
    sql(f"UPDATE approvals_action SET {change}")
    assert f"action {paid['id']}:" in command.refused("audit", "verify")


@pytest.mark.parametrize(
    "statement",
    [
        """UPDATE approvals_action SET arguments = '{{"amount":1}}'""",
        "UPDATE approvals_action SET amount = 1",
        "UPDATE approvals_action SET erased_at = NULL",
        "UPDATE approvals_action SET result = '1'",
        "UPDATE approvals_action SET idempotency_key = 'other'",
        "UPDATE approvals_review SET comment = 'planted'",
        "DELETE FROM audit_event WHERE kind = 'action.erased'",
    ],
)
def test_an_erased_action_is_still_checked(command, paid, statement):
    command("erase", "--action", paid["id"], "--force", "--yes")
    sql(statement)
    assert f"action {paid['id']}:" in command.refused("audit", "verify")


def test_erasing_does_not_hide_a_changed_action(command, paid, later):
    sql("UPDATE approvals_action SET reason = 'changed'")
    later(days=2)
    assert "would hide that" in command.refused("erase", "--action", paid["id"], "--yes")
    assert "would hide that" in command("erase", "--older-than", "1d", "--yes")
    assert f"action {paid['id']}:" in command.refused("audit", "verify")


@pytest.mark.parametrize(("kind", "place"), [("key.created", "key "), ("policy.published", "policy version")])
def test_a_record_whose_event_is_gone_is_named(command, bot, kind, place):
    Event.objects.filter(chain="administration", seq__gte=Event.objects.get(kind=kind).seq).delete()
    assert place in command.refused("audit", "verify")


def test_a_last_event_that_the_detectors_read_is_missed(world, command):
    halt(scope=Scope.ALL, reason="A drill.", actor="cli")
    world.watch()
    last = Event.objects.latest("seq")
    last.delete()
    assert f"{last}: Missing" in command.refused("audit", "verify")
