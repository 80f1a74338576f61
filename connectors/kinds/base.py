"""What every kind of connector provides. Nothing here or in a kind may import Django: the engine reads these."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum, auto
from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from connectors.scrubber import Scrubber
from core.spec import DEFAULT_ZONE, Duration, Name, Problem, Spec
from core.tls import ClientCertificate


class Ending(Enum):
    """What one attempt proves."""

    SUCCEEDED = auto()
    PENDING = auto()
    """The receiver accepted it, and will decide later. It is never sent again: `settle` polls for the result."""
    REFUSED = auto()
    """It had no effect, and a retry cannot help."""
    NOT_SENT = auto()
    """It had no effect, and another attempt may work."""
    UNCERTAIN = auto()
    """It may have had its effect, and a retry may show whether it did."""
    INCONCLUSIVE = auto()
    """It may have had its effect, and a retry would not show whether it did."""


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    result: Any = None
    error: str = ""
    """The agent always reads this, so the kind writes it. Text from the receiver belongs in `result`."""
    is_whole: bool = True
    """False if the result was cut short, or a part of it was left out."""
    retry_after: timedelta | None = None
    """How long the receiver asked us to wait before the next call."""
    has_changed: bool = False
    """The receiver no longer describes the tool as it was pinned. The tool is then halted."""
    doubt: str = ""
    """With `SUCCEEDED`: a sentence on why the answer may not mean that. Unless the tool has `confirm`, a write is then
    unknown."""
    receipt: str = ""
    """The receiver's own id for the effect, where the kind knows it."""
    is_not_found: bool = False
    """With `REFUSED`: the receiver has no such thing."""
    is_misconfigured: bool = False
    """With `REFUSED`: no call can reach the receiver until someone changes a setting. The circuit breaker counts it."""

    @classmethod
    def misconfigured(cls, error: str) -> "Outcome":
        return cls(Ending.REFUSED, error=error, is_misconfigured=True)


@dataclass(frozen=True)
class Owner:
    """Whom a call is made for."""

    agent_id: int
    token_id: int | None = None
    """Set if each of the agent's tokens has a context of its own."""
    is_check: bool = False
    """The server's own read, for a fact or a `check`. The agent's own calls must not be able to shape its answer."""


class Withheld(str):
    """Stands for a fact or an id that is masked or not yet known. It is shown as it is, and never checked or sent."""


@dataclass(frozen=True)
class Call:
    request: Mapping[str, Any]
    arguments: Mapping[str, Any]
    idempotency_key: str
    deadline: float
    """On the monotonic clock. Nothing else limits a call, so a kind must enforce it."""
    is_read: bool = False
    amount: int | None = None
    """What policy judged and reviewers saw, in ISO 4217 minor units, if the tool has `money`."""
    currency: str = ""
    programs: tuple[str, ...] = ()
    """The programs that this worker's SECONDKEY_PROGRAMS allows."""
    receipt: str = ""
    """For `settle`: the receipt from an earlier outcome."""
    owner: Owner | None = None
    """A session that holds state may serve only calls with equal owners. With None, it may serve no other call."""
    may_have_run: bool = False
    """An earlier attempt under the same idempotency key may have taken effect, or may still."""
    certificate: ClientCertificate | None = None
    """Set if the connector `needs_certificate`."""
    supplied: Mapping[str, Any] = field(default_factory=dict)
    """The value at each of the kind's `supplied_paths`, or else `Withheld`."""


@dataclass(frozen=True)
class Probe:
    """The limits of a connection test or a tool listing. These belong to no action and must have no effect."""

    deadline: float
    programs: tuple[str, ...] = ()
    certificate: ClientCertificate | None = None


@dataclass(frozen=True)
class ToolShape:
    """The parts of a tool that a kind needs in order to validate it."""

    request: Mapping[str, Any]
    parameters: Mapping[str, Any]
    always_present: set[str]
    """The arguments that are required or have a default."""
    is_read: bool = False
    has_money: bool = False
    members: Mapping[str, list[str]] = field(default_factory=dict)
    """For each argument that any branch of the schema lists, the keys that are listed inside it."""

    @property
    def declared(self) -> set[str]:
        return set(self.parameters.get("properties", ())) | self.always_present


@dataclass(frozen=True)
class Preview:
    """What will be sent, for a reviewer to read."""

    target: str
    body: str = ""
    lines: tuple[tuple[str, str], ...] = ()
    """Labelled values that no reviewer may miss, such as each recipient. They are shown with the target."""
    headers: tuple[tuple[str, str], ...] = ()
    """By name, as is `fixed`. Pages label these and `omitted` in the reader's language."""
    fixed: tuple[tuple[str, str], ...] = ()
    """Values that come from the tool, not from the agent."""
    omitted: tuple[str, ...] = ()
    """The arguments that are for policy only."""


