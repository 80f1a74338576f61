"""What Stripe's answers prove, and the part of each that is kept."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from connectors.kinds.base import Ending, Outcome
from connectors.kinds.http.replies import IN_FLIGHT, RETRYABLE_STATUSES
from connectors.kinds.stripe.units import from_stripe
from connectors.scrubber import REDACTED
from core.outbound import Reply

CHARGE_AMOUNTS = ("amount", "amount_captured", "amount_refunded")
CHARGE_KEYS = ("id", "status", "customer", "payment_intent", "captured", "refunded", "disputed", "created", "livemode")
REFUND_KEYS = ("id", "status", "charge", "reason", "pending_reason", "failure_reason")

_ERROR_KEYS = ("type", "code", "param", "message")
_MASKED_KEY = re.compile(r"[sr]k_\w{0,20}\*+\w*")
_REFUND_ENDINGS = {
    "succeeded": (Ending.SUCCEEDED, ""),
    "pending": (Ending.PENDING, "Stripe made the refund, and has not paid it yet."),
    "requires_action": (Ending.PENDING, "Stripe made the refund, but will pay it only if the customer acts."),
    "failed": (Ending.REFUSED, "Stripe could not pay the refund."),
    "canceled": (Ending.REFUSED, "The refund was cancelled at Stripe."),
}


class StripeFailure(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def failure_of(reply: Reply, content: Any) -> Outcome:
    """For any reply but a whole, readable success."""
    error = content.get("error") if isinstance(content, dict) else None
    error = {key: error.get(key) for key in _ERROR_KEYS} if isinstance(error, dict) else None
    if error and isinstance(error["message"], str):  # It may quote both ends of the key.
        error["message"] = _MASKED_KEY.sub(REDACTED, error["message"])
    result = {"http_status": reply.status, "error": error} | ({} if reply.complete else {"truncated": True})
    ending, detail = _ending(reply, error)
    if ending is Ending.REFUSED and reply.status == 404 and error and error["code"] == "resource_missing":
        return Outcome(ending, result, "Stripe answered 404: this account has nothing with that id.", is_not_found=True)
    message = f"Stripe answered {reply.status}{detail}."
    return Outcome(ending, result, message, is_whole=reply.complete, retry_after=reply.retry_after)


def _ending(reply: Reply, error: Mapping[str, Any] | None) -> tuple[Ending, str]:
    status, should_retry = reply.status, reply.headers.get("stripe-should-retry")
    if 300 <= status < 400:
        return Ending.INCONCLUSIVE, "; no redirect is followed"
    if error is None:
        # It may come from a proxy, which cannot say what Stripe did.
        ending = Ending.NOT_SENT if status in RETRYABLE_STATUSES else Ending.UNCERTAIN
        return ending, ", in a reply that could not be read"
    if status == 409 or error["code"] == "idempotency_key_in_use":
        return Ending.UNCERTAIN, IN_FLIGHT
    if error["type"] == "idempotency_error":
        return Ending.INCONCLUSIVE, ": it has already had a different request under this action's id"
    if not 400 <= status < 500 or status == 424 or error["type"] == "api_error":
        is_stored = should_retry == "false" or (not should_retry and reply.headers.get("idempotent-replayed") == "true")
        return Ending.INCONCLUSIVE if is_stored else Ending.UNCERTAIN, ""
    is_transient = should_retry == "true" or (status in RETRYABLE_STATUSES and should_retry != "false")
    return Ending.NOT_SENT if is_transient else Ending.REFUSED, ""


def charge_outcome(charge: Mapping[str, Any], has_capture_reversal: Callable[[], bool]) -> Outcome:
    currency = str(charge.get("currency")).upper()
    if charge.get("captured") is False and charge.get("amount_captured") is None:
        charge = {**charge, "amount_captured": 0}  # Cancelled before 2025-03-31.basil.
    try:
        amounts = {key: from_stripe(charge.get(key), currency) for key in CHARGE_AMOUNTS}
    except ValueError:
        error = "The charge's amounts cannot be read exactly in its currency."
        return Outcome(Ending.REFUSED, {"id": charge.get("id"), "currency": currency}, error)
    amounts["amount_refundable"] = _refundable(amounts, has_capture_reversal)
    return Outcome(Ending.SUCCEEDED, {key: charge.get(key) for key in CHARGE_KEYS} | amounts | {"currency": currency})


def _refundable(amounts: Mapping[str, int], has_capture_reversal: Callable[[], bool]) -> int:
    """Before API version 2025-03-31.basil, a partial capture booked the rest as a refund, in `amount_refunded`.

    The amounts alone may fit either version, so that rest is given back only on proof.
    """
    captured, refunded = amounts["amount_captured"], amounts["amount_refunded"]
    rest = amounts["amount"] - captured
    if captured and 0 < rest <= refunded and (refunded > captured or has_capture_reversal()):
        refunded -= rest
    return max(captured - refunded, 0)


def refund_outcome(refund: Mapping[str, Any], amount: int, currency: str) -> Outcome:
    """`amount` and `currency` are the action's."""
    result = {key: refund.get(key) for key in REFUND_KEYS}
    try:
        result["currency"] = str(refund.get("currency")).upper()
        result["amount"] = from_stripe(refund.get("amount"), str(result["currency"]))
    except ValueError:
        result["amount"] = None
    unknown_status = Ending.INCONCLUSIVE, "Stripe gave the refund a status that Secondkey does not know."
    ending, error = _REFUND_ENDINGS.get(str(result["status"]), unknown_status)
    if (result["amount"], result["currency"]) != (amount, currency):
        ending, error = Ending.INCONCLUSIVE, "Stripe's answer is not a refund of the amount that was approved."
    return Outcome(ending, result, error, receipt=result["id"] if isinstance(result["id"], str) else "")
