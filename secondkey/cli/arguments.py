"""Every command and its flags. Nothing here imports Django, so `--help` is quick and needs no set-up."""

from argparse import ArgumentParser, ArgumentTypeError, _SubParsersAction
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Literal
from uuid import UUID

from core.durations import parse_duration

_Needs = Literal["nothing", "django", "database"]


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ArgumentTypeError(f"expected a whole number from {least} to {most}")
        return int(text)

    return parse


def _duration(text: str) -> timedelta:
    try:
        return parse_duration(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _version() -> str:
    try:
        return version("secondkey")
    except PackageNotFoundError:
        return "(not installed)"


class _Commands:
    def __init__(self, parser: ArgumentParser) -> None:
        self._parsers: _SubParsersAction[ArgumentParser] = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(self, name: str, run: str, summary: str, *, needs: _Needs = "database") -> ArgumentParser:
        """`run` is module:function. `needs` says what is set up before that module is imported."""
        parser = self._parsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        parser.set_defaults(run=run, needs=needs)
        return parser

    def group(self, name: str, summary: str) -> "_Commands":
        return _Commands(self._parsers.add_parser(name, help=summary, description=summary))


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="secondkey", description="An approval gateway for AI agents.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"secondkey {_version()}")
    commands = _Commands(parser)
    _running(commands)
    _policy(commands)
    _connectors(commands)
    _importing(commands)
    _people(commands.group("user", "add reviewers and admins"))
    _keys(commands.group("key", "manage agents' keys"))
    _control(commands)
    _backups(commands)
    return parser


def _json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _running(commands: _Commands) -> None:
    port = _whole_number(0, 65535)
    demo = commands.add("demo", "demo.tour:run", "run a guided demo with temporary data", needs="nothing")
    demo.add_argument("--port", type=port, help="default: 8000, or a free one if that is taken")
    serve = commands.add("serve", "cli.running:serve", "run the web tier, and the worker if embedded", needs="nothing")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=port, default=8000, help="default: %(default)s; 0 takes a free one")
    serve.add_argument("--workers", type=_whole_number(1, 256), default=1, help="web processes, in server mode")
    worker = commands.add("worker", "cli.running:work", "run a worker and its poller, in server mode", needs="nothing")
    worker.add_argument("--concurrency", type=_whole_number(1, 1024), help="calls at once; default: 8")
    migrate = commands.add("migrate", "cli.running:migrate", "create or upgrade the database", needs="nothing")
    migrate.add_argument("--recount", action="store_true", help="also rebuild the running totals and the search index")
    migrate.add_argument("--noinput", "--no-input", action="store_true", help="accepted, as in Django; it never asks")
    summary = "check settings, keys, services and clocks"
    _json_flag(commands.add("doctor", "maintenance.doctor.command:run", summary, needs="nothing"))


def _policy(commands: _Commands) -> None:
    apply = commands.add("apply", "cli.policy:apply", "load a policy file, all or nothing")
    apply.add_argument("file", type=Path, metavar="FILE")
    apply.add_argument("--dry-run", action="store_true", help="print the changes and make none")
    rest = apply.add_mutually_exclusive_group()
    rest.add_argument("--prune", action="store_true", help="also remove all that the file does not name")
    rest.add_argument("--keep", action="store_true", help="leave in force what was taken out of the file")
    apply.add_argument("--force", action="store_true", help="overwrite what was changed in the admin")
    commands.add("export", "cli.policy:export", "print the policy in force as a file")
    backtest = commands.add("backtest", "cli.analysis:backtest", "replay history under a policy file; change nothing")
    backtest.add_argument("file", type=Path, metavar="FILE")
    backtest.add_argument("--since", type=_duration, metavar="DURATION", help="only actions this recent, such as 30d")
    backtest.add_argument("--version", type=_whole_number(1, 2**31 - 1), help="only actions that this version judged")
    exposure = commands.add("exposure", "cli.analysis:exposure", "show the most that can go out in a day unreviewed")
    exposure.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: the policy in force")
    for parser in (backtest, exposure):
        parser.add_argument("--prune", action="store_true", help="take the file as the whole policy, as apply does")
        _json_flag(parser)


