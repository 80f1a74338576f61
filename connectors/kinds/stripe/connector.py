"""The `stripe` kind: refund a charge, or read one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from pydantic import Field, field_validator

from connectors.kinds import parts
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview, Probe, ToolShape
from connectors.kinds.stripe import replies
from connectors.kinds.stripe.requests import ACTION_KEY, FRAUDULENT, StripeRequest
from connectors.kinds.stripe.units import to_stripe
from connectors.scrubber import Scrubber
from core import sending
from core.connections import Route
from core.money import format_money
from core.spec import Problem

if TYPE_CHECKING:
    from connectors.kinds.stripe.client import StripeApi

_BEFORE_THE_REFUND = {Ending.UNCERTAIN: Ending.NOT_SENT, Ending.INCONCLUSIVE: Ending.REFUSED}
_REFUND_ID = re.compile(r"(?:re|pyr)_[A-Za-z0-9_]{1,250}")
_BLOCKS = "Stripe adds the card and the e-mail address to your block lists"


class StripeConnector(ConnectorSpec):
    result_keys = tuple(
        dict.fromkeys(
            [
                *replies.CHARGE_KEYS,
                *replies.CHARGE_AMOUNTS,
                *replies.REFUND_KEYS,
                *("amount_refundable", "currency", "http_status", "error"),
            ]
        )
    )
    about = "Refund a Stripe charge, or read one as a fact."
    credential_help = "A restricted key (rk_…) that may read charges and write refunds, or a secret key (sk_…)."
    request_example = {"operation": "refund", "charge": "{charge}", "reason": "requested_by_customer"}
    parameters_example = {
        "type": "object",
        "required": ["charge", "amount"],
        "properties": {"charge": {"type": "string"}, "amount": {"type": "integer", "description": "In cents."}},
    }
    can_settle = True

    account: str | None = Field(
        None, title="Connected account", description="Such as acct_123, to act for that account through Connect."
    )
    base_url: parts.BaseUrl = Field(
        "https://api.stripe.com", title="Base URL", description="Change it only to reach a mock of Stripe."
    )
    proxy: parts.Proxy = None
    allow_plain_http: parts.AllowPlainHttp = False

    @field_validator("account")
    @classmethod
    def _check_account(cls, account: str | None) -> str | None:
        if account is not None and not re.fullmatch(r"acct_[A-Za-z0-9_]{1,250}", account):
            raise ValueError("Expected the id of a connected account, which starts with acct_.")
        return account

    def check_settings(self) -> Iterator[Problem]:
        if parts.is_plain_http(self.base_url, self.proxy) and not self.allow_plain_http:
            yield Problem(("base_url",), parts.PLAIN_HTTP)

    def destination(self) -> dict[str, Any]:
        return self.plain(only=("name", "kind", "base_url", "account", "proxy"))

    @property
    def needs_credential(self) -> bool:
        return True

    @property
    def deduplicates_for(self) -> timedelta:
        return timedelta(hours=24)

    def check_credential(self, secret: str) -> None:
        if not re.fullmatch(r"[sr]k_[\x21-\x7e]+", secret):
            raise ValueError("Expected a restricted or secret key, which starts with rk_ or sk_ and has no spaces.")

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        if problems := parts.shape_problems(StripeRequest, request):
            yield from problems
        else:
            name = StripeRequest.model_validate(request).charge_argument
            yield from parts.must_be_present(name, always_present, "charge")

    def check_tool(self, tool: ToolShape) -> Iterator[Problem]:
        if problems := list(super().check_tool(tool)):
            yield from problems
            return
        request = StripeRequest.model_validate(tool.request)
        if request.is_refund and tool.is_read:
            yield Problem(("effect",), "A refund moves money, so it cannot be a read.")
        if request.is_refund and not tool.has_money:
            yield Problem(("request", "operation"), "A refund sends the tool's `money`. Give the tool `money`.")
        if not request.is_refund and not tool.is_read:
            yield Problem(("request", "operation"), "Reading a charge changes nothing. Set `effect: read`.")
        for key, entry in request.metadata.items():
            if name := parts.argument_in(entry):
                yield from parts.must_be_declared(name, tool.declared, "request", "metadata", key)
        if name := parts.argument_in(request.reason):
            yield from parts.must_be_declared(name, tool.declared, "request", "reason")
            schema = tool.parameters.get("properties", {}).get(name)
            if isinstance(schema, dict) and isinstance(schema.get("enum"), list) and FRAUDULENT in schema["enum"]:
                fix = f"so no argument may choose it. Give it a tool of its own, with `reason: {FRAUDULENT}`"
                yield Problem(("request", "reason"), f"For '{FRAUDULENT}' {_BLOCKS}, {fix}.")

    def check_money(self, request: Mapping[str, Any], amount: int, currency: str) -> None:
        if StripeRequest.model_validate(request).is_refund:
            to_stripe(amount, currency)

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        return StripeRequest.model_validate(request).problems_in(arguments)

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        return self.preview_call(Call(request, arguments, "", 0))

    def preview_call(self, call: Call) -> Preview:
        request = StripeRequest.model_validate(call.request)
        charge = call.arguments[request.charge_argument]
        account = [("Connected account", self.account)] if self.account else []
        if not request.is_refund:
            return Preview(f"GET {self.base_url}/v1/charges/{charge}", lines=tuple(account))
        amount = "" if call.amount is None else f"{format_money(call.amount, call.currency)} of "
        lines = [("Refund", f"{amount}charge {charge}"), *account]
        # Only the fixed values, since pages list the arguments themselves.
        if reason := request.reason_in({}):
            lines.append(("Stripe's reason", f"{reason}: {_BLOCKS}" if reason == FRAUDULENT else reason))
        lines += [(f"metadata[{key}]", value) for key, value in request.metadata_in({}).items()]
        fields = _refund_fields(request, call)
        fields |= {f"metadata[{key}]": value for key, value in fields.pop("metadata").items()}
        return Preview(f"POST {self.base_url}/v1/refunds", urlencode(fields, safe="[]"), tuple(lines))

    @sending.tracked()
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        request = StripeRequest.model_validate(call.request)
        client = self._client(secret, scrubber, call.deadline)
        try:
            if request.is_refund:
                return _refund(client, request, call)
            charge = call.arguments[request.charge_argument]
            return replies.charge_outcome(client.charge(charge), lambda: client.has_capture_reversal(charge))
        except replies.StripeFailure as failure:
            return failure.outcome

    def settle(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        request = StripeRequest.model_validate(call.request)
        client, found = self._client(secret, scrubber, call.deadline), []
        try:
            for refund in _own_refunds(client, call.arguments[request.charge_argument], call):
                found.append(replies.refund_outcome(refund, call.amount or 0, call.currency))
                if found[-1].ending is not Ending.REFUSED:
                    return found[-1]
        except replies.StripeFailure as failure:
            # A refused lookup proves nothing about the refund.
            outcome = failure.outcome
            ending = Ending.INCONCLUSIVE if outcome.ending is Ending.REFUSED else outcome.ending
            return replace(outcome, ending=ending, is_not_found=False)
        # Finding none proves nothing: Stripe may yet finish a request that it answered with 500.
        return found[0] if found else Outcome(Ending.INCONCLUSIVE)

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        try:
            if self._client(secret, scrubber, probe.deadline).can_list():
                proof = "Stripe accepted the key, which may read charges and refunds."
                return Outcome(Ending.SUCCEEDED, f"{proof} Only a refund can show that it may make one.")
        except replies.StripeFailure as failure:
            return failure.outcome
        return Outcome(Ending.REFUSED, error="The receiver does not answer as Stripe does. Check `base_url`.")

    def _client(self, secret: str, scrubber: Scrubber, deadline: float) -> "StripeApi":
        from connectors.kinds.stripe.client import StripeApi

        return StripeApi(self.base_url, self.account, secret, scrubber, deadline, Route(proxy=self.proxy))


def _own_refunds(client: "StripeApi", charge: str, call: Call) -> Iterator[dict[str, Any]]:
    """The one that the receipt names or, failing that, those of the charge that carry the action's id."""
    # A tool's own `receipt` may point at something other than the refund's id.
    named = client.find_refund(call.receipt) if _REFUND_ID.fullmatch(call.receipt) else None
    if named and named.get("charge") == charge and _action_of(named) in (None, call.idempotency_key):
        yield named
    else:
        yield from (refund for refund in client.refunds_of(charge) if _action_of(refund) == call.idempotency_key)


