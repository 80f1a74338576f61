"""The operations that the REST views and the MCP endpoint share."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from agents.callers import Caller
from agents.queries import live_halts
from approvals.lifecycle import halting, proposing, statements, stopping
from approvals.lifecycle.context import note_delivery
from approvals.models import OPEN, Action, Status
from approvals.reports import queries
from approvals.reports.halts import show_halts
from secondkey.api.problems import NotFound
from secondkey.api.replies import ActionSchema, ToolSchema, action_reply, tool_reply
from secondkey.api.waiting import Wait

_NO_SUCH_ACTION = "You have no action with this id."


def list_tools(caller: Caller) -> list[ToolSchema]:
    return [tool_reply(tool) for tool in queries.tools_of(caller)]


def propose_action(caller: Caller, request: proposing.Request, base_url: str) -> tuple[ActionSchema, bool]:
    """The action, and whether it is new."""
    accepted = proposing.propose(caller=caller, request=request)
    return deliver([accepted.action], base_url)[0], accepted.is_new


def get_action(caller: Caller, action_id: UUID, base_url: str) -> ActionSchema:
    return deliver([find_own_action(caller, action_id)], base_url)[0]


def wait_for(caller: Caller, action_id: UUID, seconds: float) -> Wait | None:
    """None if the action is done. It loads none of its content."""
    found = statements.progress_of(caller.agent_id, action_id)
    if found is None or caller.token_id not in (None, found.token_id):
        raise NotFound(_NO_SUCH_ACTION)
    if found.status not in OPEN:
        return None
    is_halted = found.status == Status.PENDING and stopping.coverage(live_halts())(caller.agent_id, found.tool)
    return Wait(action_id, seconds, is_halted)


def cancel_action(caller: Caller, action_id: UUID, base_url: str) -> ActionSchema:
    action = find_own_action(caller, action_id)
    return deliver([halting.cancel(caller=caller, action_id=action.pk)], base_url)[0]


def find_own_action(caller: Caller, action_id: UUID) -> Action:
    """Another agent's action looks exactly like one that does not exist."""
    with suppress(Action.DoesNotExist):
        action = statements.action_of(caller.agent_id, action_id)
        if caller.token_id in (None, action.token_id):
            return action
    raise NotFound(_NO_SUCH_ACTION)


def deliver(actions: Sequence[Action], base_url: str) -> list[ActionSchema]:
    """Every action that an agent is shown must pass through here, because rules depend on what it has read."""
    note_delivery(actions)
    show_halts(actions)
    return [action_reply(action, base_url) for action in actions]
