from datetime import timedelta

import pytest
from django.core import serializers

from agents import keys
from agents.models import Key
from approvals.lifecycle.halting import revoke_key
from tests.harness.inprocess import LocalAgent


def test_only_a_hash_of_a_key_is_stored(bot):
    assert bot.secret.startswith(bot.key.prefix)
    assert bot.secret.removeprefix(bot.key.prefix + "_") not in serializers.serialize("json", Key.objects.all())


def test_rotation_keeps_open_actions_and_gives_the_old_key_its_grace(world, bot, reviewer, later):
    action = bot.refund(45_000)
    _, secret = keys.rotate_key(key=bot.key, grace=timedelta(hours=1), actor="cli")
    assert bot.status(action) == "pending"
    later(minutes=61)
    assert bot.get("/api/v1/tools").status_code == 401
    reviewer.approve(action)
    world.work()
    bot.secret = secret
    assert bot.status(action) == "succeeded"
    with pytest.raises(keys.UnusableKey, match="already rotated"):
        keys.rotate_key(key=bot.key, grace=timedelta(), actor="cli")


def test_revoking_cancels_what_that_key_proposed_and_nothing_else(bot):
    twin = LocalAgent("bot")
    doomed, safe = bot.message("a"), twin.message("b")
    assert revoke_key(key=bot.key, actor="cli") == 1
    assert bot.get("/api/v1/tools").status_code == 401
    assert (twin.read(doomed)["error"]["code"], twin.status(safe)) == ("key-revoked", "pending")


def test_a_key_is_found_only_by_a_prefix_that_is_its_alone(bot, other_bot):
    assert keys.find_key(bot.key.prefix) == keys.find_key(bot.secret) == keys.find_key(bot.secret[:12]) == bot.key
    for prefix in ("", "skey_", "skey_zz"):
        with pytest.raises(keys.UnusableKey):
            keys.find_key(prefix)
