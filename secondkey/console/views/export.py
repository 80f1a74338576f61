from typing import cast

from django.http import HttpResponse, HttpResponseBadRequest, StreamingHttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from audit import actors
from audit.chains import record_administration
from core.locks import write_transaction
from core.text import visible
from secondkey.console import spreadsheet
from secondkey.console.local_time import locale_of
from secondkey.console.search_form import SearchForm
from secondkey.signin.access import ConsoleRequest, console_view


@require_safe
@console_view
def history(request: ConsoleRequest) -> HttpResponse:
    form = SearchForm(request.GET, locale_of(request), request.visibility)
    if faults := form.faults + form.unknown_parameters():
        text = "\n".join(["Nothing was exported.", *map(visible, faults)])
        return HttpResponseBadRequest(text, content_type="text/plain; charset=utf-8")
    name = f"secondkey-history-{timezone.localdate(timezone=form.time_zone)}.csv"
    if request.method == "GET":
        with write_transaction():  # The filters' values may name a person, and an event is never erased.
            filters = sorted({name for name, _ in form.given})
            record_administration("history.exported", actor=actors.person(request.user), filters=filters)
    response = StreamingHttpResponse(
        spreadsheet.export(form.search, request.visibility, form.time_zone) if request.method == "GET" else (),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
    return cast(HttpResponse, response)
