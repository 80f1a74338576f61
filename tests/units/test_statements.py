"""Each hand-written statement against its plain version in the ORM, and the tallies against the actions."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import product
from uuid import uuid4

import pytest
import rfc8785
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from hypothesis import example, given
from hypothesis import strategies as st

from agents import statements as of_callers
from agents.keys import hash_of
from agents.models import Agent, Halt, Key, Token, Usage
from approvals.lifecycle import statements, totals
from approvals.models import OPEN, WHILE_OPEN, Action, Status, Tally, identical_to
from audit.chains import agent_chain
from audit.models import Event
from connectors import statements as of_connectors
from connectors.models import Breaker, Credential
from core.statements import insert
from core.strict_json import canonical
from policies.engine.counters import CounterKey, SimilarityKey
from policies.models import PolicyVersion
from tests.harness.tallies import tallies_as_kept, tallies_from_actions

NOW = datetime(2030, 1, 1, 0, 0, 30, 500, tzinfo=UTC)
SUBJECTS = ["", "a", "b's %s ?", "\u732b"]
PRINTS, LOOSE_PRINTS = ["p1", "p2", "p3"], ["l1", "l2"]
WINDOWS = [timedelta(seconds=seconds) for seconds in (1, 30.0005, 60, 3570, 3630.0005, 7200, 86_400)]


def stored(instance):
    return {field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields}


def some_time(chance):
    """Often at the very edge of a window, a minute or an hour."""
    hour = NOW.replace(second=0, microsecond=0) - timedelta(hours=chance.randrange(3))
    edge = chance.choice([NOW - chance.choice(WINDOWS), hour, hour - timedelta(minutes=1)])
    near = edge + timedelta(microseconds=chance.choice([-1, 0, 1]))
    return chance.choice([near, near, NOW - timedelta(seconds=chance.uniform(-90, 9000))])


def some_fields(chance):
    return {
        "counted_at": chance.choice([None, WHILE_OPEN, some_time(chance), some_time(chance), some_time(chance)]),
        "amount": chance.choice([None, 1, 2**26 - 1, 2**26, 2**53 - 1, chance.randrange(10**6)]),
        "subject_key": chance.choice(SUBJECTS),
        "subject": chance.choice(["c-1", "c.1"]),
        "tool": chance.choice(["refund", "credit", "note"]),
        "zone": chance.choice(["default", "other"]),
        "currency": chance.choice(["USD", "USD", "EUR"]),
        "reviewed": chance.random() < 0.5,
        "status": chance.choice(Status.values),
        "effect": chance.choice(["read", "write"]),
        "fingerprint": chance.choice(PRINTS),
        "first_fingerprint": chance.choice([None, None, *PRINTS]),
        "loose_fingerprint": chance.choice([None, *LOOSE_PRINTS]),
        "first_loose_fingerprint": chance.choice([None, None, *LOOSE_PRINTS]),
        "denied_at": chance.choice([None, None, None, some_time(chance) - timedelta(seconds=chance.random())]),
        "lifted_at": chance.choice([None, None, NOW]),
        "comment": str(chance.random()),
    }


@pytest.fixture
def chance(bot, other_bot, tampering):
    """With a few hundred actions of every sort, some of them changed or deleted since."""
    chance = random.Random(1)
    patterns = [stored(Action.objects.get(pk=agent.refund(2000)["id"])) for agent in (bot, other_bot)]
    made = [Action(**chance.choice(patterns) | {"id": uuid4(), "idempotency_key": ""}) for _ in range(400)]
    for action in made:
        vars(action).update(some_fields(chance))
    Action.objects.bulk_create(made)
    for _ in range(60):
        changes = dict(chance.sample(sorted(some_fields(chance).items()), 3))
        Action.objects.filter(pk__in=[action.pk for action in chance.sample(made, 4)]).update(**changes)
    Action.objects.filter(pk__in=[action.pk for action in made[:20]]).delete()
    return chance


def test_the_tallies_follow_every_change_and_keep_nothing_of_what_is_gone(chance):
    assert tallies_as_kept() == tallies_from_actions() != {}
    Action.objects.update(subject="", subject_key="")
    assert not Tally.objects.exclude(subject="").exists()
    Action.objects.update(counted_at=None)
    assert not Tally.objects.exists()


def test_totals(chance):
    agent_id, ids, compared = Agent.objects.get(name="bot").pk, list(Action.objects.values_list("pk", flat=True)), 0
    for _ in range(300):
        subjects = chance.sample(SUBJECTS[1:], chance.choice([0, 1, 3]))
        narrowing = {"currency": "USD", "tools": ("refund", "credit"), "agent": "bot", "zone": "other"}
        narrowing |= {"only_unreviewed": True}
        shape = CounterKey(
            chance.choice(WINDOWS), **dict(chance.sample(sorted(narrowing.items()), chance.randrange(4)))
        )
        without = chance.choice([None, *chance.sample(ids, 3)])
        lookups = {"currency": shape.currency, "tool__in": shape.tools, "agent__name": shape.agent, "zone": shape.zone}
        lookups |= {"subject_key__in": subjects}
        lookups |= {"reviewed__in": [False] * shape.only_unreviewed, "counted_at__gt": NOW - shape.window}
        plain = Action.objects.filter(**{name: value for name, value in lookups.items() if value}).exclude(pk=without)
        asked = [shape._replace(subject=key, spelling=it) for key in subjects for it in ("", "c-1")] or [shape]
        expected = Counter()
        for key, subject, amount in plain.values_list("subject_key", "subject", "amount"):
            for counter in asked:
                if counter.subject in ("", key) and counter.spelling in ("", subject):
                    expected[counter] += (amount or 0) if shape.currency else 1
        assert totals.running_totals(asked, agent_id=agent_id, now=NOW, without=without) == expected
        compared += bool(+expected)
    assert compared > 250


def test_amounts_whose_sum_needs_more_than_64_bits_are_summed_exactly(bot, tampering):
    pattern = stored(Action.objects.get(pk=bot.refund(2000)["id"])) | {"idempotency_key": "", "amount": 2**53 - 1}
    insert([Action(**pattern | {"id": uuid4()}) for _ in range(2100)])
    counter, asked = CounterKey(WINDOWS[-1], "USD"), {"agent_id": 0, "now": timezone.now()}
    assert totals.running_totals([counter], **asked) == {counter: 2100 * (2**53 - 1) + 2000}
    Action.objects.exclude(amount=2000).update(counted_at=None)
    assert totals.running_totals([counter], **asked) == {counter: 2000}


def test_repeats_denials_and_unknown_outcomes(chance):
    asked = ["p1", "p2", "l1"]
    for window in WINDOWS:
        since, without = NOW - window, Action.objects.filter(fingerprint="p1", counted_at=WHILE_OPEN).first().pk
        counting = Action.objects.filter(Q(counted_at__gt=since) | Q(status=Status.UNKNOWN)).exclude(pk=without)
        counting = counting.exclude(status=Status.CHECKING)  # Only here can one of those have a `counted_at`.
        expected = {it: counting.filter(identical_to([it])).count() for it in asked}
        assert totals.repeats(asked, since=since, without=without) == expected

        unlifted = Action.objects.filter(lifted_at=None, denied_at__gt=since).order_by("denied_at")
        latest = {it: unlifted.filter(identical_to([it])).last() for it in asked}
        writes = unlifted.filter(effect="write", subject_key__in=SUBJECTS[1:3])
        comments, denied = totals.denials(asked, since, {window: SUBJECTS[1:3]}, NOW)
        assert comments.keys() == {it for it, action in latest.items() if action}
        for it, comment in comments.items():
            assert unlifted.get(comment=comment, denied_at=latest[it].denied_at) in unlifted.filter(identical_to([it]))
        assert denied == {(window, action.subject_key, action.subject) for action in writes}
    assert comments
    assert denied

    unknown = Action.objects.filter(status=Status.UNKNOWN, effect="write")
    expected = Counter()
    for it in unknown:
        if it.subject_key:
            expected.update(
                [SimilarityKey(it.tool, it.subject_key), SimilarityKey(it.tool, it.subject_key, it.subject)]
            )
        else:
            expected[SimilarityKey(it.tool, agent="bot", amount=it.amount, currency=it.currency)] += (
                it.agent.name == "bot"
            )
    assert totals.unknown_outcomes(list(expected), Agent.objects.get(name="bot").pk) == expected
    assert len(expected) > 10


def test_waiting_open_and_answered_actions(chance):
    agent, tools = Agent.objects.get(name="bot"), ["refund", "credit", "note", "unused"]
    token = Token.objects.create(key=agent.keys.get(), tools=[], created_at=NOW, expires_at=NOW)
    for action in Action.objects.filter(agent=agent):
        is_open = action.status in OPEN
        Action.objects.filter(pk=action.pk).update(
            counted_at=WHILE_OPEN if is_open and action.status != Status.CHECKING else None,
            reviewed=action.status == Status.PENDING or (action.reviewed and action.status != Status.CHECKING),
            created_at=NOW - timedelta(seconds=chance.random()),
            ended_at=None if is_open else some_time(chance),
            attempts=chance.choice([0, 0, 1]),
            token=chance.choice([None, token]),
        )
    own = Action.objects.filter(agent=agent)
    assert statements.count_waiting(agent.pk) == own.filter(status__in=(Status.CHECKING, Status.PENDING)).count() > 10
    for token_id, fingerprint in product((None, token.pk), (*PRINTS, "unused")):
        alike = own.filter(identical_to([fingerprint]), token=token_id, status__in=OPEN).order_by("created_at")
        assert (
            statements.first_open_alike(agent.pk, token_id, fingerprint) == alike.values_list("pk", flat=True).first()
        )
    owners, seen = [{"agent_id": agent.pk}, {"token_id": token.pk}, {"agent_id": agent.pk, "token_id": None}], set()
    for owner, window, in_the_past in product(owners, WINDOWS, (False, True)):
        now = NOW - timedelta(minutes=1)
        answered = Action.objects.filter(**owner, attempts__gt=0, ended_at__gt=now - window)
        expected = {it.tool for it in (answered.filter(ended_at__lte=now) if in_the_past else answered)}
        found = statements.answered_tools(tools, owner, since=now - window, now=now, in_the_past=in_the_past)
        assert set(found) == expected
        seen.add(len(found))
    assert len(seen) > 2


def test_reading_and_writing_whole_actions(bot, other_bot, world, tampering):
    done, pending = bot.refund(2000, key="k1"), bot.refund(45_000, key="k2")
    world.work()
    other_bot.refund(45_000, key="k1")
    plain = Action.objects.get(pk=done["id"])
    assert plain.result
    assert stored(statements.action_of(plain.agent_id, plain.pk)) == stored(plain)
    with pytest.raises(Action.DoesNotExist):
        statements.action_of(plain.agent_id + 1000, plain.pk)
    assert statements.ids_by_idempotency_key(plain.agent_id, ["k1", "k3", ""]) == {"k1": plain.pk}
    assert statements.progress_of(plain.agent_id, plain.pk) == (plain.status, plain.tool, plain.token_id)
    assert statements.progress_of(plain.agent_id + 1, plain.pk) is None
    assert statements.count_waiting(plain.agent_id) == Action.objects.filter(pk=pending["id"]).count()

    awkward = "\\N\t\\.\r\n\\ '\"%s \U0001f600"
    fields = stored(plain) | {"idempotency_key": "", "delay": timedelta(days=2, microseconds=3), "reason": awkward}
    fields |= {"arguments": {awkward: awkward}, "comment": "\\N", "status": Status.DENIED, "run": "\\."}
    alone, by_orm, *together = copies = [Action(**fields | {"id": uuid4()}) for _ in range(4)]
    insert([alone])
    insert(together)
    Action.objects.bulk_create([by_orm])
    for copy in copies:
        assert stored(Action.objects.get(pk=copy.pk)) == fields | {"id": copy.pk}
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(together)


@pytest.mark.parametrize(
    "meanwhile", [{}, {"status": "running"}, {"digest": "other"}, {"claim": uuid4()}, {"expires_at": NOW.replace(2000)}]
)
def test_an_action_is_changed_only_if_it_is_as_it_was_read(bot, meanwhile, tampering):
    action = Action.objects.get(pk=bot.refund(2000)["id"])
    assert statements.unclaimed(action.pk) == (action.agent_id, action.tool)
    Action.objects.filter(pk=action.pk).update(**meanwhile)
    changes = {"claim": uuid4(), "result": {"b": 1, "a": None}, "error": None, "policy_version_id": 1, "wake_at": NOW}
    as_read = {"status": action.status, "digest": action.digest, "claim": action.claim, "unexpired_at": timezone.now()}
    vars(action).update(changes)
    assert statements.update_if_unchanged(action, list(changes), **as_read) == (not meanwhile)
    action.refresh_from_db()
    assert ({name: getattr(action, name) for name in changes} == changes) == (not meanwhile)
    assert (statements.unclaimed(action.pk) is None) == bool(action.claim)


def test_the_start_of_an_agent_transaction(bot, world):
    bot.refund(2000)
    agent = Agent.objects.get(name="bot")
    head, version = Event.objects.filter(chain=agent_chain(agent.pk)).latest("seq"), PolicyVersion.objects.latest("pk")
    found = statements.agent_state(agent.pk, agent_chain(agent.pk))
    assert found == (version.number, version.digest, head.seq, head.mac, False, agent)
    assert (found.agent.mode, found.agent.rate_used, found.agent.owner_id) == (agent.mode, 1, agent.owner_id)
    Halt.objects.create(scope="tool", name="other", created_at=NOW)
    assert statements.agent_state(agent.pk, "no such chain")[2:5] == (0, "", True)


def test_callers(bot):
    secret = bot.post("/api/v1/tokens", {"tools": ["refund"], "ttl_seconds": 60}).json()["token"]
    token, key = Token.objects.get(), Key.objects.get(hash=hash_of(bot.secret))
    found_key, name, found_token, usage = of_callers.token_by_hash(hash_of(secret))
    assert usage == key.agent.usage != Usage()
    assert (name, stored(found_key), stored(found_token)) == ("bot", stored(key), stored(token))
    found_key, name, found_token, usage = of_callers.key_by_hash(key.hash)
    assert usage == key.agent.usage
    assert (name, stored(found_key), found_token) == ("bot", stored(key), None)
    assert of_callers.key_by_hash(token.hash) is of_callers.token_by_hash(key.hash) is None
    assert not of_callers.is_revoked(key.pk)
    Key.objects.update(revoked_at=NOW)
    assert of_callers.is_revoked(key.pk)
    others = list(Agent.objects.exclude(pk=key.agent_id).values())
    of_callers.save_usage(Agent(pk=key.agent_id, usage=(usage := Usage(1.5, 7, 2.5, 2**40, 9))))
    assert Agent.objects.values_list("name", *Usage._fields).get(pk=key.agent_id) == ("bot", *usage)
    assert list(Agent.objects.exclude(pk=key.agent_id).values()) == others


def test_connectors(bot):
    assert of_connectors.sealed_credential("shop") == {
        "secret": bytes(Credential.objects.get(connector__name="shop").sealed)
    }
    assert of_connectors.sealed_credential("no-such") == {}
    for name in ("shop", "other"):
        Breaker.objects.create(connector=name, failures=1, since=NOW, retry_at=NOW)
    assert [stored(it) for it in of_connectors.breakers({"shop", "no-such"})] == [
        stored(Breaker.objects.get(connector="shop"))
    ]
    assert of_connectors.breakers([]) == statements.connectors_holding() == []
    bot.refund(2000), bot.refund(2001)
    Action.objects.update(held_by="shop")
    assert statements.connectors_holding() == ["shop"]


_SCALARS = st.none() | st.booleans() | st.integers(-(2**53) - 1, 2**53 + 1) | st.floats() | st.text(st.characters())
_KEYS = st.text(st.characters(max_codepoint=127), max_size=3) | st.sampled_from(["\U0001f600", "\uff5e", "\xe9"])


@pytest.mark.embedded
@given(st.recursive(_SCALARS, lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner)))
@example({"\U0001f600": 1, "\uff5e": 2})
@example(["".join(map(chr, range(300))) + "\u2028", 2**53 - 1, -(2**53) + 1, {"b": {"a": True}, "B": None, "": []}])
@example(["\ud800"])
@example([2**53])
def test_the_quick_canonical_form_is_that_of_the_standard(value):
    try:
        expected = rfc8785.dumps(value)
    except rfc8785.CanonicalizationError:
        with pytest.raises(rfc8785.CanonicalizationError):
            canonical(value)
    else:
        assert canonical(value) == expected
