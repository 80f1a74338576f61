"""A request for erasure, and what it reaches."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from core.strict_json import digest


@dataclass(frozen=True)
class Wanted:
    subject: tuple[str, str] | None = None
    """Its kind and its id, as typed."""
    actions: Sequence[UUID] = ()
    mentions: Sequence[str] = ()
    near: Collection[str] = ()
    """The references of the near matches that were chosen."""


@dataclass(frozen=True)
class Item:
    """Something that was found, as people are shown it."""

    reference: str
    title: str
    url: str
    why: str = ""
    """Why it is only a near match, or why it stays."""
    excerpt: str = ""


@dataclass(frozen=True)
class Found:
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
    """Set while erasing it would give an agent room."""


@dataclass(frozen=True)
class Remark:
    """Free text in one column of a row that is no action."""

    item: Item
    model: Any
    pk: Any
    column: str
    blank: Any


@dataclass
class Plan:
    actions: list[Found] = field(default_factory=list)
    kept: list[Found] = field(default_factory=list)
    tokens: set[int] = field(default_factory=set)
    run_events: set[int] = field(default_factory=set)
    remarks: list[Remark] = field(default_factory=list)
    others: list[Item] = field(default_factory=list)
    """The tokens, runs and remarks above, for showing."""
    near: list[Item] = field(default_factory=list)
    """Every near match. Those that were chosen are also above."""
    chosen: Collection[str] = ()
    staying: list[Item] = field(default_factory=list)
    """What no erasure can reach: receipts that name the person, and actions that cannot be read."""

    @property
    def is_empty(self) -> bool:
        return not (self.actions or self.tokens or self.run_events or self.remarks)

    @property
    def not_chosen(self) -> list[Item]:
        return [it for it in self.near if it.reference not in self.chosen]

    @property
    def counts_until(self) -> datetime | None:
        return max((it.counts_until for it in self.actions if it.counts_until), default=None)

    @property
    def digest(self) -> str:
        """So that a confirmation is of what was on screen."""
        return digest([[str(it.id) for it in self.actions], sorted(it.reference for it in self.others)])

    def takes(self, item: Item) -> bool:
        """Whether it is to be erased. One with a `why` is listed as a near match, and must have been chosen."""
        if item.why:
            self.near.append(item)
        return not item.why or item.reference in self.chosen
