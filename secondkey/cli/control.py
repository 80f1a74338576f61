import io
import sys
from argparse import Namespace

from django.conf import settings
from django.urls import reverse

from agents.keys import suspended_keys
from agents.models import Halt, Scope
from approvals.lifecycle import halting
from approvals.lifecycle.remarks import clean_name
from approvals.privacy.visibility import Visibility
from approvals.reports.halts import HaltReport
from audit.actors import COMMAND_LINE, MONITOR
from core.errors import Refusal
from core.text import cut, plural, visible
from secondkey.cli.terminal import note

_MOST_QUOTED = 200


def _scope(options: Namespace) -> tuple[Scope, str]:
    if options.all:
        return Scope.ALL, ""
    given = ((scope, getattr(options, scope.value)) for scope in Scope)
    return next((scope, clean_name(name)) for scope, name in given if name not in (None, False))


def halt(options: Namespace) -> None:
    scope, name = _scope(options)
    result = halting.halt(scope=scope, name=name, reason=options.reason, actor=COMMAND_LINE)
    print(f"Halted {result.halt}." if result.is_new else f"Already halted: {result.halt}.")
    stopped = len(result.stopped) + result.left_to_cancel
    print(f"Stopped {plural(stopped, 'approved action')}. Pending ones stay, and cannot be approved.")
    if result.left_to_cancel:
        print(f"None of those stopped can run. A worker has yet to mark {result.left_to_cancel:,} of them cancelled.")
    if result.in_flight:
        print("These calls had already started, and cannot be taken back:")
        for action in result.in_flight:
            print(f"  {action.pk}  {action}")
    if result.unreached:
        raise Refusal(
            f"The halt is in force, but these agents were busy: {', '.join(result.unreached)}. "
            "One call of each may still start. Run the same command again to be sure. "
            "If an agent stays out of reach, `secondkey audit verify` shows whether its records are damaged."
        )


def _why_resume(halt: Halt) -> str:
    """Lifting a detector's halt needs a reason. Ask at a terminal, but let a script go on without one."""
    if not sys.stdin.isatty():
        note("Warning: a detector made this halt, and no --reason was given. That is recorded.")
        return halting.NO_REASON
    note(f"A detector halted {halt}: {visible(halt.reason)}")
    pending = HaltReport(halt, Visibility.of_command_line()).pending
    note(f"Still pending: {plural(pending.count, 'action')}. What was cancelled stays cancelled.")
    note("Why is it safe to resume?")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    return sys.stdin.readline()


def resume(options: Namespace) -> None:
    scope, name = _scope(options)
    reason, shown = options.reason, None
    found = Halt.objects.filter(scope=scope, name=name, lifted_at=None, actor=MONITOR).first()
    if found and not reason.strip():
        reason, shown = _why_resume(found), found.pk
    lifted = halting.resume(scope=scope, name=name, actor=COMMAND_LINE, reason=reason, shown=shown)
    report = HaltReport(lifted, Visibility.of_command_line())
    waiting = report.pending.count
    print(f"Resumed {lifted}, with {plural(waiting, 'action')} still pending. What was cancelled stays cancelled.")
    for other in report.others:
        flag = "--all" if other.scope == Scope.ALL else f"--{other.scope} {other.name}"
        print(f"Still halted: {other} ({visible(cut(other.reason, _MOST_QUOTED))})")
        print(f"  To lift that: secondkey resume {flag}")
    if suspended := suspended_keys().count():
        print(f"Still suspended since a restore: {plural(suspended, 'key')}, which `secondkey key list` shows.")
        print("  To bring one back: secondkey key confirm PREFIX")
    for agent in report.supervised:
        print(f"Still supervised: agent {agent.name}. Every write of it waits for a person.")
        print(f"  An admin ends that at {settings.PUBLIC_URL}{reverse('agent', args=[agent.name])}")
