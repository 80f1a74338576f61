"""Which password and second factors were given in this session, and when, by the database's clock."""

from typing import Any

from allauth.account.signals import authentication_step_completed
from allauth.mfa.models import Authenticator
from allauth.mfa.signals import authenticator_used
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest

from core import clock

FRESH_SECONDS = 5 * 60
_SESSION_KEY = "proofs"


def is_recent(at: float | None) -> bool:
    return at is not None and at > clock.now().timestamp() - FRESH_SECONDS


def record_sign_in(request: HttpRequest, user: User, *, at: float | None, invited: bool = False) -> None:
    """`at` is when they gave a password, here or to the identity provider, if that is known."""
    _record(request, user, signed_in_at=at, **({"invited": True} if invited else {}))


def record_factor(request: HttpRequest, factor: Authenticator) -> None:
    given = _state(request, factor.user_id).get("factors", {})
    _record(request, factor.user, factors=given | {str(factor.pk): clock.now().timestamp()}, invited=False)


def signed_in_lately(request: HttpRequest) -> bool:
    return is_recent(_state(request, request.user.pk).get("signed_in_at"))


def is_invited(request: HttpRequest) -> bool:
    """Whether this session began at a one-time link that confirms a first factor, and has not yet added one."""
    return bool(_state(request, request.user.pk).get("invited"))


def factors_given(request: HttpRequest, *, lately: bool) -> list[int]:
    given = _state(request, request.user.pk).get("factors", {})
    return [int(pk) for pk, at in given.items() if not lately or is_recent(at)]


@receiver(authentication_step_completed)
def _on_step(request: HttpRequest, user: User, method: str, **details: Any) -> None:
    if method == "password":
        record_sign_in(request, user, at=clock.now().timestamp())


@receiver(authenticator_used)
def _on_factor(request: HttpRequest, authenticator: Authenticator, **details: Any) -> None:
    record_factor(request, authenticator)


def _state(request: HttpRequest, user_id: int | None) -> dict[str, Any]:
    """Empty if it is another user's: until sign-in is complete, one session can be used for several."""
    state: dict[str, Any] = request.session.get(_SESSION_KEY, {})
    return state if state.get("user") == user_id else {}


def _record(request: HttpRequest, user: User, **changes: Any) -> None:
    request.session[_SESSION_KEY] = _state(request, user.pk) | {"user": user.pk, **changes}
