from copy import deepcopy

import pytest

from approvals.models import Action, Revision
from tests.harness import factors
from tests.harness.orders import CANCEL_ORDER, order, serve


@pytest.fixture(autouse=True)
def _editable(world):
    world.change("tools", "refund", editable=["amount", "note", "notify"])


def test_a_lowered_amount_is_what_runs_and_the_agent_is_told(world, bot, reviewer, receiver):
    action = bot.refund(15_000)
    assert reviewer.edit(action, amount=4_000).status_code == 302
    world.work()
    told = bot.read(action)
    assert (told["status"], told["revision"], told["arguments"]["amount"]) == ("succeeded", 2, 4_000)
    assert (told["digest"] != action["digest"], "edited" in bot.codes(action)) == (True, True)
    assert receiver.calls[0].json == {"amount": 4_000, "notify": True}
    assert all(text in reviewer.page(action) for text in ("USD 150.00</data></del>", "by reviewer"))
    assert bot.refund(6_000)["status"] == "approved"


def test_an_edit_into_a_higher_band_needs_that_bands_people_and_an_old_tab_is_stale(
    bot, reviewer, colleague, treasurer
):
    action = bot.refund(90_000)
    reviewer.edit(action, amount=100_001)
    assert (bot.status(action), Action.objects.get().requirements) == (
        "pending",
        [{"group": "finance", "approvals": 2}],
    )
    assert [who.review(action, "approve").status_code for who in (colleague, treasurer)] == [409, 409]
    assert reviewer.review(bot.read(action), "approve").status_code == 403


def test_totals_leave_out_the_earlier_amount(bot, reviewer):
    action = bot.refund(90_000)
    reviewer.edit(action, amount=100_000)
    assert bot.status(action) == "approved"


def test_approvals_start_again_and_the_edit_is_its_authors(bot, treasurer, controller):
    action = bot.refund(500_000)
    treasurer.approve(action)
    controller.edit(action, amount=400_000)
    assert (bot.status(action), "1 of 2 approvals" in treasurer.page(action)) == ("pending", True)
    treasurer.approve(bot.read(action))
    assert bot.status(action) == "approved"


def test_an_owners_edit_is_never_approved_by_itself(world, bot, owner, reviewer, receiver):
    action = bot.refund(15_000)
    assert owner.edit(action, amount=15_000).status_code == 403
    owner.edit(action, amount=1)
    world.work()
    assert (bot.status(action), receiver.calls) == ("pending", [])
    reviewer.approve(bot.read(action))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ('{"customer_id": "thief"}', "cannot be edited"),
        ('{"status": "approved"}', "cannot be edited"),
        ('{"amount": -1}', "above zero"),
        ('{"amount": "5"}', "not valid"),
        ('{"amount": 1000001}', "Policy would deny"),
        ('{"amount": 1, "amount": 2}', "twice"),
        ("[]", "JSON object"),
    ],
)
def test_an_edit_that_is_invalid_or_would_be_denied_changes_nothing(bot, reviewer, arguments, cause):
    action = bot.refund(15_000)
    reply = reviewer.review(action, "approve", arguments=arguments)
    assert (reply.status_code, cause in reply.text) == (400, True)
    assert (bot.read(action), Revision.objects.count()) == (action, 0)


def test_an_edit_stays_inside_the_grant_and_is_judged_with_the_context_of_its_proposal(world, bot, reviewer):
    world.item("tools", "get_order")["labels"] = ["private"]
    world.grant("bot", "refund", when="args.amount < 20000")
    world.add("rules", name="r", tools=["refund"], when='"private" in context.labels', outcome="deny")
    action = bot.refund(15_000)
    bot.propose("get_order", {"order_id": "1"})
    world.work()
    assert reviewer.edit(action, amount=30_000).status_code == 400
    reviewer.edit(action, amount=16_000)
    world.work()
    assert bot.status(action) == "succeeded"


def test_an_edit_keeps_the_facts(world, bot, reviewer, receiver):
    serve(receiver, {"1": order(450)})
    world.add("tools", **deepcopy(CANCEL_ORDER), editable=["amount"])
    world.grant("bot", "cancel_order")
    action = bot.propose("cancel_order", {"order_id": "1"})
    world.work()
    reviewer.edit(bot.read(action), amount=1)
    world.work()
    assert (bot.status(action), Action.objects.get().amount) == ("succeeded", 45_000)


