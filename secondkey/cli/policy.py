import json
import sys
from argparse import Namespace
from typing import Any

from approvals.operations.changing_policy import apply_file
from audit.actors import COMMAND_LINE
from connectors import vault
from connectors.models import Connector
from core.errors import Refusal, did_you_mean
from core.text import visible
from policies.file.loading import load_file
from policies.file.writer import to_yaml
from policies.items import Change
from policies.versions import current_items
from secondkey.cli.terminal import note, read_secret

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}


def apply(options: Namespace) -> None:
    file = load_file(options.file)
    flags = {"actor": COMMAND_LINE, "prune": options.prune, "force": options.force}
    # Only a person at a terminal is asked before something is lost for good. A script has --dry-run.
    if not options.dry_run and sys.stdin.isatty() and sys.stderr.isatty():
        losses = apply_file(file, dry_run=True, **flags).losses
        if losses:
            note(f"This {losses}. Go on? [y/N]")
            if sys.stdin.readline().strip().lower() not in ("y", "yes"):
                raise Refusal("Nothing was changed.")
    publication = apply_file(file, dry_run=options.dry_run, **flags)
    for change in publication.changes:
        _print_change(change)
    if publication.losses:
        print(f"Warning: this {publication.losses}.")
    if publication.version is None:
        print("No changes.")
    elif options.dry_run:
        print("Dry run: nothing was changed.")
    else:
        print(f"Policy {publication.version} is in force.")
    for warning in publication.warnings:
        print(f"Warning: {warning}")


def _print_change(change: Change) -> None:
    print(f"{_SIGNS[change.verb]} {change.label}")
    for place, old, new in change.details():
        print(f"    {visible(place)}: {_shown(old)} -> {_shown(new)}")


def _shown(value: Any) -> str:
    return "(not set)" if value is None else visible(json.dumps(value, ensure_ascii=False))


def export(options: Namespace) -> None:
    sys.stdout.buffer.write(to_yaml(current_items()).encode())


def set_credential(options: Namespace) -> None:
    connectors = {connector.name: connector for connector in Connector.objects.all()}
    if options.connector not in connectors:
        hint = did_you_mean(options.connector, connectors) or " Add it to the policy first."
        raise Refusal(f"There is no connector named '{options.connector}'.{hint}")
    secret = read_secret(f"Credential for {options.connector}: ").strip()
    vault.set_credential(connector=connectors[options.connector], secret=secret, actor=COMMAND_LINE)
    print(f"The credential of {options.connector} is sealed. Only a worker can open it.")
