import json
from argparse import Namespace
from dataclasses import asdict
from datetime import timedelta

from django.conf import settings

from agents.models import Agent
from approvals.reports import verification
from audit import checkpoints
from audit import export as exporting
from audit.chains import agent_chain
from audit.verification import AuditFault, AuditReport
from core import clock
from core.errors import Refusal, did_you_mean
from core.text import plural
from monitoring import watching
from monitoring.models import Progress
from secondkey.cli.terminal import note


def verify(options: Namespace) -> None:
    files = options.checkpoint or list(filter(None, [settings.CHECKPOINT_FILE]))
    try:
        checkpoint_set = checkpoints.read(files)
    except checkpoints.BadCheckpoint as refusal:
        if options.json:
            print(json.dumps({"ok": False, "faults": [{"place": "checkpoint", "detail": refusal.message}]}, indent=2))
        raise
    report = verification.verify(checkpoint_set)
    report.faults += _truncated_chains()
    if options.json:
        print(json.dumps({"ok": not report.faults, **asdict(report)}, indent=2))
    elif not report.faults:
        print(verified_message(report))
        if report.checkpoints:
            print(f"It agrees with {plural(report.checkpoints, 'checkpoint')}.")
        else:
            note("With no --checkpoint, the removal of a chain's newest events may not show.")
    if report.faults:
        listed = "".join(f"\n  {fault.place}: {fault.detail}" for fault in report.faults)
        raise Refusal(f"The audit log does not verify. Compare these with a backup:{listed}")


def verified_message(report: AuditReport) -> str:
    counts = f"{plural(report.events, 'event')} in {plural(report.chains, 'chain')}"
    return f"The audit log verifies: {counts}, covering {plural(report.actions, 'action')}."


def _truncated_chains() -> list[AuditFault]:
    """The detectors' position in each chain shows that its newest events were deleted, even with no checkpoint."""
    positions = Progress.objects.filter(job=watching.JOB).values_list("state", flat=True).first()
    ends = {chain: head["seq"] for chain, head in checkpoints.heads().items()}
    return [
        AuditFault(f"{chain} #{end + 1}", f"Missing: the chain ends at #{end}, but the detectors have read to #{read}.")
        for chain, read in (positions.items() if isinstance(positions, dict) else ())
        if isinstance(end := ends.get(chain, 0), int) and isinstance(read, int) and read > end
    ]


def checkpoint(options: Namespace) -> None:
    print(checkpoints.signed(checkpoints.heads()))


def export(options: Namespace) -> None:
    since = clock.now() - options.since if isinstance(options.since, timedelta) else options.since
    for chain in _chains(options):
        for line in exporting.lines(chain, since):
            print(line)


def _chains(options: Namespace) -> list[str]:
    if options.agent is not None:
        agents = dict(Agent.objects.values_list("name", "pk"))
        if options.agent not in agents:
            raise Refusal(f"There is no agent '{options.agent}'.{did_you_mean(options.agent, agents)}")
        return [agent_chain(agents[options.agent])]
    names = exporting.chain_names()
    if options.chain is not None and options.chain not in names:
        raise Refusal(f"There is no chain '{options.chain}'. The chains are: {', '.join(names) or 'none yet'}.")
    return [options.chain] if options.chain else names
