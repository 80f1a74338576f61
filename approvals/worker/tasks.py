import logging
from uuid import UUID

from celery import shared_task
from django.db import close_old_connections

from approvals.lifecycle.dispatch import EXECUTE_TASK
from approvals.lifecycle.executing import execute
from core.logs import about_action

logger = logging.getLogger(__name__)


@shared_task(name=EXECUTE_TASK, ignore_result=True)
def execute_action(action_id: str) -> None:
    try:
        with about_action(UUID(action_id)):
            execute(UUID(action_id))
    except Exception:
        logger.exception("A step of an action broke off. The sweep will take it up.")
    finally:
        close_old_connections()
