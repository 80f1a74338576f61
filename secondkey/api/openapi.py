"""The OpenAPI description of each call. These serializers only describe; `requests` and `replies` do the work."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
    PolymorphicProxySerializer,
    extend_schema,
    extend_schema_field,
)
from rest_framework import serializers as fields

from approvals.models import MAX_IDEMPOTENCY_KEY_LENGTH, MAX_RUN_LENGTH, Status
from monitoring.runs import MAX_EVENT_BYTES, MAX_EVENTS, TYPE_PATTERN
from policies.models import Effect
from secondkey.api.problems import CODES, MEDIA_TYPE
from secondkey.api.requests import MAX_BATCH, MAX_REASON_LENGTH, MAX_TOKEN_SECONDS, MAX_TOKEN_USES, MAX_WAIT

MAX_PAGE = 200
DEFAULT_PAGE = 50

Shape = fields.Serializer[Any]


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "secondkey.api.authentication.BearerKey"
    name = "key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {
            "type": "http",
            "scheme": "bearer",
            "description": "A key from `secondkey key create AGENT`, or a token.",
        }


class Tool(Shape):
    name = fields.CharField()
    description = fields.CharField()
    effect = fields.ChoiceField(Effect.values)
    parameters = fields.DictField(help_text="JSON Schema 2020-12 for the arguments, as it is enforced.")


class ToolList(Shape):
    results = Tool(many=True)


class Proposal(Shape):
    tool = fields.CharField()
    arguments = fields.DictField()
    reason = fields.CharField(
        required=False, allow_null=True, max_length=MAX_REASON_LENGTH, help_text="Shown to reviewers as your claim."
    )
    run = fields.CharField(
        required=False, allow_null=True, max_length=MAX_RUN_LENGTH, help_text="Your label for a group of actions."
    )


class BatchItem(Proposal):
    idempotency_key = fields.CharField(required=False, allow_null=True, max_length=MAX_IDEMPOTENCY_KEY_LENGTH)


class Batch(Shape):
    actions = fields.ListField(child=BatchItem(), max_length=MAX_BATCH)


class TokenTerms(Shape):
    tools = fields.ListField(child=fields.CharField(), min_length=1)
    ttl_seconds = fields.IntegerField(min_value=1, max_value=MAX_TOKEN_SECONDS)
    max_uses = fields.IntegerField(required=False, allow_null=True, min_value=1, max_value=MAX_TOKEN_USES)
    arguments = fields.DictField(required=False, allow_null=True, help_text="Values that every proposal must carry.")
    run = fields.CharField(required=False, allow_null=True, max_length=MAX_RUN_LENGTH)


class Token(Shape):
    token = fields.CharField(help_text="A bearer token. It is shown only this once.")
    expires_at = fields.DateTimeField()


RunEvent = type(
    "RunEvent",
    (Shape,),
    {
        "type": fields.RegexField(f"^{TYPE_PATTERN}$", help_text="Such as `model.call`, `tool.result` or `note`."),
        "data": fields.DictField(required=False, allow_null=True, help_text=f"{MAX_EVENT_BYTES:,} bytes at most."),
    },
)


class RunEvents(Shape):
    events = fields.ListField(child=RunEvent(), max_length=MAX_EVENTS)


class Receipt(Shape):
    accepted = fields.IntegerField(help_text="How many events were stored.")


class Reason(Shape):
    code = fields.CharField()
    message = fields.CharField()


class Action(Shape):
    id = fields.UUIDField()
    tool = fields.CharField()
    arguments = fields.DictField(help_text="As frozen, defaults included.")
    reason = fields.CharField()
    run = fields.CharField(allow_null=True)
    status = fields.ChoiceField(Status.values)
    done = fields.BooleanField()
    revision = fields.IntegerField()
    digest = fields.CharField(allow_null=True, help_text="Null while it is checking.")
    reasons = Reason(many=True, help_text="Why it is in this state, and whether trying again is of use.")
    words = fields.CharField(help_text="For a model: what happened, any comment or edit, and whether to try again.")
    comment = fields.CharField(allow_null=True, help_text="The reviewers', with a blank line between two.")
    receipt = fields.CharField(allow_null=True, help_text="The receiver's own id for the effect. It proves no success.")
    result = fields.JSONField(help_text="What the receiver answered, or null.")
    error = Reason(allow_null=True, help_text="Set when it failed, expired, was cancelled or is unknown.")
    created_at = fields.DateTimeField()
    expires_at = fields.DateTimeField()
    url = fields.URLField(help_text="The review page.")


class ActionList(Shape):
    results = Action(many=True)
    next = fields.URLField(allow_null=True, help_text="The address of the next page.")


class FieldError(Shape):
    pointer = fields.CharField()
    detail = fields.CharField()


Problem = type(
    "Problem",
    (Shape,),
    {
        "type": fields.CharField(),
        "title": fields.CharField(),
        "status": fields.IntegerField(),
        "code": fields.ChoiceField(list(CODES)),
        "detail": fields.CharField(),
        "words": fields.CharField(help_text="For a model: what happened, and whether to try again."),
        # A serializer's own `errors` is shadowed only inside this description.
        "errors": FieldError(many=True, required=False),
        "retry_after": fields.IntegerField(required=False, help_text="Seconds."),
    },
)


@extend_schema_field(
    PolymorphicProxySerializer("ActionOrProblem", [Action, Problem], resource_type_field_name=None, many=False)
)
class _ActionOrProblem(fields.JSONField):
    pass


class BatchResults(Shape):
    results = fields.ListField(child=_ActionOrProblem())


def _responses(successes: dict[int, Any], *statuses: int) -> dict[Any, Any]:
    failures = {
        (status, MEDIA_TYPE): OpenApiResponse(
            Problem, ", ".join(f"`{code}`" for code, (its_status, _) in CODES.items() if its_status == status)
        )
        for status in sorted({*statuses, 400, 401, 503})
    }
    return {**successes, **failures}


list_tools = extend_schema(
    operation_id="list_tools",
    summary="List the tools you may propose",
    tags=["tools"],
    responses=_responses({200: ToolList}),
)
propose = extend_schema(
    operation_id="propose",
    summary="Propose an action",
    tags=["actions"],
    request={"application/json": Proposal},
    parameters=[
        OpenApiParameter(
            "Idempotency-Key",
            str,
            OpenApiParameter.HEADER,
            description="Sending the same key and body again returns the same action.",
        )
    ],
    examples=[
        OpenApiExample(
            "A refund",
            {"tool": "refund", "arguments": {"customer_id": "c-1", "amount": 4500}, "reason": "It arrived broken."},
            request_only=True,
        )
    ],
    responses=_responses(
        {
            201: OpenApiResponse(Action, "A new action, whatever policy said of it."),
            200: OpenApiResponse(Action, "The action that this idempotency key already made, as it is now."),
        },
        403,
        413,
        422,
        429,
    ),
)
propose_batch = extend_schema(
    operation_id="propose_batch",
    summary="Propose several actions, each judged as if it came alone",
    tags=["actions"],
    request={"application/json": Batch},
    responses=_responses({200: BatchResults}, 413),
)
list_actions = extend_schema(
    operation_id="list_actions",
    summary="List your actions, newest first",
    tags=["actions"],
    parameters=[
        OpenApiParameter("status", str, enum=Status.values),
        OpenApiParameter("run", str),
        OpenApiParameter("limit", {"type": "integer", "minimum": 1, "maximum": MAX_PAGE, "default": DEFAULT_PAGE}),
        OpenApiParameter("cursor", str, description="Follow `next`, which sets this."),
    ],
    responses=_responses({200: ActionList}),
)
get_action = extend_schema(
    operation_id="get_action",
    summary="Get an action, or wait until it is done",
    tags=["actions"],
    parameters=[
        OpenApiParameter("wait", {"type": "number", "minimum": 0}, description=f"Seconds; {MAX_WAIT} at most are used.")
    ],
    responses=_responses({200: Action}, 404),
)
cancel_action = extend_schema(
    operation_id="cancel_action",
    summary="Cancel an action that has not started",
    tags=["actions"],
    request=None,
    responses=_responses({200: Action}, 404, 409),
)
report_events = extend_schema(
    operation_id="report_events",
    summary="Give your own account of a run; all of it is stored, or none",
    tags=["runs"],
    request={"application/json": RunEvents},
    parameters=[
        OpenApiParameter(
            "run",
            {"type": "string", "minLength": 1, "maxLength": MAX_RUN_LENGTH},
            OpenApiParameter.PATH,
            description="The label, percent-encoded. For one that a path cannot carry, send `-` and add `?run=LABEL`.",
        )
    ],
    examples=[
        OpenApiExample("A note", {"events": [{"type": "note", "data": {"text": "Order found."}}]}, request_only=True)
    ],
    responses=_responses({202: Receipt}, 403, 413, 429),
)
mint_token = extend_schema(
    operation_id="mint_token",
    summary="Make a short-lived token that can do less than your key",
    tags=["tokens"],
    request={"application/json": TokenTerms},
    responses=_responses({201: Token}, 403, 413, 429),
)
