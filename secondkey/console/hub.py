"""A process's open consoles. One subscription and one timer serve them all."""

import asyncio
import logging
from collections.abc import Callable, Collection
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
from secondkey.signin.access import may_look

logger = logging.getLogger(__name__)

HEARTBEAT = 5
SIGNED_OUT, TRY_LATER = 4401, 1013
_SECONDS_A_CONSOLE = 0.01
_CROWD, _LONGEST_REST = 15, 25
_BACKING_OFF = 6


def is_welcome(session_key: str) -> bool:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    return may_look(get_user(request))


def no_longer_welcome(session_keys: Collection[str]) -> set[str]:
    """Of sessions that `is_welcome` once passed. Three statements, and more only for those in doubt."""
    live = Session.objects.filter(pk__in=session_keys, expire_date__gt=clock.now())
    sessions = {session.pk: session.get_decoded() for session in live}
    people = User.objects.filter(pk__in=[it.get(SESSION_KEY) for it in sessions.values()]).prefetch_related("groups")
    welcome = {(str(user.pk), user.get_session_auth_hash()) for user in people if may_look(user)}
    unchanged = {key for key, it in sessions.items() if (it.get(SESSION_KEY), it.get(HASH_SESSION_KEY)) in welcome}
    return {key for key in set(session_keys) - unchanged if not is_welcome(key)}


@dataclass(eq=False)
class Subscriber:
    """What one socket has still to say."""

    session_key: str
    hears_routine: bool = True
    unsaid: set[str] = field(default_factory=set)
    close_with: int | None = None
    stirred: asyncio.Event = field(default_factory=asyncio.Event)

    def say(self, kind: str) -> None:
        self.unsaid.add(kind)
        self.stirred.set()

    def dismiss(self, code: int) -> None:
        self.close_with = code
        self.stirred.set()


class Hub:
    def __init__(self) -> None:
        self._seats: set[Subscriber] = set()
        self._serving: asyncio.Task[None] | None = None
        self._is_settled = asyncio.Event()
        self.longest_wait: Callable[[], float] = lambda: 0

    @property
    def spacing(self) -> float:
        """Between two changes told to one console. It grows with the crowd, and while their re-reads fall behind."""
        behind = max(self.longest_wait() - 1, 0)
        return min(_SECONDS_A_CONSOLE * len(self._seats) + _BACKING_OFF * behind, _LONGEST_REST)

    @property
    def rest(self) -> int:
        """About how many seconds a page that has just read may let its timer pass. Zero, until there is a crowd."""
        return min(max(len(self._seats) - _CROWD, 0) // 3, _LONGEST_REST)

    async def admit(self, seat: Subscriber) -> None:
        """Returns once changes are being heard or, having dismissed the seat, once they cannot be."""
        self._seats.add(seat)
        if self._serving is None:
            self._is_settled = asyncio.Event()
            self._serving = asyncio.create_task(self._serve(self._is_settled), context=Context())
        await self._is_settled.wait()

    def release(self, seat: Subscriber) -> None:
        self._seats.discard(seat)
        if self._serving and not self._seats:
            self._serving.cancel()
            self._serving = None

    async def _serve(self, is_settled: asyncio.Event) -> None:
        layer, channel = changes.channel_layer(), None
        try:
            async with asyncio.TaskGroup() as group:
                channel = await layer.new_channel()
                await layer.group_add(changes.CONSOLES, channel)
                is_settled.set()
                group.create_task(self._listen(layer, channel))
                group.create_task(self._beat(layer, channel))
        except ExceptionGroup as errors:
            logger.warning("Consoles cannot listen for changes (%r). They fall back on timers.", errors.exceptions[0])
            if self._serving is asyncio.current_task():
                for seat in self._seats:
                    seat.dismiss(TRY_LATER)
                self._seats, self._serving = set(), None
        finally:
            is_settled.set()
            with suppress(Exception):
                await layer.group_discard(changes.CONSOLES, channel)

    async def _listen(self, layer: Any, channel: str) -> None:
        while True:
            is_routine = (await layer.receive(channel)).get("routine")
            for seat in self._seats:
                if seat.hears_routine or not is_routine:
                    seat.say("changed")

    async def _beat(self, layer: Any, channel: str) -> None:
        """Lets a page tell a quiet socket from a stalled one. Signing out or being deactivated ends the updates."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            seats = list(self._seats)
            gone = await database_sync_to_async(no_longer_welcome)({seat.session_key for seat in seats})
            await layer.group_add(changes.CONSOLES, channel)  # Membership lapses.
            for seat in seats:
                if seat.session_key in gone:
                    seat.dismiss(SIGNED_OUT)
                else:
                    seat.say("heartbeat")
