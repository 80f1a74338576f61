"""Stores policy versions, and caches each one compiled."""

import threading
from collections import OrderedDict

from core.statements import rows
from core.strict_json import digest
from policies.corrections import fault_of
from policies.drafts import Draft
from policies.engine.compiled import Policy
from policies.engine.document import Document
from policies.items import ItemChange, Items, items_of
from policies.masks import store_masks
from policies.models import AdminEdit, PolicyVersion, Source

_KEPT_COMPILED = 8

# By digest, not by number: a rolled-back change or a restored backup uses a number again.
_compiled: OrderedDict[str, Policy] = OrderedDict()
_cache_lock = threading.Lock()
# Every busy thread meets a new version at the same moment. One compiles it, and the others take the result.
_compiling = threading.Lock()


def compiled(number: int | None, version_digest: str | None) -> Policy:
    """The policy of one version. Before there is any, that is the empty policy, which grants nothing."""
    if number is None or version_digest is None:
        return Policy(Document())
    if policy := _cached(version_digest):
        return policy
    stored = PolicyVersion.objects.get(number=number).document
    with _compiling:
        return _cached(version_digest) or _cache(version_digest, Policy(Document.model_validate(stored), fault_of))


def _cached(version_digest: str) -> Policy | None:
    with _cache_lock:
        if version_digest in _compiled:
            _compiled.move_to_end(version_digest)
        return _compiled.get(version_digest)


def _cache(version_digest: str, policy: Policy) -> Policy:
    with _cache_lock:
        _compiled[version_digest] = policy
        if len(_compiled) > _KEPT_COMPILED:
            _compiled.popitem(last=False)
    return policy


def cached_policy() -> Policy:
    """The one that this process used last, with no query. Whatever is prepared on it must be checked under the lock."""
    with _cache_lock:
        return next(reversed(_compiled.values()), None) or Policy(Document())


def policy_of(number: int) -> Policy:
    for (version_digest,) in rows("SELECT digest FROM policies_policyversion WHERE number = %s", [number]):
        return compiled(number, version_digest)
    raise PolicyVersion.DoesNotExist(f"There is no policy version {number}.")


def current_policy() -> Policy:
    latest = rows("SELECT number, digest FROM policies_policyversion ORDER BY number DESC LIMIT 1")
    return compiled(*latest[0]) if latest else compiled(None, None)


def latest_version() -> PolicyVersion | None:
    return PolicyVersion.objects.order_by("-number").first()


def current_items() -> Items:
    latest = latest_version()
    return items_of(latest.document) if latest else {}


def store_version(draft: Draft, *, actor: str, source: Source) -> PolicyVersion:
    """Needs the policy lock, under which the draft is current and the rows match it."""
    version = PolicyVersion.objects.create(
        number=draft.number,
        digest=draft.digest,
        document=draft.document,
        source=source,
        actor=actor,
        has_reached_actions=False,
    )
    store_masks(draft.policy.document)
    if source != Source.FILE:
        _mark_edits(draft.changes, actor)
    _cache(draft.digest, draft.policy)
    return version


def _mark_edits(changes: list[ItemChange], actor: str) -> None:
    """An item that is back as a file left it loses its mark."""
    earlier = {(it.section, it.name): it for it in AdminEdit.objects.all()}
    marks, undone = [], []
    for change in changes:
        mark = earlier.get(change.key)
        if mark and mark.original == digest(change.after):
            undone.append(mark.pk)
        else:
            original = mark.original if mark else digest(change.before)
            marks.append(AdminEdit(section=change.key[0], name=change.key[1], original=original, actor=actor))
    AdminEdit.objects.filter(pk__in=undone).delete()
    AdminEdit.objects.bulk_create(
        marks, update_conflicts=True, unique_fields=["section", "name"], update_fields=["actor", "edited_at"]
    )
