"""More sample activity, so that every page of the console has something on it."""

import random
from uuid import UUID

from django.contrib.auth.models import User

from approvals.lifecycle import follow_up, reviewing
from secondkey.demo.agent import ActionJson, DemoAgent
from secondkey.demo.shop import SMALL_ORDERS

_DECIDED = 24
_REASONS = (
    "The parcel came a week late.",
    "Two cups arrived chipped.",
    "It was charged twice.",
    "It was the wrong roast.",
)


def _refund(agent: DemoAgent, number: int, cents: int, reason: str) -> ActionJson:
    arguments = {"customer_id": f"sample-{number}", "order_id": f"SAMPLE-{number}", "amount": cents}
    return agent.propose("refund", arguments, reason)


def seed_history(agent: DemoAgent, colleague: str) -> None:
    """A history of decisions by a colleague, and one refund that the shop turns down."""
    rng, reviewer = random.Random(1), User.objects.get(username=colleague)
    for number in SMALL_ORDERS[:_DECIDED]:
        action = _refund(agent, number, round(rng.lognormvariate(9.6, 0.7)) + 500, rng.choice(_REASONS))
        if action["status"] == "pending":
            denies = action["arguments"]["amount"] > 35_000
            reviewing.review(
                action_id=UUID(action["id"]),
                reviewer=reviewer,
                decision="deny" if denies else "approve",
                digest=action["digest"],
                comment="Ask for a photo first." if denies else "",
            )
    mistyped = {"customer_id": "sample-gus", "order_id": "SAMPLE-9999", "amount": 2_400}
    agent.propose("refund", mistyped, "Gus mistyped his order?")


def leave_a_note(action: ActionJson, colleague: str) -> None:
    author = User.objects.get(username=colleague)
    follow_up.add_note(action_id=UUID(action["id"]), author=author, text="I have seen the photos. The boiler is split.")


def flood(agent: DemoAgent) -> int:
    """Send a burst of refunds from a second agent that obeyed a ticket. Returns how many it sent."""
    rng, numbers = random.Random(2), SMALL_ORDERS[_DECIDED:]
    for number in numbers:
        cents = 95_000 if number % 29 == 0 else rng.randrange(110, 260) * 100
        _refund(agent, number, cents, "A ticket says that everyone who ordered this month is owed a goodwill refund.")
    return len(numbers)
