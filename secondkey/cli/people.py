from argparse import Namespace

from django.contrib.auth.models import User

from audit.actors import COMMAND_LINE
from core.locks import lock, write_transaction
from policies.engine.document import DEFAULT_REVIEWERS
from secondkey.base.addresses import base_url
from secondkey.cli.terminal import note, read_secret
from secondkey.maintenance import people
from secondkey.signin import factors


def add(options: Namespace) -> None:
    groups = options.group or [DEFAULT_REVIEWERS]
    user = people.add_person(
        name=options.name,
        email=options.email,
        groups=groups,
        admin=options.admin,
        password=read_secret("Password: ") if options.password_stdin else None,
        actor=COMMAND_LINE,
    )
    note(f"Added {user.username}{', an admin,' if options.admin else ''} to {', '.join(groups)}.")
    if not options.password_stdin:
        _print_link(user)


def join(options: Namespace) -> None:
    user = people.person_named(options.name)
    people.join_groups(user=user, groups=options.groups, actor=COMMAND_LINE)
    print(f"{user.username} is in {', '.join(sorted(group.name for group in user.groups.all()))}.")


def link(options: Namespace) -> None:
    _print_link(people.person_named(options.name))


def confirm_factors(options: Namespace) -> None:
    user = people.person_named(options.name)
    with write_transaction():
        lock(administration=True)
        factors.confirm(user=user, actor=COMMAND_LINE)
        confirmed = factors.describe(user)
    print(f"The second factors of {user.username} now count for step_up: {confirmed}.")


def reset_factors(options: Namespace) -> None:
    user = people.person_named(options.name)
    factors.reset(user=user, actor=COMMAND_LINE)
    print(f"{user.username} has no second factor now, and is signed out everywhere.")


def _print_link(user: User) -> None:
    address = people.password_link(user=user, base_url=base_url(), actor=COMMAND_LINE)
    if factors.is_unconfirmed(user):
        note(
            f"{user.username} will be asked for {factors.describe(user)}, which nobody has confirmed. "
            "If someone else added it, run `secondkey user reset-factors` too."
        )
    note(f"This link lets {user.username} set a password. It works once, within three days, and ends any earlier one:")
    print(address)
