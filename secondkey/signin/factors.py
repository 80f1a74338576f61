"""Adding, confirming and removing a person's second factors. Each change is in the audit log.

Whoever has a password can add a first factor. So unless it comes from the person's invitation, it is marked as
unconfirmed, and does not count for `step_up` until an admin takes the mark off. Adding another needs the first, and so
inherits its mark.
"""

import secrets
from collections.abc import Callable
from typing import Any

from allauth.mfa.adapter import get_adapter
from allauth.mfa.models import Authenticator
from django.contrib.auth.models import User

from audit import actors
from audit.chains import record_administration
from core import changes, clock
from core.errors import Refusal
from core.locks import lock, write_transaction
from secondkey.base.sessions import end_sessions
from secondkey.signin import limits

APP, PASSKEY, CODES = Authenticator.Type.TOTP, Authenticator.Type.WEBAUTHN, Authenticator.Type.RECOVERY_CODES
_UNCONFIRMED = "secondkey_unconfirmed"


class InvalidFactor(Refusal):
    pass


def held_by(user: User) -> Any:
    return Authenticator.objects.filter(user_id=user.pk).order_by("pk")


def devices_of(user: User) -> Any:
    """Their passkeys and app, without the recovery codes."""
    return held_by(user).exclude(type=CODES)


def is_enrolled(user: User) -> bool:
    return bool(devices_of(user).exists())


def is_confirmed(user: User) -> bool:
    """Whether they have factors, and those count for `step_up`."""
    devices = devices_of(user)
    return bool(devices) and not any(device.data.get(_UNCONFIRMED) for device in devices)


def is_unconfirmed(user: User) -> bool:
    return is_enrolled(user) and not is_confirmed(user)


def describe(user: User) -> str:
    """What an admin can check with the person, before confirming."""
    names = {PASSKEY: "a passkey", APP: "an authenticator app"}
    return " and ".join(f"{names[it.type]} added on {it.created_at:%Y-%m-%d at %H:%M} UTC" for it in devices_of(user))


def new_app(user: User, secret: str) -> Authenticator:
    """Not yet saved. This and the recovery codes have the shapes that allauth documents for importing factors."""
    return Authenticator(user=user, type=APP, data={"secret": get_adapter().encrypt(secret)})


def add_app(*, user: User, secret: str, invited: bool = False) -> Authenticator:
    """It replaces the app that they have."""

    def store() -> None:
        if old := held_by(user).filter(type=APP).first():
            _record("user.factor-removed", user, APP)
            old.delete()
        new_app(user, secret).save()

    return add(user=user, store=store, invited=invited)


def add(*, user: User, store: Callable[[], object], invited: bool) -> Authenticator:
    """`store` saves one passkey or app."""
    with write_transaction():
        lock(administration=True)
        confirmed = is_confirmed(user) if is_enrolled(user) else invited
        store()
        factor = devices_of(user).last()
        factor.created_at = clock.now()
        if not confirmed:
            factor.data[_UNCONFIRMED] = True
        factor.save(update_fields=["created_at", "data"])
        _record("user.factor-added", user, factor.type, confirmed=confirmed)
        return factor


def confirm(*, user: User, actor: str) -> None:
    with write_transaction():
        lock(administration=True)
        _require_factor(user)
        if is_confirmed(user):
            raise InvalidFactor(f"The second factors of '{user.username}' already count.")
        for device in devices_of(user):
            device.data.pop(_UNCONFIRMED, None)
            device.save(update_fields=["data"])
        record_administration("user.factors-confirmed", actor=actor, user=user.pk)
        changes.announce()


def renew_codes(*, user: User) -> list[str]:
    codes = [f"{number:08}" for number in secrets.SystemRandom().sample(range(10**8), 10)]
    with write_transaction():
        lock(administration=True)
        if not is_enrolled(user):
            raise InvalidFactor("Add a passkey or an authenticator app first.")
        held_by(user).filter(type=CODES).delete()
        _record("user.factor-added", user, CODES)
        stored = {"migrated_codes": [get_adapter().encrypt(code) for code in codes]}
        Authenticator.objects.create(user=user, type=CODES, data=stored)
    return codes


def remove(*, user: User, factor: Authenticator) -> None:
    """Removing the last passkey or app removes the recovery codes too."""
    with write_transaction():
        _record("user.factor-removed", user, factor.type)
        factor.delete()
        if not is_enrolled(user):
            held_by(user).delete()


def reset(*, user: User, actor: str) -> None:
    """The person is signed out too, since whoever has the lost device may have a session on it."""
    with write_transaction():
        lock(administration=True)
        _require_factor(user)
        held_by(user).delete()
        end_sessions(user)
        limits.clear(user)
        record_administration("user.factors-reset", actor=actor, user=user.pk)


def _require_factor(user: User) -> None:
    if not is_enrolled(user):
        raise InvalidFactor(f"User '{user.username}' has no second factor.")


def _record(kind: str, user: User, factor: str, **more: bool) -> None:
    record_administration(kind, actor=actors.person(user), user=user.pk, factor=str(factor), **more)
