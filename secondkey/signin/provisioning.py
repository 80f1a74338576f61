"""Creates and updates accounts, and their groups, from the identity provider's claims."""

import logging
from collections.abc import Mapping
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User
from django.utils.translation import gettext

from audit.actors import SYSTEM
from core.errors import Refusal
from core.locks import lock, write_transaction
from core.strict_json import digest
from secondkey.base.oidc_settings import PROVIDER_ID, Provider
from secondkey.base.sessions import end_sessions
from secondkey.maintenance import people

logger = logging.getLogger(__name__)

_VERIFIED = "verified_email"


class SignInRefused(Refusal):
    pass


def provision_account(*, provider: Provider, claims: Mapping[str, Any]) -> SocialAccount:
    """A person is identified by issuer and subject alone, because anyone can type a name or an address."""
    identity = {"provider": PROVIDER_ID, "uid": digest([claims["iss"], claims["sub"]])}
    groups, (email, is_verified) = _mapped_groups(provider, claims), _email(claims)
    with write_transaction():
        lock(administration=True)
        account = SocialAccount.objects.filter(**identity).first()
        if account:
            people.set_groups(user=account.user, groups=groups, actor=SYSTEM)
            if not groups:
                end_sessions(account.user)
            if is_verified and email and email.isprintable() and not account.user.email:
                _remove_unverified_uses_of(email)
                if not _is_in_use(email):
                    _set_email(account.user, email)
        elif groups:
            account = SocialAccount.objects.create(user=_add_person(provider, claims, groups), **identity)
        if account and is_verified:
            account.extra_data[_VERIFIED] = email
            account.save(update_fields=["extra_data"])
    if not groups:
        raise SignInRefused("You are in no group that may use Secondkey. Ask whoever manages your groups.")
    return account


def _mapped_groups(provider: Provider, claims: Mapping[str, Any]) -> list[str]:
    claimed = _claim(claims, provider.groups_claim)
    if claimed is None and _has_overage_marker(claims, provider.groups_claim):
        logger.warning(
            "The identity provider left out a person's '%s' claim, as Entra ID does past 200 groups. Have it send only "
            "the groups assigned to the application, or use app roles.",
            provider.groups_claim,
        )
        raise SignInRefused(
            gettext(
                "You are in too many groups for the provider to list them (a groups overage). "
                "Ask an admin to have it send only the groups that are assigned to Secondkey."
            )
        )
    theirs = claimed if isinstance(claimed, list) else [claimed]
    return sorted({ours for name in theirs if isinstance(name, str) for ours in provider.groups.get(name, [])})


def _has_overage_marker(claims: Mapping[str, Any], name: str) -> bool:
    """Entra ID puts one of these in place of a list that is too long."""
    return name in (claims.get("_claim_names") or {}) or (name == "groups" and bool(claims.get("hasgroups")))


def _claim(claims: Any, name: str) -> Any:
    """A name with dots is a claim of that name if there is one, and otherwise a path."""
    if not isinstance(claims, Mapping):
        return None
    first, dot, rest = name.partition(".")
    return _claim(claims.get(first), rest) if dot and name not in claims else claims.get(name)


def _email(claims: Mapping[str, Any]) -> tuple[str, bool | None]:
    """Their e-mail address, and whether it is verified, if the provider says. Entra ID says so in `xms_edov`."""
    email = claims["email"] if isinstance(claims.get("email"), str) else ""
    verified = claims.get("email_verified", claims.get("xms_edov"))
    return email, None if verified is None else str(verified).lower() in ("true", "1")


def _add_person(provider: Provider, claims: Mapping[str, Any], groups: list[str]) -> User:
    email, is_verified = _email(claims)
    name = _claim(claims, provider.name_claim) or email
    if is_verified is False and email:
        if str(name).lower() == email.lower():
            raise SignInRefused(gettext("Verify your e-mail address with the provider, and then sign in again."))
        email = ""
    if not name or not isinstance(name, str) or not (name + email).isprintable():
        raise SignInRefused(f"The provider gave no usable '{provider.name_claim}' or 'email' to name you by.")
    if email and is_verified:
        _remove_unverified_uses_of(email)
    # A second account would be a second approval by one person.
    if (email and _is_in_use(email)) or User.objects.filter(username__iexact=name).exists():
        raise SignInRefused(
            "Another account already has your name or e-mail address. Sign in to that, or ask an admin."
        )
    return people.add_person(name=name, email=email, groups=groups, admin=False, password=None, actor=SYSTEM)


def _is_in_use(email: str) -> bool:
    return User.objects.filter(email__iexact=email, is_active=True).exists()


def _remove_unverified_uses_of(email: str) -> None:
    """Take the address from accounts that never verified it, even as a user name, so that its owner can sign in."""
    for account in SocialAccount.objects.filter(user__email__iexact=email):
        if account.extra_data.get(_VERIFIED, "").lower() != email.lower():
            if account.user.username.lower() == email.lower():
                account.user.username = f"unverified-{account.user.pk}"
            _set_email(account.user, "")


def _set_email(user: User, email: str) -> None:
    user.email = email
    user.save(update_fields=["username", "email"])
    people.record_person("user.changed", user, actor=SYSTEM)
