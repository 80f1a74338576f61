"""`lists.NAME` in conditions."""

import pytest
from django.db import OperationalError

from core.errors import Refusal
from policies.engine import conditions
from policies.engine.conditions.lists import Lists, lists_read_whole
from tests.harness.bank import LANDLORD, THIEF

LISTS = Lists({"a": {"*@corp.example", "*.corp.example", "shop.example/x", "7", "1.5"}, "b-c": {"Bob"}})


def holds(source, to, lists=LISTS):
    condition = conditions.compiled(source)
    values = {"args": {"to": to}, "lists": lists.whole(lists_read_whole(condition.tree))}
    return condition.holds(conditions.Bindings(values, lists=lists))


def rule(world, when, outcome="deny"):
    world.policy["rules"].append({"name": "listed", "tools": ["save"], "when": when, "outcome": outcome})


@pytest.mark.embedded
def test_in_matches_as_a_target_does():
    listed = ["ann@CORP.example", "https://wiki.corp.example/a", "https://shop.example/x", 7, 7.0, "7", 1.5]
    others = ["ann@corp.example.evil.example", "a@corp.example,b@evil.example", "*@corp.example", "07", "", None, "Bob"]
    assert [it for it in listed + others if holds("args.to in lists.a", it)] == listed
    for value in (["7"], {"to": "7"}, True):
        with pytest.raises(conditions.Unevaluable, match="Only text or a number"):
            holds("args.to in lists.a", value)


@pytest.mark.embedded
@pytest.mark.parametrize(
    "source",
    [
        'args.to in lists["b-c"] + ["x"] + lists.a',
        'args.to in (args.to == "x" ? lists["b-c"] : lists.a)',
        "[args.to].all(it, it in lists.a)",
        '(args.to in lists.a) != (args.to in lists["b-c"])',
        "3 / 2 in lists.a && 3 + 4 in lists.a",
        'size(lists.a) == 5 && lists["b-c"] == ["Bob"] && lists.a.exists(it, it.startsWith("shop"))',
        '[args].all(it, [it.to].all(lists, lists != ""))',
    ],
)
def test_lists_can_be_used_as_any_list(source):
    assert holds(source, "ann@corp.example")


@pytest.mark.embedded
def test_a_failed_look_up_is_no_verdict():
    class Unreachable(Lists):
        def has_added(self, name, entries):
            raise OperationalError

    with pytest.raises(OperationalError):
        holds("[1, 2].exists(it, it in lists.a) || true", "", Unreachable(LISTS.in_file))


def test_a_rule_sees_the_file_and_the_console_as_they_are_now(bank, world, other_bot, receiver):
    rule(world, "args.to in lists.payees")
    world.apply()
    bank.add_entries(LANDLORD, *map(str, range(300)))
    assert other_bot.propose("save", {"to": "ann@corp.example"})["status"] == "denied"
    assert other_bot.propose("save", {"to": 299})["status"] == "denied"
    bank.remove_entry(LANDLORD)
    waiting = [other_bot.propose("save", {"to": it}) for it in (LANDLORD, THIEF)]
    bank.add_entries(THIEF)
    world.work()
    assert [other_bot.status(it) for it in waiting] == ["succeeded", "cancelled"]
    assert len(receiver.calls) == 1


def test_a_changed_list_is_applied_to_open_actions(bank, world, other_bot):
    rule(world, "size(lists.payees) > 0 && args.to in lists.payees", "review")
    world.apply()
    action = other_bot.propose("save", {"to": THIEF})
    world.item("lists", "payees")["entries"].append(THIEF)
    world.apply()
    assert (action["status"], other_bot.status(action)) == ("approved", "cancelled")


@pytest.mark.embedded
def test_saving_refuses_what_could_not_work(bank, world):
    def refusal():
        with pytest.raises(Refusal) as raised:
            world.apply(prune=True)
        return str(raised.value)

    rule(world, 'args.to in lists["no-go"]')
    world.policy["lists"].append({"name": "no-go"})
    world.apply()
    world.policy["lists"].pop()
    assert "There is no list named 'no-go'" in refusal()
    for when, words in {
        "args.to in lists.payee": "There is no list named 'payee'. Did you mean 'payees'?",
        "args.to in lists[args.which]": "Name the list",
        "[lists.payees].exists(it, args.to in it)": "Join lists with +",
        "[args.to] in lists.payees": "test each of its items",
    }.items():
        world.item("rules", "listed")["when"] = when
        assert words in refusal()
    world.policy["rules"].pop()
    world.item("agents", "bot")["grants"][-1]["when"] = "args.to in lists.payees"
    assert "Only a rule can read `lists`" in refusal()
