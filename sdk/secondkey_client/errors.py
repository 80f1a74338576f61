"""Every way for a call not to succeed. Each error's `words` can be handed to a model as a tool's result."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from secondkey_client.records import Action


class SecondkeyError(Exception):
    @property
    def words(self) -> str:
        return str(self)


class Refused(SecondkeyError):
    """Secondkey said no to the request itself, so it made no action."""

    def __init__(self, problem: Mapping[str, Any], *, in_batch: bool = False) -> None:
        super().__init__(problem)
        self.problem, self._in_batch = problem, in_batch
        self.code: str = problem["code"]
        self.status: int = problem["status"]
        self.detail: str = problem["detail"]
        self.errors: list[dict[str, str]] = problem.get("errors", [])

    def __bool__(self) -> bool:
        """False among a batch's actions. True once raised, since futures take a false exception for none."""
        return not self._in_batch or self.__traceback__ is not None

    def __str__(self) -> str:
        return f"{self.status} {self.code}: {self.detail}"

    @property
    def words(self) -> str:
        return str(self.problem.get("words") or f"Refused, so nothing was done. {self.detail}")


class Unauthenticated(Refused):
    pass


class NotGranted(Refused):
    pass


class Halted(Refused):
    pass


class InvalidArguments(Refused):
    pass


def refusal(problem: Mapping[str, Any], *, in_batch: bool = False) -> Refused:
    kinds = {
        "unauthenticated": Unauthenticated,
        "not-granted": NotGranted,
        "halted": Halted,
        "invalid-arguments": InvalidArguments,
    }
    return kinds.get(problem["code"], Refused)(problem, in_batch=in_batch)


class Unreachable(SecondkeyError):
    """No usable answer came. A proposal may still have arrived: send it again under the same key to find out."""

    def __init__(self, cause: str, idempotency_keys: tuple[str, ...] = ()) -> None:
        super().__init__(cause, idempotency_keys)
        self.cause, self.idempotency_keys = cause, idempotency_keys

    @property
    def idempotency_key(self) -> str | None:
        return next(iter(self.idempotency_keys), None)

    def __str__(self) -> str:
        advice = " It may have arrived: send it again with this error's idempotency_key."
        return self.cause + advice * bool(self.idempotency_keys)

    @property
    def words(self) -> str:
        return (
            "Secondkey gave no answer, so it is not known whether this was received or carried out. "
            "Do not report it as done, and do not send it again: ask a person to check."
        )


class NotSucceeded(SecondkeyError):
    """There is an action, and it has not succeeded. This class itself stands for a status that is new to the client."""

    def __init__(self, action: "Action") -> None:
        super().__init__(action)
        self.action = action

    def __str__(self) -> str:
        return self.action.words


class Denied(NotSucceeded):
    pass


class Expired(NotSucceeded):
    pass


class Cancelled(NotSucceeded):
    pass


class Failed(NotSucceeded):
    """It had no effect."""


class Unknown(NotSucceeded):
    """It may have taken effect. Do not propose it again: a person will settle it."""


class StillPending(NotSucceeded):
    """The wait ended first. It can still run: keep `action.id`, and wait again or cancel it."""
