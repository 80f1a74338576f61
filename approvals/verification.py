"""Checking the audit chains, and that stored actions and policy versions are the ones that the chains describe."""

from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Subquery

from approvals.models import Action
from audit.chains import ADMINISTRATION
from audit.models import Event
from audit.verification import Fault, Report, verify_chains
from core.strict_json import digest
from policies.models import PolicyVersion


def verify() -> Report:
    report = verify_chains()
    # An action and its last event are read by one statement, so live traffic cannot make them disagree.
    last = Event.objects.filter(action_id=OuterRef("pk")).order_by("-seq").values("data")[:1]
    for action in Action.objects.annotate(last_event=Subquery(last)).iterator(chunk_size=500):
        report.actions += 1
        if detail := _fault_in(action, action.last_event):
            report.faults.append(Fault(f"action {action.pk}", detail))
    report.faults += [*_missing_actions(), *_changed_versions()]
    return report


def _fault_in(action: Action, recorded: dict[str, str] | None) -> str:
    if not isinstance(recorded, dict):
        return "No event records this action."
    try:
        intact = action.computed_digest() == action.digest == recorded.get("digest")
    except ValueError:
        intact = False
    if not intact:
        return "Its content is not what the log recorded."
    if action.status != recorded.get("status"):
        return f"It is {action.status}, but the log leaves it {recorded.get('status')}."
    return ""


def _missing_actions() -> Iterator[Fault]:
    proposed = Event.objects.filter(kind="action.proposed")
    for event in proposed.filter(~Exists(Action.objects.filter(pk=OuterRef("action_id")))):
        yield Fault(f"action {event.action_id}", f"It was deleted; {event} recorded it.")


def _changed_versions() -> Iterator[Fault]:
    for event in Event.objects.filter(chain=ADMINISTRATION, kind="policy.published").order_by("seq"):
        number = event.data.get("version")
        version = PolicyVersion.objects.filter(number=number).first()
        if version is None or digest(version.document) != event.data.get("digest"):
            yield Fault(f"policy version {number}", f"It is not the one that {event} recorded.")
