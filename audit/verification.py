"""Checking that the chains are as they were written."""

from dataclasses import dataclass, field

from audit.chains import mac
from audit.models import Event


@dataclass(frozen=True)
class Fault:
    place: str
    detail: str


@dataclass
class Report:
    chains: int = 0
    events: int = 0
    actions: int = 0
    faults: list[Fault] = field(default_factory=list)


def verify_chains() -> Report:
    report = Report()
    chain, seq, head = None, 0, ""
    for event in Event.objects.order_by("chain", "seq").iterator(chunk_size=2000):
        if event.chain != chain:
            chain, seq, head = event.chain, 0, ""
            report.chains += 1
        report.events += 1
        if event.seq != seq + 1:
            report.faults.append(Fault(f"{chain} #{seq + 1}", f"Missing: the chain goes on at #{event.seq}."))
        elif not _is_intact(event, head):
            report.faults.append(Fault(str(event), "This event was changed, moved or forged."))
        seq, head = event.seq, event.mac
    return report


def _is_intact(event: Event, previous: str) -> bool:
    try:
        return mac(event, previous) == event.mac
    except ValueError:
        return False
