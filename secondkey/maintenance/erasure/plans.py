"""A request for erasure, and the plan of what it would erase."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from core.strict_json import digest


@dataclass(frozen=True)
class ErasureRequest:
    subject: tuple[str, str] | None = None
    """Its kind and its id, as typed."""
    actions: Sequence[UUID] = ()
    mentions: Sequence[str] = ()
    near: Collection[str] = ()
    """The references of the near matches that were chosen."""


@dataclass(frozen=True)
class ErasureItem:
    """Something that was found, as it is displayed."""

    reference: str
    title: str
    url: str
    why: str = ""
    """Why it is only a near match, or why it stays."""
    excerpt: str = ""


@dataclass(frozen=True)
class FoundAction:
    id: UUID
    agent_id: int
    created_at: datetime
    status: str
    tool: str
    receipt: str
    url: str
    headline: str
    found_by: str
    excerpt: str
    obstacle: str
    counts_until: datetime | None
    """Until when policy counts it. Erasing it earlier lowers its subject's running total."""


@dataclass(frozen=True)
class FreeText:
    """Free text in one column of a row that is not an action."""

    item: ErasureItem
    model: Any
    pk: Any
    column: str
    blank: Any


@dataclass
class ErasurePlan:
    actions: list[FoundAction] = field(default_factory=list)
    kept: list[FoundAction] = field(default_factory=list)
    tokens: set[int] = field(default_factory=set)
    run_events: set[int] = field(default_factory=set)
    remarks: list[FreeText] = field(default_factory=list)
    list_entries: set[int] = field(default_factory=set)
    others: list[ErasureItem] = field(default_factory=list)
    """The tokens, runs, remarks and list entries above, for display."""
    near: list[ErasureItem] = field(default_factory=list)
    """Every near match. Those that were chosen are also above."""
    chosen: Collection[str] = ()
    staying: list[ErasureItem] = field(default_factory=list)
    """The receipts, and the policy's own list entries, that name the person. They are never erased."""
    loosens: list[str] = field(default_factory=list)
    """A sentence for each rule that may stop less once the list entries are gone."""
    no_records_until: datetime | None = None
    """Until when the contexts of these actions will gain no origin from a record."""

    @property
    def is_empty(self) -> bool:
        return not (self.actions or self.tokens or self.run_events or self.remarks or self.list_entries)

    @property
    def not_chosen(self) -> list[ErasureItem]:
        return [it for it in self.near if it.reference not in self.chosen]

    @property
    def counts_until(self) -> datetime | None:
        return max((it.counts_until for it in self.actions if it.counts_until), default=None)

    @property
    def digest(self) -> str:
        """A confirmation sends this back, to show that the plan is still the one that was displayed."""
        return digest([[str(it.id) for it in self.actions], sorted(it.reference for it in self.others), self.loosens])

    def include(self, item: ErasureItem) -> bool:
        """Whether to erase the item. One with a `why` is added to the near matches, and erased only if chosen."""
        if item.why:
            self.near.append(item)
        return not item.why or item.reference in self.chosen