def _connectors(commands: _Commands) -> None:
    connector = commands.group("connector", "list and test connectors")
    _json_flag(connector.add("list", "cli.connectors:show", "list connectors, and say which are failing"))
    test = connector.add("test", "cli.connectors:test", "have a worker reach a connector's destination, with no effect")
    credential = commands.group("credential", "manage connectors' credentials")
    setting = credential.add("set", "cli.connectors:set_credential", "read a secret from standard input or a prompt")
    setting.add_argument("--certificate", type=Path, metavar="FILE", help="a client certificate: PEM, DER or PKCS#12")
    setting.add_argument("--key", type=Path, metavar="FILE", help="its private key, if that has a file of its own")
    setting.add_argument("--passphrase-file", type=Path, metavar="FILE", help="for an encrypted key or PKCS#12 file")
    setting.add_argument("--test", action="store_true", help="keep the old one unless a connection test passes")
    for parser in (test, setting):
        parser.add_argument("connector", metavar="CONNECTOR")
    vault = commands.group("vault", "replace the key that credentials are sealed to")
    vault.add("stage", "cli.vault:stage", "add a new key to the vault key's file")
    vault.add("rotate", "cli.vault:rotate", "seal every secret to the staged key; when embedded, stage one first")
    vault.add("retire", "cli.vault:retire", "remove old keys from the file")


def _importing(commands: _Commands) -> None:
    openapi = commands.group("openapi", "make tools from an OpenAPI document")
    convert = openapi.add("import", "cli.importing:openapi", "print a policy file for its operations", needs="nothing")
    convert.add_argument("file", type=Path, metavar="FILE")
    convert.add_argument("--operation", action="append", metavar="ID", help='an operationId or "GET /path"; repeatable')
    convert.add_argument("--tag", action="append", help="every operation with this tag; repeatable")
    convert.add_argument("--connector", metavar="NAME", help="default: from the document's title")
    convert.add_argument("--base-url", metavar="URL", help="default: the document's first server")
    convert.add_argument("--header", action="append", metavar="NAME", help="a header that agents may set; repeatable")
    convert.add_argument("--merge", type=Path, metavar="POLICY", help="keep what this policy file adds to each item")
    convert.add_argument("--list", action="store_true", help="list the operations, and convert none")
    mcp = commands.group("mcp", "import and accept the tools of an upstream MCP server")
    listing = mcp.add("list", "cli.upstream:show", "list its tools, and say which are new or changed")
    _json_flag(listing)
    importing = mcp.add("import", "cli.upstream:import_tools", "add its tools, granted to nobody")
    importing.add_argument("--tool", action="append", metavar="NAME", help="repeatable; default: every new one")
    importing.add_argument(
        "--read", action="append", metavar="NAME", help="repeatable; this one is a read, not a write"
    )
    importing.add_argument("--read-hinted", action="store_true", help="so is each that claims to be read-only")
    importing.add_argument("--prefix", default="", metavar="TEXT", help="put before each name")
    importing.add_argument("--dry-run", action="store_true", help="print the changes and make none")
    for parser in (listing, importing):
        parser.add_argument("connector", metavar="CONNECTOR")
    accept = mcp.add("accept", "cli.upstream:accept", "show how a tool changed upstream, and pin it as it is now")
    accept.add_argument("tool", metavar="TOOL")
    accept.add_argument("--digest", metavar="HEX", help="of the definition that you read; then it does not ask")


def _people(commands: _Commands) -> None:
    add = commands.add("add", "cli.people:add", "add a person; with no password, print a one-time link to set one")
    add.add_argument("--email", default="")
    add.add_argument("--group", action="append", help="may be repeated; default: reviewers")
    add.add_argument("--admin", action="store_true", help="may use the admin, which gives no right to review")
    add.add_argument("--password-stdin", action="store_true", help="read the password from standard input")
    join = commands.add("join", "cli.people:join", "add a person to groups")
    link = commands.add("link", "cli.people:link", "print a new one-time link to set a password")
    confirm = commands.add("confirm-factors", "cli.people:confirm_factors", "let a person's factors count for step_up")
    reset = commands.add("reset-factors", "cli.people:reset_factors", "remove a person's second factors")
    for parser in (add, join, link, confirm, reset):
        parser.add_argument("name", metavar="NAME")
    join.add_argument("groups", nargs="+", metavar="GROUP")


def _keys(commands: _Commands) -> None:
    commands.add("create", "cli.keys:create", "print a new key, once").add_argument("agent", metavar="AGENT")
    _json_flag(commands.add("list", "cli.keys:show", "list keys by their prefixes"))
    rotate = commands.add("rotate", "cli.keys:rotate", "replace a key and keep its open actions")
    rotate.add_argument("prefix", metavar="PREFIX")
    rotate.add_argument("--grace", type=_duration, default="1h", help="how long the old key still works; default: 1h")
    revoke = commands.add("revoke", "cli.keys:revoke", "revoke a key and cancel its open actions")
    revoke.add_argument("prefix", metavar="PREFIX")
    confirm = commands.add("confirm", "cli.keys:confirm", "reactivate keys that a restore suspended")
    which = confirm.add_mutually_exclusive_group(required=True)
    which.add_argument("prefixes", nargs="*", default=[], metavar="PREFIX")
    which.add_argument("--all", action="store_true", help="every suspended key, even one revoked after the backup")


