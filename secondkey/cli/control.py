import json
from argparse import Namespace
from dataclasses import asdict

from agents.models import Scope
from agents.queries import live_halts
from approvals import verification
from approvals.models import Action, Status
from approvals.operations import stopping
from approvals.turns import halt_covering
from audit.actors import COMMAND_LINE
from core.errors import Refusal
from core.text import plural, visible
from policies.versions import current_policy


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
            "One call of each may still start. Run the same command again to be sure."
        )


def resume(options: Namespace) -> None:
    scope, name = _scope(options)
    lifted = stopping.resume(scope=scope, name=name, actor=COMMAND_LINE)
    pending = Action.objects.filter(status=Status.PENDING).values_list("agent__name", "tool")
    policy = current_policy()
    waiting = sum(bool(halt_covering([lifted], policy, agent=agent, tool=tool)) for agent, tool in pending)
    print(f"Resumed {lifted}, with {plural(waiting, 'action')} still pending. What was cancelled stays cancelled.")
    for other in live_halts():
        print(f"Still halted: {other} ({visible(other.reason)})")


def verify(options: Namespace) -> None:
    report = verification.verify()
    if options.json:
        print(json.dumps({"ok": not report.faults, **asdict(report)}, indent=2))
    elif not report.faults:
        counts = f"{plural(report.events, 'event')} in {plural(report.chains, 'chain')}"
        print(f"The audit log verifies: {counts}, covering {plural(report.actions, 'action')}.")
    if report.faults:
        listed = "".join(f"\n  {fault.place}: {fault.detail}" for fault in report.faults)
        raise Refusal(f"The audit log does not verify. Compare these with a backup:{listed}")
