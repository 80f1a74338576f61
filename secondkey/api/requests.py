"""What agents send, and how it is read. An unknown field is always refused, never ignored."""

import re
from collections.abc import Callable, Collection
from datetime import timedelta
from typing import Annotated, Any, TypeVar
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError, WrapValidator, model_validator

from approvals.lifecycle import proposing
from approvals.lifecycle.tokens import MAX_MESSAGE_LENGTH, TokenTerms
from approvals.models import MAX_IDEMPOTENCY_KEY_LENGTH, MAX_RUN_LENGTH, Status
from core import strict_json
from core.errors import did_you_mean
from core.strict_json import Malformed, malformed
from monitoring import runs
from monitoring.models import MAX_EVENT_TYPE_LENGTH
from secondkey.api.problems import TooLarge
from secondkey.api.schema import ApiSchema, one_of

MAX_WAIT = 60
_Schema = TypeVar("_Schema", bound=ApiSchema)


class _UnknownField(ValueError):
    def __init__(self, name: str, known: Collection[str]) -> None:
        hint = did_you_mean(name, known) or f" The fields are {', '.join(known)}."
        super().__init__(f"There is no such field.{hint}")
        self.name = name


class BodySchema(ApiSchema):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _check_field_names(cls, data: Any) -> Any:
        """Stops at the first unknown field, where pydantic would build an error for each."""
        known = cls.model_fields
        if not isinstance(data, dict):
            strict_json.checked(data)  # It may be an object with a duplicate key, which has a better message.
            raise ValueError(f"Expected a JSON object with these fields: {', '.join(known)}.")
        for name in data:
            if name not in known:
                raise _UnknownField(name[:100], known)
        return data


def _expected(what: str) -> WrapValidator:
    """Replace pydantic's errors for a field with one message."""

    def validate(value: Any, handler: Callable[[Any], Any]) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"Expected {what}.") from None

    return WrapValidator(validate)


class BaseProposalSchema(BodySchema):
    tool: str
    arguments: Annotated[dict[str, Any], _expected("an object. Send {} for a tool that takes no arguments")]
    reason: str | None = Field(default=None, max_length=20_000, description="Shown to reviewers as your claim.")
    run: str | None = Field(default=None, max_length=MAX_RUN_LENGTH, description="Your label for a group of actions.")

    def to_request(self, idempotency_key: str | None = None, *, joins: bool = False) -> proposing.Request:
        return proposing.Request(
            tool=self.tool,
            arguments=self.arguments,
            reason=self.reason or "",
            run=self.run or "",
            idempotency_key=idempotency_key or "",
            joins=joins,
        )


class ProposalSchema(BaseProposalSchema):
    as_offered: bool = Field(
        default=False, description="The arguments, and the pointers of errors, use the names of the tool's `offer`."
    )


class WithdrawalSchema(BodySchema):
    idempotency_keys: list[Annotated[str, Field(max_length=MAX_IDEMPOTENCY_KEY_LENGTH)]] = Field(
        default=[], max_length=100, description="Those of the cancelled calls."
    )
    id: UUID | None = Field(default=None, strict=False, description="The action's, if it is known.")


class BatchItemSchema(BaseProposalSchema):
    idempotency_key: str | None = Field(default=None, min_length=1, max_length=MAX_IDEMPOTENCY_KEY_LENGTH)


_UnvalidatedBatchItem = Annotated[Any, PlainValidator(lambda item: item, json_schema_input_type=BatchItemSchema)]
"""`read_batch` validates each item separately, so that a bad one does not refuse the others."""


class BatchSchema(BodySchema):
    actions: list[_UnvalidatedBatchItem] = Field(max_length=100)


class TokenTermsSchema(BodySchema):
    tools: Annotated[list[str], Field(min_length=1), _expected("a list with the name of at least one tool")]
    ttl_seconds: int = Field(ge=1, le=24 * 3600)
    max_uses: int | None = Field(default=None, ge=1, le=1_000_000)
    arguments: dict[str, Any] | None = Field(
        default=None, max_length=32, description="Values that every proposal must carry."
    )
    run: str | None = Field(default=None, max_length=MAX_RUN_LENGTH)
    request: str | None = Field(
        default=None, max_length=MAX_MESSAGE_LENGTH, description="What the user asked for, in their own words."
    )


class UserMessageSchema(BodySchema):
    token: str
    request: str = Field(max_length=MAX_MESSAGE_LENGTH, description="The user's next message, in their own words.")


class RunEventSchema(BodySchema):
    type: Annotated[
        str,
        Field(pattern=f"^{runs.TYPE_PATTERN}$", description="Such as `model.call`, `tool.result` or `note`."),
        _expected(f"up to {MAX_EVENT_TYPE_LENGTH} letters, digits and `_.:/-`, with a letter or a digit first"),
    ]
    data: dict[str, Any] | None = Field(default=None, description=f"{runs.MAX_EVENT_BYTES:,} bytes at most.")


class RunEventsSchema(BodySchema):
    events: list[RunEventSchema] = Field(max_length=runs.MAX_EVENTS)


def _digits_as_int(text: str) -> int | str:
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,8}", text) else text


class ActionListQuery(ApiSchema):
    status: Annotated[str, one_of(Status.values)] = ""
    run: str = ""
    limit: Annotated[int, Field(ge=1, le=200), BeforeValidator(_digits_as_int)] = 50
    cursor: str = Field(default="", description="Follow `next`, which sets this.")


