"""Raising alerts, containing the agents that they name, and closing them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from agents.models import Agent, Scope
from approvals.lifecycle import halting, supervising
from approvals.lifecycle.remarks import clean_remark
from approvals.lifecycle.reviewing import NotEligible
from approvals.lifecycle.transaction import Conflict
from approvals.privacy.permissions import UserPermissions
from approvals.privacy.visibility import Visibility
from audit import actors
from audit.chains import record_administration
from core import changes, clock
from core.locks import lock, write_transaction
from core.text import plural
from monitoring import alert_items, statements
from monitoring.detectors.base import Activity, DetectorFinding
from monitoring.incidents import counted_since
from monitoring.models import TOKEN_REQUEST, Alert, AlertItem, AlertState
from policies.models import Response
from policies.versions import current_policy

MAX_LINKED = 200
_MAX_NAMED = 3
_STRICTNESS = list(Response.values)


class AlertChanged(Conflict):
    """The alert has grown since the person who is closing it loaded its page."""


def report(
    finding: DetectorFinding,
    *,
    response: str = Response.ALERT,
    at: datetime | None = None,
    cursors: Mapping[str, int] | None = None,
) -> Alert:
    """Raise the incident's alert, bring it up to date, or open it again. The same finding again changes nothing.

    Containment comes first, so that if the worker dies before the alert is stored, both are done again.
    """
    at = at or clock.now()
    known = Alert.objects.filter(incident=finding.incident).first()
    agents = list(Agent.objects.filter(name__in=finding.agents))
    items = alert_items.new_items(known, finding, agents, at=at, cursors=cursors or {})
    # Do not contain an agent that a person has resumed, or stopped supervising, since this happened.
    containable = [agent for agent in agents if not supervising.was_loosened_since(agent, at)]
    response = response if containable else Response.ALERT
    to_contain = []
    if response != Response.ALERT:
        to_contain = _not_yet_contained(known, containable, response, finding, items)
    for agent in to_contain:
        _contain(agent, response, finding)
    with write_transaction():
        lock(administration=True)
        alert, is_new = Alert.objects.get_or_create(
            incident=finding.incident,
            defaults={"detector": finding.detector, "raised_at": clock.now(), "last_seen_at": at, "began_at": at},
        )
        # People must be notified of each containment, even if the alert is not new.
        is_raised = is_new or bool(to_contain) or _opens_again(alert, finding, items)
        if is_new or items:
            _add(alert, finding, items)
        alert.response = max(alert.response, response, key=_STRICTNESS.index)
        alert.last_seen_at = max(alert.last_seen_at, at)
        if is_raised:
            alert.state = AlertState.OPEN
        alert.save()
        alert.agents.add(*agents)
        if is_raised:
            about = {"detector": alert.detector, "agents": [agent.pk for agent in agents], "response": str(response)}
            record_administration("alert.raised", actor=actors.MONITOR, alert=alert.pk, tools=_tools_of(alert), **about)
        changes.announce()
    return alert


def _tools_of(alert: Alert) -> list[str]:
    """The tools decide who may get mail about it. An unknown name is an agent's own text, and is left empty."""
    known = current_policy().tools
    counted = alert.items.filter(is_counted=True).order_by().values_list("tool", flat=True).distinct()
    return sorted({tool if tool in known else "" for tool in counted})


def _not_yet_contained(
    known: Alert | None, agents: list[Agent], response: str, finding: DetectorFinding, items: list[AlertItem]
) -> list[Agent]:
    if known is None or _opens_again(known, finding, items):
        return agents
    if known.state == AlertState.FALSE_ALARM:
        return []
    if _STRICTNESS.index(response) > _STRICTNESS.index(known.response):
        return agents
    contained = set(known.agents.all())
    return [agent for agent in agents if agent not in contained]


def _opens_again(alert: Alert, finding: DetectorFinding, items: list[AlertItem]) -> bool:
    """Only for what its closer had not seen: another agent or tool, or enough to trigger the detector by itself."""
    counted = [it for it in items if it.is_counted and it.key not in alert.actions]
    if alert.state == AlertState.OPEN or not counted:
        return False
    if not set(finding.agents) <= set(alert.agents.values_list("name", flat=True)):
        return True
    # Where every action counts, whatever its tool, another tool is not a reason.
    if (
        alert.tools
        and finding.measurement.counted_kind != Activity.ACTION
        and {it.tool for it in counted} - {*alert.tools}
    ):
        return True
    return len(counted) + counted_since(alert, alert.closed_version) >= finding.measurement.trigger_count


