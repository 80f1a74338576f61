"""Totals are read from tallies, so wrong ones must show, and must be mendable."""

import pytest
from django.db import connection

from approvals.models import Action, Tally
from approvals.operations import tallies
from approvals.reports.verification import verify
from secondkey.base import startup


def total_after(bot, amount):
    return Action.objects.get(pk=bot.refund(amount)["id"]).trace[0]["figures"]["total"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "corrupt",
    [
        lambda: Tally.objects.filter(subject="c-1").update(low=1),
        lambda: Tally.objects.filter(subject="c-1").delete(),
        lambda: Tally.objects.filter(subject="").update(zone="other"),
    ],
)
def test_verification_finds_wrong_tallies_and_a_recount_fixes_them(bot, world, corrupt):
    bot.refund(2000)
    world.work()
    corrupt()
    (fault,) = verify().faults
    assert "secondkey migrate --recount" in fault.detail
    tallies.recount()
    assert total_after(bot, 3000) == 5000


@pytest.mark.django_db(transaction=True)
def test_no_process_starts_without_the_triggers(bot, settings):
    with connection.cursor() as cursor:
        cursor.execute(
            "DROP TRIGGER tally_insert" if settings.EMBEDDED else "ALTER TABLE approvals_action DISABLE TRIGGER USER"
        )
    try:
        bot.refund(2000)
        assert not tallies.are_maintained()
        if not settings.EMBEDDED:
            with pytest.raises(startup.CannotStart, match="secondkey migrate"):
                startup.prepare()
    finally:
        startup.migrate()
    assert total_after(bot, 3000) == 5000


@pytest.mark.server
def test_a_trigger_that_fires_only_on_a_replica_keeps_nothing(db):
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE approvals_action ENABLE REPLICA TRIGGER tally_insert")
    assert not tallies.are_maintained()
