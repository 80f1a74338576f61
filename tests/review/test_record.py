"""The printable record never says that a tampered action verifies."""

import pytest
from django.db import connection

pytestmark = pytest.mark.embedded

PROPOSAL = "WHERE kind = 'action.proposed'"


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE approvals_action SET amount = 1",
        "UPDATE approvals_action SET amount = 'x'",
        "UPDATE approvals_action SET currency = 'ZZZ'",
        "UPDATE approvals_action SET headline = '5'",
        "UPDATE approvals_action SET requirements = '5'",
        "UPDATE approvals_action SET status = 'succeeded'",
        f"UPDATE audit_event SET at = '2999-13-45 00:00:00' {PROPOSAL}",
        f"UPDATE audit_event SET data = '5' {PROPOSAL}",
        f"UPDATE audit_event SET mac = CAST(x'ff' AS TEXT) {PROPOSAL}",
        f"UPDATE audit_event SET seq = 'two' {PROPOSAL}",
        f"DELETE FROM audit_event {PROPOSAL}",
    ],
)
def test_a_tampered_record_is_marked_or_fails_to_load(bot, reviewer, tampering, change):
    address = f"/actions/{bot.refund(45_000)['id']}/story/"
    assert "This record verifies" in reviewer.get(address).text
    with connection.cursor() as cursor:
        cursor.execute(change)
    reviewer.client.raise_request_exception = False
    reply = reviewer.get(address)
    assert "This record verifies" not in reply.text
    assert reply.status_code >= 500 or "This record does not verify" in reply.text
