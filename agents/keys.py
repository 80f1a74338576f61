"""Issuing, confirming and finding agents' keys. Only a hash of each is stored."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet

from agents.models import Agent, Key
from audit.chains import record_administration
from core import clock
from core.errors import Refusal
from core.locks import lock, write_transaction

_MARK = "skey_"


class UnusableKey(Refusal):
    pass


def hash_of(secret: str) -> str:
    """A key is 256 random bits, so a slow password hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create_key(*, agent: Agent, actor: str) -> tuple[Key, str]:
    """The stored key and its secret, which is never shown again."""
    prefix = _MARK + secrets.token_hex(5)
    secret = f"{prefix}_{secrets.token_hex(32)}"
    with write_transaction():
        lock(agent=agent.pk)
        if not Agent.objects.filter(pk=agent.pk, active=True).exists():
            raise UnusableKey(f"Agent '{agent.name}' is retired. Make it active before giving it a key.")
        key = Key.objects.create(agent=agent, prefix=prefix, hash=hash_of(secret))
        record_administration("key.created", actor=actor, agent=agent.pk, key=key.pk)
    return key, secret


def rotate_key(*, key: Key, grace: timedelta, actor: str) -> tuple[Key, str]:
    """Replace a key. The old one works for `grace` more, and the actions that it proposed go on."""
    with write_transaction():
        lock(agent=key.agent_id)
        key.refresh_from_db()
        now = clock.now()
        if key.state(now) == "suspended":
            raise UnusableKey(f"Key {key.prefix} is suspended since a restore. Confirm it first, or create a new key.")
        if key.state(now) != "active":
            raise UnusableKey(f"Key {key.prefix} is already {key.state(now)}. Create a new key instead.")
        key.expires_at = now + grace
        key.save(update_fields=["expires_at"])
        successor, secret = create_key(agent=key.agent, actor=actor)
        record_administration("key.rotated", actor=actor, agent=key.agent_id, key=key.pk, successor=successor.pk)
    return successor, secret


def suspended_keys() -> QuerySet[Key]:
    """Those that a confirmation would bring back."""
    unrevoked = Key.objects.filter(suspended_at__isnull=False, revoked_at=None)
    return unrevoked.exclude(expires_at__lte=clock.now()).select_related("agent").order_by("agent__name", "pk")


def confirm_keys(*, keys: Iterable[Key], actor: str) -> list[Key]:
    """End their suspension, for all or none. Returns those that were suspended."""
    with write_transaction():
        lock(policy=True)  # It covers the lock of each of their agents.
        now = clock.now()
        current = Key.objects.filter(pk__in=[key.pk for key in keys]).select_related("agent")
        confirmed = []
        for key in current.order_by("agent__name", "pk"):
            if (state := key.state(now)) in ("revoked", "rotated"):
                raise UnusableKey(f"Key {key.prefix} was {state}, and cannot come back. No key was confirmed.")
            if state == "suspended":
                key.suspended_at = None
                key.save(update_fields=["suspended_at"])
                record_administration("key.confirmed", actor=actor, agent=key.agent_id, key=key.pk)
                confirmed.append(key)
    return confirmed


def find_key(prefix: str) -> Key:
    """The one key that starts so. A whole key will do too."""
    start = _MARK + prefix.removeprefix(_MARK).partition("_")[0]
    matches = list(Key.objects.filter(prefix__startswith=start).select_related("agent")[:2]) if start != _MARK else []
    if len(matches) != 1:
        found = "More than one key starts" if matches else "No key starts"
        raise UnusableKey(f"{found} with '{start[:15]}'. `secondkey key list` shows their prefixes.")
    return matches[0]
