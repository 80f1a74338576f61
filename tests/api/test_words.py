"""What a model is told of each status and refusal."""

import re

import pytest
from django.utils import timezone

from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action, Status
from approvals.operations.erasing import erase
from audit.actors import COMMAND_LINE
from secondkey.api import problems, words
from tests.harness.inprocess import LocalPerson
from tests.harness.receiver import answer, drop

pytestmark = pytest.mark.embedded


def tidy(text):
    assert re.fullmatch(r'[A-Z].{0,400}[."]', text), text
    assert not re.search(r"  |\.\.| \.|None", text), text
    sentences = text.split(". ")
    assert len(set(sentences)) == len(sentences), text
    return text


def erase_all():
    for action in Action.objects.all():
        with agent_transaction(action.agent_id) as tx:
            erase(tx, [action], actor=COMMAND_LINE, cause="age")


@pytest.fixture
def told(bot):
    return lambda action: tidy(bot.read(action)["words"])


@pytest.fixture
def reviewer(world):
    world.change("tools", "refund", editable=["amount", "note"])
    return LocalPerson("reviewer")


@pytest.mark.parametrize("status", Status.values)
def test_every_status_says_whether_to_send_it_again(status):
    text = tidy(words.about_action(Action(status=status, revision=1), []))
    assert text == "Succeeded." if status == Status.SUCCEEDED else "again" in text


@pytest.mark.parametrize("code", problems.CODES)
def test_every_refusal_has_words(code):
    text = tidy(words.about_refusal(code, "No full stop", []))
    in_doubt = ("internal", "unavailable", "conflict", "unauthenticated", "not-found", "idempotency-mismatch")
    assert ("nothing was done" in text) == (code not in in_doubt)


def test_an_open_action_is_not_done_and_gives_its_id(world, bot, told):
    allowed, held = bot.refund(100), bot.refund(45000)
    for action in (allowed, held):
        assert told(action).startswith("Not done yet")
        assert action["id"] in told(action)
    world.work()
    assert told(allowed) == "Succeeded."


def test_an_edit_and_a_comment_are_passed_on(world, bot, reviewer, told):
    action = bot.refund(45000)
    reviewer.approve(action, arguments='{"amount": 20000, "note": "Part"}', comment='Only the "lid".')
    world.work()
    assert told(action) == (
        'Succeeded. A reviewer edited it: amount is 20000, not 45000; note is "Part", not left out. '
        'The reviewer wrote: "Only the \\"lid\\"."'
    )
    erase_all()
    assert told(action) == "Succeeded. A reviewer edited it. Its content was erased."


def test_a_denial_and_its_repeat_carry_the_comment(bot, reviewer, told):
    reviewer.deny(action := bot.refund(45000), comment="Ask for a photo.")
    for text in (told(action), told(bot.refund(45000))):
        assert text.startswith("Denied, so nothing was done.")
        assert text.count("will not help") == 1
        assert '"Ask for a photo."' in text


def test_policy_names_no_threshold_and_promises_a_later_try_only_where_it_is_true(world, bot, told):
    world.add("limits", name="cap", per="agent", window="1h", max_amount="50.00", currency="USD", outcome="deny")
    world.add("rules", name="blocked", when='subject == "c-2"', outcome="deny", message="Look it up first")
    alone = told(bot.refund(6000))
    assert alone == "Denied, so nothing was done. This alone is over a limit. Sending it again will not help."
    bot.refund(3000, "c-3")
    beside_a_rule = bot.refund(3000, "c-2")
    limited, ruled, over = told(bot.refund(3000)), told(beside_a_rule), told(bot.refund(2_000_000))
    assert "later try" not in str(beside_a_rule["reasons"])
    assert "A later try may work." in limited
    assert "will not help" not in limited
    assert ruled == "Denied, so nothing was done. Look it up first. Sending it again will not help until that changes."
    assert "later try" not in over
    assert not re.search(r"\d", limited + ruled + over)


def test_failed_and_unknown_differ(world, bot, receiver, reviewer, told):
    receiver.will(answer(422), drop)
    failed, unknown = bot.refund(100), bot.message()
    reviewer.approve(unknown)
    world.work()
    assert told(failed).startswith("Failed, with no effect.")
    assert told(unknown).startswith("Outcome unknown.")
    assert re.search("Do not .* again", told(unknown))
    reviewer.settle(unknown, "failed")
    assert told(unknown).endswith("If it is still needed, you may propose it again.")
    assert reviewer.follow_up(unknown, "again").status_code == 302
    assert told(unknown).endswith("Wait for that one.")
    assert "you may" not in told(unknown)


def test_expired_and_cancelled(world, bot, told):
    expired, cancelled = bot.refund(45000), bot.refund(45000, "c-2")
    bot.cancel(cancelled)
    Action.objects.update(expires_at=timezone.now(), wake_at=timezone.now())
    world.work()
    assert re.fullmatch("Expired, so nothing was done.*you may propose it again.", told(expired))
    assert re.fullmatch("Cancelled, so nothing was done.*unless you are asked to.", told(cancelled))
    erase_all()
    assert re.fullmatch("Expired, so nothing was done. Its content was erased. Do not .* asked to.", told(expired))


def test_refusals_say_what_to_mend(world, bot):
    invalid = tidy(bot.send("refund", {"customer_id": 1, "amount": "all"}).json()["words"])
    assert all(part in invalid for part in ("/arguments/customer_id", "/arguments/amount", "Mend the arguments"))
    assert tidy(bot.send("no_such_tool", {}).json()["words"]).count("will not help") == 1
    assert "more faults" in tidy(words.about_refusal("malformed", "", [(f"/{n}", "wrong") for n in range(500)]))
    action = bot.refund(100)
    world.work()
    assert tidy(bot.cancel(action).json()["words"]).startswith("Too late.")
