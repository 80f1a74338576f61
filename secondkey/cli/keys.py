import json
from argparse import Namespace
from datetime import datetime

from agents import keys
from agents.models import Key
from agents.queries import agent_named
from approvals.lifecycle.halting import revoke_key
from audit.actors import COMMAND_LINE
from core import clock
from core.text import plural
from secondkey.cli.terminal import note, table
from secondkey.maintenance.backups import checking


def create(options: Namespace) -> None:
    key, secret = keys.create_key(agent=agent_named(options.agent), actor=COMMAND_LINE)
    note(f"Made key {key.prefix} for {options.agent}. It is shown only this once.")
    print(secret)


def rotate(options: Namespace) -> None:
    old = keys.find_key(options.prefix)
    key, secret = keys.rotate_key(key=old, grace=options.grace, actor=COMMAND_LINE)
    note(f"Key {key.prefix} replaces {old.prefix}, which works until {_when(old.expires_at)}. Open actions go on.")
    print(secret)


def revoke(options: Namespace) -> None:
    key = keys.find_key(options.prefix)
    cancelled = revoke_key(key=key, actor=COMMAND_LINE)
    print(f"Key {key.prefix} of {key.agent.name} is revoked. Cancelled {plural(cancelled, 'open action')}.")


def confirm(options: Namespace) -> None:
    named = [keys.find_key(prefix) for prefix in options.prefixes]
    confirmed = keys.confirm_keys(keys=keys.suspended_keys() if options.all else named, actor=COMMAND_LINE)
    for key in confirmed:
        print(f"Key {key.prefix} of {key.agent.name} is confirmed.")
    for key in named:
        if key not in confirmed:
            note(f"Key {key.prefix} of {key.agent.name} was not suspended, so nothing was done to it.")
    if options.all and not confirmed:
        note("No key is suspended, so nothing was done.")
    elif options.all:
        note("If one of these was revoked after the backup, revoke it again: secondkey key revoke PREFIX")
    for sentence in checking.restore_warnings():
        note(f"{sentence} See {checking.page_url()}")


def show(options: Namespace) -> None:
    now = clock.now()
    found = Key.objects.select_related("agent").order_by("agent__name", "created_at")
    if options.json:
        times = ("created_at", "last_used_at", "expires_at", "revoked_at", "suspended_at")
        listed = [
            {"prefix": key.prefix, "agent": key.agent.name, "state": key.state(now)}
            | {name: getattr(key, name) for name in times}
            for key in found
        ]
        print(json.dumps(listed, indent=2, default=datetime.isoformat))
    elif found:
        table(
            ("PREFIX", "AGENT", "STATE", "CREATED", "LAST USED"),
            ((k.prefix, k.agent.name, k.state(now), _when(k.created_at), _when(k.last_used_at)) for k in found),
        )
    else:
        note("There are no keys yet. Make one: secondkey key create AGENT")


def _when(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC" if moment else "never"
