import pytest
from django.core import serializers
from django.db.models import F

from agents.models import Scope
from approvals.lifecycle.halting import halt
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action, Review
from approvals.reports.verification import verify
from audit.models import Event
from policies.models import PolicyVersion
from policies.versions import current_policy


@pytest.fixture
def events(world, bot, reviewer):
    """The chain of an agent whose refund was approved and paid."""
    action = bot.refund(45_123, "ada-lovelace", reason="a private reason")
    reviewer.approve(action, comment="a private comment")
    world.work()
    return Event.objects.filter(chain=f"agent:{bot.key.agent_id}").order_by("seq")


def test_every_step_is_an_event_that_holds_nothing_personal(events, reviewer):
    assert [event.kind for event in events] == [
        "action.proposed",
        "action.approved",
        "action.running",
        "action.succeeded",
    ]
    assert events[1].actor == f"user:{reviewer.user.pk}"
    stored = serializers.serialize("json", Event.objects.all())
    assert not any(word in stored for word in ("lovelace", "private", Action.objects.get().salt))
    assert not any(45_123 in event.data.values() for event in events)


def swap_second_and_third(events):
    for old, new in ((2, 99), (3, 2), (99, 3)):
        events.filter(seq=old).update(seq=new)


def insert_a_copy(events):
    copy = events.get(seq=4)
    copy.pk, copy.seq = None, 5
    copy.save()


@pytest.mark.parametrize(
    ("corrupt", "place"),
    [
        (lambda events: events.filter(seq=2).update(actor="user:999"), "#2"),
        (lambda events: events.filter(seq=2).update(at=F("at") - events[1].at.resolution), "#2"),
        (lambda events: events.filter(seq=1).delete(), "#1"),
        (lambda events: events.filter(seq=4).delete(), "action "),
        (lambda events: events.delete(), "action "),
        (swap_second_and_third, "#2"),
        (insert_a_copy, "#5"),
        (lambda events: Action.objects.update(arguments={"amount": 1}), "action "),
        (lambda events: Action.objects.update(amount=1), "action "),
        (lambda events: Action.objects.update(requirements=[]), "action "),
        (lambda events: Action.objects.update(status="denied"), "action "),
        (lambda events: (Review.objects.all().delete(), Action.objects.all().delete()), "action "),
        (lambda events: PolicyVersion.objects.update(document={}), "policy version 1"),
    ],
)
def test_tampering_is_found_and_placed(events, tampering, corrupt, place):
    assert verify().faults == []
    corrupt(events)
    assert place in verify().faults[0].place


def test_an_action_that_skipped_its_review_is_found(world, bot, reviewer, tampering):
    action = bot.refund(45_000)
    facts = {"decision": "approve", "revision": 1, "digest": action["digest"], "created_at": action["created_at"]}
    Action.objects.get().reviews.create(reviewer=reviewer.user, groups=["reviewers"], **facts)
    Action.objects.update(status="approved", step="call", due_at=F("created_at"))
    world.work()
    assert "from pending to running" in verify().faults[0].detail


def test_the_hand_written_start_of_a_transaction_agrees_with_the_models(events, bot):
    halted = halt(scope=Scope.ALL, reason="x", actor="cli").halt
    agent, head = bot.key.agent, events.last()
    agent.refresh_from_db()
    with agent_transaction(agent.pk) as tx:
        assert (tx.chain.seq, tx.chain.head, tx.halts) == (head.seq, head.mac, [halted])
        assert (tx.policy, tx.policy_number) == (current_policy(), PolicyVersion.objects.get().number)
        for field in set(vars(tx.agent)) - {"_state"}:
            assert getattr(tx.agent, field) == getattr(agent, field)
