"""The pages on which managers keep a list."""

import re
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from approvals.lifecycle.reviewing import InvalidReview, NotEligible
from approvals.operations import changing_lists
from approvals.privacy.lists import former_lists, visible_lists
from audit import actors
from core.errors import Refusal
from core.strict_json import UNSTORABLE
from policies.engine.origins.lists import MAX_ENTRY_LENGTH
from secondkey.console.value_lists import pasting
from secondkey.console.value_lists.contents import ListContents
from secondkey.console.views.counted import paginated
from secondkey.console.views.form_values import single_value
from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest, console_view

_ID = re.compile("[0-9]{1,18}")
_MOST_SHOWN, _MOST_TO_TICK = 20, 500


@require_safe
@console_view
def overview(request: ConsoleRequest) -> HttpResponse:
    names = [*visible_lists(request.visibility), *former_lists(request.visibility)]
    lists = [ListContents(name, request.visibility) for name in names]
    return live_page(request, "lists/overview", {"section": "lists", "lists": lists})


@require_safe
@console_view
def show(request: ConsoleRequest, name: str) -> HttpResponse:
    return _entries_page(request, _visible(request, name))


@require_safe
@console_view
def history(request: ConsoleRequest, name: str) -> HttpResponse:
    contents, search = _visible(request, name), _search(request)
    page = paginated(request, contents.changes(search))
    names = actors.names(row[1] for row in page)
    rows = [(at, names[actor], value, is_removal) for at, actor, value, is_removal, _pk in page]
    context = {"section": "lists", "list": contents, "search": search, "page": page, "rows": rows}
    return live_page(request, "lists/history", context)


@require_POST
@console_view
def add(request: ConsoleRequest, name: str) -> HttpResponse:
    contents = _visible(request, name)
    try:
        if contents.cannot_add:
            raise NotEligible(contents.cannot_add)
        paste, key = pasting.Paste(single_value(request, "text")), single_value(request, "reading")
        chosen = next((it for it in paste.readings if it.key == key), None)
        if chosen and "confirmed" in request.POST:
            values = chosen.entries(ticked=set(request.POST.getlist("ticked")))
        elif not key and paste.is_plain:
            values = paste.readings[0].entries()
        else:
            return _entries_page(request, contents, preview=_preview(paste, chosen or paste.likeliest))
        if not values:
            refusal = InvalidReview(_("Nothing was added, since no value was ticked."))
            return _entries_page(request, contents, refusal, preview=_preview(paste, chosen))
        added = changing_lists.add_entries(name=name, values=values, user=request.user)
    except Refusal as refusal:
        return _entries_page(request, contents, refusal)
    done = ngettext("Added %(count)s entry.", "Added %(count)s entries.", added) % {"count": f"{added:,}"}
    if skipped := len(values) - added:
        duplicates = ngettext("Skipped %(count)s duplicate.", "Skipped %(count)s duplicates.", skipped)
        done += " " + duplicates % {"count": f"{skipped:,}"}
    messages.success(request, done)
    return redirect("list", name)


def _preview(paste: pasting.Paste, reading: pasting.Reading | None) -> dict[str, Any]:
    usable, refused = (reading.usable, reading.refused) if reading else ([], [])
    groups = (
        ("taken", [it for it in usable if not it.remark], _MOST_SHOWN),
        ("doubtful", [it for it in usable if it.remark], _MOST_TO_TICK),
        ("refused", refused, _MOST_SHOWN),
    )
    return {"readings": paste.readings, "reading": reading} | {
        name: {"count": len(found), "shown": found[:most], "more": len(found[most:])} for name, found, most in groups
    }


@require_POST
@console_view
def remove(request: ConsoleRequest, name: str) -> HttpResponse:
    contents = _visible(request, name)
    try:
        if _ID.fullmatch(batch := single_value(request, "with")):
            ids = list(contents.added_with(int(batch)).values_list("pk", flat=True))
        elif ticked := [int(it) for it in request.POST.getlist("entry") if _ID.fullmatch(it)]:
            ids = contents.with_other_spellings(ticked)
        else:
            raise InvalidReview(_("Tick the entries to remove."))
        removed = changing_lists.remove_entries(name=name, ids=ids, user=request.user)
    except Refusal as refusal:
        return _entries_page(request, contents, refusal)
    done = ngettext("Removed %(count)s entry.", "Removed %(count)s entries.", removed)
    messages.success(request, done % {"count": f"{removed:,}"})
    return redirect("list", name)


def _visible(request: ConsoleRequest, name: str) -> ListContents:
    if name in visible_lists(request.visibility) or name in former_lists(request.visibility):
        return ListContents(name, request.visibility)
    raise Http404


def _search(request: ConsoleRequest) -> str:
    return UNSTORABLE.sub("", request.GET.get("q", "")).strip()[:MAX_ENTRY_LENGTH]


def _entries_page(
    request: ConsoleRequest, contents: ListContents, refusal: Refusal | None = None, **context: Any
) -> HttpResponse:
    search, batch = _search(request), request.GET.get("with", "")
    batch = batch if _ID.fullmatch(batch) else ""
    in_console = contents.added_with(int(batch)) if batch else contents.in_console(search)
    page = paginated(
        request, [*in_console.values_list("pk", flat=True), *([] if batch else contents.in_policy(search))]
    )
    entries = list(in_console.filter(pk__in=[it for it in page if isinstance(it, int)]))
    names = actors.names(it.added_by for it in entries)
    context |= {
        "section": "lists",
        "list": contents,
        "search": search,
        "batch": batch,
        "page": page,
        "entries": [(it, names[it.added_by]) for it in entries],
        "in_policy": [it for it in page if isinstance(it, str)],
        "text": UNSTORABLE.sub("", request.POST.get("text", "")),
        "upload": {"most": pasting.MAX_BYTES, "too_large": pasting.too_large(), "not_text": pasting.not_text()},
    }
    return live_page(request, "lists/entries", context, address=reverse("list", args=[contents.name]), refusal=refusal)
