"""Importing an OpenAPI document: upload, tick operations, preview and apply. Only the last step changes anything."""

import hashlib
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from approvals.operations.changing_policy import forecast
from approvals.operations.importing_openapi import Choice, ImportPlan, apply_import, plan_import
from connectors.kinds.parts import check_url
from connectors.models import Connector
from core.errors import Refusal
from core.locks import write_transaction
from core.spec import check_name
from core.text import plural, visible
from policies.importing.openapi.operations import Operation, operations_of, text
from policies.importing.openapi.reading import parse_document
from policies.importing.openapi.survey import Survey, survey
from policies.importing.openapi.writing import omissions
from policies.versions import current_items
from secondkey.admin.base import actor_of, page, report_publication
from secondkey.admin.diffs import Diff
from secondkey.admin.policy import may_cancel

MAX_FILE_BYTES = 4_000_000
"""With the rest of its form, it fits the largest body that the server reads."""
MAX_OPERATIONS = 5_000
"""Each is a field of the form, of which Django reads twice as many."""
_KEPT_HOURS = 12
_USE_THE_COMMAND = "Import it with the command `secondkey openapi import`."
_TOO_LARGE = f"This file is larger than {MAX_FILE_BYTES // 1_000_000} MB. {_USE_THE_COMMAND}"
_SETS_CREDENTIAL = "secondkey credential set"
_TITLE = "Import OpenAPI"

_page_view = require_http_methods(["GET", "HEAD", "POST"])


@dataclass(frozen=True)
class _Row:
    operation: Operation
    why_not: str
    can_convert: bool
    """Perhaps only once a header is allowed."""

    @property
    def summary(self) -> str:
        return text(self.operation.own.get("summary")) or text(self.operation.own.get("description"))


@dataclass
class _Upload:
    """Kept in the cache between the steps, for the admin who sent it."""

    name: str
    document: dict[str, Any]
    found: Survey
    rows: list[_Row]
    choice: Choice | None = None


class _ChoiceForm(forms.Form):
    connector = forms.CharField(
        help_text="A new name, or that of an http connector to add to. That one keeps its other settings."
    )
    base_url = forms.CharField(label="Base URL", help_text="Check it: every call, and the credential, is sent there.")
    headers = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Header parameters that agents may set. The others are never sent.",
    )
    operations = forms.TypedMultipleChoiceField(
        coerce=int, error_messages={"required": "Tick the operations to import."}
    )

    def __init__(self, upload: _Upload, data: Any) -> None:
        super().__init__(data, initial=asdict(upload.choice or _first_choice(upload.found)))
        fields: dict[str, Any] = self.fields
        fields["headers"].choices = [(name, name) for name in upload.found.headers]
        fields["operations"].choices = [(at, "") for at, row in enumerate(upload.rows) if row.can_convert]

    def clean(self) -> None:
        for name, check in (("connector", check_name), ("base_url", check_url)):
            try:
                if name in self.cleaned_data:
                    check(self.cleaned_data[name])
            except ValueError as error:
                self.add_error(name, str(error))


def _without_flags(message: str) -> str:
    """The importer words its messages for the command line."""
    message = message.replace(", with --connector", "").replace("import with --merge", "import again")
    return message.replace("import with --header", "tick the header")


def _first_choice(found: Survey) -> Choice:
    connector = current_items().get(("connectors", found.connector), {})
    return Choice(found.connector, connector.get("base_url", found.server), [], [])


@_page_view
def upload(request: HttpRequest) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        try:
            return redirect("admin:openapi_choose", _receive(request))
        except Refusal as error:
            refusal = error.message
        except RecursionError:
            refusal = "This document is nested too deeply to be read."
    limit = {"max_bytes": MAX_FILE_BYTES, "too_large": _TOO_LARGE}
    return page(request, "openapi/upload", title=_TITLE, refusal=refusal, **limit)


