"""Stores policy versions, and caches each one compiled."""

import threading
from collections import OrderedDict

from core.strict_json import digest
from policies.corrections import fault_of
from policies.engine.compiled import Policy
from policies.engine.document import Document
from policies.items import ItemChange, Items, by_section, changes_between, items_of, sorted_items, validated
from policies.masks import store_masks
from policies.models import AdminEdit, PolicyVersion, Source
from policies.rows import read_items

_KEPT_COMPILED = 8

# By digest, not by number: a rolled-back change or a restored backup uses a number again.
_compiled: OrderedDict[str, Policy] = OrderedDict()
_cache_lock = threading.Lock()


def compiled(number: int | None, version_digest: str | None) -> Policy:
    """The policy of one version. Before there is any, that is the empty policy, which grants nothing."""
    if number is None or version_digest is None:
        return Policy(Document())
    with _cache_lock:
        if version_digest in _compiled:
            _compiled.move_to_end(version_digest)
            return _compiled[version_digest]
    policy = Policy(Document.model_validate(PolicyVersion.objects.get(number=number).document), fault_of)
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
    return compiled(number, PolicyVersion.objects.values_list("digest", flat=True).get(number=number))


def current_policy() -> Policy:
    return compiled(*PolicyVersion.objects.order_by("-number").values_list("number", "digest").first() or (None, None))


def current_items() -> Items:
    latest = PolicyVersion.objects.order_by("-number").first()
    return items_of(latest.document) if latest else {}


def store_version(*, actor: str, source: Source) -> tuple[PolicyVersion | None, list[ItemChange]]:
    """Validate the rows and, if they differ from the latest version, store the next. Needs the policy lock."""
    in_force = current_items()
    checked = validated(read_items(), in_force=in_force)
    items = sorted_items(items_of(checked.plain()))
    changes = changes_between(in_force, items)
    if not changes:
        return None, []
    document = {"version": 1} | {section: members for section, members in by_section(items).items() if members}
    latest = PolicyVersion.objects.order_by("-number").values_list("number", flat=True).first() or 0
    version = PolicyVersion.objects.create(
        number=latest + 1, digest=digest(document), document=document, source=source, actor=actor
    )
    store_masks(checked)
    if source != Source.FILE:
        _mark_edits(changes, actor)
    return version, changes


def _mark_edits(changes: list[ItemChange], actor: str) -> None:
    for change in changes:
        section, name = change.key
        mark, _ = AdminEdit.objects.update_or_create(
            section=section,
            name=name,
            defaults={"actor": actor},
            create_defaults={"actor": actor, "original": digest(change.before)},
        )
        if mark.original == digest(change.after):
            mark.delete()
