import pytest

from connectors.models import Credential
from policies.models import PolicyVersion, Tool
from policies.versions import current_items
from tests.admin.forms import address_of, fields_of, submit, words_of
from tests.harness.inprocess import LocalAgent
from tests.review.test_entry_points import everything_stored

pytestmark = [pytest.mark.embedded, pytest.mark.slow]

LIST = "/admin/policies/policyversion/"


def roll_back(person, number, page=None):
    return submit(person, f"{LIST}{number}/roll-back/", page=page or person.get(f"{LIST}{number}/change/"))


@pytest.fixture
def raised(admin):
    submit(admin, address_of(Tool.objects.get(name="refund")), {"tiers-0-up_to": "250"})


def test_the_list_says_who_changed_what(admin, raised):
    listed = words_of(admin.get(LIST))
    assert "Version 2 Changed tool refund: tiers admin Admin" in listed
    assert "and 5 more the command line File" in listed


def test_the_last_row_of_a_page_is_compared_with_the_first_of_the_next(world, admin):
    for number in range(26):
        world.change("tools", "refund", description=str(number))
    assert words_of(admin.get(LIST)).count("Changed tool refund: description") == 25


def test_a_version_shows_its_diff_and_what_rolling_back_would_change(admin, raised):
    low, high = (f"- {{currency: USD, up_to: '{amount}', outcome: allow}}" for amount in ("100.00", "250.00"))
    assert f"- {low} + {high}" in words_of(admin.get(f"{LIST}2/change/"), "changed")
    assert f"- {high} + {low}" in words_of(admin.get(f"{LIST}1/change/"), "rolling-back")
    assert "roll-back/" not in admin.get(f"{LIST}2/change/").text


@pytest.mark.both_modes
def test_one_click_rolls_back_as_a_new_version(admin, bot, raised):
    waiting = bot.refund(45_000)
    assert roll_back(admin, 1).url == f"{LIST}3/change/"
    first, _, third = PolicyVersion.objects.order_by("number")
    assert (third.digest, third.source, third.actor) == (first.digest, "rollback", f"user:{admin.user.pk}")
    assert [bot.status(waiting), bot.refund(20_000, "c-2")["status"]] == ["pending", "pending"]


@pytest.mark.both_modes
def test_it_asks_before_cancelling_open_actions(world, admin, bot):
    world.change("tools", "refund", request={"method": "POST", "path": "/refunds"})
    action, before = bot.refund(45_000), everything_stored()
    question = roll_back(admin, 1)
    assert "It cancels 1 open action" in words_of(question)
    assert everything_stored() == before
    assert roll_back(admin, 1, question).status_code == 302
    assert bot.status(action) == "cancelled"


@pytest.mark.both_modes
def test_it_asks_before_revoking_keys_or_deleting_credentials(world, admin, bot):
    world.add("connectors", name="bank", kind="http", base_url="https://bank.example", auth={"type": "bearer"})
    world.add("agents", name="payer")
    world.set_credential("bank", "a-secret-of-the-bank")
    payer, before = LocalAgent("payer"), everything_stored()
    question = roll_back(admin, 1)
    assert f"agent payer and revokes its key {payer.key}. It removes connector bank and" in words_of(question)
    assert str(bot.key) not in question.text
    assert everything_stored() == before
    roll_back(admin, 1, question)
    assert payer.get("/api/v1/tools").status_code == 401
    assert [it.connector.name for it in Credential.objects.all()] == ["shop"]


def test_it_does_not_ask_about_an_agent_without_keys_or_a_connector_without_a_credential(world, admin):
    world.add("connectors", name="bank", kind="http", base_url="https://bank.example")
    world.add("agents", name="payer")
    assert roll_back(admin, 1).status_code == 302
    assert ("agents", "payer") not in current_items()


def test_it_undoes_nothing_that_the_page_did_not_show(world, admin, raised):
    opened = admin.get(f"{LIST}1/change/")
    world.apply("rules: [{name: newer, outcome: review}]")
    assert "The policy changed after you opened" in admin.get(roll_back(admin, 1, opened).url).text
    assert ("rules", "newer") in current_items()


def test_only_an_admins_post_rolls_back(admin, reviewer, raised):
    page = admin.get(f"{LIST}1/change/")
    assert admin.get(f"{LIST}1/roll-back/", fields_of(page)).status_code == 405
    roll_back(reviewer, 1, page)
    assert PolicyVersion.objects.count() == 2
