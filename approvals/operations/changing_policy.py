"""Publishing a policy change and applying it to open actions. Policy files and the admin both use this."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.contrib.auth.models import Group
from django.db.models import Q

from agents.models import Key
from approvals.lifecycle import recheck
from approvals.lifecycle.halting import revoke_and_stop, stop_open_actions
from approvals.lifecycle.quorum import unreviewable
from approvals.lifecycle.rejudging import rejudge_open_actions
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import OPEN, Action
from audit.chains import record_administration
from connectors.vault import credential_fault
from core import changes
from core.locks import lock, write_transaction
from core.text import plural
from policies import versions
from policies.checks.warnings import policy_warnings
from policies.corrections import corrections_due
from policies.engine.compiled import Policy
from policies.engine.document import DEFAULT_REVIEWERS
from policies.items import ItemChange
from policies.models import PolicyVersion, Source
from policies.warnings import PolicyWarning


@dataclass
class Publication:
    version: PolicyVersion | None
    changes: list[ItemChange]
    cancelled: int = 0
    warnings: list[PolicyWarning] = field(default_factory=list)
    revoked_keys: int = 0
    deleted_credentials: int = 0
    ended_by_verdict: int = 0
    """How many of `cancelled` were ended by a stricter verdict."""
    made_stricter: int = 0
    """Open actions that stay open, but now need more approvals or a longer delay."""

    @property
    def tightened(self) -> str:
        count = self.made_stricter
        return f"It asks more of {plural(count, 'open action')}: more approvals, or a longer delay." if count else ""

    @property
    def losses(self) -> str:
        """What the change destroys for good, as a phrase. Empty if it destroys nothing."""
        losses = (
            ("cancels", self.cancelled, "open action"),
            ("revokes", self.revoked_keys, "key"),
            ("deletes", self.deleted_credentials, "credential"),
        )
        return ", ".join(f"{verb} {plural(count, noun)}" for verb, count, noun in losses if count)


@contextmanager
def editing_policy() -> Iterator[None]:
    """The transaction in which to change policy rows and then `publish`. No action changes state while it is open."""
    with write_transaction():
        lock(policy=True)
        yield


def publish(*, actor: str, source: Source) -> Publication:
    """Publish the rows as a new version and judge open actions again. Cancel those whose definition changed."""
    before = versions.current_policy()
    version, changed = versions.store_version(actor=actor, source=source)
    policy = versions.current_policy()
    publication = Publication(version, changed, warnings=warnings_about(policy))
    if version is None:
        return publication
    Group.objects.get_or_create(name=DEFAULT_REVIEWERS)
    retired_keys = list(Key.objects.filter(agent__active=False, revoked_at=None))
    publication.revoked_keys = len(retired_keys)
    publication.cancelled += sum(revoke_and_stop(key, actor=actor) or 0 for key in retired_keys)
    definitions = {tool.definition for tool in policy.tools.values()}
    in_use = Action.objects.filter(status__in=OPEN).values_list("agent_id", "definition").distinct()
    for agent_id, definition in list(in_use):
        if definition not in definitions:
            with agent_transaction(agent_id) as tx:
                stopped = stop_open_actions(tx, Q(definition=definition), recheck.DEFINITION_CHANGED, actor=actor)
            publication.cancelled += len(stopped)
    publication.ended_by_verdict, publication.made_stricter = rejudge_open_actions(before, policy, actor=actor)
    publication.cancelled += publication.ended_by_verdict
    for key in retired_keys:
        record_administration("key.revoked", actor=actor, agent=key.agent_id, key=key.pk)
    record_administration(
        "policy.published", actor=actor, version=version.number, digest=version.digest, source=str(source)
    )
    changes.announce()
    return publication


def warnings_about(policy: Policy) -> list[PolicyWarning]:
    """Settings that are valid, but will block actions or look like mistakes."""
    faults = {name: credential_fault(connector) for name, connector in policy.connectors.items()}
    credentials = [
        PolicyWarning(fault, ("connectors", name, "secret"), f"Set it: secondkey credential set {name}")
        for name, fault in faults.items()
        if fault
    ]
    return corrections_due(policy.document) + unreviewable(policy) + credentials + policy_warnings(policy)
