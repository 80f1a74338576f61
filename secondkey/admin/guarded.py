"""The base of every admin page that adds, changes or deletes: none overwrites a change that its user has not seen.

A page carries a snapshot of what it showed. Under one lock, that is compared with what is stored and the save is made.
If they differ, the form comes back with both the other change and what was typed. A POST with no snapshot, as a
script sends, is not checked.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.contrib.admin.utils import flatten_fieldsets, unquote
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import strip_tags
from django.utils.http import urlencode

from audit import actors
from audit.chains import ADMINISTRATION, administration_head
from audit.models import Event
from core.locks import Busy, lock, write_transaction
from core.strict_json import digest
from secondkey.admin.merging import UnseenChange, as_new_item, merged, untouched
from secondkey.admin.snapshots import ItemForms, Snapshot, widget_of
from secondkey.signin.access import may_act

SEEN = "seen"
_CONSEQUENCES = "What deleting it affects"
_BEFORE, _UNCHANGED = "secondkey.before", "secondkey.unchanged"


@dataclass
class StaleForm(Exception):
    data: QueryDict
    """The data to bind the form to."""
    changes: list[UnseenChange] = field(default_factory=list)
    authors: list[str] = field(default_factory=list)
    deleted: dict[str, str] | None = None
    """If the item is gone, the columns that named it."""


class GuardedAdmin(admin.ModelAdmin[Any]):
    locks: ClassVar[dict[str, Any]] = {"administration": True}
    """The locks that every other writer of these items takes."""
    actions: Any = None

    def marks(self, obj: Any) -> dict[str, str]:
        """See `Snapshot.marks`."""
        return {}

    def authors(self, obj: Any, seen: Snapshot, events: QuerySet[Event]) -> Iterable[str]:
        """The actors that changed this item, from the events since its page was loaded."""
        return ()

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, form_url, extra_context)
        try:
            with write_transaction():
                lock(**self.locks)
                if SEEN in request.POST:
                    self._check_save(request, object_id)
                return super().changeform_view(request, object_id, form_url, extra_context)
        except StaleForm as stale:
            again = _as_get(request, stale.data)
            if stale.deleted is not None:
                again.GET = QueryDict(urlencode(stale.deleted))
                object_id, form_url = None, f"{self._url('add')}?{again.GET.urlencode()}"
            return _with_status(super().changeform_view(again, object_id, form_url, {"stale": stale}), 409)
        except Busy as busy:
            messages.error(request, busy.message)
            return _with_status(self.render_again(request, object_id), 503)

    def render_again(self, request: HttpRequest, object_id: str | None) -> HttpResponse:
        """The form with what was typed. It takes no lock and saves nothing."""
        return super().changeform_view(_as_get(request, request.POST), object_id)

    def _check_save(self, request: HttpRequest, object_id: str | None) -> None:
        """Raises `StaleForm` if the item is not as the page showed it."""
        if object_id is None:
            return
        seen, sent = Snapshot.read(request.POST[SEEN]), request.POST
        obj = self.get_object(request, unquote(object_id))
        if not self.has_change_permission(request, obj) or (obj is None and seen is None):
            return
        forms = self._forms(request, obj)
        if obj is None and seen:
            data = as_new_item(forms, seen, sent)
            data[SEEN] = Snapshot(position=_audit_position()).signed()
            authors = self._author_names(self._deleted_object(object_id, seen), seen)
            raise StaleForm(data, authors=authors, deleted=seen.identity)
        stored = request.META[_BEFORE] = self._snapshot(request, forms)
        if seen == stored:
            return
        merge = merged(forms, seen=seen or replace(stored, fields={}), stored=stored, sent=sent)
        merge.data[SEEN] = stored.signed()
        if seen is None:
            raise StaleForm(
                merge.data, [UnseenChange("This page is too old to tell all that has changed."), *merge.changes]
            )
        if merge.changes:
            raise StaleForm(merge.data, merge.changes, self._author_names(obj, seen))
        _set_post(request, merge.data)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        if (before := request.META.get(_BEFORE)) and (saved := self.get_object(request, str(obj.pk))):
            request.META[_UNCHANGED] = before == self._snapshot(request, self._forms(request, saved))
        return super().response_change(request, obj)

    def message_user(
        self, request: HttpRequest, message: Any, level: Any = messages.INFO, *more: Any, **named: Any
    ) -> None:
        if level == messages.SUCCESS and request.META.get(_UNCHANGED):
            message, level = "Nothing was changed: it was already as you saved it.", messages.INFO
        super().message_user(request, message, level, *more, **named)

    def _forms(self, request: HttpRequest, obj: Any) -> ItemForms:
        fields = flatten_fieldsets(self.get_fieldsets(request, obj))
        form = self.get_form(request, obj, change=obj is not None, fields=fields)(instance=obj)
        formsets = [
            formset(instance=obj, queryset=inline.get_queryset(request))
            for formset, inline in self.get_formsets_with_inlines(request, obj)
        ]
        return ItemForms(form, formsets)

    def _snapshot(self, request: HttpRequest, forms: ItemForms) -> Snapshot:
        obj = forms.form.instance
        fixed = self.get_readonly_fields(request, obj)
        identity = {it.name: it.value_to_string(obj) for it in self.opts.fields if it.name in fixed}
        return forms.snapshot(marks=self.marks(obj), identity=identity, position=_audit_position())

    def _deleted_object(self, object_id: str, seen: Snapshot) -> Any:
        columns = {it.attname: seen.identity[it.name] for it in self.opts.fields if it.name in seen.identity}
        return self.model(pk=int(object_id), **columns)

    def _author_names(self, obj: Any, seen: Snapshot) -> list[str]:
        events = Event.objects.filter(chain=ADMINISTRATION, seq__gt=seen.position).order_by("seq")
        return list(actors.names(self.authors(obj, seen, events)).values())

    def _url(self, view: str, *args: Any) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        if not _is_rendered_again(request):
            return form

        def bind(self: Any, **options: Any) -> None:
            form.__init__(self, request.POST, **options)

        return type(form.__name__, (form,), {"__init__": bind})

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> dict[str, Any]:
        options = super().get_formset_kwargs(request, obj, inline, prefix)
        return options | {"data": request.POST.copy()} if _is_rendered_again(request) else options

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        forms = ItemForms(context["adminform"].form, [it.formset for it in context["inline_admin_formsets"]])
        obj = context["original"]
        if may_act(request.user) and (obj is None or self.has_change_permission(request, obj)):
            context[SEEN] = request.POST.get(SEEN) or self._first_snapshot(request, forms, obj).signed()
            context["seen_version"] = (Snapshot.read(context[SEEN]) or Snapshot()).version
        for formset in forms.formsets:
            if any("id" in row.errors for row in formset.initial_forms):
                noun = formset.model._meta.verbose_name
                forms.form.add_error(None, f"A {noun} that was sent has been deleted. Open the page again.")
        _disable_autocomplete(forms)
        return super().render_change_form(request, context, *args, **kwargs)

    def _first_snapshot(self, request: HttpRequest, forms: ItemForms, obj: Any) -> Snapshot:
        if obj is None:
            return Snapshot(position=_audit_position())
        if forms.form.is_bound:  # Validation has put the typed values on `obj`.
            forms = self._forms(_as_get(request, QueryDict()), self.get_object(request, str(obj.pk)) or obj)
        return self._snapshot(request, forms)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if request.method != "POST" or not self.has_delete_permission(request):
            return super().delete_view(request, object_id, extra_context)
        try:
            with write_transaction():
                lock(**self.locks)
                if (obj := self.get_object(request, unquote(object_id))) is None:
                    messages.info(request, f"That {self.opts.verbose_name} was already deleted, so nothing was done.")
                    return redirect(self._url("changelist"))
                if SEEN in request.POST:
                    self._check_deletion(request, obj)
                return super().delete_view(request, object_id, extra_context)
        except StaleForm as stale:
            return _with_status(super().delete_view(_as_get(request, QueryDict()), object_id, {"stale": stale}), 409)
        except Busy as busy:
            messages.error(request, busy.message)
            return redirect(request.path)

    def _check_deletion(self, request: HttpRequest, obj: Any) -> None:
        seen, forms = Snapshot.read(request.POST[SEEN]), self._forms(request, obj)
        deleted, _, _, protected = self.get_deleted_objects([obj], request)
        stored = self._before_deletion(request, forms, [deleted, protected])
        if seen is None:
            raise StaleForm(request.POST, [UnseenChange("This page is too old to tell what has changed.")])
        if changes := merged(forms, seen=seen, stored=stored, sent=untouched(seen, request.POST)).changes:
            raise StaleForm(request.POST, changes, self._author_names(obj, seen))

    def _before_deletion(self, request: HttpRequest, forms: ItemForms, listed: list[Any]) -> Snapshot:
        snapshot = self._snapshot(request, forms)
        return replace(snapshot, marks=snapshot.marks | {_CONSEQUENCES: digest(sorted(_lines(listed)))})

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> Any:
        forms, listed = self._forms(request, context["object"]), [context["deleted_objects"], context["protected"]]
        context[SEEN] = self._before_deletion(request, forms, listed).signed()
        return super().render_delete_form(request, context)


def _audit_position() -> int:
    return administration_head()[0]


def _as_get(request: HttpRequest, data: QueryDict) -> HttpRequest:
    """Django renders a form for a GET without saving it. `data` is what the form is then bound to."""
    again = copy(request)
    again.method = "GET"
    _set_post(again, data)
    return again


def _set_post(request: Any, data: QueryDict) -> None:
    """Django's admin reads a form's values from nowhere else."""
    request.POST = data


def _is_rendered_again(request: HttpRequest) -> bool:
    return request.method == "GET" and bool(request.POST)


def _with_status(response: HttpResponse, status: int) -> HttpResponse:
    if response.status_code == 200:
        response.status_code = status
    return response


def _lines(listed: list[Any]) -> Iterator[str]:
    for item in listed:
        yield from _lines(item) if isinstance(item, list) else [strip_tags(item)]


def _disable_autocomplete(forms: ItemForms) -> None:
    """After Back, a browser would put old values in a page that carries a new snapshot."""
    rows = [form for formset in forms.formsets for form in (formset.management_form, *formset.forms)]
    for form in (forms.form, *rows):
        for bound in form:
            widget_of(bound).attrs.setdefault("autocomplete", "off")
