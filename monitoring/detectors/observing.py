"""Reducing a judged proposal to what the detectors read."""

import json
from collections.abc import Callable

from monitoring.detectors.base import Activity, Observation
from monitoring.detectors.destinations import destinations
from policies.engine.compiled import CompiledTool
from policies.engine.proposals import Proposal


def of_action(
    tool: CompiledTool, proposal: Proposal, *, at: float, action: str, outcome: str, mask: Callable[[str], str]
) -> Observation:
    """`mask` hides an id, so that what the detectors keep is nobody's personal data."""
    return Observation(
        Activity.ACTION,
        at,
        proposal.agent,
        tool.name,
        outcome,
        action,
        is_write=tool.spec.effect == "write",
        amount=proposal.amount,
        currency=proposal.currency,
        thresholds=tuple(ceiling for ceiling, _ in tool.bands.get(proposal.currency, ()) if ceiling),
        subject=mask(f"{proposal.subject_kind}:{proposal.subject}") if proposal.subject else "",
        destinations=tuple(map(mask, destinations(proposal.arguments))),
        fingerprint=mask(proposal.fingerprint),
        size=len(json.dumps(proposal.arguments, ensure_ascii=False).encode()),
        reason=proposal.reason,
    )