def _add(alert: Alert, finding: DetectorFinding, items: list[AlertItem]) -> None:
    earlier = [] if alert.version else alert_items.earlier_items(alert)
    if earlier:
        items = [it for it in items if it.key not in alert.actions]
    alert.version += 1
    for item in items:
        item.alert_id, item.version = alert.pk, alert.version
    statements.store_items(earlier + items)
    alert.tools = Counter(alert.tools) + Counter(it.tool for it in earlier + items if it.is_counted)
    alert.actions = list(dict.fromkeys([*alert.actions, *finding.actions]))[:MAX_LINKED]
    alert.began_at = alert.began_at and min([alert.began_at, *(it.at for it in items)])
    _describe(alert, finding)


def _describe(alert: Alert, finding: DetectorFinding) -> None:
    """Keep the summary and chart of the worst finding, since a sliding window's count falls again."""
    if alert.peak is None:
        counts = [] if alert.chart.get("unit") else alert.chart.get("points", [])
        alert.peak = max((point["observed"] for point in counts), default=0)
    if finding.measurement.level >= alert.peak:
        alert.summary, alert.chart = finding.summary, asdict(finding.chart) if finding.chart else {}
        alert.peak = finding.measurement.level
    if finding.measurement.counted_kind == Activity.REFUSAL and (total := sum(alert.tools.values())) >= alert.peak:
        tools = Counter(alert.tools).most_common()
        named = [f"{tool_in_words(tool)} ({count:,})" for tool, count in tools[:_MAX_NAMED]]
        if others := len(tools[_MAX_NAMED:]):
            named.append(f"and {plural(others, 'other tool')}")
        verb = "was" if total == 1 else "were"
        alert.summary = f"{total:,} of its requests {verb} refused or denied: {', '.join(named)}."


def tool_in_words(tool: str) -> str:
    return {"": _("a tool that is not in the policy"), TOKEN_REQUEST: _("a request for a token")}.get(tool, tool)


def _contain(agent: Agent, response: str, finding: DetectorFinding) -> None:
    reason = f"Detector {finding.detector}: {finding.summary}"
    if response == Response.HALT:
        halting.halt(scope=Scope.AGENT, name=agent.name, reason=reason, actor=actors.MONITOR)
    elif response == Response.SUPERVISE:
        supervising.supervise(agent=agent, reason=reason, actor=actors.MONITOR)


def why_not_close(alert: Alert, user: User) -> str:
    if alert.agents.filter(owner=user).exists():
        return "You own this agent, so someone else must close its alerts."
    authority = UserPermissions(Visibility(user))
    agents = alert.agents.values_list("name", flat=True)
    if not (authority.may_halt(Scope.ALL) and all(authority.may_halt(Scope.AGENT, name) for name in agents)):
        return _("Only an admin, or someone in a group that reviews this agent's actions, can close its alert.")
    return ""


def close(*, alert_id: int, state: str, note: str, user: User, shown: int | None = None, ongoing: bool = False) -> int:
    """Closing ends no halt or supervision. A false alarm lets the baselines learn the behaviour, so needs a note.

    `shown` is the version that the person read. With `ongoing` they also cover more of the same that came since,
    and this returns how many that was. Their own repeat changes nothing, and is no conflict.
    """
    note, actor = clean_remark(note), actors.person(user)
    with write_transaction():
        lock(administration=True)
        alert = Alert.objects.get(pk=alert_id)
        shown = alert.version if shown is None else shown
        if reason := why_not_close(alert, user):
            raise NotEligible(reason)
        if state not in (AlertState.ACKNOWLEDGED, AlertState.FALSE_ALARM):
            raise supervising.NoReason("An alert is closed as 'acknowledged' or as 'false-alarm'.")
        if state == AlertState.FALSE_ALARM and not note:
            raise supervising.NoReason("Say in the note why it is a false alarm.")
        if alert.state == AlertState.FALSE_ALARM or (alert.state == state and shown <= alert.closed_version):
            if (alert.state, alert.closed_by, alert.note) == (state, actor, note or alert.note):
                return 0
            raise Conflict(f"{actors.name(alert.closed_by)} has already closed it, so nothing was changed.")
        unread = _count_unread(alert, shown, ongoing=ongoing)
        alert.note = note or (alert.note if alert.closed_by == actor else "")
        alert.state, alert.closed_version = state, alert.version
        alert.closed_at, alert.closed_by = clock.now(), actor
        alert.save()
        record_administration("alert.closed", actor=actor, alert=alert.pk, state=str(state))
        changes.announce()
    return unread


def _count_unread(alert: Alert, shown: int, *, ongoing: bool) -> int:
    if shown == alert.version:
        return 0
    unread, read = alert.items.filter(version__gt=shown), alert.items.filter(version__lte=shown)
    kinds = [set(it.values_list("agent", "tool", "cause").distinct()) for it in (unread, read)]
    if ongoing and shown < alert.version and kinds[0] <= kinds[1]:
        return unread.count()
    raise AlertChanged(
        f"Nothing was changed: this alert has {plural(unread.count(), 'request')} more than the page that you "
        "were reading. This page is current. Read it again, then close the alert."
    )
