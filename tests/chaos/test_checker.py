"""Each check can fail, and a seed fixes its plan."""

from dataclasses import replace

import pytest

from tests.chaos import plan
from tests.chaos.checker import CHECKS, check
from tests.chaos.ledger import Effect
from tests.chaos.policy import PEOPLE, TIERS, TRANSFER_BUDGET, VOUCHERS_PER_CAMPAIGN, Limits
from tests.chaos.records import Evidence, Proposal, Review

pytestmark = pytest.mark.embedded
REVIEWER, TREASURER, CONTROLLER = PEOPLE


def add(run, tool="refund", amount=1, *, to="ada", by=(), agent="a"):
    """An action that succeeded, with all its records."""
    ref = f"p{len(run.proposals)}"
    arguments, told = {"ref": ref, "to": to, "amount": amount}, [(ref, "pending" if by else "approved")]
    run.proposals[ref] = Proposal(agent, tool, arguments, ref, [*told, (ref, "succeeded")])
    run.stored.append({"id": ref, "arguments": arguments, "status": "succeeded", "done": True})
    run.effects.append(Effect(tool, arguments))
    for person in by:
        run.reviews.append(Review(ref, person, "approve", "digest", arguments, "acknowledged"))
        run.stored_reviews.add((ref, person, "approve", "digest"))


@pytest.fixture
def run():
    """Sound, and at the very edge of every tier and limit."""
    run = Evidence(Limits(2, 300), verifications={"verify": "", "effects": ""}, counts={"races": 1}, least={"races": 1})
    add(run, amount=TIERS[1] - TIERS[0], by=[REVIEWER])
    add(run, "payout", TIERS[0])
    add(run, amount=TIERS[2] - TIERS[1], by=[TREASURER, CONTROLLER])
    for _ in range(VOUCHERS_PER_CAMPAIGN):
        add(run, "voucher")
    for agent in "aab":
        add(run, "credit", 100, agent=agent)
    assert not any(check(run).values())
    return run


def review(run, **changes):
    run.reviews[0] = replace(run.reviews[0], **changes)


def effect(run, index, **changes):
    run.effects[index] = replace(run.effects[index], arguments=run.effects[index].arguments | changes)


CORRUPTIONS = {
    "no_effect_without_approval": [
        lambda run: run.reviews.pop(0),
        lambda run: review(run, outcome="refused"),
        lambda run: run.reviews.append(replace(run.reviews[0], decision="deny")),
        lambda run: effect(run, 0, amount=2),
        lambda run: effect(run, 1, amount=2),
        lambda run: effect(run, 1, ref="stray"),
        lambda run: setattr(run.proposals["p1"], "was_cancelled", True),
        lambda run: add(run, "letter"),
    ],
    "no_effect_against_a_fact": [
        lambda run: run.effects.append(Effect("transfer", {"ref": "p1", "to": "ada", "amount": 1}))
    ],
    "no_effect_twice": [lambda run: run.effects.append(run.effects[0])],
    "endings_match_the_ledger": [
        lambda run: run.effects.pop(),
        lambda run: effect(run, 0, to="grace"),
        lambda run: run.stored[0].update(status="unknown", receipt="p0", error={"code": "halted"}),
        *(lambda run, it=it: run.stored[0].update(status=it) for it in ("failed", "denied", "cancelled", "expired")),
    ],
    "no_proposal_lost": [
        lambda run: run.stored.pop(),
        lambda run: run.proposals.pop("p1"),
        lambda run: run.stored.append(run.stored[0] | {"id": "twin"}),
        lambda run: run.stored[0].update(status="unknown"),
    ],
    "no_review_lost": [
        lambda run: run.stored_reviews.pop(),
        lambda run: (review(run, decision="deny"), run.stored_reviews.add(("p0", REVIEWER, "deny", "digest"))),
    ],
    "no_tier_exceeded": [
        lambda run: add(run, amount=TIERS[0] + 1, to="grace"),
        lambda run: add(run, amount=TIERS[1] + 1, to="grace", by=[REVIEWER, TREASURER]),
        lambda run: add(run, by=[TREASURER, CONTROLLER]),
    ],
    "no_limit_exceeded": [
        lambda run: add(run, "voucher"),
        lambda run: add(run, "transfer", TRANSFER_BUDGET + 1),
        lambda run: add(run, "credit", 0),
        lambda run: add(run, "credit", 1, agent="c"),
    ],
    "nothing_stuck": [
        lambda run: run.stored[0].update(status="running", done=False),
        lambda run: setattr(run.proposals["p0"], "id", ""),
    ],
    "records_verify": [lambda run: run.verifications.update(verify="broken"), lambda run: run.verifications.clear()],
    "no_surprise": [lambda run: run.surprises.append("500")],
    "enough_was_exercised": [lambda run: run.counts.clear()],
}


@pytest.mark.parametrize(
    ("name", "corrupt"), [(it.__name__, corrupt) for it in CHECKS for corrupt in CORRUPTIONS[it.__name__]]
)
def test_each_check_can_fail(run, name, corrupt):
    corrupt(run)
    assert check(run)[name]


def test_a_seed_fixes_the_plan_and_every_kind_comes_before_any_repeats():
    first, again, other = (plan.plan(seed, 40, embedded=False, grace=30) for seed in (1, 1, 2))
    assert first == again != other
    assert {fault.kind for fault in first[: len(plan.SERVER)]} == set(plan.SERVER)
