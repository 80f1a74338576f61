"""Adding and removing a person's second factors. Each change is in the audit log."""

from typing import Any

from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP
from allauth.mfa.webauthn.internal.auth import WebAuthn
from django.contrib.auth.models import User

from audit import actors
from audit.chains import record_administration
from core.errors import Refusal
from core.locks import lock, writing
from secondkey.console.second_factor import is_enrolled
from secondkey.signin.sessions import end_sessions

APP, PASSKEY, CODES = Authenticator.Type.TOTP, Authenticator.Type.WEBAUTHN, Authenticator.Type.RECOVERY_CODES


class InvalidFactor(Refusal):
    pass


def held_by(user: User) -> Any:
    return Authenticator.objects.filter(user=user).order_by("pk")


def refuse_second_app(user: User) -> None:
    if held_by(user).filter(type=APP).exists():
        raise InvalidFactor("You already have an authenticator app. To use another, remove it first.")


def add_app(*, user: User, secret: str) -> Authenticator:
    with writing():
        lock(administration=True)
        refuse_second_app(user)
        _record("user.factor-added", user, APP)
        return TOTP.activate(user, secret).instance


def add_passkey(*, user: User, name: str, credential: dict[str, Any]) -> Authenticator:
    with writing():
        _record("user.factor-added", user, PASSKEY)
        return WebAuthn.add(user, name, credential).instance


def renew_codes(*, user: User) -> list[str]:
    with writing():
        lock(administration=True)
        if not is_enrolled(user):
            raise InvalidFactor("Add a passkey or an authenticator app first.")
        held_by(user).filter(type=CODES).delete()
        _record("user.factor-added", user, CODES)
        return list(RecoveryCodes.activate(user).get_unused_codes())


def remove(*, user: User, factor: Authenticator) -> None:
    """Recovery codes go with the last factor that they stand in for."""
    with writing():
        _record("user.factor-removed", user, factor.type)
        factor.delete()
        if not is_enrolled(user):
            held_by(user).delete()


def reset(*, user: User, actor: str) -> None:
    """The person is signed out too, since whoever has the lost device may have a session on it."""
    with writing():
        lock(administration=True)
        if not is_enrolled(user):
            raise InvalidFactor(f"User '{user.username}' has no second factor.")
        held_by(user).delete()
        end_sessions(user)
        record_administration("user.factors-reset", actor=actor, user=user.pk)


def _record(kind: str, user: User, factor: str) -> None:
    record_administration(kind, actor=actors.person(user), user=user.pk, factor=str(factor))