class ToolsQuery(ApiSchema):
    offers: bool = Field(default=False, strict=False, description="Give each tool's `offer` too.")


class ActionQuery(ApiSchema):
    wait: float = Field(
        default=0, ge=0, strict=False, description=f"Seconds to wait until it is done; {MAX_WAIT} at most are used."
    )


def parse(schema: type[_Schema], data: Any) -> _Schema:
    """Validate decoded JSON. Raises `Malformed`, with a pointer to the first bad field."""
    return _validate(schema, strict_json.checked(data))


def _validate(schema: type[_Schema], data: Any) -> _Schema:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
    path, cause = first["loc"], first.get("ctx", {}).get("error")
    if isinstance(cause, _UnknownField):
        path = (*path, cause.name)
    detail = str(cause) if cause else f"{first['msg']}."
    raise malformed(path, detail) if path else Malformed(detail)


def _read_json(request: HttpRequest) -> Any:
    """The Content-Type is ignored. The API takes no cookie, so a form post from a browser gains nothing."""
    raw = request.read(settings.MAX_BODY_BYTES + 1)
    if len(raw) > settings.MAX_BODY_BYTES:
        raise TooLarge(settings.MAX_BODY_BYTES)
    return strict_json.decode(raw)


def read_wait(request: HttpRequest) -> float:
    return min(read_query(request, ActionQuery).wait, MAX_WAIT)


def wants_content(request: HttpRequest) -> bool:
    """A header, since an older server ignores that and would refuse a query parameter."""
    return request.META.get("HTTP_SECONDKEY_CONTENT") == "true"


def read_proposal(request: HttpRequest) -> ProposalSchema:
    return parse(ProposalSchema, _read_json(request))


def read_withdrawal(request: HttpRequest) -> WithdrawalSchema:
    return parse(WithdrawalSchema, _read_json(request))


def read_idempotency_key(request: HttpRequest) -> str | None:
    key: str | None = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return None
    if not re.fullmatch(r"[\x20-\x7e]*", key):
        raise Malformed("The Idempotency-Key header must be printable ASCII.")
    if quoted := re.fullmatch(r'"((?:[^"\\]|\\["\\])*)"', key):
        key = re.sub(r"\\(.)", r"\1", quoted[1])
    if not 0 < len(key) <= MAX_IDEMPOTENCY_KEY_LENGTH:
        raise Malformed(f"An idempotency key has from 1 to {MAX_IDEMPOTENCY_KEY_LENGTH} characters.")
    return key


def read_batch(request: HttpRequest) -> list[proposing.Request | Malformed]:
    if "HTTP_IDEMPOTENCY_KEY" in request.META:
        raise Malformed("A batch takes no Idempotency-Key header. Give each action its own `idempotency_key`.")
    items: list[proposing.Request | Malformed] = []
    for data in _validate(BatchSchema, _read_json(request)).actions:
        try:
            item = parse(BatchItemSchema, data)
            items.append(item.to_request(item.idempotency_key))
        except Malformed as refusal:
            items.append(refusal)
    return items


def read_token_terms(request: HttpRequest) -> TokenTerms:
    terms = parse(TokenTermsSchema, _read_json(request))
    return TokenTerms(
        tools=sorted(set(terms.tools)),
        life=timedelta(seconds=terms.ttl_seconds),
        max_uses=terms.max_uses,
        arguments=terms.arguments or {},
        run=terms.run or "",
        request=terms.request or "",
    )


def read_user_message(request: HttpRequest) -> UserMessageSchema:
    return parse(UserMessageSchema, _read_json(request))


def read_run_label(request: HttpRequest, in_path: str) -> str:
    """Clients and proxies remove a label such as `..` from a path, so the query may give it in place of `-`."""
    label = _query_values(request, known=["run"] if in_path == "-" else []).get("run", in_path)
    if not 0 < len(label) <= MAX_RUN_LENGTH or strict_json.UNSTORABLE.search(label):
        raise Malformed(f"A run's label has from 1 to {MAX_RUN_LENGTH} characters, and no NUL.")
    return label


def read_run_events(request: HttpRequest) -> list[runs.ReportedEvent]:
    events = parse(RunEventsSchema, _read_json(request)).events
    return [runs.ReportedEvent(event.type, event.data or {}) for event in events]


def read_query(request: HttpRequest, schema: type[_Schema]) -> _Schema:
    """An empty parameter counts as absent."""
    given = _query_values(request, known=schema.model_fields)
    try:
        return schema.model_validate({name: value for name, value in given.items() if value})
    except ValidationError as error:
        first = error.errors()[0]
        raise Malformed(f"The query parameter '{first['loc'][0]}' is not valid. {first['msg']}.") from None


def _query_values(request: HttpRequest, *, known: Collection[str]) -> dict[str, str]:
    """Refuses unknown names, or a misspelt filter would return everything."""
    query = {}
    for name, values in request.GET.lists():
        if name not in known:
            raise Malformed(f"There is no query parameter '{name[:100]}'.{did_you_mean(name[:100], known)}")
        if len(values) > 1 or strict_json.UNSTORABLE.search(values[0]):
            raise Malformed(f"The query parameter '{name}' takes one value, with no NUL in it.")
        query[name] = values[0]
    return query
