"""Collecting the actions, refusals and reports behind a finding. The detectors keep only a few ids themselves."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet

from agents.models import Agent
from approvals.models import Action, Status
from audit.chains import agent_chain
from audit.following import isolate_errors
from audit.models import Event
from core.chunks import chunks
from core.spec import NAME_LENGTH
from monitoring.detectors.base import Activity, DetectorFinding
from monitoring.detectors.violations import NOT_ITS_FAULT
from monitoring.models import TOKEN_REQUEST, Alert, AlertItem, RunEvent
from monitoring.observations import REFUSALS

logger = logging.getLogger(__name__)

_LOOK_BACK = timedelta(hours=1)
_INSTANT = timedelta(microseconds=1)


def new_items(
    known: Alert | None, finding: DetectorFinding, agents: Sequence[Agent], *, at: datetime, cursors: Mapping[str, int]
) -> list[AlertItem]:
    """The items that the alert lacks, or holds without yet counting them.

    `cursors` says how far the detectors have read each chain. Verification gives none, and so gets no refusals.
    """
    stored = AlertItem.objects.filter(alert=known) if known else AlertItem.objects.none()
    named = [AlertItem(key=it, kind=Activity.ACTION, action_id=it, at=at, is_counted=True) for it in finding.actions]
    named = _not_among(stored, named)
    _describe(named)
    if counts := finding.measurement.counted_kind:
        since = datetime.fromtimestamp(finding.measurement.since, UTC)
    else:  # The latest uses of a rare tool can be months apart.
        since = max(min((it.at for it in named), default=at), at - _LOOK_BACK)
    if known:
        # An alert that has no items cannot tell by them what it has already covered.
        since = max(since, known.last_seen_at if known.version else known.last_seen_at + _INSTANT)
    related = [
        it for agent in agents for it in _refusals(agent, since, at, cursors, counted=counts == Activity.REFUSAL)
    ]
    if counts:
        related += _actions(agents, since, at, counted=counts == Activity.ACTION)
    if counts == Activity.REPORT:
        related += _reports(agents, since, at)
    items = {it.key: it for it in (*_not_among(stored, related), *named)}
    return sorted(items.values(), key=lambda it: it.at)


def earlier_items(alert: Alert) -> list[AlertItem]:
    """For an alert of a release that kept only a list of actions."""
    items = [
        AlertItem(
            alert=alert, key=it, kind=Activity.ACTION, action_id=it, at=alert.raised_at, is_counted=True, version=0
        )
        for it in alert.actions
    ]
    _describe(items)
    return items


def _not_among(stored: QuerySet[AlertItem], items: list[AlertItem]) -> list[AlertItem]:
    counted: dict[str, bool] = {}
    for some in chunks([it.key for it in items]):
        counted |= dict(stored.filter(key__in=some).values_list("key", "is_counted"))
    return [it for it in items if it.key not in counted or (it.is_counted and not counted[it.key])]


def _describe(items: list[AlertItem]) -> None:
    """Fill in each item from its action. One that fails stays an item, since verification alerts on such actions."""
    for some in chunks(items):
        isolate_errors(some, _fill_in, on_error=lambda item: logger.exception("Could not read action %s.", item.key))


def _fill_in(items: Sequence[AlertItem]) -> Sequence[AlertItem]:
    by_key, agents = {item.key: item for item in items}, set(Agent.objects.values_list("pk", flat=True))
    actions = Action.objects.filter(pk__in=by_key)
    for pk, created_at, agent_id, tool in actions.values_list("pk", "created_at", "agent", "tool"):
        item = by_key[str(pk)]
        item.at, item.tool = created_at or item.at, tool[:NAME_LENGTH]
        item.agent_id = agent_id if agent_id in agents else None
    for pk, reasons in actions.filter(status=Status.DENIED, denied_at=None).values_list("pk", "reasons"):
        by_key[str(pk)].cause = reasons[0]["code"][:NAME_LENGTH] if reasons else ""
    return items


def _actions(agents: Sequence[Agent], since: datetime, until: datetime, *, counted: bool) -> list[AlertItem]:
    # With `retry_of=None` in the query, SQLite would use that column's index and read every action.
    proposed = Action.objects.filter(agent__in=agents, created_at__range=(since, until))
    items = [
        AlertItem(key=str(pk), kind=Activity.ACTION, action_id=pk, at=until, is_counted=counted)
        for pk, retry_of in proposed.values_list("pk", "retry_of")
        if retry_of is None
    ]
    _describe(items)
    return items


def _refusals(
    agent: Agent, since: datetime, until: datetime, cursors: Mapping[str, int], *, counted: bool
) -> Iterator[AlertItem]:
    chain = agent_chain(agent.pk)
    read = Event.objects.filter(chain=chain, seq__lte=cursors.get(chain, 0))
    # A chain is indexed by position alone, so this walks back only as far as the period goes.
    before = read.filter(at__lt=since).order_by("-seq").values_list("seq", flat=True).first() or 0
    refused = read.filter(seq__gt=before, at__lte=until, kind__in=REFUSALS).order_by("seq")

    def items_at(positions: Sequence[int]) -> Iterator[AlertItem]:
        some = refused.filter(seq__range=(positions[0], positions[-1]))
        for seq, at, kind, data in some.values_list("seq", "at", "kind", "data"):
            cause = data["cause"][:NAME_LENGTH]
            yield AlertItem(
                key=f"{chain}#{seq}",
                kind=Activity.REFUSAL,
                agent=agent,
                at=at,
                tool=TOKEN_REQUEST if kind == "token.refused" else (data.get("tool") or "")[:NAME_LENGTH],
                cause=cause,
                is_counted=counted and cause not in NOT_ITS_FAULT,
            )

    if positions := list(refused.values_list("seq", flat=True)):
        yield from isolate_errors(
            positions, items_at, lambda seq: logger.exception("Could not read %s #%s.", chain, seq)
        )


def _reports(agents: Sequence[Agent], since: datetime, until: datetime) -> Iterator[AlertItem]:
    reported = RunEvent.objects.filter(agent__in=agents, created_at__range=(since, until))
    for pk, agent, at in reported.values_list("pk", "agent", "created_at"):
        yield AlertItem(key=f"report#{pk}", kind=Activity.REPORT, agent_id=agent, at=at, is_counted=True)