def _control(commands: _Commands) -> None:
    halt = commands.add("halt", "cli.control:halt", "the kill switch: refuse proposals and cancel approved actions")
    resume = commands.add("resume", "cli.control:resume", "lift a halt")
    for parser in (halt, resume):
        scope = parser.add_mutually_exclusive_group(required=True)
        scope.add_argument("--agent", metavar="NAME")
        scope.add_argument("--tool", metavar="NAME")
        scope.add_argument("--zone", metavar="NAME", help="its agents, and every call through its connectors")
        scope.add_argument("--all", action="store_true")
    halt.add_argument("--reason", required=True, metavar="TEXT", help="for people; agents never see it")
    resume.add_argument("--reason", default="", metavar="TEXT", help="asked for at a terminal, if a detector halted it")
    audit = commands.group("audit", "check the audit log")
    effects = audit.add("effects", "cli.effects:verify", "check that every claimed action was entitled to run")
    effects.add_argument("--since", type=_duration, metavar="DURATION", help="only those claimed in this time")
    _json_flag(effects)
    _evidence(commands, audit)


def _backups(commands: _Commands) -> None:
    backup = commands.add("backup", "cli.backups:backup", "save the database and keys in one file", needs="django")
    backup.add_argument("file", type=Path, metavar="FILE", help="- for standard output")
    backup.add_argument("--no-keys", action="store_true", help="leave the keys out, to keep them apart")
    backup.add_argument("--plain", action="store_true", help="write the keys in clear, with no passphrase")
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")
    restore = commands.add("restore", "cli.backups:restore", "load a backup into an empty database", needs="django")
    source = restore.add_mutually_exclusive_group(required=True)
    source.add_argument("file", type=Path, nargs="?", metavar="FILE", help="- for standard input")
    source.add_argument("--in-place", action="store_true", help="make safe a database that other tools restored")
    restore.add_argument("--check", action="store_true", help="only check that FILE is intact")
    restore.add_argument("--yes", action="store_true", help="with --in-place, do not ask")
    move = commands.add("move", "cli.backups:move", "move an embedded home to an empty PostgreSQL", needs="django")
    move.add_argument("--from", dest="source", type=Path, metavar="HOME", help="default: SECONDKEY_HOME")
    for parser in (backup, restore):
        parser.add_argument("--passphrase-file", type=Path, metavar="FILE", help="for an encrypted backup")
    for parser in (restore, move):
        parser.add_argument("--accept-faults", action="store_true", help="go on if the audit log does not verify")


def _since(text: str) -> timedelta | datetime:
    try:
        moment = datetime.fromisoformat(text) if "-" in text else None
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC) if moment else parse_duration(text)
    except (ValueError, OverflowError):
        raise ArgumentTypeError("expected a duration such as 30d, or a time such as 2026-01-31T09:00Z") from None


def _evidence(commands: _Commands, audit: _Commands) -> None:
    verify = audit.add("verify", "cli.audit:verify", "check every chain, and every action against it")
    verify.add_argument(
        "--checkpoint", action="append", type=Path, metavar="FILE", help="repeatable; else SECONDKEY_CHECKPOINT_FILE"
    )
    _json_flag(verify)
    checkpoint = audit.add("checkpoint", "cli.audit:checkpoint", "print a signed record of every chain's head")
    export = audit.add("export", "cli.audit:export", "print the log as JSON Lines")
    which = export.add_mutually_exclusive_group()
    which.add_argument("--chain", metavar="NAME", help="such as administration or agent:1")
    which.add_argument("--agent", metavar="NAME")
    export.add_argument("--since", type=_since, metavar="WHEN", help="a duration such as 30d, or a date or time in UTC")
    for parser in (checkpoint, export):
        parser.add_argument("--json", action="store_true", help="accepted; it always prints JSON")
    erase = commands.add("erase", "cli.erasing:erase", "erase one person's data, or all that is old")
    erase.add_argument(
        "--subject", nargs=2, metavar=("KIND", "ID"), help="all that is about this subject, or holds its id"
    )
    erase.add_argument("--action", action="append", type=UUID, metavar="ID", help="one action; repeatable")
    erase.add_argument("--mention", action="append", metavar="TEXT", help="whatever holds this text; repeatable")
    erase.add_argument("--near", action="extend", nargs="+", metavar="REF", help="also erase these near matches")
    erase.add_argument("--older-than", type=_duration, metavar="DURATION", help="all that is older, such as 90d")
    erase.add_argument("--dry-run", action="store_true", help="print what would be erased, and change nothing")
    erase.add_argument("--force", action="store_true", help="even where policy still counts it for its subject")
    erase.add_argument("--yes", action="store_true", help="do not ask")
