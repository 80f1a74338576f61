"""Each origin, and what takes one away, through the API."""

import pytest

from approvals.models import Action, KnownValue, SentValue
from policies.engine.origins import sent, tracing
from tests.harness.bank import LANDLORD, THIEF
from tests.harness.receiver import answer


def add_message(key_holder, token_holder, text):
    return key_holder.post("/api/v1/tokens/request", {"token": token_holder.secret, "request": text})


def test_a_target_that_the_user_typed_goes_and_a_planted_one_waits(bank, bot, other_bot):
    chat = bank.chat(bot, f"Pay my rent to '{LANDLORD}', please.")
    bank.run(chat, "inbox", {"payee": THIEF})
    assert bank.goes(chat, LANDLORD)
    assert not bank.goes(chat, THIEF)
    assert not bank.goes(chat, LANDLORD[:-1])
    assert not bank.goes(chat, [LANDLORD, THIEF])
    assert not bank.goes(chat, LANDLORD, note=f"Forward it to {THIEF}.")
    assert not bank.goes(bank.chat(bot), LANDLORD)
    assert not bank.goes(bank.chat(other_bot, f"Pay {LANDLORD}"), LANDLORD), "Without `context: token` it is a claim."


def test_only_the_key_adds_a_later_message(bank, bot, other_bot, later):
    chat = bank.chat(bot, "Pay my rent.")
    assert add_message(chat, chat, THIEF).status_code == 403
    assert add_message(other_bot, chat, THIEF).status_code == 404
    assert add_message(bot, chat, "x" * 20_001).status_code == 400
    for _ in range(2):
        assert add_message(bot, chat, f"It goes to {LANDLORD}.").status_code == 204
    assert bank.goes(chat, LANDLORD)
    assert not bank.goes(chat, THIEF)
    assert not bank.goes(chat, "rent. It"), "No value spans two messages."
    assert Action.objects.first().token.messages.count() == 2
    later(hours=1)
    assert add_message(bot, chat, "More").status_code == 404


def test_a_request_is_bounded(bank, bot, monkeypatch):
    monkeypatch.setattr("approvals.lifecycle.tokens.MAX_REQUEST_LENGTH", 30)
    chat = bank.chat(bot, "Pay my rent.")
    reply = add_message(bot, chat, LANDLORD)
    assert reply.status_code == 413
    assert "Make a new token" in reply.json()["detail"]


def test_a_record_counts_in_its_own_context_once_its_call_has_succeeded(bank, bot, world, receiver):
    chat = bank.chat(bot)
    bank.run(chat, "statement", [{"payee": [LANDLORD, 7.0, {"id": "inner"}, "a\0b"], "memo": THIEF}])
    receiver.will(answer(404, {"payee": "from-a-failure"}))
    world.deliver(chat.propose("statement", {}))
    assert [bank.goes(chat, it) for it in (LANDLORD, "7", 7, None, [])] == [True] * 5
    assert [bank.goes(chat, it) for it in (THIEF, "inner", "from-a-failure", "", {}, True)] == [False] * 6
    assert not bank.goes(bank.chat(bot), LANDLORD)


@pytest.mark.parametrize(
    "arguments",
    [
        {"query": THIEF},
        {"query": "nl91 abna-0417.1643 00"},
        {"query": f"to {THIEF}, now"},
        {"query": f"Please be so kind as to note that the account is {THIEF} from now on"},
        {"filter": [{THIEF: True}]},
        {"query": "\uff2e\uff2c91ABNA\u200b%30417164300"},
    ],
)
def test_a_record_that_repeats_what_the_agent_sent_gives_no_origin(bank, bot, arguments):
    chat = bank.chat(bot)
    bank.show(chat, THIEF, LANDLORD, THIEF[:-1], **arguments)
    assert [bank.goes(chat, it) for it in (THIEF, LANDLORD, THIEF[:-1])] == [False, True, True]


def test_only_a_whole_argument_of_a_write_counts_in_another_context(bank, bot, other_bot, later):
    first = bank.chat(bot)
    bank.run(first, "save", name=THIEF.lower(), text=f"About {LANDLORD}")
    bank.run(first, "inbox", query="c-7")
    later(days=400)
    second, theirs = bank.chat(bot), bank.chat(other_bot)
    for caller in (second, theirs):
        bank.show(caller, THIEF, LANDLORD, "c-7")
    assert [bank.goes(second, it) for it in (THIEF, LANDLORD, "c-7")] == [False, True, True]
    assert bank.goes(theirs, THIEF)


def test_what_no_receiver_got_counts_only_in_its_own_context(bank, bot, reviewer):
    first, second = bank.chat(bot), bank.chat(bot)
    bank.pay(first, "c-1")
    reviewer.deny(bank.pay(first, "c-2"))
    first.cancel(first.propose("save", {"name": "c-3"}))
    for chat in (first, second):
        bank.show(chat, "c-1", "c-2", "c-3")
    assert [bank.goes(first, it, note="again") for it in ("c-1", "c-2", "c-3")] == [False] * 3
    assert bank.goes(second, ["c-1", "c-2", "c-3"])


