"""Who, of the people that the identity provider vouches for, may come in, and in which groups."""

from collections.abc import Mapping
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User

from audit.actors import SYSTEM
from core.errors import Refusal
from core.locks import lock, writing
from core.strict_json import digest
from secondkey import people
from secondkey.signin.provider_settings import PROVIDER_ID, Provider
from secondkey.signin.sessions import end_sessions


class NotAdmitted(Refusal):
    pass


def admit(*, provider: Provider, claims: Mapping[str, Any]) -> SocialAccount:
    """A person is known by issuer and subject alone. A name or an address is only what somebody typed."""
    identity = {"provider": PROVIDER_ID, "uid": digest([claims["iss"], claims["sub"]])}
    groups = _mapped_groups(provider, claims)
    with writing():
        lock(administration=True)
        account = SocialAccount.objects.filter(**identity).first()
        if account:
            people.set_groups(user=account.user, groups=groups, actor=SYSTEM)
            if not groups:
                end_sessions(account.user)
        elif groups:
            account = SocialAccount.objects.create(user=_add_person(provider, claims, groups), **identity)
    if not groups:
        raise NotAdmitted("You are in no group that may use Secondkey. Ask whoever manages your groups.")
    return account


def _mapped_groups(provider: Provider, claims: Mapping[str, Any]) -> list[str]:
    claimed = _claim(claims, provider.groups_claim)
    theirs = claimed if isinstance(claimed, list) else [claimed]
    return sorted({ours for name in theirs if isinstance(name, str) for ours in provider.groups.get(name, [])})


def _claim(claims: Any, name: str) -> Any:
    """A name with dots is a claim of that name if there is one, and otherwise a path."""
    if not isinstance(claims, Mapping):
        return None
    first, dot, rest = name.partition(".")
    return _claim(claims.get(first), rest) if dot and name not in claims else claims.get(name)


def _add_person(provider: Provider, claims: Mapping[str, Any], groups: list[str]) -> User:
    email = claims["email"] if isinstance(claims.get("email"), str) else ""
    name = _claim(claims, provider.name_claim) or email
    if not name or not isinstance(name, str) or not (name + email).isprintable():
        raise NotAdmitted(f"The provider gave no usable '{provider.name_claim}' or 'email' to name you by.")
    # A second account would be a second approval by one person.
    has_address = email and User.objects.filter(email__iexact=email, is_active=True).exists()
    if has_address or User.objects.filter(username__iexact=name).exists():
        raise NotAdmitted("Another account already has your name or e-mail address. Sign in to that, or ask an admin.")
    return people.add_person(name=name, email=email, groups=groups, admin=False, password=None, actor=SYSTEM)
