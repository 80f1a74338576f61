"""Checking the audit chains, and that what else is stored is as the chains describe it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import chain, pairwise
from uuid import UUID

from django.db.models import Exists, OuterRef, TextField, prefetch_related_objects
from django.db.models.functions import Cast

from agents.models import Key, Token, UserMessage
from approvals.lifecycle.states import RESTORED, can_follow
from approvals.lifecycle.tombstones import ERASED, is_blank, tombstone_digest
from approvals.lifecycle.transaction import JUDGEMENTS
from approvals.models import Action
from approvals.operations import tallies
from audit.chains import ADMINISTRATION, RESTORE
from audit.checkpoints import CheckpointSet
from audit.corruption import CORRUPT_ROW_ERRORS, decoding, in_chunks, readable, readable_values
from audit.models import Event
from audit.verification import AuditFault, AuditReport, verify_chains
from core.locks import lock, write_transaction
from core.strict_json import digest
from policies.models import ListEntry, PolicyVersion

_UNREADABLE = "Its content, or that of its events, is not in a form that Secondkey writes."
_CHANGED = "Its content is not what the log recorded."


def verify(checkpoint_set: CheckpointSet | None = None) -> AuditReport:
    report = verify_chains()
    if checkpoint_set:
        report.checkpoints = checkpoint_set.count
        report.faults += checkpoint_set.faults()
    suspects = []
    for chunk in in_chunks(Action.objects.order_by("pk"), Cast("pk", TextField())):
        report.actions += len(chunk)
        report.faults += [
            AuditFault(f"action {_as_id(key)}", _UNREADABLE) for (key,), action in chunk if action is None
        ]
        suspects += list(faults_in([action for _, action in chunk if action]))
    report.faults += [AuditFault(f"action {pk}", detail) for pk in suspects if (detail := verify_under_lock(pk))]
    report.faults += [*_missing_actions(), *_changed_versions(), *_unrecorded_keys()]
    report.faults += [*_lasting(_changed_messages), *_lasting(_changed_entries)]
    if not tallies.are_correct():
        report.faults.append(
            AuditFault("totals", "They are not the sums of the actions. Run: secondkey migrate --recount")
        )
    return report


def _as_id(key: str) -> str:
    with suppress(ValueError):
        return str(UUID(key))
    return key


def faults_in(actions: Sequence[Action]) -> dict[UUID, str]:
    """The fault of each action that does not match the audit log. Exact only under the agent's lock."""
    events: dict[UUID | None, list[Event]] = defaultdict(list)
    try:
        with decoding():
            for event in Event.objects.filter(action_id__in=[action.pk for action in actions]).order_by("seq"):
                events[event.action_id].append(event)
            prefetch_related_objects([it for it in actions if it.erased_at], "earlier_revisions", "reviews", "notes")
            prefetch_related_objects([it for it in actions if it.revision != 1], "earlier_revisions")
        return {action.pk: detail for action in actions if (detail := _fault_in(action, events[action.pk]))}
    except CORRUPT_ROW_ERRORS:
        if len(actions) == 1:
            return {actions[0].pk: _UNREADABLE}
        return {pk: detail for action in actions for pk, detail in faults_in([action]).items()}


def verify_under_lock(action_id: UUID) -> str:
    """Check one action again under its agent's lock, since it may only have changed state between two reads."""
    stored = Action.objects.filter(pk=action_id)
    with write_transaction():
        agent_id = stored.values_list("agent_id", flat=True).first()
        lock(agent=agent_id)
        return faults_in(list(stored)).get(action_id, "")


def _fault_in(action: Action, events: Sequence[Event]) -> str:
    if not events or events[0].kind != "action.proposed":
        return "No event records its proposal."
    last = events[-1]
    if action.digest != last.data["digest"]:
        return _CHANGED
    if fault := _fault_in_content(action, events):
        return fault
    for before, event in pairwise(events):
        status, following, cause = before.data["status"], event.data["status"], event.data.get("cause", "")
        if status != following and not can_follow(status, following, cause):
            return f"It went from {status} to {following}, with no event for the step between."
        if cause == RESTORED and not _was_restored(before, event):
            return f"A restore ended it, by {event}, but the {ADMINISTRATION} chain records none while it was open."
    if action.status != last.data["status"]:
        return f"It is {action.status}, but the log leaves it {last.data['status']}, at {last}."
    return ""


def _was_restored(after: Event, before: Event) -> bool:
    return Event.objects.filter(chain=ADMINISTRATION, kind=RESTORE, pk__gt=after.pk, pk__lt=before.pk).exists()


def _fault_in_content(action: Action, events: Sequence[Event]) -> str:
    erasure = next((event for event in events if event.kind == ERASED), None)
    if erasure is None:
        if action.erased_at:
            return "It is marked as erased, but no event records an erasure."
        terms = [event.data["terms"] for event in events if event.kind in JUDGEMENTS][-1]
        if (action.computed_digest(), action.terms_digest()) != (action.digest, terms):
            return _CHANGED
        return _fault_in_revisions(action, events)
    if action.erased_at != erasure.at or not is_blank(action):
        return f"It is not blank, as the erasure at {erasure} left it."
    return "" if tombstone_digest(action) == erasure.data["remains"] else _CHANGED


