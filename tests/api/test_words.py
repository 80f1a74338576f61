"""The `words` of each status and refusal."""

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


def well_formed(text):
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
def words_of(bot):
    return lambda action: well_formed(bot.read(action)["words"])


@pytest.fixture
def reviewer(world):
    world.change("tools", "refund", editable=["amount", "note"])
    return LocalPerson("reviewer")


@pytest.mark.parametrize("status", Status.values)
def test_every_status_says_whether_to_send_it_again(status):
    text = well_formed(words.about_action(Action(status=status, revision=1), []))
    assert text == "Succeeded." if status == Status.SUCCEEDED else "again" in text


@pytest.mark.parametrize("code", problems.CODES)
def test_every_refusal_has_words(code):
    text = well_formed(words.about_refusal(code, "No full stop", []))
    in_doubt = ("internal", "unavailable", "conflict", "unauthenticated", "not-found", "idempotency-mismatch")
    assert ("nothing was done" in text) == (code not in in_doubt)


def test_an_open_action_is_not_done_and_gives_its_id(world, bot, words_of):
    allowed, held = bot.refund(100), bot.refund(45000)
    for action in (allowed, held):
        assert words_of(action).startswith("Not done yet")
        assert action["id"] in words_of(action)
    world.work()
    assert words_of(allowed) == "Succeeded."


def test_an_edit_and_a_comment_are_passed_on(world, bot, reviewer, words_of):
    action = bot.refund(45000)
    reviewer.approve(action, arguments='{"amount": 20000, "note": "Part"}', comment='Only the "lid".')
    world.work()
    assert words_of(action) == (
        'Succeeded. A reviewer edited it: amount is 20000, not 45000; note is "Part", not left out. '
        'The reviewer wrote: "Only the \\"lid\\"."'
    )
    erase_all()
    assert words_of(action) == "Succeeded. A reviewer edited it. Its content was erased."


def test_a_denial_and_its_repeat_carry_the_comment(bot, reviewer, words_of):
    reviewer.deny(action := bot.refund(45000), comment="Ask for a photo.")
    for text in (words_of(action), words_of(bot.refund(45000))):
        assert text.startswith("Denied, so nothing was done.")
        assert text.count("will not help") == 1
        assert '"Ask for a photo."' in text


def test_policy_names_no_threshold_and_promises_a_later_try_only_where_it_is_true(world, bot, words_of):
    world.add("limits", name="cap", per="agent", window="1h", max_amount="50.00", currency="USD", outcome="deny")
    world.add("rules", name="blocked", when='subject == "c-2"', outcome="deny", message="Look it up first")
    alone = words_of(bot.refund(6000))
    assert alone == "Denied, so nothing was done. This alone is over a limit. Sending it again will not help."
    bot.refund(3000, "c-3")
    beside_a_rule = bot.refund(3000, "c-2")
    limited, ruled, over = words_of(bot.refund(3000)), words_of(beside_a_rule), words_of(bot.refund(2_000_000))
    assert "later try" not in str(beside_a_rule["reasons"])
    assert "A later try may work." in limited
    assert "will not help" not in limited
    assert ruled == "Denied, so nothing was done. Look it up first. Sending it again will not help until that changes."
    assert "later try" not in over
    assert not re.search(r"\d", limited + ruled + over)


def test_failed_and_unknown_differ(world, bot, receiver, reviewer, words_of):
    receiver.will(answer(422), drop)
    failed, unknown = bot.refund(100), bot.message()
    reviewer.approve(unknown)
    world.work()
    assert words_of(failed).startswith("Failed, with no effect.")
    assert words_of(unknown).startswith("Outcome unknown.")
    assert re.search("Do not .* again", words_of(unknown))
    reviewer.settle(unknown, "failed")
    assert words_of(unknown).endswith("If it is still needed, you may propose it again.")
    assert reviewer.follow_up(unknown, "again").status_code == 302
    assert words_of(unknown).endswith("Wait for that one.")
    assert "you may" not in words_of(unknown)


def test_expired_and_cancelled(world, bot, words_of):
    expired, cancelled = bot.refund(45000), bot.refund(45000, "c-2")
    bot.cancel(cancelled)
    Action.objects.update(expires_at=timezone.now(), wake_at=timezone.now())
    world.work()
    assert re.fullmatch("Expired, so nothing was done.*you may propose it again.", words_of(expired))
    assert re.fullmatch("Cancelled, so nothing was done.*unless you are asked to.", words_of(cancelled))
    erase_all()
    assert re.fullmatch("Expired, so nothing was done. Its content was erased. Do not .* asked to.", words_of(expired))


def test_refusals_say_what_to_fix(world, bot):
    invalid = well_formed(bot.send("refund", {"customer_id": 1, "amount": "all"}).json()["words"])
    assert all(part in invalid for part in ("/arguments/customer_id", "/arguments/amount", "Fix the arguments"))
    assert well_formed(bot.send("no_such_tool", {}).json()["words"]).count("will not help") == 1
    assert "more errors" in well_formed(words.about_refusal("malformed", "", [(f"/{n}", "wrong") for n in range(500)]))
    action = bot.refund(100)
    world.work()
    assert well_formed(bot.cancel(action).json()["words"]).startswith("Too late.")
