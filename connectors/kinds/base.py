"""What every kind of connector provides."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from typing import Any, ClassVar

from pydantic import field_validator

from connectors.scrubber import Scrubber
from core.spec import DEFAULT_ZONE, Duration, Name, Problem, Spec


class Ending(Enum):
    """What one attempt proves."""

    SUCCEEDED = auto()
    REFUSED = auto()
    """It had no effect, and another attempt would fare no better."""
    NOT_SENT = auto()
    """It had no effect, and another attempt may work."""
    UNCERTAIN = auto()
    """It may have had its effect, and another attempt may tell."""
    INCONCLUSIVE = auto()
    """It may have had its effect, and another attempt would tell no more."""


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    result: Any = None
    error: str = ""
    is_whole: bool = True
    """False if the result was cut short."""


@dataclass(frozen=True)
class Call:
    request: Mapping[str, Any]
    arguments: Mapping[str, Any]
    idempotency_key: str
    deadline: float
    """On the monotonic clock. Nothing else limits a call, so a kind must keep to it."""


@dataclass(frozen=True)
class Preview:
    """What will be sent, for a reviewer to read."""

    target: str
    body: str = ""


class ConnectorSpec(Spec):
    """A connector's settings, and the behaviour of its kind."""

    result_keys: ClassVar[tuple[str, ...]]
    """The top level of this kind's results, which is where a path into a fact starts."""

    name: Name
    kind: str
    zone: Name = DEFAULT_ZONE
    timeout: Duration = timedelta(seconds=30)

    @field_validator("timeout")
    @classmethod
    def _bounded(cls, timeout: timedelta) -> timedelta:
        if timeout > timedelta(hours=1):
            raise ValueError("A call may take 1h at most.")
        return timeout

    @abstractmethod
    def destination(self) -> dict[str, Any]:
        """Every setting that decides who receives the credential. The sealed credential is bound to these."""

    def definition(self) -> dict[str, Any]:
        """Every setting that shapes a call. Open actions are cancelled when one changes."""
        return self.destination()

    @property
    @abstractmethod
    def needs_credential(self) -> bool: ...

    @property
    def deduplicates_for(self) -> timedelta | None:
        """How long the receiver remembers an idempotency key, if it does at all."""
        return None

    def check_credential(self, secret: str) -> None:
        """Raise `ValueError`, without quoting the secret, if it could never be sent."""

    @abstractmethod
    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        """Faults in a tool's `request`, given the arguments that every valid proposal has."""

    @abstractmethod
    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        """Values that this kind cannot send as they are. They are refused before anyone reviews them."""

    @abstractmethod
    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview: ...

    @abstractmethod
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        """Make one attempt. Teach `scrubber` anything derived from the secret; the caller scrubs the outcome."""
