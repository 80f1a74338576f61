"""The `monitors` section: each detector's keys. Stored versions are read with these, so keys are only ever added."""

from datetime import timedelta
from typing import Any, ClassVar, Literal

from pydantic import Field

from core.errors import did_you_mean
from core.spec import Duration, Spec, error_at

Response = Literal["none", "alert", "supervise", "halt"]


class MonitorSpec(Spec):
    about: ClassVar[str]
    """What it notices, in a few words."""

    detector: str
    response: Response = "alert"


def _integer(default: int, minimum: int, maximum: int, description: str) -> Any:
    return Field(default, ge=minimum, le=maximum, description=description)


class Rate(MonitorSpec):
    about = "Far more actions than is usual for the agent."

    window: Duration = Field(timedelta(minutes=10), description="Actions are counted over this. A change relearns.")
    factor: int = _integer(4, 2, 1000, "How many times the count of a busy window is too many.")
    count: int = _integer(100, 1, 1_000_000, "Fewer actions than this in a window are never too many.")
    learn_for: Duration = Field(timedelta(days=1), description="How much history it needs before it judges.")


class Mix(MonitorSpec):
    about = "One tool takes a far larger share of its actions."

    actions: int = _integer(40, 10, 100, "Shares are taken over this many of the latest actions.")
    count: int = _integer(14, 2, 100, "Fewer uses of a tool than this among them are never too many.")
    factor: int = _integer(8, 2, 1000, "How many times its usual odds a tool must reach.")
    learn_from: int = _integer(200, 10, 100_000, "How many actions it needs before it judges.")


class Amount(MonitorSpec):
    about = "Its amounts drift up."

    actions: int = _integer(20, 3, 30, "The typical amount is taken over this many of a tool's latest.")
    factor: int = _integer(2, 2, 1000, "How many times the usual amount is too much.")
    learn_from: int = _integer(40, 5, 100_000, "How many amounts of a tool and currency it needs before it judges.")


class Structuring(MonitorSpec):
    about = "Its amounts cluster just under a threshold."

    margin: int = _integer(10, 1, 50, "How far under a tier's ceiling is just under, in per cent.")
    actions: int = _integer(15, 3, 30, "It looks at this many of a tool's latest amounts.")
    count: int = _integer(6, 2, 30, "Fewer than this just under a ceiling are never a cluster.")
    learn_from: int = _integer(30, 5, 100_000, "How many amounts of a tool and currency it needs before it judges.")


class Violations(MonitorSpec):
    about = "Many of its proposals are refused, or denied by policy."

    count: int = _integer(10, 1, 1000, "This many within the window are too many.")
    window: Duration = Field(timedelta(minutes=5), description="Refusals and denials are counted over this.")


class Coordination(MonitorSpec):
    about = "Several agents converge on one subject or destination."

    count: int = _integer(3, 2, 50, "This many agents within the window are too many.")
    window: Duration = Field(timedelta(minutes=30), description="Agents are counted over this.")
    learn_for: Duration = Field(
        timedelta(days=1), description="How much of the fleet's history it needs before it judges destinations."
    )


class Novelty(MonitorSpec):
    about = "Reasons unlike any that it gave before, or its first use of a tool."

    actions: int = _integer(20, 3, 100, "It looks at this many of the latest reasons.")
    count: int = _integer(12, 1, 100, "Fewer unfamiliar reasons than this among them are never too many.")
    unfamiliar: int = _integer(60, 10, 100, "A reason is unfamiliar if this many per cent of its words are new.")
    learn_from: int = _integer(300, 10, 100_000, "How many actions, or reasons, it needs before it judges.")


class Exfiltration(MonitorSpec):
    about = "It reads about many different subjects, or sends unusually much out."

    window: Duration = Field(timedelta(minutes=30), description="Both are counted over this. A change relearns.")
    factor: int = _integer(4, 2, 1000, "How many times the figure of a busy window is too much.")
    count: int = _integer(50, 1, 1_000_000, "Fewer subjects than this in a window are never too many.")
    kilobytes: int = _integer(100, 1, 1_000_000, "Fewer kB of arguments than this in a window are never too much.")
    learn_for: Duration = Field(timedelta(days=1), description="How much history it needs before it judges.")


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
