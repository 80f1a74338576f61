"""Reading a graph's state and settings."""

from collections.abc import Mapping
from typing import Any

from langchain_core.runnables import ensure_config

from secondkey_client.clients import Secondkey
from secondkey_client.toolbox import RUN, label

MARK = "secondkey"
"""The `type` of Secondkey's interrupts, and the key of its artifacts."""


def configurable() -> Mapping[str, Any]:
    return ensure_config().get("configurable", {})


def thread_id() -> str | None:
    thread = configurable().get("thread_id")
    return None if thread is None else str(thread)


def field_of(state: Any, name: str) -> Any:
    return state.get(name) if isinstance(state, Mapping) else getattr(state, name, None)


def run_label(client: Secondkey, state: Any = None) -> str | None:
    """The state's comes first, since it is the same in whichever process resumes."""
    settings = configurable()
    return label(field_of(state, RUN), settings.get(RUN), client.run, settings.get("thread_id"))
