"""Reading a context's origins, and what its agent has sent. Each look-up goes by an index."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID

from agents.models import Agent
from approvals.models import WHILE_OPEN, SentValue
from core import keyring
from core.chunks import chunks
from core.statements import marks, moment, read_moment, rows
from policies.engine.compiled import Policy
from policies.engine.inputs import CONTEXT_SPAN, Origin
from policies.engine.origins.sent import MAX_PROSE, Prose, prose_size

_SENT = (
    "FROM approvals_sentvalue WHERE agent_id = %s AND context = %s AND key = {key} AND counts_until > %s AND at < %s"
)


def key_of(text: str) -> int:
    return keyring.short_hash("origin", text)


def context_number(policy: Policy, agent: Agent, token_id: int | None) -> int:
    """The id of the token, or 0 for the context that all of an agent's calls share."""
    return token_id if token_id and agent.name in policy.per_token else 0


@dataclass
class StoredHistory:
    """A `tracing.History`. Lists are always read as they are now."""

    agent_id: int
    context: int
    now: datetime
    in_the_past: bool = False
    """Whether to leave out what came from `now` on."""

    @property
    def _until(self) -> object:
        return moment(self.now if self.in_the_past else WHILE_OPEN)

    def requests(self) -> Sequence[tuple[datetime, str]]:
        return self._requests if self.context else ()

    @cached_property
    def _requests(self) -> list[tuple[datetime, str]]:
        statement = (
            "SELECT created_at, text FROM agents_usermessage WHERE token_id = %s AND created_at <= %s ORDER BY id"
        )
        return [(read_moment(at), text) for at, text in rows(statement, [self.context, self._until])]

    def known(self, values: Collection[str]) -> Iterator[tuple[str, Origin]]:
        for keys in chunks([*map(key_of, values)]):
            for value, name, at, tool, path, action_id in rows(
                f"""SELECT value, origin, at, tool, path, action_id FROM approvals_knownvalue
                WHERE agent_id = %s AND context = %s AND key IN ({marks(keys)}) AND at > %s AND at <= %s ORDER BY at""",
                [self.agent_id, self.context, *keys, moment(self.now - CONTEXT_SPAN), self._until],
            ):
                if value in values:
                    yield value, Origin(name, read_moment(at), tool, path, action=str(UUID(str(action_id))))

    def listed(self, entries: Collection[str], lists: Collection[str]) -> Iterator[tuple[str, str]]:
        for some in chunks(list(entries)):
            where = f"value IN ({marks(some)}) AND removed_at IS NULL"
            found = rows(f"SELECT value, list_name FROM policies_listentry WHERE {where}", some)
            yield from ((entry, name) for entry, name in found if name in lists)

    def first_sent(self, forms: Collection[str]) -> dict[str, datetime]:
        by_key, found = {key_of(form): form for form in forms}, {}
        first = f"(SELECT at {_SENT.format(key='column1')} ORDER BY counts_until, at LIMIT 1)"
        for keys in chunks(list(by_key)):
            for key, *times in rows(
                f"SELECT column1, {first}, {first} FROM (VALUES {', '.join(['(%s)'] * len(keys))}) AS wanted",
                [*self._sent_in(self.context), *self._sent_in(SentValue.EVERY_CONTEXT), *keys],
            ):
                if any(times):
                    found[by_key[key]] = min(map(read_moment, filter(None, times)))
        return found

    def prose(self) -> Prose | None:
        texts, own = _SENT.format(key=SentValue.PROSE), self._sent_in(self.context)
        ((size, is_incomplete),) = rows(
            f"""SELECT COALESCE(SUM(size), 0), EXISTS (SELECT 1 FROM approvals_backfill WHERE agent_id = %s)
            FROM (SELECT size {texts} LIMIT {MAX_PROSE // prose_size("") + 1}) AS texts""",
            [self.agent_id, *own],
        )
        if is_incomplete or size > MAX_PROSE:
            return None
        found = rows(f"SELECT at, prose {texts}", own) if size else []
        return Prose(sorted((read_moment(at), text) for at, text in found))

    def _sent_in(self, context: int) -> list[Any]:
        return [self.agent_id, context, moment(self.now), self._until]


def history_of(
    policy: Policy, agent: Agent, token_id: int | None, now: datetime, *, in_the_past: bool = False
) -> StoredHistory:
    return StoredHistory(agent.pk, context_number(policy, agent, token_id), now, in_the_past)
