import difflib
import json
import sys
from argparse import Namespace
from typing import Any

from agents.models import Halt, Scope
from approvals.operations import importing
from approvals.operations.changing_policy import Publication
from audit.actors import COMMAND_LINE
from connectors.kinds.mcp.pins import claims_read_only, in_order
from connectors.models import Connector, Errand, JobKind
from connectors.vault import connector_named
from core.errors import Refusal, did_you_mean
from core.text import plural, visible
from policies.models import Tool
from secondkey.cli.connectors import run_connector_job
from secondkey.cli.terminal import confirm, note, table


def _listing(connector: Connector) -> Errand:
    importing.require_mcp(connector)
    return run_connector_job(connector, JobKind.DISCOVER)


def show(options: Namespace) -> None:
    found = importing.compare_with_policy(_listing(connector_named(options.connector)))
    rows: list[dict[str, Any]] = [
        {
            "name": it.name,
            "state": it.state,
            "tool": it.tool["name"] if it.tool else None,
            "effect": it.tool.get("effect", "write") if it.tool else None,
            "claims_read_only": it.claims_read_only,
            "halted": it.is_halted,
            "fault": it.fault or None,
            "digest": it.digest or None,
            "definition": it.definition,
        }
        for it in found
    ]
    if options.json:
        print(json.dumps(rows, indent=2))
        return
    cells = (
        (
            it["name"],
            f"{it['state']}, halted" if it["halted"] else it["state"],
            it["tool"] and f"{it['tool']} ({it['effect']})",
            it["fault"] or ("Claims to be read-only." if it["claims_read_only"] else ""),
        )
        for it in rows
    )
    table(["NAME", "STATE", "IN THE POLICY AS", ""], ([visible(cell or "") for cell in row] for row in cells))


def import_tools(options: Namespace) -> None:
    done = importing.import_tools(
        listing=_listing(connector_named(options.connector)),
        names=options.tool or None,
        reads=options.read or (),
        read_hinted=options.read_hinted,
        prefix=options.prefix,
        actor=COMMAND_LINE,
        dry_run=options.dry_run,
    )
    added = [change.after for change in done.publication.changes if change.after and not change.before]
    for change in done.publication.changes:
        tool = change.after or {}
        if change.before:
            print(f"~ {change.label} becomes a read")
        else:
            description = visible(tool.get("description", "(no description)"))
            print(f"+ {change.label} ({tool.get('effect', 'write')})\n    {description}")
    for name, cause in done.left_out:
        note(f"Left out {visible(name)}: {visible(cause)}")
    if not done.publication.version:
        print("No changes.")
    elif options.dry_run:
        if done.publication.losses:
            print(f"Warning: this {done.publication.losses}.")
        print("Dry run: nothing was changed.")
    else:
        _report(done.publication)
        if added:
            print("No agent has a grant for a new tool.")
    if offered := [
        it["request"]["tool"] for it in added if "effect" not in it and claims_read_only(it["request"]["pinned"])
    ]:
        print(f"Claimed to be read-only, but a write until you accept that: {', '.join(offered)}.")
        print(f"To accept: secondkey mcp import {options.connector} --read NAME, or --read-hinted for all of them.")
    named = {*(options.tool or ()), *(options.read or ())}
    if failed := [name for name, _ in done.left_out if name in named]:
        raise Refusal(f"{plural(len(failed), 'tool')} that you named could not be imported.")


def accept(options: Namespace) -> None:
    tools = {tool.name: tool for tool in Tool.objects.select_related("connector")}
    if (name := options.tool) not in tools:
        raise Refusal(f"There is no tool named '{name}'.{did_you_mean(name, tools)}")
    listing = _listing(tools[name].connector)
    upstream = importing.pinned_as(name, listing)
    if upstream.definition:
        sides = (_lines(it) for it in map(in_order, (upstream.pinned, upstream.definition)))
        for line in difflib.unified_diff(next(sides), next(sides), "pinned", "on the server", lineterm=""):
            print(line)
    for remark in importing.acceptance_of(upstream, listing).notes:
        print(remark)
    sys.stdout.flush()
    digest = options.digest or _confirmed(name, upstream.digest)
    _report(importing.accept(listing=listing, tool=name, digest=digest, actor=COMMAND_LINE))
    is_halted = Halt.objects.filter(scope=Scope.TOOL, name=name, lifted_at=None).exists()
    print(f"Tool {name} is accepted{', but stays halted for another reason' if is_halted else ''}.")


def _lines(definition: dict[str, Any]) -> list[str]:
    lines = json.dumps(definition, indent=2, sort_keys=True, ensure_ascii=False).split("\n")
    return [line.removesuffix(line.lstrip(" ")) + visible(line.lstrip(" ")) for line in lines]


def _confirmed(name: str, digest: str) -> str:
    if not (sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()):
        raise Refusal(f"Nothing was changed. To accept exactly this: secondkey mcp accept {name} --digest {digest}")
    confirm("Accept this definition? [y/N]")
    return digest


def _report(publication: Publication) -> None:
    if publication.losses:
        print(f"Warning: this {publication.losses}.")
    if publication.version:
        print(f"Policy {publication.version} is in force.")
    for warning in publication.warnings:
        print(f"Warning: {visible(str(warning))}")