def _fault_in_revisions(action: Action, events: Sequence[Event]) -> str:
    recorded = [before.data["digest"] for before, event in pairwise(events) if event.kind == "action.edited"]
    stored, earlier = [], copy(action)
    for revision in action.earlier_revisions.all() if recorded else ():
        earlier.revision, earlier.arguments = revision.number, revision.arguments
        stored.append(earlier.computed_digest())
    return "" if stored == recorded else "The arguments that it had before an edit are not those that the log recorded."


def _missing_actions() -> Iterator[AuditFault]:
    orphans = Event.objects.filter(~Exists(Action.objects.filter(pk=OuterRef("action_id"))), kind="action.proposed")
    for chunk in in_chunks(orphans, "pk"):
        for event in filter(None, (event for _, event in chunk)):
            yield AuditFault(f"action {event.action_id}", f"It was deleted; {event} recorded it.")


def _changed_versions() -> Iterator[AuditFault]:
    # Read first: a version commits together with its event.
    unrecorded = dict(PolicyVersion.objects.values_list("number", "pk"))
    published = Event.objects.filter(chain=ADMINISTRATION, kind="policy.published").order_by("seq")
    for event in [event for chunk in in_chunks(published, "pk") for _, event in chunk if event]:
        number = event.data.get("version") if isinstance(event.data, dict) else None
        if not isinstance(number, int):
            continue
        unrecorded.pop(number, None)
        keys = list(PolicyVersion.objects.filter(number=number).values_list("pk", flat=True))
        if not any(_is_version(it, event.data.get("digest")) for it in readable(PolicyVersion.objects.all(), keys)):
            yield AuditFault(f"policy version {number}", f"It is not the one that {event} recorded.")
    for number in unrecorded:
        yield AuditFault(f"policy version {number}", f"No event of the {ADMINISTRATION} chain records it.")


def _is_version(version: PolicyVersion | None, recorded: object) -> bool:
    with suppress(*CORRUPT_ROW_ERRORS):
        return version is not None and digest(version.document) == recorded
    return False


def _unrecorded_keys() -> Iterator[AuditFault]:
    unrecorded = dict(Key.objects.values_list("pk", "prefix"))
    making = Event.objects.filter(chain=ADMINISTRATION, kind="key.created")
    for (data,) in readable_values(making, "data"):
        with suppress(*CORRUPT_ROW_ERRORS):
            unrecorded.pop(data["key"], None)
    for prefix in unrecorded.values():
        yield AuditFault(f"key {prefix}", f"No event of the {ADMINISTRATION} chain records it.")


def _lasting(find: Callable[[], Iterator[AuditFault]]) -> list[AuditFault]:
    """Those that it finds twice. A row and its event are read apart, and may have been written in between."""
    first = set(find())
    return [fault for fault in find() if fault in first] if first else []


def _events(**matching: object) -> Iterator[list[Event]]:
    """In chunks, without those that cannot be read."""
    for chunk in in_chunks(Event.objects.filter(**matching).order_by("pk"), "pk"):
        yield [event for _, event in chunk if event]


def _changed_messages() -> Iterator[AuditFault]:
    unrecorded = set(UserMessage.objects.values_list("pk", flat=True))
    for events in _events(kind="token.request"):
        events = [it for it in events if isinstance(it.data, dict) and {"token", "message", "digest"} <= it.data.keys()]
        tokens = readable(Token.objects.only("created_at"), [it.data["token"] for it in events])
        messages = readable(UserMessage.objects.all(), [it.data["message"] for it in events])
        for event, token, message in zip(events, tokens, messages, strict=True):
            place = (event.seq, event.at)
            with suppress(*CORRUPT_ROW_ERRORS):
                # An unused token is deleted with its messages, and after a restore a new one may get its id.
                if message is None and token and token.created_at <= event.at:
                    yield AuditFault(f"message {event.data['message']}", f"It is gone or corrupt; {event} recorded it.")
                if message and message.matches(event.data) and (message.position, message.created_at) == place:
                    unrecorded.discard(message.pk)
    for pk in sorted(unrecorded):
        yield AuditFault(f"message {pk}", _CHANGED)


def _changed_entries() -> Iterator[AuditFault]:
    added: dict[int, tuple[str, str]] = {}
    removed: set[int] = set()
    for event in chain.from_iterable(_events(chain=ADMINISTRATION, kind__in=("list.added", "list.removed"))):
        with suppress(*CORRUPT_ROW_ERRORS):
            if event.kind == "list.removed":
                removed.update(event.data["entries"])
            else:
                recorded = [(event.data["list"], it) for it in event.data["digests"]]
                added.update(zip(event.data["entries"], recorded, strict=True))
    for chunk in in_chunks(ListEntry.objects.order_by("pk"), "pk"):
        for (pk,), entry in chunk:
            if pk not in added:
                yield AuditFault(f"list entry {pk}", f"No event of the {ADMINISTRATION} chain records it.")
            elif not _is_entry(entry, *added.pop(pk), was_removed=pk in removed):
                yield AuditFault(f"list entry {pk}", _CHANGED)
    for pk in added:
        yield AuditFault(f"list entry {pk}", f"It was deleted; the {ADMINISTRATION} chain recorded it.")


def _is_entry(entry: ListEntry | None, name: str, recorded: str, *, was_removed: bool) -> bool:
    if entry is None or entry.list_name != name or was_removed != (entry.removed_at is not None):
        return False
    is_erased = was_removed and not (entry.value or entry.salt)
    with suppress(*CORRUPT_ROW_ERRORS):
        return is_erased or entry.digest == recorded
    return False
