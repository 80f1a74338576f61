"""The operations that the REST views and the MCP endpoint share."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from uuid import UUID

from django.db.models import QuerySet

from agents.callers import Caller
from agents.queries import live_halts
from approvals.lifecycle import halting, proposing, statements, stopping
from approvals.lifecycle.context import note_delivery
from approvals.lifecycle.transaction import Conflict
from approvals.models import OPEN, Action, Status
from approvals.reports import queries
from approvals.reports.halts import show_halts
from policies.versions import current_policy
from secondkey.api import live_calls
from secondkey.api.offers.tools import Offer, offers_to
from secondkey.api.problems import NotFound
from secondkey.api.replies import ActionSchema, ToolSchema, action_reply, tool_reply
from secondkey.api.waiting import Wait

_NO_SUCH_ACTION = "You have no action with this id."


def list_tools(caller: Caller, *, with_offers: bool) -> list[ToolSchema]:
    policy = current_policy()
    offers = offers_to(policy, caller.agent_name) if with_offers else {}
    return [tool_reply(tool, offers.get(tool.name)) for tool in queries.tools_of(policy, caller)]


def find_offer(caller: Caller, tool: str) -> Offer | None:
    return offers_to(current_policy(), caller.agent_name).get(tool)


def propose_action(
    caller: Caller, request: proposing.Request, base_url: str, offer: Offer | None, with_content: bool
) -> tuple[ActionSchema, bool]:
    """The action, and whether it is new. With `offer`, the request may use its names."""
    with offer.translating(request) if offer else nullcontext(request) as true_request:
        accepted = proposing.propose(caller=caller, request=true_request)
    return deliver([accepted.action], base_url, with_content)[0], accepted.is_new


def get_action(caller: Caller, action_id: UUID, base_url: str, with_content: bool) -> ActionSchema:
    return deliver([find_own_action(caller, action_id)], base_url, with_content)[0]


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


def withdraw_action(caller: Caller, keys: Sequence[str], action_id: UUID | None, base_url: str) -> ActionSchema:
    """For calls that were cancelled, which may not have learnt their action's id."""
    if action_id is None:
        made = own_actions(caller).filter(idempotency_key__in=keys).exclude(idempotency_key="")
        action_id = next((pk for pk, status in made.values_list("pk", "status") if status in OPEN), None)
    if action_id is None:
        raise NotFound("No open action of yours has one of these idempotency keys.")
    if live_calls.others_remain(find_own_action(caller, action_id).pk, without=keys):
        raise Conflict("Another call is waiting for this action, so it was not withdrawn.")
    return cancel_action(caller, action_id, base_url)


def own_actions(caller: Caller) -> QuerySet[Action]:
    actions = Action.objects.filter(agent_id=caller.agent_id)
    return actions.filter(token=caller.token) if caller.token else actions


def find_own_action(caller: Caller, action_id: UUID) -> Action:
    """Another agent's action looks exactly like one that does not exist."""
    with suppress(Action.DoesNotExist):
        action = statements.action_of(caller.agent_id, action_id)
        if caller.token_id in (None, action.token_id):
            return action
    raise NotFound(_NO_SUCH_ACTION)


def deliver(actions: Sequence[Action], base_url: str, with_content: bool = False) -> list[ActionSchema]:
    """Every action that an agent is shown must pass through here, because rules depend on what it has read."""
    note_delivery(actions)
    show_halts(actions)
    return [action_reply(action, base_url, with_content) for action in actions]
