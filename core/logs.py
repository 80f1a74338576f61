"""Which action a line in the log is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_action: ContextVar[str | None] = ContextVar("action", default=None)
_MARK = "secondkey_action"


@contextmanager
def about_action(action_id: object) -> Iterator[None]:
    """What is logged in here names the action. So does an error that leaves, wherever it is logged."""
    named = None if action_id is None else str(action_id)
    token = _action.set(named)
    try:
        yield
    except Exception as error:
        vars(error).setdefault(_MARK, named)
        raise
    finally:
        _action.reset(token)


def current_action(error: BaseException | None = None) -> str | None:
    return getattr(error, _MARK, None) or _action.get()
