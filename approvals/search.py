"""Finding past actions."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Q, QuerySet

from agents.models import Agent
from approvals.models import Action, Review, Status
from approvals.queries import newest_first


@dataclass(frozen=True)
class Search:
    """All of these must hold, and one that is empty asks nothing. Subjects are given normalised."""

    anything: str = ""
    """An action's id, or the whole name of its subject, agent, tool or reviewer."""
    agent: str = ""
    tool: str = ""
    subject: str = ""
    reviewer: str = ""
    status: str = ""
    """Without one, every status but pending."""
    start: datetime | None = None
    end: datetime | None = None
    """The first instant that is left out."""

    def among(self, actions: QuerySet[Action]) -> QuerySet[Action]:
        asked = {
            "agent__name": self.agent,
            "tool": self.tool,
            "subject": self.subject,
            "status": self.status,
            "created_at__gte": self.start,
            "created_at__lt": self.end,
        }
        actions = actions.filter(**{lookup: value for lookup, value in asked.items() if value})
        if self.reviewer:
            actions = actions.filter(_reviewed_by(self.reviewer))
        if self.anything:
            actions = actions.filter(_named(self.anything))
        return actions if self.status else actions.exclude(status=Status.PENDING)


def _reviewed_by(name: str) -> Q:
    return Q(pk__in=Review.objects.filter(reviewer__username__iexact=name).values("action_id"))


def _named(text: str) -> Q:
    found = Q(subject=text) | Q(tool__iexact=text) | Q(agent__in=Agent.objects.filter(name__iexact=text))
    with suppress(ValueError):
        found |= Q(pk=UUID(text))
    return found | _reviewed_by(text)


def in_chunks(actions: QuerySet[Action], size: int) -> Iterator[list[Action]]:
    """Newest first. Each chunk is a query of its own, so a slow reader holds no cursor and no snapshot."""
    cursor: str | None = ""
    while cursor is not None:
        chunk, cursor = newest_first(actions, cursor=cursor, size=size)
        yield chunk