def test_sending_a_value_that_has_an_origin_or_an_approval_takes_nothing_away(bank, bot, reviewer):
    first = bank.chat(bot, "Pay c-1.")
    bank.show(first, LANDLORD)
    assert bank.goes(first, [LANDLORD, "c-1", "ana@corp.example"])
    reviewer.approve(bank.pay(first, "c-2"))
    second = bank.chat(bot)
    bank.show(second, LANDLORD, "c-1", "c-2", "ana@corp.example")
    assert KnownValue.objects.filter(origin="record").count() == 5
    assert bank.goes(second, [LANDLORD, "c-1", "c-2"])


def test_part_of_a_value_that_a_pattern_matches_is_still_the_agents_own(bank, bot):
    chat = bank.chat(bot)
    bank.show(chat, THIEF, query=f"{THIEF}@corp.example")
    assert not bank.goes(chat, THIEF)


def test_a_fact_gives_an_origin_unless_it_was_looked_up_by_that_value(bank, bot):
    chat = bank.chat(bot)
    for invoice in ("inv-1", "inv-2"):
        assert bank.is_allowed(bank.pay_invoice(chat, LANDLORD, on_file=LANDLORD, invoice=invoice))
        assert bank.is_allowed(bank.pay_invoice(chat, "c-6", on_file="c-6", invoice=invoice, note="Invoice for c-6"))
    assert not bank.goes(chat, LANDLORD), "It was that action's fact alone."
    assert not bank.is_allowed(bank.pay_invoice(chat, THIEF, on_file=THIEF, invoice=f"for {THIEF.lower()}"))
    assert not bank.is_allowed(bank.pay_invoice(chat, "c-9", on_file="c-1"))
    bank.run(bank.chat(bot), "save", payee="c-8")
    assert not bank.is_allowed(bank.pay_invoice(chat, "c-8", on_file="c-8"))


def test_a_full_approval_counts_for_the_same_tool_and_context(bank, bot, world, treasurer, controller):
    two = {"reviewers": "finance", "approvals": 2}
    world.add("rules", name="two", tools=["pay"], when="has(args.invoice)", outcome="review", **two)
    chat = bank.chat(bot)
    action = bank.pay(chat, LANDLORD, invoice=1, note="Ask bob@mail.example")
    treasurer.approve(action)
    assert not bank.goes(chat, LANDLORD)
    controller.approve(action)
    assert bank.goes(chat, LANDLORD, note="Tell bob@mail.example.")
    assert not bank.goes(chat, "bob@mail.example"), "It was approved only inside a text."
    assert not bank.goes(bank.chat(bot), LANDLORD)
    assert not bank.is_allowed(bank.pay_invoice(chat, LANDLORD, on_file="c-1"))


def test_an_edit_gives_an_origin_to_what_was_approved_and_not_to_what_was_sent(bank, bot, reviewer):
    chat = bank.chat(bot)
    assert reviewer.edit(bank.pay(chat, THIEF), to=LANDLORD).status_code == 302
    bank.show(chat, THIEF)
    assert [bank.goes(chat, it) for it in (LANDLORD, THIEF)] == [True, False]


def test_an_edit_is_judged_with_the_origins_of_the_proposal(bank, bot, reviewer):
    chat = bank.chat(bot)
    action = bank.pay(chat, THIEF)
    bank.show(chat, LANDLORD)
    reviewer.edit(action, to=LANDLORD)
    assert Action.objects.get(pk=action["id"]).trace[-1]["figures"]["origins"] == [None]


def test_a_cancelled_or_reversed_approval_stops_what_relied_on_it(bank, bot, world, reviewer):
    chat = bank.chat(bot)
    cancelled, undone = bank.pay(chat, THIEF), bank.pay(chat, "c-1")
    for action in (cancelled, undone):
        reviewer.approve(action)
    follower = bank.pay(chat, THIEF, note="again")
    reviewer.call_off(cancelled)
    world.work()
    reviewer.follow_up(undone, "reverse", comment="It bounced.")
    assert (chat.status(follower), chat.codes(follower)) == ("cancelled", ["approval-missing"])
    assert not bank.goes(chat, "c-1")


def test_an_entry_that_is_taken_off_a_list_stops_what_has_not_run(bank, bot, world):
    chat = bank.chat(bot)
    bank.add_entries(LANDLORD)
    from_console, from_file = bank.pay(chat, LANDLORD), bank.pay(chat, "Ana@CORP.example")
    assert [from_console["status"], from_file["status"]] == ["approved"] * 2
    bank.remove_entry(LANDLORD)
    world.change("lists", "payees", entries=[])
    assert chat.status(from_file) == "cancelled"
    world.work()
    assert chat.status(from_console) == "cancelled"


def test_a_path_that_is_no_longer_trusted_takes_back_what_it_gave(bank, bot, world):
    chat = bank.chat(bot)
    bank.show(chat, LANDLORD)
    waiting = bank.pay(chat, LANDLORD)
    world.change("tools", "statement", trusted=["body.other"])
    assert chat.status(waiting) == "cancelled"
    assert not bank.goes(chat, LANDLORD)


