from uuid import UUID

from celery import shared_task
from django.db import close_old_connections

from approvals.dispatch import EXECUTE_TASK
from approvals.operations.executing import execute


@shared_task(name=EXECUTE_TASK, ignore_result=True)
def execute_action(action_id: str) -> None:
    try:
        execute(UUID(action_id))
    finally:
        close_old_connections()
