"""The connectors whose circuit breakers are open, for display."""

from dataclasses import dataclass
from datetime import datetime

from approvals.privacy.visibility import Visibility
from connectors import concurrency
from connectors.models import Breaker


@dataclass(frozen=True)
class FailingConnector:
    connector: str
    since: datetime
    error: str
    held: int


def failing_connectors(visibility: Visibility | None = None) -> list[FailingConnector]:
    """Those of the tools that this person sees. With no `visibility`, all of them."""
    if not Breaker.objects.exists():
        return []
    visibility = visibility or Visibility.of_command_line()
    used = {visibility.policy.tools[name].connector.name for name in visibility.tools}
    return [
        FailingConnector(name, breaker.since, breaker.error, visibility.actions.filter(held_by=name).count())
        for name, breaker in sorted(concurrency.open_breakers(visibility.policy.connectors.values()).items())
        if visibility.sees_all or name in used
    ]