def _receive(request: HttpRequest) -> str:
    if (file := request.FILES.get("document")) is None:
        raise Refusal("Choose a file.")
    if len(raw := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        raise Refusal(_TOO_LARGE)
    name = visible(file.name or "")
    document = parse_document(raw, name)
    if len(operations_of(document)) > MAX_OPERATIONS:
        raise Refusal(f"This document has more than {MAX_OPERATIONS:,} operations. {_USE_THE_COMMAND}")
    found = at_best = survey(document)
    if any(offer.why_not and offer.headers for offer in found.offers):
        at_best = survey(document, headers=found.headers)
    pairs = zip(found.offers, at_best.offers, strict=True)
    rows = [_Row(it.operation, _without_flags(best.why_not or it.why_not), not best.why_not) for it, best in pairs]
    key = hashlib.sha256(raw).hexdigest()[:32]
    _keep(request, key, _Upload(name, document, found, rows))
    return key


def _cache_key(request: HttpRequest, key: str) -> str:
    return f"openapi:{request.user.pk}:{key[:32]}"


def _keep(request: HttpRequest, key: str, upload: _Upload) -> None:
    with write_transaction():
        cache.set(_cache_key(request, key), upload, _KEPT_HOURS * 3600)


def _upload_again(request: HttpRequest) -> HttpResponse:
    messages.error(request, f"An upload is kept for {_KEPT_HOURS} hours, for whoever sent it. Upload the file again.")
    return redirect("admin:openapi")


@_page_view
def choose(request: HttpRequest, key: str) -> HttpResponse:
    upload: _Upload | None = cache.get(_cache_key(request, key))
    if upload is None:
        return _upload_again(request)
    form = _ChoiceForm(upload, request.POST if request.method == "POST" else None)
    if form.is_valid():
        upload.choice = Choice(**form.cleaned_data)
        _keep(request, key, upload)
        return redirect("admin:openapi_preview", key)
    ticked = set(map(str, form["operations"].value()))
    rows = [(row, str(position) in ticked) for position, row in enumerate(upload.rows)]
    return page(request, "openapi/choose", title=_TITLE, upload=upload, form=form, rows=rows)


@_page_view
def preview(request: HttpRequest, key: str) -> HttpResponse:
    upload: _Upload | None = cache.get(_cache_key(request, key))
    if upload is None:
        return _upload_again(request)
    if upload.choice is None:
        return redirect("admin:openapi_choose", key)
    if request.method == "POST":
        return _apply(request, upload.document, upload.choice)
    try:
        context = _preview_context(plan_import(upload.document, upload.choice))
    except Refusal as refusal:
        context = {"obstacles": _without_flags(refusal.message).split("\n")}
    return page(request, "openapi/preview", title=_TITLE, upload=upload, key=key, **context)


def _preview_context(plan: ImportPlan) -> dict[str, Any]:
    publication, changes, tools = forecast(plan.draft), plan.draft.changes, plan.result.tools
    own = {("connectors", plan.result.connector["name"]), *(change.key for change in changes)}
    warnings = [it for it in publication.warnings if it.place[:2] in own]
    others = [it.message for it in warnings if _SETS_CREDENTIAL not in it.command]
    added = [Diff(it) for it in changes if it.key[0] == "tools" and it.before is None]
    replaced = [Diff(it) for it in changes if it.key[0] == "tools" and it.before]
    return {
        "plan": plan,
        "connector": plan.result.connector,
        "connector_diffs": [Diff(it) for it in changes if it.key[0] == "connectors"],
        "added": added,
        "replaced": replaced,
        "unchanged": len(tools) - len(added) - len(replaced),
        "publication": publication,
        "warnings": others,
        "needs_credential": len(others) < len(warnings),
        "advice": [it for it in plan.result.advice if _SETS_CREDENTIAL not in it],
        "has_writes": any(it.item.get("effect") != "read" for it in tools),
        "may_move_money": [it.item["name"] for it in tools if it.may_move_money],
        "omissions": list(map(_without_flags, omissions(plan.result))),
    }


def _apply(request: HttpRequest, document: dict[str, Any], choice: Choice) -> HttpResponse:
    seen, actor = request.POST.get("seen", ""), actor_of(request)
    try:
        publication = apply_import(document, choice, seen=seen, may_cancel=partial(may_cancel, request), actor=actor)
    except Refusal as refusal:
        messages.error(request, f"Nothing was changed. {visible(refusal.message[:400])}")
        return redirect(request.path)
    if publication.version is None:
        messages.info(request, "Nothing was changed: the policy already has all of this.")
    elif tools := [change for change in publication.changes if change.key[0] == "tools"]:
        grants = " No agent may use a new one until you grant it." if any(not it.before for it in tools) else ""
        messages.success(request, f"Imported {plural(len(tools), 'tool')}.{grants}")
    report_publication(request, publication)
    connector = Connector.objects.filter(name=choice.connector).values_list("pk", flat=True).first()
    return redirect(f"{reverse('admin:policies_tool_changelist')}?connector__id__exact={connector or 0}")
