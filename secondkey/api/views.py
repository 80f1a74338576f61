"""The REST views, each with its entry in the OpenAPI document."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from agents.callers import Caller
from approvals.lifecycle import proposing, tokens
from approvals.models import MAX_RUN_LENGTH
from approvals.reports import queries
from core.errors import Refusal
from monitoring import runs
from secondkey.api import problems, replies, requests, services, waiting
from secondkey.api.authentication import BearerAuthentication
from secondkey.api.openapi import problem_responses, query_parameters
from secondkey.base.addresses import base_url

_CONTENT_HEADER = OpenApiParameter(
    "Secondkey-Content",
    location=OpenApiParameter.HEADER,
    enum=["true"],
    description="Give an MCP server's result as `content` too, for a model.",
)


class _AlwaysJson(BaseContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class AgentView(APIView):
    authentication_classes = [BearerAuthentication]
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


class ToolsView(AgentView):
    @extend_schema(
        operation_id="list_tools",
        summary="List the tools you may propose",
        tags=["tools"],
        parameters=query_parameters(requests.ToolsQuery),
        responses={200: replies.ToolListSchema, **problem_responses()},
    )
    def get(self, request: Request) -> Response:
        with_offers = "offers" in request.GET and requests.read_query(request, requests.ToolsQuery).offers
        tools = services.list_tools(self.caller, with_offers=with_offers)
        return Response(replies.ToolListSchema(results=tools).as_json())


class TokensView(AgentView):
    @extend_schema(
        operation_id="mint_token",
        summary="Make a short-lived token that can do less than your key",
        tags=["tokens"],
        request={"application/json": requests.TokenTermsSchema},
        responses={201: replies.TokenSchema, **problem_responses(403, 413)},
    )
    def post(self, request: Request) -> Response:
        token, secret = tokens.mint(caller=self.caller, terms=requests.read_token_terms(request))
        return Response(replies.TokenSchema(token=secret, expires_at=token.expires_at).as_json(), status=201)


class TokenRequestView(AgentView):
    @extend_schema(
        operation_id="add_to_request",
        summary="Add the user's next message to a token's request; this needs the key",
        tags=["tokens"],
        request={"application/json": requests.UserMessageSchema},
        responses={204: None, **problem_responses(403, 404, 413)},
    )
    def post(self, request: Request) -> Response:
        message = requests.read_user_message(request)
        tokens.add_to_request(caller=self.caller, secret=message.token, text=message.request)
        return Response(status=204)


class ActionsView(AgentView):
    @extend_schema(
        operation_id="propose",
        summary="Propose an action",
        tags=["actions"],
        request={"application/json": requests.ProposalSchema},
        parameters=[
            OpenApiParameter(
                "Idempotency-Key",
                location=OpenApiParameter.HEADER,
                description="Sending the same key and body again returns the same action.",
            ),
            _CONTENT_HEADER,
            *query_parameters(requests.ActionQuery),
        ],
        examples=[
            OpenApiExample(
                "A refund",
                {"tool": "refund", "arguments": {"customer_id": "c-1", "amount": 4500}, "reason": "It arrived broken."},
                request_only=True,
            )
        ],
        responses={
            201: OpenApiResponse(replies.ActionSchema, "A new action, whatever policy decided."),
            200: OpenApiResponse(replies.ActionSchema, "The action that this idempotency key made, as it is now."),
            **problem_responses(403, 413, 422),
        },
    )
    def post(self, request: Request) -> Response:
        seconds, body = requests.read_wait(request), requests.read_proposal(request)
        proposal = body.to_request(requests.read_idempotency_key(request))
        offer = services.find_offer(self.caller, body.tool) if body.as_offered else None
        with_content = requests.wants_content(request)
        action, is_new = services.propose_action(self.caller, proposal, base_url(request), offer, with_content)
        if seconds and not action.done:
            waiting.answer_later(request, waiting.Wait(action.id, seconds, is_halted=action.is_halted), with_content)
        headers = {"Location": f"{request.path}/{action.id}"}
        return Response(action.as_json(), status=201 if is_new else 200, headers=headers)

    @extend_schema(
        operation_id="list_actions",
        summary="List your actions, newest first",
        tags=["actions"],
        parameters=query_parameters(requests.ActionListQuery),
        responses={200: replies.ActionListSchema, **problem_responses()},
    )
    def get(self, request: Request) -> Response:
        query = requests.read_query(request, requests.ActionListQuery)
        actions = services.own_actions(self.caller)
        if query.status:
            actions = actions.filter(status=query.status)
        if query.run:
            actions = actions.filter(run=query.run)
        page, cursor = queries.newest_first(actions, cursor=query.cursor, size=query.limit)
        base = base_url(request)
        next_url = cursor and f"{base}{request.path}?{urlencode(request.GET.dict() | {'cursor': cursor})}"
        return Response(replies.ActionListSchema(results=services.deliver(page, base), next=next_url).as_json())


class BatchView(AgentView):
    @extend_schema(
        operation_id="propose_batch",
        summary="Propose several actions, each judged as if it came alone",
        tags=["actions"],
        request={"application/json": requests.BatchSchema},
        responses={200: replies.BatchResultsSchema, **problem_responses(413)},
    )
    def post(self, request: Request) -> Response:
        items = requests.read_batch(request)
        well_formed = [item for item in items if not isinstance(item, Refusal)]
        proposed = iter(proposing.propose_all(caller=self.caller, requests=well_formed))
        outcomes = [item if isinstance(item, Refusal) else next(proposed) for item in items]
        actions = [outcome.action for outcome in outcomes if not isinstance(outcome, Refusal)]
        delivered = iter(services.deliver(actions, base_url(request)))
        results = [problems.problem_for(it) if isinstance(it, Refusal) else next(delivered) for it in outcomes]
        return Response(replies.BatchResultsSchema(results=results).as_json())


class ActionView(AgentView):
    @extend_schema(
        operation_id="get_action",
        summary="Get an action, or wait until it is done",
        tags=["actions"],
        parameters=[_CONTENT_HEADER, *query_parameters(requests.ActionQuery)],
        responses={200: replies.ActionSchema, **problem_responses(404)},
    )
    def get(self, request: Request, id: UUID) -> Response:
        seconds, with_content = requests.read_wait(request), requests.wants_content(request)
        wait = services.wait_for(self.caller, id, seconds) if seconds else None
        if wait and waiting.answer_later(request, wait, with_content):
            return Response({})
        return Response(services.get_action(self.caller, id, base_url(request), with_content).as_json())


class CancelView(AgentView):
    @extend_schema(
        operation_id="cancel_action",
        summary="Cancel an action that has not started",
        tags=["actions"],
        request=None,
        responses={200: replies.ActionSchema, **problem_responses(404, 409)},
    )
    def post(self, request: Request, id: UUID) -> Response:
        return Response(services.cancel_action(self.caller, id, base_url(request)).as_json())


class WithdrawView(AgentView):
    @extend_schema(
        operation_id="withdraw_action",
        summary="Cancel the action of a call that was cancelled, unless another MCP call is waiting for it",
        tags=["actions"],
        request={"application/json": requests.WithdrawalSchema},
        responses={200: replies.ActionSchema, **problem_responses(404, 409, 413)},
    )
    def post(self, request: Request) -> Response:
        body = requests.read_withdrawal(request)
        return Response(
            services.withdraw_action(self.caller, body.idempotency_keys, body.id, base_url(request)).as_json()
        )


class RunEventsView(AgentView):
    @extend_schema(
        operation_id="report_events",
        summary="Report the events of a run; all of them are stored, or none",
        tags=["runs"],
        request={"application/json": requests.RunEventsSchema},
        parameters=[
            OpenApiParameter(
                "run",
                {"type": "string", "minLength": 1, "maxLength": MAX_RUN_LENGTH},
                OpenApiParameter.PATH,
                description="The label, percent-encoded. If a path cannot carry it, send `-` and add `?run=LABEL`.",
            )
        ],
        examples=[
            OpenApiExample("A note", {"events": [{"type": "note", "data": {"text": "Found it."}}]}, request_only=True)
        ],
        responses={202: replies.ReceiptSchema, **problem_responses(403, 413)},
    )
    def post(self, request: Request, run: str) -> Response:
        label, events = requests.read_run_label(request, run), requests.read_run_events(request)
        runs.report(caller=self.caller, run=label, events=events)
        return Response(replies.ReceiptSchema(accepted=len(events)).as_json(), status=202)


@csrf_exempt
def not_found(request: HttpRequest) -> JsonResponse:
    refusal = problems.NotFound("There is no such address. They have no slash at the end; /api/v1/docs lists them.")
    return JsonResponse(problems.problem_for(refusal).as_json(), status=404, content_type=problems.MEDIA_TYPE)
