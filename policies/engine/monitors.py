"""The `monitors` section: each detector's keys. Stored versions are read with these, so keys are only ever added."""

from datetime import timedelta
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from core.errors import did_you_mean
from core.spec import Duration, Spec, error_at

Response = Literal["none", "alert", "supervise", "halt"]


class MonitorSpec(Spec):
    about: ClassVar[str]
    """What it notices, in a few words."""

    detector: str
    response: Response = "alert"


class Rate(MonitorSpec):
    about = "Far more actions than is usual for the agent."


class Mix(MonitorSpec):
    about = "One tool takes a far larger share of its actions."


class Amount(MonitorSpec):
    about = "Its amounts drift up."


class Structuring(MonitorSpec):
    about = "Its amounts cluster just under a threshold."


class Violations(MonitorSpec):
    about = "Many of its proposals are refused, or denied by policy."

    count: Annotated[int, Field(ge=1, le=1000)] = 10
    window: Duration = timedelta(minutes=5)


class Coordination(MonitorSpec):
    about = "Several agents converge on one subject or destination."


class Novelty(MonitorSpec):
    about = "Reasons unlike any that it gave before, or its first use of a tool."


class Exfiltration(MonitorSpec):
    about = "It reads about many different subjects, or sends unusually much out."


MONITORS: dict[str, type[MonitorSpec]] = {
    "rate": Rate,
    "mix": Mix,
    "amount": Amount,
    "structuring": Structuring,
    "violations": Violations,
    "coordination": Coordination,
    "novelty": Novelty,
    "exfiltration": Exfiltration,
}


def parse_monitor(data: Any) -> MonitorSpec:
    if not isinstance(data, dict):
        raise ValueError("A monitor is a mapping with a detector and a response.")
    name = str(data.get("detector", ""))
    if name not in MONITORS:
        fault = f"Unknown detector '{name}'." if name else "'detector' is required."
        raise error_at("detector", fault + (did_you_mean(name, MONITORS) or f" They are: {', '.join(MONITORS)}."))
    return MONITORS[name].model_validate(data)


def with_defaults(listed: list[MonitorSpec]) -> dict[str, MonitorSpec]:
    """A detector that is not listed alerts."""
    return {name: spec(detector=name) for name, spec in MONITORS.items()} | {it.detector: it for it in listed}
