"""The errors of a request. Each error's `words` can be given to a model as a tool's result."""

from collections.abc import Mapping
from typing import Any


class SecondkeyError(Exception):
    @property
    def words(self) -> str:
        return str(self)


class Refused(SecondkeyError):
    """Secondkey refused the request itself, so it made no action."""

    def __init__(self, problem: Mapping[str, Any], *, in_batch: bool = False) -> None:
        super().__init__(problem)
        self.problem, self._in_batch = problem, in_batch
        self.code: str = problem["code"]
        self.status: int = problem["status"]
        self.detail: str = problem["detail"]
        self.errors: list[dict[str, str]] = problem.get("errors", [])

    def __bool__(self) -> bool:
        """False among a batch's results. True once raised, because futures treat a false exception as no exception."""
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


def refusal_for(problem: Mapping[str, Any], *, in_batch: bool = False) -> Refused:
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
        if self.idempotency_keys:
            return f"{self.cause} It may have arrived: send it again with this error's idempotency_key."
        return self.cause

    @property
    def words(self) -> str:
        return (
            "Secondkey gave no answer, so it is not known whether this was received or carried out. "
            "Do not report it as done, and do not send it again: ask a person to check."
        )
