"""Finds the items that are in force but not in a file, and which of them were removed from that file."""

from dataclasses import dataclass

from core.errors import Refusal
from core.strict_json import digest
from core.text import visible
from policies.file.loading import PolicyFile
from policies.items import ItemKey, items_of, label
from policies.models import AdminEdit, FileItem, PolicyVersion, Source
from policies.versions import current_items


class TakenOutOfFile(Refusal):
    pass


@dataclass(frozen=True)
class Leftover:
    key: ItemKey
    set_by: str
    """The name of the file that last set it, if one is known."""
    is_edited: bool
    """Whether the admin changed it since."""

    def __str__(self) -> str:
        notes = [f"set by {visible(self.set_by)}"] if self.set_by else []
        if self.is_edited:
            notes.append("changed in the admin")
        return f"{label(self.key)} ({', '.join(notes)})" if notes else label(self.key)


def leftovers_of(file: PolicyFile) -> list[Leftover]:
    files = {(it.section, it.name): it.file for it in FileItem.objects.all()}
    edits = {(it.section, it.name): it for it in AdminEdit.objects.all()}
    found = []
    for key in current_items():
        if key not in file.items:
            is_reused = key in files and key in edits and _was_added_in_admin(edits[key])
            found.append(Leftover(key, "" if is_reused else files.get(key, ""), key in edits))
    return found


def _was_added_in_admin(edit: AdminEdit) -> bool:
    """Such an item only shares a name with one that a file set. An item restored by a roll-back is still the file's."""
    if edit.original != digest(None):
        return False
    source = ""
    for version in PolicyVersion.objects.order_by("-number").iterator(chunk_size=10):
        if (edit.section, edit.name) not in items_of(version.document):
            break
        source = version.source
    return source == Source.ADMIN


def listed(leftovers: list[Leftover]) -> str:
    return "\n".join(f"  {leftover}" for leftover in leftovers)


def refuse_to_leave_removed_items(file: PolicyFile) -> None:
    leftovers = leftovers_of(file)
    removed = [it for it in leftovers if it.set_by == file.base_name]
    if not removed:
        return
    lines = [f"Nothing was changed. These are in force, and no longer in {file.name}:", listed(removed)]
    if others := [it for it in leftovers if it.set_by != file.base_name]:
        lines += ["--keep leaves them in force. --prune removes them, and also:", listed(others)]
    else:
        lines.append("--keep leaves them in force. --prune removes them, and nothing else.")
    if any(it.is_edited for it in leftovers):
        lines.append("To prune what was changed in the admin, add --force.")
    lines.append("To remove only some, delete them in the admin. If they moved to another file, apply that one first.")
    raise TakenOutOfFile("\n".join(lines))


def remember_items(file: PolicyFile) -> None:
    """The record of a removed item stays, since a roll-back can bring the item back."""
    base_name = file.base_name
    known = set(FileItem.objects.filter(file=base_name).values_list("section", "name"))
    FileItem.objects.bulk_create(
        [FileItem(section=key[0], name=key[1], file=base_name) for key in file.items if key not in known],
        update_conflicts=True,
        unique_fields=["section", "name"],
        update_fields=["file"],
    )
