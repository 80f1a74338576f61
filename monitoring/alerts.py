"""Raising alerts, containing the agents that they name, and closing them."""

from dataclasses import asdict
from datetime import datetime

from django.contrib.auth.models import User

from agents.models import Agent, Scope
from approvals.operations import stopping, supervising
from approvals.operations.reviewing import NotYours, checked_comment
from approvals.quorum import groups_of
from approvals.states import Conflict
from audit import actors
from audit.chains import record_administration
from core import changes, clock
from core.locks import lock, writing
from monitoring.detectors.base import Finding
from monitoring.models import Alert, AlertState
from policies.engine.document import DEFAULT_REVIEWERS
from policies.models import Response
from policies.versions import current_policy

MOST_LINKED = 200
_STRICTNESS = list(Response.values)


def report(finding: Finding, *, response: str = Response.ALERT, at: datetime | None = None) -> Alert:
    """Raise the incident's alert, or bring it up to date. Reporting the same finding again changes nothing.

    Containment comes first, so that a worker which dies between the two does it again rather than never.
    """
    at = at or clock.now()
    known = Alert.objects.filter(incident=finding.incident).first()
    if known and known.state == AlertState.FALSE_ALARM:
        return known
    is_stricter = known is None or _STRICTNESS.index(response) > _STRICTNESS.index(known.response)
    contained = set() if known is None or is_stricter else set(known.agents.values_list("name", flat=True))
    agents = list(Agent.objects.filter(name__in=finding.agents))
    # A person who loosened an agent after this evidence has the last word.
    unexcused = [agent for agent in agents if not supervising.was_loosened_since(agent, at)]
    response = response if unexcused else Response.ALERT
    newly = [agent for agent in unexcused if agent.name not in contained and response != Response.ALERT]
    for agent in newly:
        _contain(agent, response, finding)
    with writing():
        lock(administration=True)
        first = {"detector": finding.detector, "raised_at": clock.now(), "last_seen_at": at}
        alert, is_new = Alert.objects.get_or_create(incident=finding.incident, defaults=first)
        alert.summary, alert.chart = finding.summary, asdict(finding.chart) if finding.chart else {}
        alert.actions = list(dict.fromkeys([*alert.actions, *finding.actions]))[:MOST_LINKED]
        alert.response = max(alert.response, response, key=_STRICTNESS.index)
        alert.last_seen_at = max(alert.last_seen_at, at)
        if newly:
            alert.state = AlertState.OPEN
        alert.save()
        alert.agents.add(*agents)
        if is_new or newly:  # People must hear of each containment, even under an alert that they know.
            about = {"detector": alert.detector, "agents": [agent.pk for agent in agents], "response": str(response)}
            record_administration("alert.raised", actor=actors.MONITOR, alert=alert.pk, **about)
        changes.announce()
    return alert


def _contain(agent: Agent, response: str, finding: Finding) -> None:
    reason = f"Detector {finding.detector}: {finding.summary}"
    if response == Response.HALT:
        stopping.halt(scope=Scope.AGENT, name=agent.name, reason=reason, actor=actors.MONITOR)
    elif response == Response.SUPERVISE:
        supervising.supervise(agent=agent, reason=reason, actor=actors.MONITOR)


def why_not_close(alert: Alert, user: User) -> str:
    if alert.agents.filter(owner=user).exists():
        return "You own this agent, so someone else must close its alerts."
    if not user.is_superuser and groups_of(user).isdisjoint(_reviewing_groups()):
        return "Only an admin, or someone in a group that reviews actions, can close an alert."
    return ""


def _reviewing_groups() -> set[str | None]:
    document = current_policy().document
    sources = [*(tier for tool in document.tools for tier in tool.tiers), *document.rules, *document.limits]
    return {DEFAULT_REVIEWERS, *(group for it in sources for group in (it.reviewers, it.escalate_to))}


def close(*, alert_id: int, state: str, note: str, user: User) -> None:
    """Neither loosens an agent. A false alarm lets the baselines learn what was seen, so it needs a reason."""
    note = checked_comment(note)
    with writing():
        lock(administration=True)
        alert = Alert.objects.get(pk=alert_id)
        if excuse := why_not_close(alert, user):
            raise NotYours(excuse)
        if state not in (AlertState.ACKNOWLEDGED, AlertState.FALSE_ALARM):
            raise supervising.NoReason("An alert is closed as 'acknowledged' or as 'false-alarm'.")
        if state == AlertState.FALSE_ALARM and not note:
            raise supervising.NoReason("Say in the note why it is a false alarm.")
        if alert.state in (state, AlertState.FALSE_ALARM):
            raise Conflict(f"{actors.name(alert.closed_by)} has already closed it.")
        alert.state, alert.note = state, note or alert.note
        alert.closed_at, alert.closed_by = clock.now(), actors.person(user)
        alert.save()
        record_administration("alert.closed", actor=alert.closed_by, alert=alert.pk, state=str(state))
        changes.announce()