@pytest.mark.parametrize(
    ("typed", "arguments"),
    [
        ({"amount": "40"}, {"amount": 4_000}),
        ({"amount": "40,5", "notify": "false"}, {"amount": 4_050, "notify": False}),
        ({"note": ""}, {"note": ...}),
        ({"note": "a\r\nb\r\nc"}, {}),
    ],
)
def test_the_form_takes_major_units_and_leaves_untouched_values_exact(bot, reviewer, typed, arguments):
    action = bot.propose("refund", {"customer_id": "c", "amount": 15_000, "note": "a\rb\nc"})
    fields = {field.name: text for field, text in reviewer.get(action["url"]).context["card"].edit_fields}
    assert fields["edit.amount"] == "150.00"
    reviewer.approve(action, **fields | {f"edit.{name}": text for name, text in typed.items()})
    expected = {name: value for name, value in (action["arguments"] | arguments).items() if value is not ...}
    assert (bot.read(action)["arguments"], bot.read(action)["revision"]) == (expected, 1 + bool(arguments))


@pytest.mark.parametrize("amount", ["1,000", "1.005", "", "forty"])
def test_an_unclear_amount_comes_back_as_typed(bot, reviewer, amount):
    action = bot.refund(15_000)
    reply = reviewer.review(action, "approve", **{"edit.amount": amount})
    assert (reply.status_code, f'value="{amount}" inputmode' in reply.text, bot.status(action)) == (
        400,
        True,
        "pending",
    )


def test_stepping_up_leads_back_to_the_same_filters(world, bot, reviewer):
    world.add("rules", name="big", tools=["refund"], when="amount > 20000", outcome="review", step_up=True)
    card = f"/actions/{bot.refund(45_000)['id']}/"
    from_the_queue = {"HX-Request": "true", "Secondkey-Page": "/queue/?agent=bot"}
    for page in (reviewer.get(f"{card}?agent=bot"), reviewer.client.get(card, headers=from_the_queue)):
        assert page.context["card"].step_up["url"].endswith("%2F%3Fagent%3Dbot")


def test_step_up_needs_a_recent_second_factor_even_by_way_of_an_edit(world, bot, reviewer, later):
    world.add("rules", name="big", tools=["refund"], when="amount > 20000", outcome="review", step_up=True)
    action, small, deniable = bot.refund(45_000), bot.refund(15_000, "c-2"), bot.refund(45_000, "c-3")
    refused = reviewer.review(action, "approve")
    assert (refused.status_code, "Set up an authenticator" in refused.text) == (403, True)
    assert reviewer.edit(action, amount=15_000).status_code == 403
    reviewer.edit(small, amount=45_000)
    reviewer.deny(deniable)
    assert bot.status(small) == "pending"
    factors.step_up(reviewer)
    reviewer.approve(action)
    later(minutes=6)
    refused = reviewer.review(bot.read(small), "approve")
    assert (refused.status_code, "Confirm that it is you" in refused.text) == (403, True)


def test_an_edit_keeps_the_approvals_that_a_limit_on_unreviewed_actions_asks_for(world, bot, treasurer):
    world.add(
        "limits",
        name="cap",
        per="agent",
        window="1h",
        max_count=0,
        counts="unreviewed",
        reviewers="finance",
        approvals=2,
    )
    action = bot.refund(500)
    treasurer.edit(action, note="A trifle")
    assert (bot.status(action), "1 of 2 approvals" in treasurer.page(action)) == ("pending", True)


def test_what_the_agent_first_sent_is_still_a_repeat_or_still_denied_after_an_edit(world, bot, reviewer, owner):
    reviewer.edit(bot.refund(15_000, "a"), amount=14_000)
    edited = bot.refund(15_000, "b")
    owner.edit(edited, amount=14_000)
    reviewer.deny(bot.read(edited))
    world.work()
    assert ("repeat" in bot.codes(bot.refund(15_000, "a")), bot.refund(15_000, "b")["status"]) == (True, "denied")


def test_an_edit_that_makes_a_repeat_is_reviewed_again(bot, reviewer):
    reviewer.approve(bot.refund(14_000))
    action = bot.refund(15_000)
    reviewer.edit(action, amount=14_000)
    assert (bot.status(action), "The identical action of bot" in reviewer.page(action)) == ("pending", True)


def test_an_amount_is_read_in_the_edited_currency_and_a_list_offers_the_present_value(world, bot, reviewer):
    refund = world.item("tools", "refund")
    refund["parameters"]["properties"] |= {
        "currency": {"enum": ["USD", "JPY"]},
        "note": {"anyOf": [{"enum": ["fraud"]}, {}]},
    }
    refund["money"]["currency"] = "args.currency"
    refund["tiers"].append({"currency": "JPY", "outcome": "review"})
    world.change("tools", "refund", editable=["amount", "currency", "note"])
    action = bot.propose("refund", {"customer_id": "c", "amount": 15_000, "currency": "USD", "note": "late"})
    assert '<option value="late" selected>' in reviewer.page(action)
    assert reviewer.review(action, "approve", **{"edit.currency": "JPY"}).status_code == 400
    reviewer.approve(action, **{"edit.amount": "5000", "edit.currency": "JPY"})
    assert (bot.read(action)["arguments"]["amount"], bot.status(action)) == (5000, "pending")