class ConnectorSpec(Spec):
    """A connector's settings, and the behaviour of its kind."""

    result_keys: ClassVar[tuple[str, ...]]
    """The top level of this kind's results, which is where a path into a fact starts."""

    about: ClassVar[str] = ""
    """One line, for an admin who is choosing a kind."""
    credential_help: ClassVar[str] = ""
    """One line on what to enter as the credential."""
    request_example: ClassVar[dict[str, Any]] = {}
    """A tool's `request`, shown in the admin."""
    parameters_example: ClassVar[dict[str, Any]] = {
        "type": "object",
        "required": ["text"],
        "properties": {"text": {"type": "string"}},
    }
    """The `parameters` that go with that request."""
    can_settle: ClassVar[bool] = False
    """Whether `settle` can find out what became of a write."""
    takes_long_numbers: ClassVar[bool] = False
    """Whether the read for a fact or a check may be given a `Decimal`, or an integer from 2^53."""
    outside_definition: ClassVar[tuple[str, ...]] = ()
    """Keys of a tool's `request` that do not affect what is sent. Changing one cancels no action."""

    name: Name
    kind: str
    zone: Name = DEFAULT_ZONE
    timeout: Duration = timedelta(seconds=30)
    max_concurrent: Annotated[int, Field(ge=1, le=10_000)] | None = None
    break_after: Annotated[int, Field(ge=0, le=10_000)] = 10
    break_for: Duration = timedelta(seconds=30)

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
        """Every setting that affects what is sent. Open actions are cancelled when one changes."""
        return self.destination()

    @property
    @abstractmethod
    def needs_credential(self) -> bool: ...

    @property
    def needs_certificate(self) -> bool:
        """Whether it presents a client certificate, which is sealed beside the credential."""
        return False

    @property
    def deduplicates_for(self) -> timedelta | None:
        """How long the receiver remembers an idempotency key, if it does at all."""
        return None

    def check_settings(self) -> Iterator[Problem]:
        """Problems that block saving and calling. Unlike a validator's errors, they let a stored policy load."""
        return iter(())

    def check_credential(self, secret: str) -> None:
        """Raise `ValueError`, without quoting the secret, if it could never be sent."""

    @abstractmethod
    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        """Faults in a tool's `request`, given the arguments that every valid proposal has."""

    def check_tool(self, tool: ToolShape) -> Iterator[Problem]:
        """Faults in a whole tool, each with a path from the tool's top."""
        return (problem.under("request") for problem in self.check_request(tool.request, tool.always_present))

    def check_money(self, request: Mapping[str, Any], amount: int, currency: str) -> None:
        """Raise `ValueError` for an amount that this kind cannot send. It is refused before anyone reviews it."""

    @abstractmethod
    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        """Values that this kind cannot send as they are. They are refused before anyone reviews them."""

    def supplied_paths(self, tool: ToolShape) -> list[str]:
        """What the server puts in the request: `action.id`, and paths into facts. Those facts must then hold."""
        return []

    def check_values(
        self, tool: ToolShape, arguments: Mapping[str, Any], supplied: Mapping[str, Any]
    ) -> Iterator[Problem]:
        """`check_arguments`, for a kind that needs more. If facts are supplied, it is asked again once they are in."""
        return self.check_arguments(tool.request, arguments)

    def without_nulls(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Mapping[str, Any]:
        """Drops each null that would be sent as nothing. The arguments have not been validated yet."""
        return arguments

    def number_paths(self, request: Mapping[str, Any]) -> list[str]:
        """The paths in the arguments at which decimal text is sent as a number."""
        return []

    def unsent_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> list[str]:
        """The arguments that would not reach the receiver. They are refused if the tool cannot do without them."""
        return []

    @abstractmethod
    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview: ...

    def preview_call(self, call: Call) -> Preview:
        """What pages show. A kind overrides it if the action's id or money shapes what is sent."""
        return self.preview(call.request, call.arguments)

    @abstractmethod
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        """Make one attempt. Pass anything derived from the secret to `scrubber.learn`; the caller then scrubs."""

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        """Reach the destination and sign in, with no effect. On success, `result` is a sentence on what that proved."""
        return Outcome(Ending.REFUSED, error=f"The kind '{self.kind}' has no connection test.")

    def discover(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        """Ask the destination which tools it has. On success, `result` is the list of their definitions."""
        return Outcome(Ending.REFUSED, error=f"The kind '{self.kind}' cannot list tools.")

    def settle(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        """Look up the result of a write that is pending, or whose outcome is unknown. This must have no effect.

        `SUCCEEDED` and `REFUSED` each need proof: that it took effect, or that it never will. A lookup that is itself
        refused is `INCONCLUSIVE`.
        """
        return Outcome(Ending.INCONCLUSIVE)
