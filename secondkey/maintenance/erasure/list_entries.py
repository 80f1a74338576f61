"""Finding a person on lists, and erasing the entries that people added in the console."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from approvals.operations.changing_policy import editing_policy
from audit.chains import record_administration
from core import clock
from policies.engine import conditions
from policies.engine.compiled import Policy
from policies.engine.conditions.lists import lists_read
from policies.models import ListEntry
from secondkey.maintenance.erasure.mentions import find
from secondkey.maintenance.erasure.mentions.base import Mention
from secondkey.maintenance.erasure.plans import ErasureItem
from secondkey.maintenance.erasure.searching import every_row

AT_ONCE = 100


def with_content() -> QuerySet[ListEntry]:
    return ListEntry.objects.exclude(value="")


def in_console(mentions: Sequence[Mention]) -> Iterator[tuple[ListEntry, ErasureItem]]:
    for entry in every_row(with_content()) if mentions else ():
        if match := find(mentions, entry.value):
            title = _("A removed entry of list %(name)s") if entry.removed_at else _("An entry of list %(name)s")
            title, url = title % {"name": entry.list_name}, reverse("list", args=[entry.list_name])
            yield entry, ErasureItem(f"entry:{entry.pk}", title, url, str(match.uncertainty), match.excerpt)


def in_policy(policy: Policy, mentions: Sequence[Mention]) -> Iterator[ErasureItem]:
    why = _(
        "It is part of the policy, which erasure cannot change. Take it out of the policy file, or out of the list "
        "in the admin. Earlier versions of the policy will still hold it."
    )
    for it in policy.document.lists:
        if match := find(mentions, it.entries):
            title, unsure = _("An entry of list %(name)s") % {"name": it.name}, match.uncertainty
            url = reverse("list", args=[it.name])
            yield ErasureItem(f"list:{it.name}", title, url, f"{unsure} {why}".strip(), match.excerpt)


def loosening_warnings(policy: Policy, names: Collection[str]) -> list[str]:
    """For each rule that may hold back less once an entry is off one of these lists."""
    warning = _("Rule %(rule)s reads list %(name)s, so taking this person off it may allow what that rule now stops.")
    return [
        warning % {"rule": rule.name, "name": name}
        for rule in (policy.document.rules if names else ())
        if rule.when and (rule.outcome != "allow" or "!" in rule.when)
        for name in sorted(lists_read(conditions.compiled(rule.when).tree).intersection(names))
    ]


def erase(entry_ids: Collection[int], *, actor: str) -> int:
    """A live entry is taken off its list too, under the policy lock as in the console."""
    with editing_policy():
        live, by_list = ListEntry.objects.filter(pk__in=entry_ids, removed_at=None), defaultdict(list)
        for pk, name in live.order_by("pk").values_list("pk", "list_name"):
            by_list[name].append(pk)
        live.update(removed_at=clock.now(), removed_by=actor)
        for name, ids in by_list.items():
            record_administration("list.removed", actor=actor, list=name, entries=ids)
        return blank_removed(entry_ids)


def blank_removed(entry_ids: Collection[int]) -> int:
    return with_content().filter(pk__in=entry_ids, removed_at__isnull=False).update(value="", salt="")
