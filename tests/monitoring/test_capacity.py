"""People learn in time, and once, that the disk or an agent's byte budget is running out."""

import shutil
from types import SimpleNamespace

import pytest
from django.test import Client

from core.statements import rows
from monitoring import alerts, capacity
from monitoring.models import Alert
from notifications.following import read_log
from notifications.messages import compose
from notifications.models import Channel, Delivery, FleetNotice
from secondkey.maintenance.doctor import database
from tests.health.reading import TOKEN, scrape

GB = 10**9


def acknowledge(person):
    alerts.close(alert_id=Alert.objects.latest("pk").pk, state="acknowledged", note="", user=person.user)


@pytest.mark.embedded
def test_a_filling_disk_raises_one_alert_until_it_has_had_room_again(bot, admin, settings, monkeypatch, later):
    def alerts_at(free, total=100 * GB):
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=int(free * GB), total=total))
        later(days=2)
        capacity.step()
        return Alert.objects.count()

    Channel.objects.create(name="all", kind="webhook", every_group=True)
    assert [alerts_at(2), alerts_at(0.5, total=GB), alerts_at(0.9), alerts_at(0.8)] == [0, 0, 1, 1]
    assert bot.refund(1)["status"] == "approved"

    admin.client.force_login(admin.user)  # Its session has ended by now.
    page = admin.get(Alert.objects.get().get_absolute_url()).text
    assert ("fell to 900 MB" in page, "Free some space" in page, "What it tried" in page) == (True, True, False)
    settings.METRICS_TOKEN = TOKEN
    assert scrape(Client())["open_alerts:disk"] == 1
    read_log()
    message = compose(Delivery(topic="alert", parameters={"items": [FleetNotice.objects.get().item]}), "")
    assert (message.title, "Make room now" in message.lines[0]) == ("Alert: disk", True)

    acknowledge(admin)
    assert [alerts_at(0.7), alerts_at(1.1), alerts_at(0.9), alerts_at(2), alerts_at(0.9)] == [1, 1, 1, 1, 2]


@pytest.mark.server
def test_postgresql_is_compared_with_its_stated_size(admin, settings):
    ((used,),) = rows("SELECT pg_database_size(current_database())")
    for size, count, statuses in [(0, 0, []), (2 * used, 0, ["ok"]), (used + used // 10, 1, ["warning"])]:
        settings.DATABASE_SIZE = size
        capacity.step()
        assert (Alert.objects.count(), [it.status for it in database.stated_size()]) == (count, statuses)
    assert "Enlarge PostgreSQL" in admin.get(Alert.objects.get().get_absolute_url()).text


def test_an_agent_that_spends_its_byte_budget_raises_an_alert_a_day(bot, other_bot, admin, settings, later):
    def alerts_after(size, **span):
        later(**span)
        bot.message("x" * size), other_bot.refund(1)
        capacity.step()
        return Alert.objects.count()

    settings.BYTE_LIMIT = 10_000
    assert [alerts_after(5000, seconds=1), alerts_after(4000, seconds=1)] == [0, 1]
    alert = Alert.objects.get()
    assert (alert.detector, alert.agents.get().name, alert.response) == ("byte-budget", "bot", "alert")
    assert "raise <code>SECONDKEY_BYTE_LIMIT" in admin.get(alert.get_absolute_url()).text
    acknowledge(admin)
    assert [alerts_after(9000, hours=2), alerts_after(9000, hours=23)] == [1, 2]
