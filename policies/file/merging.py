"""Merges a file into the policy in force."""

from django.contrib.auth.models import User

from audit import actors
from core.errors import Refusal, did_you_mean
from core.spec import Problem
from policies.drafts import Draft, draft_of
from policies.file.loading import InvalidFile, PolicyFile
from policies.items import InvalidPolicy, ItemChange, Items, items_of, label, validated
from policies.models import AdminEdit
from policies.versions import latest_version


class EditedInAdmin(Refusal):
    pass


def drafted(file: PolicyFile, *, prune: bool) -> Draft:
    """Each item of the file wholly replaces the one with the same name. The others stay, unless pruned."""
    if prune and not file.lines:
        raise InvalidFile(
            f"{file.name} is empty, so --prune would remove everything. To mean that, write `version: 1` in it."
        )
    base = latest_version()
    in_force = items_of(base.document) if base else {}
    items = file.items if prune else in_force | file.items
    try:
        try:
            draft = draft_of(items, base=base)
        except InvalidPolicy:
            validated(items, in_force=in_force)  # The same problems, with items and grants in the file's order.
            raise
        _check_owners(items)
    except InvalidPolicy as error:
        raise file.locate(error) from None
    return draft


def _check_owners(items: Items) -> None:
    known = set(User.objects.values_list("username", flat=True))
    problems = []
    for key, item in items.items():
        if key[0] == "agents" and (owner := item.get("owner")) is not None and owner not in known:
            hint = did_you_mean(owner, known) or f" Add them first: secondkey user add {owner}"
            problems.append(Problem((*key, "owner"), f"There is no user named '{owner}'.{hint}"))
    if problems:
        raise InvalidPolicy(problems)


def refuse_to_undo_admin_edits(changes: list[ItemChange]) -> None:
    changed = {change.key for change in changes}
    edits = [edit for edit in AdminEdit.objects.order_by("section", "name") if (edit.section, edit.name) in changed]
    if edits:
        names = actors.names(edit.actor for edit in edits)
        listed = "".join(
            f"  {label((edit.section, edit.name))}, by {names[edit.actor]} on {edit.edited_at:%Y-%m-%d %H:%M} UTC\n"
            for edit in edits
        )
        raise EditedInAdmin(
            f"This would overwrite what was changed in the admin:\n{listed}"
            "Copy those changes into the file from `secondkey export`, or overwrite them with --force."
        )


def forget_admin_edits(file: PolicyFile, *, prune: bool) -> None:
    edits = [it.pk for it in AdminEdit.objects.all() if prune or (it.section, it.name) in file.items]
    AdminEdit.objects.filter(pk__in=edits).delete()
