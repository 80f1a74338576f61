import sys
from argparse import Namespace

from agents.models import Halt, Scope
from agents.queries import live_halts
from approvals.halt_reports import Report
from approvals.operations import stopping
from audit.actors import COMMAND_LINE, MONITOR
from core.errors import Refusal
from core.text import plural, visible
from secondkey.cli.audit import verify as verify
from secondkey.cli.terminal import note


def _scope(options: Namespace) -> tuple[Scope, str]:
    if options.all:
        return Scope.ALL, ""
    return next((scope, name) for scope in Scope if (name := getattr(options, scope.value)) not in (None, False))


def halt(options: Namespace) -> None:
    scope, name = _scope(options)
    halting = stopping.halt(scope=scope, name=name, reason=options.reason, actor=COMMAND_LINE)
    print(f"Halted {halting.halt}." if halting.is_new else f"Already halted: {halting.halt}.")
    print(f"Stopped {plural(len(halting.stopped), 'approved action')}. Pending ones stay, and cannot be approved.")
    if halting.in_flight:
        print("These calls had already started, and cannot be taken back:")
        for action in halting.in_flight:
            print(f"  {action.pk}  {action}")
    if halting.unreached:
        raise Refusal(
            f"The halt is in force, but these agents were busy: {', '.join(halting.unreached)}. "
            "One call of each may still start. Run the same command again to be sure. "
            "If an agent stays out of reach, `secondkey audit verify` shows whether its records are damaged."
        )


def _why_resume(halt: Halt) -> str:
    """A detector's halt needs a reason, yet a script that gives none must still work."""
    if not sys.stdin.isatty():
        note("Warning: a detector made this halt, and no --reason was given. That is recorded.")
        return "No reason was given."
    note(f"A detector halted {halt}: {visible(halt.reason)}")
    note(f"Still pending: {plural(Report(halt).pending.count, 'action')}. What was cancelled stays cancelled.")
    note("Why is it safe to resume?")
    return sys.stdin.readline()


def resume(options: Namespace) -> None:
    scope, name = _scope(options)
    reason, shown = options.reason, None
    found = Halt.objects.filter(scope=scope, name=name, lifted_at=None, actor=MONITOR).first()
    if found and not reason:
        reason, shown = _why_resume(found), found.pk
    lifted = stopping.resume(scope=scope, name=name, actor=COMMAND_LINE, reason=reason, shown=shown)
    waiting = Report(lifted).pending.count
    print(f"Resumed {lifted}, with {plural(waiting, 'action')} still pending. What was cancelled stays cancelled.")
    for other in live_halts():
        print(f"Still halted: {other} ({visible(other.reason)})")
