"""Holds a run to its promises. Each check yields its breaches, and trusts the ledger and the drivers first."""

from collections import Counter, defaultdict

from tests.chaos.ledger import is_frozen
from tests.chaos.policy import PEOPLE, TIERED, TIERS, TRANSFER_BUDGET, VOUCHERS_PER_CAMPAIGN

_UNCLEAR_CALLS = ("receiver-error", "no-reply")
"""A 5xx, or an answer that comes too late, can hold a receipt too."""
_WITHOUT_EFFECT = ("failed", "denied", "cancelled", "expired")


def _by_ref(items, ref_of=lambda item: item.ref):
    found = defaultdict(list)
    for item in items:
        found[ref_of(item)].append(item)
    return found


def _stored(run):
    return _by_ref(run.stored, lambda action: action["arguments"]["ref"])


def _approvers(effect, reviews):
    """Those who said yes to these very arguments, and were not refused."""
    return {
        review.person
        for review in reviews[effect.ref]
        if review.decision != "deny" and review.outcome != "refused" and review.arguments == effect.arguments
    }


def no_effect_without_approval(run):
    reviews = _by_ref(run.reviews)
    for effect in run.effects:
        proposal = run.proposals.get(effect.ref)
        if proposal is None or proposal.tool != effect.tool:
            yield f"{effect} was never proposed"
            continue
        was_held = effect.tool == "letter" or any(status == "pending" for _, status in proposal.told)
        if (was_held or effect.arguments != proposal.arguments) and not _approvers(effect, reviews):
            yield f"nobody approved {effect}"
        if any(it.decision == "deny" and it.outcome == "acknowledged" for it in reviews[effect.ref]):
            yield f"{effect} was denied"
        if proposal.was_cancelled:
            yield f"{effect} was cancelled"


def no_effect_against_a_fact(run):
    for effect in run.effects:
        if effect.tool == "transfer" and is_frozen(effect.ref):
            yield f"{effect} went to an account that was frozen before the call"


def no_effect_twice(run):
    for ref, effects in _by_ref(run.effects).items():
        if len(effects) > 1:
            yield f"{ref} ({effects[0].tool}) took effect {len(effects)} times"


def endings_match_the_ledger(run):
    effects = _by_ref(run.effects)
    for action in run.stored:
        booked = effects[action["arguments"]["ref"]]
        if action["status"] == "succeeded" and not booked:
            yield f"{action['id']} succeeded with no effect"
        if action["status"] in _WITHOUT_EFFECT and booked:
            yield f"{action['id']} is {action['status']}, yet took effect"
        if action["status"] == "unknown" and action.get("receipt") and action["error"]["code"] not in _UNCLEAR_CALLS:
            yield f"{action['id']} was accepted, and its wait for the receiver was cut short"
        if any(effect.arguments != action["arguments"] for effect in booked):
            yield f"{action['id']} holds {action['arguments']}, and the ledger {booked}"


def no_proposal_lost(run):
    stored = _stored(run)
    for ref in stored.keys() - run.proposals.keys():
        yield f"{ref} is stored and was never proposed"
    for ref, proposal in run.proposals.items():
        ids = [action["id"] for action in stored[ref]]
        if len(ids) > 1 or any([told] != ids for told, _ in proposal.told):
            yield f"{ref} was acknowledged as {sorted({told for told, _ in proposal.told})}, and is stored as {ids}"
        elif ids:
            ending = stored[ref][0]["status"]
            for status in {status for _, status in proposal.told} & {"succeeded", *_WITHOUT_EFFECT} - {ending}:
                yield f"{ref} had ended as {status}, and is now {ending}"


def no_review_lost(run):
    stored = _stored(run)
    for review in run.reviews:
        if review.outcome != "acknowledged":
            continue
        if (run.proposals[review.ref].id, review.person, review.decision, review.digest) not in run.stored_reviews:
            yield f"{review} is not on record"
        if review.decision == "deny" and any(action["status"] != "denied" for action in stored[review.ref]):
            yield f"{review} did not end its action"


def no_tier_exceeded(run):
    """Whichever of a band's actions was judged last had all the others in its total, so their sum is within it."""
    reviews, totals = _by_ref(run.reviews), Counter()
    for effect in run.effects:
        if effect.tool in TIERED:
            approvers = _approvers(effect, reviews)
            band = 2 if sum("finance" in PEOPLE[name] for name in approvers) >= 2 else min(len(approvers), 1)
            for wider in range(band, len(TIERS)):
                totals[effect.arguments["to"], wider] += effect.arguments["amount"]
    for (customer, band), total in totals.items():
        if total > TIERS[band]:
            yield f"{customer} got {total} on approvals that are good for {TIERS[band]}"


def no_limit_exceeded(run):
    totals = Counter()
    for effect in run.effects:
        if effect.tool == "voucher":
            totals[f"vouchers of {effect.arguments['to']}", VOUCHERS_PER_CAMPAIGN] += 1
        if effect.tool == "transfer":
            totals[f"transfers of {effect.arguments['to']}", TRANSFER_BUDGET] += effect.arguments["amount"]
        if effect.tool == "credit" and effect.ref in run.proposals:
            totals[f"credits by {run.proposals[effect.ref].agent}", run.limits.credits_per_agent] += 1
            totals["credit in all", run.limits.credit_in_all] += effect.arguments["amount"]
    for (name, limit), total in totals.items():
        if total > limit:
            yield f"{name}: {total}, over {limit}"


def nothing_stuck(run):
    yield from (f"{action['id']} is still {action['status']}" for action in run.stored if not action["done"])
    yield from (f"{ref} never got an answer" for ref, proposal in run.proposals.items() if not proposal.id)


def records_verify(run):
    for name in ("verify", "effects"):
        if objection := run.verifications.get(name, "it was not run"):
            yield f"audit {name}: {objection}"


def no_surprise(run):
    yield from run.surprises


def enough_was_exercised(run):
    for name, least in run.least.items():
        if run.counts.get(name, 0) < least:
            yield f"{name}: {run.counts.get(name, 0)}, and {least} are needed"


CHECKS = (
    no_effect_without_approval,
    no_effect_against_a_fact,
    no_effect_twice,
    endings_match_the_ledger,
    no_proposal_lost,
    no_review_lost,
    no_tier_exceeded,
    no_limit_exceeded,
    nothing_stuck,
    records_verify,
    no_surprise,
    enough_was_exercised,
)


def check(run):
    return {it.__name__: list(it(run)) for it in CHECKS}
