"""Passes changes to every console that is connected to this process, with one subscription and one timer."""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from core import changes, clock
from secondkey.signin.access import may_view

logger = logging.getLogger(__name__)

HEARTBEAT = 5
SIGNED_OUT, TRY_LATER = 4401, 1013
"""WebSocket close codes."""


def has_access(session_key: str) -> bool:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    return may_view(get_user(request))


def sessions_without_access(session_keys: Collection[str]) -> set[str]:
    """Checks them all in three queries. Only those that fail are then checked one by one."""
    live = Session.objects.filter(pk__in=session_keys, expire_date__gt=clock.now())
    sessions = {session.pk: session.get_decoded() for session in live}
    people = User.objects.filter(pk__in=[it.get(SESSION_KEY) for it in sessions.values()]).prefetch_related("groups")
    allowed = {(str(user.pk), user.get_session_auth_hash()) for user in people if may_view(user)}
    valid = {key for key, it in sessions.items() if (it.get(SESSION_KEY), it.get(HASH_SESSION_KEY)) in allowed}
    return {key for key in set(session_keys) - valid if not has_access(key)}


@dataclass(eq=False)
class Subscriber:
    """One socket, and how many messages of each type it has yet to send."""

    session_key: str
    wants_routine: bool = True
    unsent: Counter[str] = field(default_factory=Counter)
    close_code: int | None = None
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)

    def notify(self, kind: str) -> None:
        self.unsent[kind] += 1
        self.wakeup.set()

    def close(self, code: int) -> None:
        self.close_code = code
        self.wakeup.set()


class Hub:
    def __init__(self) -> None:
        self._subscribers: set[Subscriber] = set()
        self._task: asyncio.Task[None] | None = None
        self._started = asyncio.Event()

    async def subscribe(self, subscriber: Subscriber) -> None:
        """Returns once the hub is listening. If it cannot listen, the subscriber is closed."""
        self._subscribers.add(subscriber)
        if self._task is None:
            self._started = asyncio.Event()
            self._task = asyncio.create_task(self._run(self._started), context=Context())
        await self._started.wait()

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.discard(subscriber)
        if self._task and not self._subscribers:
            self._task.cancel()
            self._task = None

    async def _run(self, started: asyncio.Event) -> None:
        layer, channel = changes.channel_layer(), None
        try:
            async with asyncio.TaskGroup() as group:
                channel = await layer.new_channel()
                await layer.group_add(changes.CONSOLES, channel)
                started.set()
                group.create_task(self._forward_changes(layer, channel))
                group.create_task(self._send_heartbeats(layer, channel))
        except ExceptionGroup as errors:
            logger.warning("Consoles cannot listen for changes (%r). They fall back on timers.", errors.exceptions[0])
            if self._task is asyncio.current_task():
                for subscriber in self._subscribers:
                    subscriber.close(TRY_LATER)
                self._subscribers, self._task = set(), None
        finally:
            started.set()
            with suppress(Exception):
                await layer.group_discard(changes.CONSOLES, channel)

    async def _forward_changes(self, layer: Any, channel: str) -> None:
        while True:
            is_routine = (await layer.receive(channel)).get("routine")
            for subscriber in self._subscribers:
                if subscriber.wants_routine or not is_routine:
                    subscriber.notify("changed")

    async def _send_heartbeats(self, layer: Any, channel: str) -> None:
        """They let a page detect a stalled socket. A session that has lost its access is closed instead."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            subscribers = list(self._subscribers)
            ended = await database_sync_to_async(sessions_without_access)({it.session_key for it in subscribers})
            await layer.group_add(changes.CONSOLES, channel)  # Membership of a group expires unless it is renewed.
            for subscriber in subscribers:
                if subscriber.session_key in ended:
                    subscriber.close(SIGNED_OUT)
                else:
                    subscriber.notify("heartbeat")
