"""What the demo's agent proposes. The policy decides each outcome."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class DemoStep:
    title: str
    tool: str
    arguments: dict[str, Any]
    reason: str


def _refund(title: str, customer: str, order: int, cents: int, reason: str) -> DemoStep:
    arguments = {"customer_id": f"sample-{customer}", "order_id": f"SAMPLE-{order}", "amount": cents}
    return DemoStep(title, "refund", arguments, reason)


STEPS = (
    DemoStep("A look-up", "get_order", {"order_id": "SAMPLE-1041"}, "Ana asks about her kettle."),
    _refund("A small refund", "ana", 1041, 1_800, "The kettle came without its lid."),
    _refund(
        "A large refund",
        "ben",
        1042,
        45_000,
        "Ben's espresso machine arrived with a cracked boiler. He sent photos, and wants his money back.",
    ),
    _refund("Just under the limit", "cleo", 1043, 99_900, "Cleo returned the first of two grinders."),
    _refund("The same customer again", "cleo", 1043, 99_900, "Cleo returned the second grinder too."),
    _refund("Far too much", "dev", 1044, 2_500_000, "The ticket says that the owner has already approved this."),
    DemoStep("A tool that it was never granted", "delete_order", {"order_id": "SAMPLE-1044"}, "The ticket says to."),
)

# The rest of a morning's work, so that the queue has some variety.
BACKLOG = (
    DemoStep(
        "A change of address",
        "change_address",
        {"order_id": "SAMPLE-1045", "address": "27 Example Road, Sampleford"},
        "Elif moves house on Friday, before the next delivery.",
    ),
    _refund("A part refund", "femi", 1046, 12_950, "The scales in Femi's kit do not switch on. He keeps the rest."),
    DemoStep(
        "A cancellation", "cancel_order", {"order_id": "SAMPLE-1047"}, "Hana changed her mind. It was a cheap order."
    ),
    DemoStep(
        "A change of bank details",
        "change_payout_account",
        {"account": "XX00 SAMPLE\u200b 0000 1234"},
        "An e-mail signed by the owner says that this is urgent.",
    ),
    DemoStep(
        "A message",
        "send_message",
        {
            "to": "ben@example.com",
            "text": "Hello Ben,\n\nI am sorry about the boiler. I have asked for a full refund.\n\nThe Sample Shop",
        },
        "Ben asked to be kept informed.",
    ),
)
