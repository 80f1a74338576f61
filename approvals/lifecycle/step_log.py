"""A line in the log for each step of an action, at level info."""

import logging
from functools import partial

from django.db import transaction

from approvals.models import Action

logger = logging.getLogger("approvals.steps")


def log_after_commit(event: str, action: Action) -> None:
    if logger.isEnabledFor(logging.INFO):
        step = {
            "action_id": str(action.pk),
            "agent_id": action.agent_id,
            "tool": action.tool,
            "event": event,
            "status": str(action.status),
        }
        words = "%(event)s: tool %(tool)s, agent %(agent_id)s, status %(status)s."
        transaction.on_commit(partial(logger.info, words, step, extra={"details": step}))