def _action_of(refund: Mapping[str, Any]) -> Any:
    return (refund.get("metadata") or {}).get(ACTION_KEY)


def _refund_fields(request: StripeRequest, call: Call) -> dict[str, Any]:
    fields = {
        "charge": call.arguments[request.charge_argument],
        "amount": None if call.amount is None else to_stripe(call.amount, call.currency),
        "reason": request.reason_in(call.arguments),
        "metadata": request.metadata_in(call.arguments) | {ACTION_KEY: call.idempotency_key},
    }
    return {key: value for key, value in fields.items() if value is not None}


def _refund(client: "StripeApi", request: StripeRequest, call: Call) -> Outcome:
    if not call.amount:  # Stripe would refund all that is left.
        return Outcome(Ending.REFUSED, error="The action has no amount, so no refund was sent.")
    fields = _refund_fields(request, call)
    try:
        charge = client.charge(fields["charge"])
    except replies.StripeFailure as failure:
        outcome = failure.outcome
        error = f"The charge could not be read, so the last attempt sent no refund. {outcome.error}"
        ending = _BEFORE_THE_REFUND.get(outcome.ending, outcome.ending)
        return replace(outcome, ending=ending, error=error, is_not_found=False)
    # Only the currency, which never changes. What is left to refund may already reflect an earlier attempt.
    if charge.get("currency") != call.currency.lower():
        return Outcome(Ending.REFUSED, error=f"The charge is not in {call.currency}, so no refund was sent.")
    return replies.refund_outcome(client.refund(fields, call.idempotency_key), call.amount, call.currency)
