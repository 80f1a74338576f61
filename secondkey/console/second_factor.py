"""Whether a person has a second factor, and whether this session gave one lately."""

from typing import Any
from urllib.parse import urlencode

from allauth.account.authentication import get_authentication_records
from allauth.account.signals import authentication_step_completed
from allauth.mfa.models import Authenticator
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse

from core import clock

FRESH_SECONDS = 5 * 60


def is_enrolled(user: User) -> bool:
    factors = Authenticator.objects.filter(user_id=user.pk).exclude(type=Authenticator.Type.RECOVERY_CODES)
    return bool(factors.exists())


def is_fresh(request: HttpRequest) -> bool:
    """A password does not count, nor does a factor that has since been removed."""
    given = [proof["id"] for proof in _recent_proofs(request) if proof["method"] == "mfa"]
    return bool(given and Authenticator.objects.filter(user_id=request.user.pk, pk__in=given).exists())


def may_change_factors(request: HttpRequest) -> bool:
    """A recent sign-in is proof enough for a person's first factor. After that, only a factor is."""
    assert isinstance(request.user, User)
    if is_enrolled(request.user):
        return is_fresh(request)
    return any(proof["method"] != "mfa" for proof in _recent_proofs(request))


def step_up_url(user: User, back: str) -> str:
    return leading_back("confirm" if is_enrolled(user) else "factors", back)


def leading_back(page: str, back: str) -> str:
    return f"{reverse(page)}?{urlencode({'next': back})}" if back else reverse(page)


@receiver(authentication_step_completed)
def _stamp_proof(request: HttpRequest, user: User, **details: Any) -> None:
    """allauth's own `at` is by this host's clock, and the next request may reach another host."""
    *_, proof = get_authentication_records(request, user)
    proof["given_at"] = clock.now().timestamp()


def _recent_proofs(request: HttpRequest) -> list[dict[str, Any]]:
    since = clock.now().timestamp() - FRESH_SECONDS
    return [proof for proof in get_authentication_records(request, request.user) if proof.get("given_at", 0) > since]
