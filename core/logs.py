"""Which action a line in the log is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_action: ContextVar[str | None] = ContextVar("action", default=None)
_ATTRIBUTE = "secondkey_action"


@contextmanager
def about_action(action_id: object) -> Iterator[None]:
    """Add the action's id to each line logged in this block, and to any exception that leaves it."""
    text = None if action_id is None else str(action_id)
    token = _action.set(text)
    try:
        yield
    except Exception as error:
        vars(error).setdefault(_ATTRIBUTE, text)
        raise
    finally:
        _action.reset(token)


def current_action(error: BaseException | None = None) -> str | None:
    return getattr(error, _ATTRIBUTE, None) or _action.get()
