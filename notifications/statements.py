"""The hand-written statements of the notifier, which runs every second."""

from datetime import datetime
from typing import NamedTuple

from core.statements import columns, execute, instance, moment, rows
from notifications.models import Channel

_WORK = """
    SELECT EXISTS (SELECT 1 FROM notifications_channel),
        EXISTS (SELECT 1 FROM notifications_notice WHERE due_at <= %s)
            OR EXISTS (SELECT 1 FROM notifications_fleetnotice),
        EXISTS (
            SELECT 1 FROM notifications_delivery AS shown
            JOIN notifications_channel AS channel ON channel.id = shown.channel_id
            WHERE shown_action IS NOT NULL AND channel.active AND (
                shows_details AND NOT channel.details OR NOT EXISTS (
                    SELECT 1 FROM approvals_action
                    WHERE id = shown_action AND digest = shown_digest AND status || '' = 'pending'
                )
            )
        ),
        EXISTS (SELECT 1 FROM notifications_delivery WHERE state = 'waiting' AND due_at <= %s)
"""


class Work(NamedTuple):
    has_channels: bool
    has_notices: bool
    has_outdated_messages: bool
    has_deliveries: bool


def work_due(now: datetime) -> Work:
    return Work._make(map(bool, rows(_WORK, [moment(now)] * 2)[0]))


def active_channels() -> list[Channel]:
    found = rows(f"SELECT {columns(Channel, 'it')} FROM notifications_channel AS it WHERE active ORDER BY name")
    return [instance(Channel, row) for row in found]


def channel_groups() -> list[tuple[int, str]]:
    """A channel's id and a group's name."""
    return rows("SELECT channel_id, name FROM notifications_channel_groups JOIN auth_group AS it ON it.id = group_id")


def cursors() -> dict[str, int]:
    return dict(rows("SELECT chain, seq FROM notifications_cursor"))


def move_cursor(chain: str, start: int, end: int) -> bool:
    """False if it is no longer at `start`."""
    if not start:
        execute("INSERT INTO notifications_cursor (chain, seq) VALUES (%s, 0) ON CONFLICT DO NOTHING", [chain])
    return bool(execute("UPDATE notifications_cursor SET seq = %s WHERE chain = %s AND seq = %s", [end, chain, start]))
