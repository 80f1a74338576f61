"""A worker's periodic task: finish what a halt left to it, or a revocation or a change of policy did not live to."""

from collections.abc import Iterator
from contextlib import contextmanager

from approvals.lifecycle import recheck, rejudging, stopping
from audit import actors


def step() -> bool:
    """An error is raised last, so that it holds up no other agent and no other kind of work."""
    errors: list[Exception] = []
    for find, cause in ((stopping.halted_ids, recheck.HALTED), (stopping.revoked_ids, recheck.KEY_REVOKED)):
        with _collecting(errors):
            for agent_id, own in find().items():
                with _collecting(errors):
                    stopping.cancel_all({agent_id: own}, cause, actor=actors.WORKER)
    with _collecting(errors):
        rejudging.rejudge_open_actions()
    if errors:
        raise errors[0]
    return False


@contextmanager
def _collecting(errors: list[Exception]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        errors.append(error)
