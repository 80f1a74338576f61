"""Adding entries to a list, and removing them, in the console.

Each change takes the policy lock, so no decision is under way meanwhile: one that is dated later has seen it.
"""

import secrets
from collections.abc import Callable, Collection, Sequence

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from agents.models import Agent
from approvals.lifecycle.quorum import groups_of
from approvals.lifecycle.reviewing import InvalidReview, NotEligible
from approvals.lifecycle.transaction import Conflict
from approvals.models import Action, Status
from approvals.operations.changing_policy import editing_policy
from audit import actors
from audit.chains import record_administration
from core import clock
from core.chunks import chunks
from core.errors import Refusal
from policies.engine.compiled import Policy
from policies.engine.document import AUDITORS
from policies.engine.origins.lists import stored_entry, why_not_an_entry
from policies.models import ListEntry
from policies.queries import live_entries
from policies.versions import current_policy

MAX_ENTRIES = 50_000
_ENTRIES_PER_EVENT = 100


def managers_of(policy: Policy, name: str) -> str | None:
    return next((it.managers for it in policy.document.lists if it.name == name), None)


def why_not_remove(policy: Policy, name: str, user: User) -> str:
    """An owner may not loosen their agent, and a rule can read a list either way: to allow, or to deny."""
    if any(group.name == AUDITORS for group in user.groups.all()):
        return _("An auditor reads everything and changes nothing.")
    if not (user.is_active and user.is_superuser) and managers_of(policy, name) not in groups_of(user):
        return _("Only its managers and admins can change this list.")
    if agent := _own_agent(policy, user, {it.name for it in policy.tools.values() if name in it.lists_read}):
        return _("You own %(agent)s, whose rules read this list, so you cannot change it.") % {"agent": agent}
    return ""


def why_not_add(policy: Policy, name: str, user: User) -> str:
    if reason := why_not_remove(policy, name, user):
        return reason
    if name not in policy.lists:
        return _("The policy no longer has this list, so nothing can be added to it.")
    if agent := _own_agent(policy, user, {it.name for it in policy.tools.values() if name in it.accepted_lists}):
        return _("You own %(agent)s, whose targets accept this list, so you cannot add to it.") % {"agent": agent}
    return ""


def _own_agent(policy: Policy, user: User, tools: Collection[str]) -> str | None:
    """One that this person owns, and that is granted any of these tools."""
    owned = Agent.objects.filter(owner=user).values_list("name", flat=True)
    return next((agent for agent in owned if any((agent, tool) in policy.grants for tool in tools)), None)


def add_entries(*, name: str, values: Sequence[str], user: User) -> int:
    """How many were new. The rest were on the list already."""
    if fault := next(filter(None, map(why_not_an_entry, values)), None):
        raise InvalidReview(fault)
    wanted = list(dict.fromkeys(map(stored_entry, values)))
    with editing_policy():
        policy, actor, now = current_policy(), actors.person(user), clock.now()
        if reason := why_not_add(policy, name, user):
            raise NotEligible(reason)
        there = set(live_entries(name).values_list("value", flat=True))
        new = [it for it in wanted if it not in there and it not in policy.lists[name]]
        if len(there) + len(new) > MAX_ENTRIES:
            message = _("A list takes %(most)s entries from the console, and this one has room for %(room)s more.")
            raise Conflict(message % {"most": f"{MAX_ENTRIES:,}", "room": f"{MAX_ENTRIES - len(there):,}"})
        entries = ListEntry.objects.bulk_create(
            ListEntry(list_name=name, value=it, salt=secrets.token_hex(16), added_at=now, added_by=actor) for it in new
        )
        for some in chunks(entries, _ENTRIES_PER_EVENT):
            ids, digests = [it.pk for it in some], [it.digest for it in some]
            record_administration("list.added", actor=actor, list=name, entries=ids, digests=digests)
    return len(new)


def approve_and_add(*, approve: Callable[[], Action], name: str, values: Sequence[str], user: User) -> Action:
    """Both happen, or neither. The approval must be the last, or the entries would count before the others agreed."""
    with editing_policy():
        try:
            action = approve()
        except Refusal as refusal:
            refused = refusal  # What it found, such as an expiry, is committed.
        else:
            if action.status != Status.APPROVED:
                raise Conflict(_("It needs more approvals, and only the last can add to a list. Approve it alone."))
            add_entries(name=name, values=values, user=user)
            return action
    raise refused


def remove_entries(*, name: str, ids: Sequence[int], user: User) -> int:
    """How many were still on the list."""
    with editing_policy():
        actor, now = actors.person(user), clock.now()
        if reason := why_not_remove(current_policy(), name, user):
            raise NotEligible(reason)
        found = sorted(set(live_entries(name).values_list("pk", flat=True)).intersection(ids))
        for some in chunks(found, _ENTRIES_PER_EVENT):
            ListEntry.objects.filter(pk__in=some).update(removed_at=now, removed_by=actor)
            record_administration("list.removed", actor=actor, list=name, entries=list(some))
    return len(found)
