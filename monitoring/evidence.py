"""Gathering everything that a finding rests on. The detectors remember only a few ids, and no refusals."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from agents.models import Agent
from approvals.models import Action, Status
from audit.chains import agent_chain
from audit.corruption import readable_values
from audit.models import Event
from core.chunks import chunks
from core.spec import NAME_LENGTH
from monitoring.detectors.base import Finding, Kind
from monitoring.detectors.violations import NOT_ITS_FAULT
from monitoring.models import TOKEN_REQUEST, Alert, AlertItem, RunEvent
from monitoring.reading import REFUSALS

_LOOK_BACK = timedelta(hours=1)
_INSTANT = timedelta(microseconds=1)


def new_items(
    known: Alert | None, finding: Finding, agents: Sequence[Agent], *, at: datetime, places: Mapping[str, int]
) -> list[AlertItem]:
    """Those that the alert lacks, or holds without yet counting them.

    `places` is how far the detectors have read each chain. Verification gives none, and so gets no refusals.
    """
    held = AlertItem.objects.filter(alert=known) if known else AlertItem.objects.none()
    named = [AlertItem(key=it, kind=Kind.ACTION, action_id=it, at=at, is_counted=True) for it in finding.actions]
    named = _not_among(held, named)
    _describe(named)
    if counts := finding.extent.counts:
        since = datetime.fromtimestamp(finding.extent.since, UTC)
    else:  # The latest uses of a rare tool can be months apart.
        since = max(min((it.at for it in named), default=at), at - _LOOK_BACK)
    if known:
        # An alert that has no items cannot tell by them what it has already covered.
        since = max(since, known.last_seen_at if known.version else known.last_seen_at + _INSTANT)
    around = [it for agent in agents for it in _refusals(agent, since, at, places, counted=counts == Kind.REFUSAL)]
    if counts:
        around += _actions(agents, since, at, counted=counts == Kind.ACTION)
    if counts == Kind.REPORT:
        around += _reports(agents, since, at)
    items = {it.key: it for it in (*_not_among(held, around), *named)}
    return sorted(items.values(), key=lambda it: it.at)


def earlier_items(alert: Alert) -> list[AlertItem]:
    """For an alert of a release that kept only a list of actions."""
    items = [
        AlertItem(alert=alert, key=it, kind=Kind.ACTION, action_id=it, at=alert.raised_at, is_counted=True, version=0)
        for it in alert.actions
    ]
    _describe(items)
    return items


def _not_among(held: Any, items: list[AlertItem]) -> list[AlertItem]:
    counted: dict[str, bool] = {}
    for some in chunks([it.key for it in items]):
        counted |= dict(held.filter(key__in=some).values_list("key", "is_counted"))
    return [it for it in items if it.key not in counted or (it.is_counted and not counted[it.key])]


def _describe(items: list[AlertItem]) -> None:
    """An action that cannot be read stays an item, since verification raises alerts about just those."""
    if not items:
        return
    by_key, agents = {it.key: it for it in items}, set(Agent.objects.values_list("pk", flat=True))
    for some in chunks(list(by_key)):
        actions = Action.objects.filter(pk__in=some)
        for pk, at, agent, tool in readable_values(actions, "pk", "created_at", "agent__pk", "tool"):
            item = by_key[str(pk)]
            item.at, item.tool = at or item.at, str(tool)[:NAME_LENGTH]
            item.agent_id = agent if agent in agents else None
        for pk, reasons in readable_values(actions.filter(status=Status.DENIED, denied_at=None), "pk", "reasons"):
            match reasons:
                case [{"code": str(code)}, *_]:
                    by_key[str(pk)].cause = code[:NAME_LENGTH]


def _actions(agents: Sequence[Agent], since: datetime, until: datetime, *, counted: bool) -> list[AlertItem]:
    # With `retry_of=None` in the query, SQLite would take that column's index, and read every action.
    proposed = Action.objects.filter(agent__in=agents, created_at__range=(since, until))
    items = [
        AlertItem(key=str(pk), kind=Kind.ACTION, action_id=pk, at=until, is_counted=counted)
        for pk, retry_of in readable_values(proposed, "pk", "retry_of")
        if retry_of is None
    ]
    _describe(items)
    return items


def _refusals(
    agent: Agent, since: datetime, until: datetime, places: Mapping[str, int], *, counted: bool
) -> Iterator[AlertItem]:
    chain = agent_chain(agent.pk)
    read = Event.objects.filter(chain=chain, seq__lte=places.get(chain, 0))
    # A chain is indexed by position alone, so this walks back only as far as the period goes.
    before = read.filter(at__lt=since).order_by("-seq").values_list("seq", flat=True).first() or 0
    refused = read.filter(seq__gt=before, at__lte=until, kind__in=REFUSALS).order_by("seq")
    for seq, at, kind, data in readable_values(refused, "seq", "at", "kind", "data"):
        if at and isinstance(data, dict):
            cause = str(data.get("cause"))[:NAME_LENGTH]
            tool = TOKEN_REQUEST if kind == "token.refused" else str(data.get("tool") or "")[:NAME_LENGTH]
            details = {"tool": tool, "cause": cause, "is_counted": counted and cause not in NOT_ITS_FAULT}
            yield AlertItem(key=f"{chain}#{seq}", kind=Kind.REFUSAL, agent=agent, at=at, **details)


def _reports(agents: Sequence[Agent], since: datetime, until: datetime) -> Iterator[AlertItem]:
    reported = RunEvent.objects.filter(agent__in=agents, created_at__range=(since, until))
    for pk, agent, at in reported.values_list("pk", "agent", "created_at"):
        yield AlertItem(key=f"report#{pk}", kind=Kind.REPORT, agent_id=agent, at=at, is_counted=True)
