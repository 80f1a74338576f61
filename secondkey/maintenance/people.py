"""Adding the people who review and administer."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from audit import actors
from audit.chains import ADMINISTRATION, RESTORE, record_administration
from audit.models import Event
from core import changes, clock
from core.errors import Refusal, did_you_mean
from core.locks import lock, write_transaction
from policies.engine.document import AUDITORS, check_group_name


class _LinkTokens(PasswordResetTokenGenerator):
    def _now(self) -> datetime:
        """Use the database's clock, since a link may be made on one host and opened on another."""
        return clock.now().replace(tzinfo=None)

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        """A new link invalidates earlier ones. So does a restore, which loses the record that they were used."""
        event = _newest_link(user)
        return f"{super()._make_hash_value(user, timestamp)} {event and event.mac}"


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
    """Such a person has no password here, so that only the identity provider can sign them in."""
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
    with write_transaction():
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
    with write_transaction():
        lock(administration=True)
        user.groups.add(*_groups(groups))
        record_person("user.changed", user, actor=actor)


def set_groups(*, user: User, groups: Sequence[str], actor: str) -> None:
    with write_transaction():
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
    """Record the person's groups and rights in the audit log. Call it in the transaction that changed them."""
    groups = sorted(user.groups.values_list("name", flat=True))
    record_administration(
        kind, actor=actor, user=user.pk, groups=groups, admin=user.is_superuser, active=user.is_active
    )
    changes.announce()


def active_admins() -> QuerySet[User]:
    """Auditors are left out, since an auditor can change nothing even as an admin."""
    return User.objects.filter(is_active=True, is_superuser=True).exclude(groups__name=AUDITORS)


def save_password(*, user: User, event: str) -> None:
    """Call `set_password` first. Hashing is slow, and must not happen under the lock."""
    with write_transaction():
        lock(administration=True)
        user.save(update_fields=["password"])
        record_administration(event, actor=actors.person(user), user=user.pk)


def password_link(*, user: User, base_url: str, actor: str, gave_factor: bool = False) -> str:
    """A link to set a password. It expires after three days, or with a newer link, a new password or a sign-in.

    A link that "vouches" also confirms the first second factor that is added through it. An admin who has not given a
    confirmed factor may be using a stolen password, so their link vouches only for a new user.
    """
    if not user.is_active:
        raise InvalidPerson(f"User '{user.username}' is deactivated. Make them active in the admin first.")
    if is_from_provider(user):
        raise InvalidPerson(f"User '{user.username}' signs in through the identity provider, and has no password here.")
    is_newcomer = not user.has_usable_password() and actor != actors.person(user)
    vouches = actor == actors.COMMAND_LINE or gave_factor or is_newcomer
    with write_transaction():
        record_administration("user.invited", actor=actor, user=user.pk, vouches=vouches)
        token = link_tokens.make_token(user)
    return base_url + reverse("invitation", args=[urlsafe_base64_encode(str(user.pk).encode()), token])


def link_vouches(user: User) -> bool:
    event = _newest_link(user)
    return bool(event and event.data.get("vouches"))


def _newest_link(user: User) -> Event | None:
    """The event of the user's newest link, or of a later restore."""
    since = clock.now() - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    made = Event.objects.filter(chain=ADMINISTRATION, kind__in=("user.invited", RESTORE), at__gte=since)
    return next((it for it in made.order_by("-seq") if it.kind == RESTORE or it.data["user"] == user.pk), None)
