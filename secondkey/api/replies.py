"""What agents are shown. It never includes thresholds, totals, facts, the trace or the salt."""

from datetime import UTC, datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field, PlainSerializer
from pydantic.json_schema import SkipJsonSchema

from approvals.lifecycle.recheck import HALTED
from approvals.models import Action, Status
from policies.engine.compiled import CompiledTool
from policies.models import Effect
from secondkey.api import words
from secondkey.api.offers.tools import Offer
from secondkey.api.problems import ProblemSchema
from secondkey.api.results.content import content_of
from secondkey.api.schema import ApiSchema, one_of

_EDITED = {"code": "edited", "message": "A reviewer edited it. `arguments` has the values that count, not those sent."}


def _format_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


_Time = Annotated[datetime, PlainSerializer(_format_time)]
_Url = Annotated[str, Field(json_schema_extra={"format": "uri"})]


class OfferSchema(ApiSchema):
    """A tool with the names and the schema that model providers accept."""

    name: str
    description: str
    parameters: dict[str, Any] = Field(description="It may accept more than the tool's own, which is enforced.")
    reason_argument: str = Field(description="An added argument. Take it out, and send it as the proposal's `reason`.")


class ToolSchema(ApiSchema):
    name: str
    description: str
    effect: Annotated[str, one_of(Effect.values)]
    parameters: dict[str, Any] = Field(description="JSON Schema 2020-12 for the arguments, as it is enforced.")
    offer: OfferSchema | SkipJsonSchema[None] = Field(default=None, exclude_if=lambda offer: offer is None)


class ToolListSchema(ApiSchema):
    results: list[ToolSchema]


class ReasonSchema(ApiSchema):
    code: str
    message: str


class ActionSchema(ApiSchema):
    id: UUID
    tool: str
    arguments: dict[str, Any] = Field(description="As frozen, defaults included.")
    reason: str
    run: str | None
    status: Annotated[str, one_of(Status.values)]
    done: bool
    revision: int
    digest: str | None = Field(description="Null while it is checking.")
    reasons: list[ReasonSchema] = Field(description="Why it is in this state, and whether trying again is of use.")
    words: str = Field(description="For a model: what happened, any comment or edit, and whether to try again.")
    comment: str | None = Field(description="The reviewers' comments, separated by blank lines.")
    result: Any = Field(description="What the receiver answered, or null.")
    content: list[dict[str, Any]] = Field(
        default=[],
        exclude_if=lambda blocks: not blocks,
        description="With `Secondkey-Content`, an MCP server's result as content blocks. The first continues `words`.",
    )
    receipt: str | None = Field(description="The receiver's own id for the effect. It does not prove success.")
    error: ReasonSchema | None = Field(description="Set when it failed, expired, was cancelled or is unknown.")
    created_at: _Time
    expires_at: _Time
    url: _Url = Field(description="The review page.")

    @property
    def is_halted(self) -> bool:
        return any(reason.code == HALTED.code for reason in self.reasons)


class ActionListSchema(ApiSchema):
    results: list[ActionSchema]
    next: _Url | None = Field(description="The address of the next page.")


class BatchResultsSchema(ApiSchema):
    results: list[ActionSchema | ProblemSchema]


class TokenSchema(ApiSchema):
    token: str = Field(description="A bearer token. It is shown only this once.")
    expires_at: _Time


class ReceiptSchema(ApiSchema):
    accepted: int = Field(description="How many events were stored.")


def action_reply(action: Action, base_url: str, with_content: bool) -> ActionSchema:
    reasons = [*action.reasons, _EDITED] if action.revision > 1 else action.reasons
    return ActionSchema(
        id=action.pk,
        tool=action.tool,
        arguments=action.arguments,
        reason=action.reason,
        run=action.run or None,
        status=str(action.status),
        done=action.done,
        revision=action.revision,
        digest=None if action.status == Status.CHECKING else action.digest,
        reasons=[ReasonSchema(**reason) for reason in reasons],
        words=words.about_action(action, reasons),
        comment=action.comment or None,
        result=action.result,
        content=content_of(action) if with_content else [],
        receipt=action.receipt,
        error=action.error,
        created_at=action.created_at,
        expires_at=action.expires_at,
        url=base_url + action.get_absolute_url(),
    )


def tool_reply(tool: CompiledTool, offer: Offer | None) -> ToolSchema:
    return ToolSchema(
        name=tool.name,
        description=tool.spec.description,
        effect=tool.spec.effect,
        parameters={"type": "object", **tool.schema},
        offer=None if offer is None else _offer_reply(offer),
    )


def _offer_reply(offer: Offer) -> OfferSchema:
    return OfferSchema(
        name=offer.name,
        description=offer.description,
        parameters=offer.parameters,
        reason_argument=offer.arguments.reason,
    )
