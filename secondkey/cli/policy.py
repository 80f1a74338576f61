import json
import sys
from argparse import Namespace
from functools import partial
from typing import Any

from approvals.operations.applying import apply_file
from approvals.operations.changing_policy import Publication
from audit.actors import COMMAND_LINE
from core.text import visible
from policies.file.leftovers import leftovers_of, listed
from policies.file.loading import load_file
from policies.file.safeguards import lost_safeguards
from policies.file.writer import to_yaml
from policies.items import ItemChange
from policies.versions import current_items
from secondkey.cli.terminal import confirm

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}


def apply(options: Namespace) -> None:
    file = load_file(options.file)
    run = partial(apply_file, file, actor=COMMAND_LINE, prune=options.prune, keep=options.keep, force=options.force)
    # Only a person at a terminal is asked before something is lost. A script has --dry-run.
    if not options.dry_run and sys.stdin.isatty() and sys.stderr.isatty() and (losses := _losses(run(dry_run=True))):
        confirm(f"This {'; '.join(losses)}. Go on? [y/N]")
    publication = run(dry_run=options.dry_run)
    for change in publication.changes:
        _print_change(change)
    for loss in _losses(publication):
        print(f"Warning: this {loss}.")
    if publication.version is None:
        print("No changes.")
    elif options.dry_run:
        print("Dry run: nothing was changed.")
    else:
        print(f"Policy {publication.version} is in force.")
    if publication.unfinished:
        print(f"Warning: {publication.unfinished} To try now, apply the file again.")
    if not options.prune and (leftovers := leftovers_of(file)):
        print(f"In force, and not in {visible(file.name)}:\n{listed(leftovers)}")
    for warning in publication.warnings:
        print(f"Warning: {warning}")


def _losses(publication: Publication) -> list[str]:
    return [it for it in (*lost_safeguards(publication.changes), publication.losses) if it]


def _print_change(change: ItemChange) -> None:
    print(f"{_SIGNS[change.verb]} {change.label}")
    for place, old, new in change.details():
        print(f"    {visible(place)}: {_shown(old)} -> {_shown(new)}")


def _shown(value: Any) -> str:
    return "(not set)" if value is None else visible(json.dumps(value, ensure_ascii=False))


def export(options: Namespace) -> None:
    sys.stdout.buffer.write(to_yaml(current_items()).encode())