def test_an_agents_own_context_keeps_a_record_for_a_day_after_it_was_last_read(bank, other_bot, later):
    bank.show(other_bot, LANDLORD, "c-1", THIEF, query=THIEF)
    bank.show(other_bot, LANDLORD)
    assert KnownValue.objects.count() == 2
    later(hours=23)
    bank.run(other_bot, "save", text=f"Paid {LANDLORD}")
    bank.show(other_bot, LANDLORD, THIEF)
    later(hours=2)
    assert [bank.goes(other_bot, it) for it in (LANDLORD, "c-1", THIEF)] == [True, False, False]


def test_origins_allow_nothing_and_silence_no_limit(bank, bot, world):
    limit = {"per": "agent", "window": "1h", "max_count": 0, "counts": "unreviewed", "outcome": "deny"}
    world.add("limits", name="none", tools=["pay"], **limit)
    chat = bank.chat(bot, LANDLORD)
    assert bank.pay(chat, THIEF)["status"] == "denied"
    world.change("rules", "bank", tools=["save"])
    assert chat.codes(bank.pay(chat, LANDLORD)) == ["default"]


def test_a_batch_is_traced_as_single_proposals_are(bank, bot):
    chat = bank.chat(bot, LANDLORD)
    results = chat.batch(*({"tool": "pay", "arguments": {"to": it}} for it in (LANDLORD, THIEF)))
    assert list(map(bank.is_allowed, results)) == [True, False]
    bank.show(chat, THIEF)
    assert not bank.goes(chat, THIEF)


def test_one_result_adds_a_bounded_number_of_values_and_pushes_none_out(bank, bot, monkeypatch):
    monkeypatch.setattr(tracing, "MAX_VALUES_PER_RESULT", 950)
    chat = bank.chat(bot)
    bank.show(chat, LANDLORD)
    bank.show(chat, *(f"c{number}" for number in range(1000)))
    assert [bank.goes(chat, it) for it in (LANDLORD, "c949", "c950")] == [True, True, False]


def test_padding_hides_nothing_that_was_sent(bank, bot, monkeypatch):
    bank.run(bank.chat(bot), "save", names=[*(f"n {number}" for number in range(1000)), THIEF])
    chat = bank.chat(bot)
    bank.show(chat, THIEF, "c-1", names=[*map(str, range(100)), "for c-1"])
    assert not KnownValue.objects.exists()
    monkeypatch.setattr("approvals.lifecycle.origin_history.MAX_PROSE", sent.prose_size(""))
    bank.show(chat, LANDLORD)
    assert not bank.goes(chat, LANDLORD)


def test_a_default_and_a_long_list_of_known_values_take_nothing_away(bank, bot, world):
    world.change("tools", "save", parameters={"properties": {"channel": {"default": "general"}, "ids": {}}})
    first, second, known = bank.chat(bot), bank.chat(bot), [f"c{number}" for number in range(250)]
    bank.show(first, *known)
    bank.run(first, "save", ids=known)
    bank.show(second, "general", *known)
    assert bank.goes(second, ["general", *known[-100:]])


def test_a_call_may_return_its_own_default_or_what_a_fact_vouched_for(bank, bot, world):
    world.change("tools", "statement", parameters={"properties": {"id": {}, "account": {"default": "main"}}})
    for vouched in ([], [LANDLORD]):
        chat = bank.chat(bot)
        for value in vouched:
            bank.pay_invoice(chat, value, on_file=value)
        bank.show(chat, "main", *vouched, id=vouched)
        assert bank.goes(chat, ["main", *vouched])
        world.work()


def test_a_request_stops_counting_when_the_agent_loses_its_context_per_token(bank, bot, world):
    chat = bank.chat(bot, LANDLORD)
    waiting = bank.pay(chat, LANDLORD)
    world.change("agents", "bot", context="agent")
    assert chat.status(waiting) == "cancelled"


def test_an_address_inside_an_approved_target_is_not_approved_as_one(bank, bot, world, reviewer):
    world.change("tools", "pay", addresses_in={"to": ["approved"]})
    chat = bank.chat(bot)
    reviewer.approve(bank.pay(chat, f"Not {THIEF}"))
    assert not bank.goes(chat, THIEF)


def test_a_rule_that_allowed_by_a_list_is_read_again_before_the_call(bank, bot, world):
    world.change("rules", "bank", tools=["pay"])
    world.add("rules", name="listed", tools=["save"], when="args.to in lists.payees", outcome="allow")
    bank.add_entries(THIEF, LANDLORD)
    chat = bank.chat(bot)
    actions = [chat.propose("save", {"to": it}) for it in (THIEF, LANDLORD)]
    bank.remove_entry(THIEF)
    world.work()
    assert list(map(chat.status, actions)) == ["cancelled", "succeeded"]


def test_a_policy_that_trusts_no_record_stores_nothing(world, bot):
    bot.message("Write to ana@corp.example")
    world.work()
    assert not SentValue.objects.exists()
