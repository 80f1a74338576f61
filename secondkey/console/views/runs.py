from datetime import timedelta
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from approvals.models import Action
from core import clock
from core.strict_json import UNSTORABLE
from monitoring.timelines import RUNS_LISTED, SMALL_BYTES, RunTimeline, recent_runs
from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest, console_view

PAGE_SIZE = 100
_CONTRADICTIONS_SHOWN = 10


@require_safe
@console_view
def of_agent(request: ConsoleRequest, agent: str) -> HttpResponse:
    found = get_object_or_404(request.visibility.agents, name=agent)
    return live_page(
        request, "runs/runs", {"agent": found, "runs": recent_runs(found, request.visibility), "most": RUNS_LISTED}
    )


@require_safe
@console_view
def show(request: ConsoleRequest, agent: str) -> HttpResponse:
    """The label is in the query, since a browser would normalise one such as `a/../b` in a path."""
    label, number = request.GET.get("label", ""), request.GET.get("page", "1")
    run = RunTimeline(get_object_or_404(request.visibility.agents, name=agent), label, clock.now(), request.visibility)
    if not label or UNSTORABLE.search(label) or not run.length:
        raise Http404
    pages = Paginator(range(run.length), PAGE_SIZE)
    page = pages.get_page(pages.num_pages if number == "last" else number)
    asked = request.GET.get("event", "")
    entries = run.entries(page.start_index() - 1, page.end_index(), asked=asked)
    contradicted = run.contradicted()
    here = contradicted.in_bulk([it.pk for it in entries if not isinstance(it, Action)])
    began, ended = run.span
    context = {
        "run": run,
        "history_url": f"{reverse('history')}?{urlencode({'agent': run.agent.name, 'run': label})}",
        "is_partial": not request.visibility.sees_all_of(agent),
        "began": began,
        "lasted": _format_span(ended - began),
        "waited": _format_span(waited) if (waited := run.waited) else "",
        "page": page,
        "entries": [(it, None, None) if isinstance(it, Action) else (None, it, here.get(it.pk)) for it in entries],
        "small": SMALL_BYTES,
        "asked": asked,
        "left_out": {it.pk for it in entries if not isinstance(it, Action) and it.data is None},
        "contradictions": contradicted[:_CONTRADICTIONS_SHOWN],
        "contradiction_count": contradicted.count(),
    }
    return live_page(request, "runs/run", context)


def _format_span(span: timedelta) -> str:
    minutes, seconds = divmod(int(span.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s" if seconds else "under 1 s"
