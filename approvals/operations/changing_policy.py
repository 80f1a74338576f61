"""Changing the policy, from a file or the admin: check with no lock, publish under it, then go through open actions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from django.contrib.auth.models import Group
from django.db.models import Q

from agents.models import Key
from approvals.lifecycle import stopping
from approvals.lifecycle.quorum import unreviewable
from approvals.lifecycle.rejudging import Rejudged, forecast_rejudging, rejudge_open_actions
from approvals.models import Status
from approvals.operations import backfilling
from approvals.operations.counting_history import count_history, lost_history
from audit import actors
from audit.chains import record_administration
from connectors.models import Credential
from connectors.vault import command_to_set, credential_faults
from core import changes, clock
from core.errors import Refusal
from core.locks import Busy, lock, write_transaction
from core.text import plural
from policies import rows, versions
from policies.checks.warnings import policy_warnings
from policies.corrections import corrections_due
from policies.drafts import Draft, draft_of
from policies.engine.compiled import Policy
from policies.engine.document import DEFAULT_REVIEWERS
from policies.items import ItemChange, Items
from policies.models import PolicyVersion, Source
from policies.queries import returning_entries
from policies.warnings import PolicyWarning

_TRIES = 4
_Result = TypeVar("_Result")


@dataclass
class Publication:
    version: PolicyVersion | None
    """None if nothing changed. That of a forecast is not stored."""
    changes: list[ItemChange]
    policy: Policy | None = None
    cancelled: int = 0
    revoked_keys: int = 0
    deleted_credentials: int = 0
    ended_by_verdict: int = 0
    """How many of `cancelled` were ended by a stricter verdict."""
    made_stricter: int = 0
    """Open actions that stay open, but now need more approvals or a longer delay."""
    unreached: int = 0
    """Open actions that the change is still to be applied to."""
    lost_history: list[str] = field(default_factory=list)

    def count(self, rejudged: Rejudged) -> None:
        self.cancelled, self.ended_by_verdict = rejudged.stopped + rejudged.ended_by_verdict, rejudged.ended_by_verdict
        self.made_stricter, self.unreached = rejudged.made_stricter, rejudged.unreached

    @cached_property
    def warnings(self) -> list[PolicyWarning]:
        """Slow for a large policy, so read it with no lock held."""
        return [*returning_entries(self.changes), *warnings_about(self.policy)] if self.policy else []

    @property
    def tightened(self) -> str:
        count = self.made_stricter
        asks = f"It asks more of {plural(count, 'open action')}: more approvals, or a longer delay." if count else ""
        return f"{asks} {self.unfinished}".strip()

    @property
    def unfinished(self) -> str:
        missed = f"{plural(self.unreached, 'open action')} could not be judged again now"
        return f"{missed}. None is approved or run until it has been." if self.unreached else ""

    @property
    def losses(self) -> str:
        """What the change destroys for good, as a phrase. Empty if it destroys nothing."""
        losses = (
            ("cancels", self.cancelled, "open action"),
            ("revokes", self.revoked_keys, "key"),
            ("deletes", self.deleted_credentials, "credential"),
        )
        counted = (f"{verb} {plural(count, noun)}" for verb, count, noun in losses if count)
        return ", ".join([*counted, *self.lost_history])


@contextmanager
def editing_policy() -> Iterator[None]:
    """The transaction in which to change policy rows and then `publish`. No action changes state while it is open."""
    with write_transaction():
        lock(policy=True)
        yield


class LastChangeUnfinished(Busy):
    def __init__(self, unreached: int) -> None:
        message = (
            f"Nothing was changed: the last change of policy has yet to reach {plural(unreached, 'open action')}. "
            "Try again. If this goes on, the log names the agent, and revoking its keys ends its actions."
        )
        Refusal.__init__(self, message, retry_after=1)


class _Outdated(Exception):
    """Another version came after the edit was worked out."""


class _Unchecked(Exception):
    """No draft that is current matches the rows."""


class PolicyChange:
    """One change of policy. Give `run` a function that writes rows inside `editing_policy`, and calls `publish` there.

    Only rows that match a draft are published, and only if the draft was checked against the version in force.
    Otherwise the edit is rolled back, its rows are checked with no lock held, and it is made again.
    """

    def __init__(self, *, actor: str, source: Source) -> None:
        self._actor, self._source = actor, source
        self._drafts: list[Draft] = []
        self._redefined: dict[str, set[str]] = {}
        self._is_last_try = False
        self.rows: Items = {}
        """What the rows said when they were last read."""
        self.publication: Publication | None = None

    def run(self, edit: Callable[[], _Result]) -> _Result:
        """`edit` may be called several times, so it must change nothing but the database."""
        result = self._commit(edit)
        version = self.publication.version if self.publication else None
        if version and not PolicyVersion.objects.filter(number=version.number, digest=version.digest).exists():
            self.publication = None  # The edit was rolled back after all, and handled that itself.
        if self.publication:
            if version:
                backfilling.step()  # First, since until it ends no open action keeps an origin from a fact.
            self.publication.count(rejudge_open_actions())
        return result

    def _commit(self, edit: Callable[[], _Result]) -> _Result:
        for _ in range(_TRIES):
            try:
                return edit()
            except _Outdated:
                continue
            except _Unchecked:
                self._check_rows()
        # Other changes keep coming first, so this one is checked while they wait.
        self._is_last_try = True
        with editing_policy():
            return edit()

    def expect(self, draft: Draft) -> Draft:
        """Say what the rows will hold, which spares the edit its second run."""
        self._drafts.insert(0, draft)
        self._redefined[draft.digest] = _redefined_tools(draft)
        _settle_halts(draft)
        if draft.changes:
            rejudge_open_actions()  # So that `publish` need not, under the lock.
            count_history(versions.current_policy(), draft.policy, is_locked=False)
        return draft

    def require_current(self, draft: Draft) -> None:
        """Call it under the policy lock, before writing what was worked out from the draft's base."""
        if not draft.is_current():
            raise _Outdated

    def checked_rows(self) -> Draft:
        """The draft that the rows match. Needs the policy lock. For rows that are invalid, `run` raises."""
        self.rows = rows.read_items()
        for draft in self._drafts:
            if draft.is_current() and draft.matches(self.rows):
                return draft
        if not self._is_last_try:
            raise _Unchecked
        return self._check_rows()

    def _check_rows(self) -> Draft:
        return self.expect(draft_of(self.rows, base=versions.latest_version()))

    def publish(self, checked: Draft | None = None) -> Publication:
        """Store the rows as a new version. Needs the policy lock, and takes what `checked_rows` gave under it.

        Until `run` has gone through the open actions, `cancelled` counts only those that no verdict could save.
        """
        draft, actor = checked or self.checked_rows(), self._actor
        publication = self.publication = Publication(None, draft.changes, draft.policy)
        if not draft.changes:
            return publication
        _settle_halts(draft)  # No action moves now, so this leaves none.
        if unreached := rejudge_open_actions().unreached:  # This version might allow again what the last one ends.
            raise LastChangeUnfinished(unreached)
        before = versions.current_policy()
        backfilling.start_if_needed(before, draft.policy)
        count_history(before, draft.policy, is_locked=True)
        publication.lost_history = lost_history(before, draft.policy)
        version = publication.version = versions.store_version(draft, actor=actor, source=self._source)
        Group.objects.get_or_create(name=DEFAULT_REVIEWERS)
        retired = Key.objects.filter(agent__active=False, revoked_at=None)
        keys = dict(retired.values_list("pk", "agent"))
        retired.update(revoked_at=clock.now())
        publication.revoked_keys = len(keys)
        agents, tools = set(keys.values()), self._redefined[draft.digest]
        if agents or tools:
            stoppable = (Q(status=Status.PENDING), *stopping.QUEUED)
            stopped = stopping.open_ids(stoppable, lambda agent, tool: agent in agents or tool in tools)
            publication.cancelled = sum(map(len, stopped.values()))
        for key, agent in keys.items():
            record_administration("key.revoked", actor=actor, agent=agent, key=key)
        record_administration(
            "policy.published", actor=actor, version=version.number, digest=version.digest, source=str(self._source)
        )
        changes.announce()
        return publication


