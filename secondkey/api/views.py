from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from agents.callers import Caller
from approvals.lifecycle import halting, proposing, statements, tokens
from approvals.lifecycle.context import note_delivery
from approvals.models import Action, Status
from approvals.reports import queries
from core.errors import Refusal
from core.strict_json import Malformed
from monitoring import runs
from secondkey.api import openapi, problems, requests
from secondkey.api.authentication import BearerKey
from secondkey.api.replies import action_reply, token_reply, tool_reply
from secondkey.api.waiting import WAIT_SECONDS
from secondkey.base.addresses import base_url
from secondkey.mcp.relay import JOINS


class _AlwaysJson(BaseContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class AgentView(APIView):
    authentication_classes = [BearerKey]
    content_negotiation_class: Any = _AlwaysJson
    metadata_class = None

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}

    @property
    def caller(self) -> Caller:
        caller: Any = self.request.auth
        assert isinstance(caller, Caller)
        return caller

    def deliver(self, *actions: Action) -> list[dict[str, Any]]:
        """Every action that an agent is shown passes through here."""
        note_delivery(actions)
        base = base_url(self.request)
        return [action_reply(action, base) for action in actions]

    def own_actions(self) -> QuerySet[Action]:
        actions = Action.objects.filter(agent_id=self.caller.key.agent_id)
        return actions.filter(token=self.caller.token) if self.caller.token else actions

    def own_action(self, action_id: UUID) -> Action:
        """Another agent's action looks exactly like one that does not exist."""
        with suppress(Action.DoesNotExist):
            action = statements.action_of(self.caller.key.agent_id, action_id)
            if not self.caller.token or action.token_id == self.caller.token.pk:
                return action
        raise problems.NotFound("You have no action with this id.")


class Tools(AgentView):
    @openapi.list_tools
    def get(self, request: Request) -> Response:
        return Response({"results": [tool_reply(tool) for tool in queries.tools_of(self.caller)]})


class Tokens(AgentView):
    @openapi.mint_token
    def post(self, request: Request) -> Response:
        token, secret = tokens.mint(caller=self.caller, terms=requests.token_terms(request))
        return Response(token_reply(token, secret), status=201)


class Actions(AgentView):
    @openapi.propose
    def post(self, request: Request) -> Response:
        requests.query_of(request, ())
        proposal = replace(requests.single_proposal(request), joins=JOINS in request.META.get("asgi.scope", {}))
        accepted = proposing.propose(caller=self.caller, request=proposal)
        return Response(
            self.deliver(accepted.action)[0],
            status=201 if accepted.is_new else 200,
            headers={"Location": f"{request.path}/{accepted.action.pk}"},
        )

    @openapi.list_actions
    def get(self, request: Request) -> Response:
        query = requests.query_of(request, ("status", "run", "limit", "cursor"))
        if query.get("status") and query["status"] not in Status.values:
            raise Malformed(f"`status` is one of {', '.join(Status.values)}.")
        limit = query.get("limit") or str(openapi.DEFAULT_PAGE)
        if limit not in map(str, range(1, openapi.MAX_PAGE + 1)):
            raise Malformed(f"`limit` is a whole number from 1 to {openapi.MAX_PAGE}.")
        actions = self.own_actions().filter(**{name: query[name] for name in ("status", "run") if query.get(name)})
        page, cursor = queries.newest_first(actions, cursor=query.get("cursor", ""), size=int(limit))
        base = base_url(request)
        following = cursor and f"{base}{request.path}?{urlencode(query | {'cursor': cursor})}"
        return Response({"results": self.deliver(*page), "next": following})


class Batch(AgentView):
    @openapi.propose_batch
    def post(self, request: Request) -> Response:
        items = requests.batch_of_proposals(request)
        readable = [item for item in items if isinstance(item, proposing.Request)]
        answers = iter(proposing.propose_all(caller=self.caller, requests=readable))
        results = [item if isinstance(item, Refusal) else next(answers) for item in items]
        shown = iter(self.deliver(*(it.action for it in results if not isinstance(it, Refusal))))
        replies = [problems.problem(it) if isinstance(it, Refusal) else next(shown) for it in results]
        return Response({"results": replies})


class OneAction(AgentView):
    @openapi.get_action
    def get(self, request: Request, id: UUID) -> Response:
        seconds = requests.wait_seconds(requests.query_of(request, ["wait"]).get("wait", ""))
        action = self.own_action(id)
        if not action.done:
            request.META.get("asgi.scope", {})[WAIT_SECONDS] = seconds
        return Response(self.deliver(action)[0])


class Cancellation(AgentView):
    @openapi.cancel_action
    def post(self, request: Request, id: UUID) -> Response:
        action = halting.cancel(caller=self.caller, action_id=self.own_action(id).pk)
        return Response(self.deliver(action)[0])


class RunEvents(AgentView):
    @openapi.report_events
    def post(self, request: Request, run: str) -> Response:
        label, events = requests.run_label(request, run), requests.run_events(request)
        runs.report(caller=self.caller, run=label, events=events)
        return Response({"accepted": len(events)}, status=202)


@csrf_exempt
def nowhere(request: HttpRequest) -> JsonResponse:
    refusal = problems.NotFound("There is no such address. They have no slash at the end; /api/v1/docs lists them.")
    return JsonResponse(problems.problem(refusal), status=404, content_type=problems.MEDIA_TYPE)
