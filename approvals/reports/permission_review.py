"""Each agent's grants, compared with what it uses. The number of queries does not grow with the number of agents."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Max, OuterRef, Subquery

from agents.models import Agent
from approvals.models import Action
from policies.engine.access import reachable_tools, why_unreachable
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import ToolSpec
from policies.exposure.paths import auto_approval_paths
from policies.likely_targets import arguments_of
from policies.models import Grant, PolicyVersion, Tool
from policies.versions import current_policy

IDLE_AFTER = timedelta(days=30)
_MOST_VERSIONS = 200


@dataclass(frozen=True)
class GrantUse:
    grant: Grant
    last_used: datetime | None
    """The time of the latest proposal, whatever its outcome."""
    is_idle: bool
    obstacle: str
    """Why the grant cannot be used now, or empty."""


@dataclass(frozen=True)
class AgentPermissions:
    agent: Agent
    grants: list[GrantUse]
    growth: list[tuple[datetime, int]]
    """Each time at which the number of its grants changed, with the new number."""
    private: list[str]
    untrusted: list[str]
    outward: list[str]
    text_sources: list[str]
    """Its tools whose results may hold untrusted text."""
    untraced: list[Tool]
    """Those that can then run with no person, and land wherever the agent says."""

    @property
    def could_leak(self) -> bool:
        """Whether prompt injection in the untrusted text could make the agent send the private data out."""
        return bool(self.private and self.untrusted and self.outward)


def permissions(now: datetime) -> list[AgentPermissions]:
    """One for each active agent."""
    policy, growth = current_policy(), _growth()
    last_uses = _last_uses()
    uses = defaultdict(list)
    for grant in Grant.objects.select_related("agent", "tool").order_by("tool__name"):
        last_used = last_uses.get(grant.pk)
        is_idle = max(last_used or grant.created_at, grant.created_at) <= now - IDLE_AFTER
        obstacle = why_unreachable(policy, grant.agent.name, grant.tool.name, now)
        uses[grant.agent_id].append(GrantUse(grant, last_used, is_idle, obstacle))
    found, lacking_targets = [], {name for name, tool in policy.tools.items() if _lacks_targets(tool)}
    for agent in Agent.objects.filter(active=True).select_related("owner"):
        tools = [tool.spec for tool in reachable_tools(policy, agent.name, now)]
        private = [tool.name for tool in tools if "private" in tool.labels]
        untrusted = [tool.name for tool in tools if "untrusted" in tool.labels]
        outward = [tool.name for tool in tools if tool.effect == "write"]
        sources = [tool.name for tool in tools if _may_return_untrusted_text(tool)]
        untraced = _unreviewed(policy, agent.name, now) & lacking_targets if sources else set()
        own = uses[agent.pk]
        listed = [use.grant.tool for use in own if use.grant.tool.name in untraced]
        found.append(AgentPermissions(agent, own, growth[agent.name], private, untrusted, outward, sources, listed))
    return found


def _may_return_untrusted_text(tool: ToolSpec) -> bool:
    is_all_trusted = tool.returns and set(tool.returns) <= set(tool.trusted)
    return "untrusted" in tool.labels or (not is_all_trusted and bool(tool.labels or tool.effect == "read"))


def _lacks_targets(tool: CompiledTool) -> bool:
    """A write that checks nothing, or a tool that checks no target though it seems to take one."""
    if tool.spec.effect == "write" and not tool.has_targets:
        return True
    unchecked = (it for it in arguments_of(tool.spec) if it.path not in tool.spec.addresses_in)
    return not tool.spec.targets and any(it.is_target for it in unchecked)


def _unreviewed(policy: Policy, agent: str, now: datetime) -> set[str]:
    """Supervision ends without a change of policy, so it is not counted on."""
    spec = policy.agents.get(agent)
    return {path.tool for path in auto_approval_paths(policy, spec, supervised=False, now=now)} if spec else set()


def _last_uses() -> dict[int, datetime | None]:
    """The time of each grant's latest proposal.

    The index is on `ended_at`. Anything proposed after the last action to end is still open, or ended after that.
    """
    own = Action.objects.filter(agent=OuterRef("agent"), tool=OuterRef("tool__name"))
    last_to_end = own.filter(ended_at__isnull=False).order_by("-ended_at").values("created_at")[:1]
    ended, still_open = (
        Subquery(some.values("agent").annotate(latest=Max("created_at")).values("latest"))
        for some in (own.filter(ended_at__gte=OuterRef("floor")), own.filter(ended_at=None))
    )
    found = Grant.objects.annotate(floor=Subquery(last_to_end)).values_list("pk", ended, still_open)
    return {pk: max(filter(None, moments), default=None) for pk, *moments in found}


def _growth() -> dict[str, list[tuple[datetime, int]]]:
    latest = PolicyVersion.objects.aggregate(number=Max("number"))["number"] or 0
    versions = PolicyVersion.objects.filter(number__gt=latest - _MOST_VERSIONS).order_by("number")
    growth: dict[str, list[tuple[datetime, int]]] = defaultdict(list)
    for at, document in versions.values_list("created_at", "document").iterator(chunk_size=10):
        counts = {agent["name"]: len(agent.get("grants", ())) for agent in document.get("agents", ())}
        for name, count in (dict.fromkeys(growth, 0) | counts).items():
            if not growth[name] or growth[name][-1][1] != count:
                growth[name].append((at, count))
    return growth
