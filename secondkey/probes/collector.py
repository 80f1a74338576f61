"""What /metrics exports. All but `broker_up` is read from the database, so every web process gives the same answer.

Nothing here reads finished actions, and no label holds anything that an agent chose.
"""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import wait
from datetime import datetime
from itertools import accumulate
from typing import Any

from django.db.models import Count, QuerySet
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from agents.models import Halt, Scope
from approvals.models import OPEN, Action, Status
from approvals.worker import backlog
from connectors import concurrency
from monitoring import capacity, counting, health, verifying, watching
from monitoring.models import Alert, AlertState
from monitoring.observations import OUTCOMES
from notifications import following, queries
from notifications.models import Delivery, State
from policies.versions import current_policy
from secondkey.probes import checks

_BROKER_TIMEOUT = 1.0
_FOLLOWERS = (watching.FOLLOWER, verifying.FOLLOWER, counting.FOLLOWER, following.FOLLOWER)


class MetricsCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        broker, snapshot = checks.broker.begin(), health.read()
        yield from _open_work(snapshot)
        yield from _running_counts(counting.counts())
        yield from _problems()
        yield from _workers(snapshot)
        is_up = bool(wait([broker], _BROKER_TIMEOUT).done and broker.result())
        yield _gauge("broker_up", "Whether this web process can reach the broker.", is_up)


def _open_work(snapshot: health.Health) -> Iterator[Metric]:
    now, actions = snapshot.now, Action.objects
    by_status = _count_by(actions.filter(status__in=OPEN), "status", OPEN)
    yield _gauges("open_actions", "Actions that are not done.", "status", by_status)
    pending = actions.filter(status=Status.PENDING).order_by("created_at").values_list("created_at", flat=True)
    yield _gauge("oldest_pending_seconds", "The longest wait for a reviewer now.", _age(pending.first(), now))
    yield _gauge("due_actions", "Actions that wait for nothing but a worker.", backlog.due_by(now).count())
    due_for = _age(snapshot.oldest_due_at, now)
    yield _gauge("oldest_due_seconds", "The longest that an approved one of those has been due.", due_for)
    held = _count_by(actions.filter(held_by__isnull=False), "held_by", current_policy().connectors)
    yield _gauges(
        "held_actions", "Actions that a connector's concurrency limit or circuit breaker holds.", "connector", held
    )
    unknown = actions.filter(status=Status.UNKNOWN).count()
    yield _gauge("unknown_actions", "Actions that may or may not have taken effect.", unknown)
    attention = actions.filter(needs_attention=True).count()
    yield _gauge("attention_actions", "Actions that need a person's attention.", attention)


def _running_counts(counts: counting.RunningCounts) -> Iterator[Metric]:
    proposals = dict.fromkeys(OUTCOMES.values(), 0) | counts.proposals
    yield _counters("proposals", "Proposals that policy has judged.", "outcome", proposals)
    yield _counters("refusals", "Proposals refused before policy, as the audit log has them.", "cause", counts.refusals)
    endings = dict.fromkeys(map(str, counting.ENDINGS), 0) | counts.endings
    yield _counters("endings", "Actions that have ended.", "status", endings)
    yield CounterMetricFamily("secondkey_attempts", "Attempts at a call, retries included.", counts.attempts)
    yield _histogram("decision_seconds", "From reaching the queue to reviewers' decision.", counts.to_decision)
    yield _histogram("result_seconds", "From approval, and any delay, to the call's outcome.", counts.to_result)


def _problems() -> Iterator[Metric]:
    halts = _count_by(Halt.objects.filter(lifted_at=None), "scope", Scope.values)
    yield _gauges("halts", "Halts in force.", "scope", halts)
    policy = current_policy()
    detectors = [*policy.monitors, *capacity.DETECTORS, verifying.DETECTOR]
    alerts = _count_by(Alert.objects.filter(state=AlertState.OPEN), "detector", detectors)
    breaches = alerts.pop(verifying.DETECTOR)
    yield _gauges("open_alerts", "Detectors' alerts that nobody has closed.", "detector", alerts)
    yield _gauge("open_breaches", "Open alerts that an action was claimed that should not have been.", breaches)
    broken = concurrency.open_breakers(policy.connectors.values())
    breakers = {name: name in broken for name in policy.connectors}
    yield _gauges("breaker_open", "Whether a connector's circuit breaker is open.", "connector", breakers)
    yield _gauge("failing_channels", "Notification channels that keep failing.", len(queries.failing_channels()))
    waiting = Delivery.objects.filter(state=State.WAITING).count()
    yield _gauge("waiting_notifications", "Notifications that are still to be sent.", waiting)


def _workers(snapshot: health.Health) -> Iterator[Metric]:
    workers = snapshot.workers
    yield _gauge("workers_alive", "Workers with a recent heartbeat.", len(workers))
    yield _gauge("workers_stalled", "Those to which the broker delivers nothing.", len(snapshot.stalled))
    yield _gauge("worker_threads", "Calls that they can make at once.", sum(it.concurrency for it in workers))
    offset = max((abs(it.clock_offset) for it in workers), default=0)
    yield _gauge("clock_offset_seconds", "The most that a worker's clock differs from the database's.", offset)
    lags = {follower.name: lag for follower in _FOLLOWERS if (lag := follower.lag())}
    events = {name: lag.events for name, lag in lags.items()}
    yield _gauges("follower_lag_events", "Audit events that a follower has yet to read.", "follower", events)
    ages = {name: _age(lag.oldest_at, snapshot.now) for name, lag in lags.items()}
    yield _gauges("follower_lag_seconds", "The age of the oldest of those.", "follower", ages)


def _count_by(rows: QuerySet[Any], column: str, expected: Iterable[str]) -> dict[str, int]:
    """With a zero for each that is expected, since a series that is absent triggers no alerting rule."""
    found = rows.order_by().values_list(column).annotate(count=Count("*"))
    return dict.fromkeys(map(str, expected), 0) | dict(found)


def _age(moment: datetime | None, now: datetime) -> float:
    return max((now - moment).total_seconds(), 0) if moment else 0


def _gauge(name: str, description: str, value: float) -> Metric:
    return GaugeMetricFamily(f"secondkey_{name}", description, value)


def _gauges(name: str, description: str, label: str, values: Mapping[str, float]) -> Metric:
    return _filled(GaugeMetricFamily(f"secondkey_{name}", description, labels=[label]), values)


def _counters(name: str, description: str, label: str, values: Mapping[str, float]) -> Metric:
    return _filled(CounterMetricFamily(f"secondkey_{name}", description, labels=[label]), values)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, values: Mapping[str, float]) -> Metric:
    for label, value in sorted(values.items()):
        family.add_metric([label], value)
    return family


def _histogram(name: str, description: str, stored: Mapping[str, Any]) -> Metric:
    bounds = [*(str(float(bound)) for bound in counting.BOUNDS), "+Inf"]
    buckets = list(zip(bounds, accumulate(stored["buckets"]), strict=True))
    return HistogramMetricFamily(f"secondkey_{name}", description, buckets=buckets, sum_value=stored["sum"])