def _settle_halts(draft: Draft) -> None:
    """What a halt on a zone has left for a worker to cancel would run once it was moved out of that zone."""
    if any(it.before and it.after and it.before.get("zone") != it.after.get("zone") for it in draft.changes):
        stopping.cancel_halted(actor=actors.SYSTEM)


def _redefined_tools(draft: Draft) -> set[str]:
    """The tools that it removes, or whose definition it changes."""
    before = versions.compiled(draft.base.number, draft.base.digest).tools if draft.base else {}
    after, changed = draft.policy.tools, {change.key for change in draft.changes}
    return {
        name
        for name, tool in before.items()
        if changed & {("tools", name), ("connectors", tool.spec.connector)}
        and (name not in after or after[name].definition != tool.definition)
    }


def forecast(draft: Draft) -> Publication:
    """What publishing it would do. This takes no lock and writes nothing."""
    policy = draft.policy
    if not draft.changes:
        return Publication(None, [], policy)
    publication = Publication(PolicyVersion(number=draft.number), draft.changes, policy)
    publication.revoked_keys = Key.objects.filter(revoked_at=None).exclude(agent__name__in=policy.agents).count()
    publication.deleted_credentials = Credential.objects.exclude(connector__name__in=policy.connectors).count()
    publication.lost_history = lost_history(versions.current_policy(), policy)
    publication.count(forecast_rejudging(policy))
    return publication


def warnings_about(policy: Policy) -> list[PolicyWarning]:
    """Settings that are valid, but will block actions or look like mistakes."""
    credentials = [
        PolicyWarning(fault, ("connectors", name, part.value), f"Set it: {command_to_set(name, part)}")
        for name, connector in policy.connectors.items()
        for part, fault in credential_faults(connector).items()
    ]
    return corrections_due(policy.document) + unreviewable(policy) + credentials + policy_warnings(policy)
