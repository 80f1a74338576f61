"""Stripe's own client, sending through `core.outbound`. Only a worker that calls Stripe imports this."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, cast

import stripe
from stripe.params import RefundCreateParams, RefundListParams

from connectors.kinds import parts
from connectors.kinds.base import Ending
from connectors.kinds.http.replies import outcome_without_reply
from connectors.kinds.stripe.replies import StripeFailure, failure_of
from connectors.scrubber import Scrubber
from core import outbound
from core.connections import Route

# Otherwise it writes an id into the home folder, and reports that and the platform with each call.
stripe.enable_telemetry = False

_PAGE = 100
_CAPTURE_REVERSAL = "partial_capture_reversal"


class StripeApi:
    """Each method raises `StripeFailure`, with the ending that a write would have."""

    def __init__(
        self, base_url: str, account: str | None, secret: str, scrubber: Scrubber, deadline: float, route: Route
    ) -> None:
        self._api = stripe.StripeClient(
            secret,
            stripe_account=account,
            base_addresses={"api": base_url},
            max_network_retries=0,
            http_client=_Transport(scrubber, deadline, route),
        ).v1

    def charge(self, charge: str) -> dict[str, Any]:
        return self._api.charges.retrieve(charge).to_dict()

    def refund(self, fields: Mapping[str, Any], idempotency_key: str) -> dict[str, Any]:
        params = cast(RefundCreateParams, fields)
        return self._api.refunds.create(params, {"idempotency_key": idempotency_key}).to_dict()

    def find_refund(self, refund: str) -> dict[str, Any] | None:
        try:
            return self._api.refunds.retrieve(refund).to_dict()
        except StripeFailure as failure:
            if failure.outcome.is_not_found:
                return None
            raise

    def has_capture_reversal(self, charge: str) -> bool:
        """Whether one of its refunds only released what a partial capture left. False if the key may not see that."""
        try:
            entries = (it.get("balance_transaction") for it in self.refunds_of(charge, "data.balance_transaction"))
            return any(isinstance(it, dict) and it.get("reporting_category") == _CAPTURE_REVERSAL for it in entries)
        except StripeFailure as failure:
            if failure.outcome.ending is Ending.REFUSED:
                return False
            raise

    def refunds_of(self, charge: str, *expand: str) -> Iterator[dict[str, Any]]:
        params: RefundListParams = {"charge": charge, "limit": _PAGE, "expand": list(expand)}
        while True:
            page = self._api.refunds.list(params).to_dict()
            yield from (refunds := page.get("data") or [])
            if not (refunds and page.get("has_more")):
                return
            params["starting_after"] = refunds[-1]["id"]

    def can_list(self) -> bool:
        pages = self._api.charges.list({"limit": 1}), self._api.refunds.list({"limit": 1})
        return all(page.to_dict().get("object") == "list" for page in pages)


class _Transport(stripe.HTTPClient):
    """The client logs whatever it is given, so it is given only scrubbed successes."""

    name = "secondkey"

    def __init__(self, scrubber: Scrubber, deadline: float, route: Route) -> None:
        super().__init__()
        self._scrubber, self._deadline, self._route = scrubber, deadline, route

    def request(
        self,
        method: str,
        url: str,
        headers: Mapping[str, str] | None,
        post_data: Any = None,
        *,
        _usage: list[str] | None = None,
    ) -> tuple[str, int, Mapping[str, str]]:
        # The client's own user agents describe this host's environment.
        sent = {name: value for name, value in (headers or {}).items() if not name.lower().endswith("user-agent")}
        sent |= {"User-Agent": "Secondkey", "Accept-Encoding": "identity"}
        body = post_data.encode() if post_data else None
        method = method.upper()
        try:
            reply = outbound.request(
                method,
                url,
                headers=sent,
                body=body,
                deadline=self._deadline,
                route=self._route,
                is_read=method == "GET",
            )
        except (outbound.NotSent, outbound.NoReply) as error:
            raise StripeFailure(outcome_without_reply(error)) from None
        text = reply.body.decode("utf-8", "replace")
        content = self._scrubber.value(parts.json_or_text(text)) if reply.complete else None
        if not (200 <= reply.status < 300 and isinstance(content, dict)):
            raise StripeFailure(failure_of(reply, content))
        return json.dumps(content), reply.status, {}
