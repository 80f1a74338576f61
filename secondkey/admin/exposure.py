from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from agents.models import Agent
from core.money import format_money
from policies.engine.limits import describe_limit
from policies.exposure.bounds import Bound, cap_name, daily_caps
from policies.models import Limit, Tool
from policies.queries import exposure_under
from policies.versions import current_policy
from secondkey.admin.base import page


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    policy = current_policy()
    *agents, fleet = exposure_under(policy)
    agent_ids, limit_ids, tool_ids = (dict(it.objects.values_list("name", "pk")) for it in (Agent, Limit, Tool))
    links = {name: reverse("admin:policies_limit_change", args=[pk]) for name, pk in limit_ids.items()}
    links |= {cap_name(name): reverse("admin:policies_tool_change", args=[pk]) for name, pk in tool_ids.items()}
    limits, caps = {limit.name: limit for limit in policy.document.limits}, daily_caps(policy)

    def described(name: str, bound: Bound) -> str:
        if name in limits:
            return describe_limit(limits[name])
        own = [(cap, code) for (tool, code), cap in caps.items() if cap_name(tool) == name]
        amounts = ", ".join(format_money(cap, code) for cap, code in own if bound.currency in ("", code))
        return f"{amounts} unreviewed per agent in 24h"

    def binding(bound: Bound) -> list[tuple[str, str | None, str]]:
        return [(name, links.get(name), described(name, bound)) for name in bound.limits]

    rows = [
        (found, agent_ids.get(found.agent or ""), [(bound, binding(bound)) for bound in found.bounds])
        for found in (fleet, *agents)
    ]
    return page(request, "exposure", title="Exposure", rows=rows, has_agents=bool(agents))
