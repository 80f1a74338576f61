from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from agents.models import Agent
from policies.engine.decide import describe_limit
from policies.exposure.bounds import Bound
from policies.models import Limit
from policies.queries import exposure_under
from policies.versions import current_policy
from secondkey.admin.base import page


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    policy = current_policy()
    *agents, fleet = exposure_under(policy)
    agent_ids, limit_ids = (dict(model.objects.values_list("name", "pk")) for model in (Agent, Limit))
    limits = {limit.name: limit for limit in policy.document.limits}

    def binding(bound: Bound) -> list[tuple[str, int | None, str]]:
        return [(name, limit_ids.get(name), describe_limit(limits[name])) for name in bound.limits]

    rows = [
        (found, agent_ids.get(found.agent or ""), [(bound, binding(bound)) for bound in found.bounds])
        for found in (fleet, *agents)
    ]
    return page(request, "exposure", title="Exposure", rows=rows, has_agents=bool(agents))
