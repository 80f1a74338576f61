"""What a user's messages, and earlier actions, really held. Neither `KnownValue` nor `SentValue` is read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from itertools import groupby, islice, pairwise
from operator import itemgetter
from uuid import UUID

from agents.models import UserMessage
from approvals.models import Action, Status
from audit.statements import LoggedEvent, events_where
from core.chunks import chunks
from core.statements import marks
from monitoring import statements
from monitoring.effects.lists import Erased
from monitoring.effects.records import CLOCK_MARGIN, AdminHistory
from policies.engine.document import ToolSpec
from policies.engine.origins.targets import position_in_request, scalars, targets_of, trusted_values

LIFE = timedelta(hours=24)
"""Of the origin that a result or an approval gives."""
_CACHED_REQUESTS, _CACHED_ACTIONS = 8, 64
_MOST_VALUES = 10_000
"""Of one result. It must stay above the number that get an origin."""


@dataclass(frozen=True)
class Source:
    """An action that may have given values an origin. It keeps their hashes, so that a batch holds little."""

    events: list[LoggedEvent]
    is_erased: bool
    records: set[int]
    approved: dict[str, set[int]]
    """By the path of the target."""
    approval: LoggedEvent | None
    sent: set[int]
    """Its whole arguments. Empty if a person or a fact may have vouched for them."""
    has_facts: bool

    def success_before(self, event: LoggedEvent) -> LoggedEvent | None:
        """None unless it still counted then."""
        steps = self._steps_before(event)
        return (
            steps[-1] if steps and steps[-1].data["status"] == Status.SUCCEEDED and _lasts(steps[-1], event) else None
        )

    def was_approved_before(self, event: LoggedEvent) -> bool:
        steps = self._steps_before(event)
        if self.approval is None or self.approval not in steps or not _lasts(self.approval, event):
            return False
        last = steps[-1]
        is_called_off = steps[-2:-1] == [self.approval] and last.data["status"] in (Status.CANCELLED, Status.EXPIRED)
        return not is_called_off and last.kind != "action.reversed"

    def _steps_before(self, event: LoggedEvent) -> list[LoggedEvent]:
        return [it for _, it in _steps(self.events) if it.chain == event.chain and it.seq < event.seq]


def _steps(events: list[LoggedEvent]) -> Iterator[tuple[str, LoggedEvent]]:
    """Each event that changed the status, after the status that it left."""
    return ((one.data["status"], it) for one, it in pairwise(events) if one.data["status"] != it.data["status"])


def _lasts(given: LoggedEvent, until: LoggedEvent) -> bool:
    return until.at < given.at + LIFE + CLOCK_MARGIN


class Sources:
    """For one batch."""

    def __init__(self) -> None:
        self._messages = lru_cache(_CACHED_REQUESTS)(_recorded_messages)
        self._source = lru_cache(_CACHED_ACTIONS)(_read_source)

    def in_request(self, value: str, token_id: int, event: LoggedEvent) -> bool:
        texts = [text for seq, text in self._messages(event.chain, token_id) if seq < event.seq]
        if any(position_in_request(value, text) is not None for text in texts):
            return True
        if "" in texts:
            raise Erased
        return False

    def action(self, action_id: UUID, admin: AdminHistory, event: LoggedEvent) -> Source | None:
        """As the policy at this event reads it."""
        return self._source(action_id, admin, admin.version_at(event))


def _recorded_messages(chain: str, token_id: int) -> list[tuple[int, str]]:
    """The position and the text of each that its event vouches for. An erased one is empty."""
    found = []
    for some in chunks(list(UserMessage.objects.filter(token_id=token_id))):
        at = [it.position for it in some]
        events = events_where(f"chain = %s AND seq IN ({marks(at)}) AND kind = %s", [chain, *at, "token.request"])
        recorded = {event.seq: event.data for event in events}
        found += [(it.position, it.text) for it in some if it.matches(recorded.get(it.position, {}))]
    return found


def _read_source(action_id: UUID, admin: AdminHistory, version: int) -> Source | None:
    # The events are read second, so that they hold an erasure which the row shows.
    action = Action.objects.defer("trace", "fact_report", "reason").filter(pk=action_id).first()
    events = events_where(*statements.among("action_id", [action_id]))
    if action is None or not events:
        return None
    is_erased = any(event.kind == "action.erased" for event in events)
    is_intact = not is_erased and action.computed_digest() == events[-1].data["digest"]
    tool = admin.policy(version).tools.get(events[0].data["tool"])
    by_path = groupby(trusted_values(tool.spec, action.full_result) if tool else (), key=itemgetter(1))
    records = {it for _, found in by_path for it in _hashes(value for value, _ in found)}
    approval, approved = _approval(action_id, events), dict[str, set[int]]()
    if approval and is_intact:
        approved = _approved(admin.policy_at(approval).tools[action.tool].spec, action)
    sent = set[int]()
    if tool and is_intact and not action.reviewed and not action.facts:
        sent = _hashes(it for it in scalars(action.arguments, tool.property_names) if isinstance(it, str))
        sent -= set(map(hash, scalars(tool.defaults)))
    return Source(events, is_erased, records, approved, approval, sent, bool(action.facts))


def _hashes(values: Iterable[str]) -> set[int]:
    return set(islice(dict.fromkeys(map(hash, values)), _MOST_VALUES))


def _approval(action_id: UUID, events: list[LoggedEvent]) -> LoggedEvent | None:
    """The event by which people fully approved it."""
    approval = next((it for was, it in _steps(events) if (was, it.data["status"]) == ("pending", "approved")), None)
    if approval is None:
        return None
    *_, asked = (it.data["requirements"] for it in events if it.seq <= approval.seq and "requirements" in it.data)
    people = {who for _, who, digest, _ in statements.approvals_of([action_id]) if digest == approval.data["digest"]}
    return approval if len(people) >= max((needs["approvals"] for needs in asked), default=1) else None


def _approved(tool: ToolSpec, action: Action) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    for target in targets_of(tool, action.arguments):
        found.setdefault(target.path, set()).update(map(hash, filter(None, target.values)))
    return found
