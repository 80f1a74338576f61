"""Adding the people who review and administer."""

from collections.abc import Sequence
from datetime import datetime

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import Group, User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from audit.chains import record_administration
from core import changes, clock
from core.errors import Refusal, did_you_mean
from core.locks import lock, writing
from policies.engine.document import check_group_name


class _LinkTokens(PasswordResetTokenGenerator):
    def _now(self) -> datetime:
        """A link is made on one host and opened on another."""
        return clock.now().replace(tzinfo=None)


link_tokens = _LinkTokens()


class InvalidPerson(Refusal):
    pass


def person_named(name: str) -> User:
    user = User.objects.filter(username__iexact=name).first()
    if user is None:
        hint = did_you_mean(name, User.objects.values_list("username", flat=True))
        raise InvalidPerson(f"There is no user named '{name}'.{hint}")
    return user


def is_from_provider(user: User) -> bool:
    """Such a person has no password here, so that the identity provider alone can let them in."""
    return bool(SocialAccount.objects.filter(user_id=user.pk).exists())


def add_person(*, name: str, email: str, groups: Sequence[str], admin: bool, password: str | None, actor: str) -> User:
    user = User(username=name, email=email, is_staff=admin, is_superuser=admin)
    user.set_password(password)
    try:
        user.full_clean(validate_unique=False)
        if password is not None:
            validate_password(password, user)
    except ValidationError as error:
        raise InvalidPerson(" ".join(error.messages)) from None
    with writing():
        if User.objects.filter(username__iexact=user.username).exists():
            raise InvalidPerson(
                f"There is already a user named '{name}'. "
                "`secondkey user join` adds them to a group, and `secondkey user link` lets them set a new password."
            )
        user.save()
        user.groups.add(*_groups(groups))
        record_person("user.added", user, actor=actor)
    return user


def join_groups(*, user: User, groups: Sequence[str], actor: str) -> None:
    if is_from_provider(user):
        raise InvalidPerson(f"The identity provider sets the groups of '{user.username}'. Change them there.")
    with writing():
        lock(administration=True)
        user.groups.add(*_groups(groups))
        record_person("user.changed", user, actor=actor)


def set_groups(*, user: User, groups: Sequence[str], actor: str) -> None:
    with writing():
        lock(administration=True)
        if set(groups) != set(user.groups.values_list("name", flat=True)):
            user.groups.set(_groups(groups))
            record_person("user.changed", user, actor=actor)


def _groups(names: Sequence[str]) -> list[Group]:
    try:
        return [Group.objects.get_or_create(name=check_group_name(name))[0] for name in names]
    except ValueError as error:
        raise InvalidPerson(str(error)) from None


def record_person(kind: str, user: User, *, actor: str) -> None:
    """Put what a person may now do in the audit log, in the transaction that changed it."""
    groups = sorted(user.groups.values_list("name", flat=True))
    record_administration(
        kind, actor=actor, user=user.pk, groups=groups, admin=user.is_superuser, active=user.is_active
    )
    changes.announce()


def password_link(*, user: User, base_url: str, actor: str) -> str:
    """A link to set a password. It is dead after three days, or once the password changes or the person signs in."""
    if not user.is_active:
        raise InvalidPerson(f"User '{user.username}' is deactivated. Make them active in the admin first.")
    if is_from_provider(user):
        raise InvalidPerson(f"User '{user.username}' signs in through the identity provider, and has no password here.")
    with writing():
        record_administration("user.invited", actor=actor, user=user.pk)
    user_id = urlsafe_base64_encode(str(user.pk).encode())
    return base_url + reverse("invitation", args=[user_id, link_tokens.make_token(user)])
