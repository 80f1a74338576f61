"""Checking that the chains are as they were written."""

from dataclasses import dataclass, field

from audit.chains import mac
from audit.corruption import CORRUPT_ROW_ERRORS, AnyText, in_chunks
from audit.models import Event


@dataclass(frozen=True)
class AuditFault:
    place: str
    detail: str


@dataclass
class AuditReport:
    chains: int = 0
    events: int = 0
    actions: int = 0
    checkpoints: int = 0
    faults: list[AuditFault] = field(default_factory=list)


def verify_chains() -> AuditReport:
    report = AuditReport()
    chain, reached, head, last_id = None, 0, "", 0
    for chunk in in_chunks(Event.objects.order_by("chain", "seq"), "pk", "chain", "seq", AnyText("mac")):
        for (row_id, name, seq, stored_mac), event in chunk:
            if name != chain:
                chain, reached, head, last_id = name, 0, "", 0
                report.chains += 1
            report.events += 1
            if not isinstance(seq, int) or seq <= reached:
                report.faults.append(AuditFault(f"{chain} #{seq}", "Secondkey writes no event at this position."))
                continue
            if seq != reached + 1:
                report.faults.append(AuditFault(f"{chain} #{reached + 1}", f"Missing: the chain goes on at #{seq}."))
            elif not is_intact(event, head):
                report.faults.append(AuditFault(f"{chain} #{seq}", "This event was changed, moved or forged."))
            elif row_id < last_id:  # No MAC covers an id, yet ids give the order across chains.
                report.faults.append(
                    AuditFault(f"{chain} #{seq}", "This event, or the one before it, has the id of another event.")
                )
            reached, head, last_id = seq, stored_mac, row_id
    return report


def is_intact(event: Event | None, previous: str) -> bool:
    try:
        return event is not None and mac(event, previous) == event.mac
    except CORRUPT_ROW_ERRORS:
        return False
