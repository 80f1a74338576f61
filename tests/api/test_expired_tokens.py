from importlib import import_module

from django.db import connection

from agents.models import Token
from secondkey.maintenance import expired_tokens


def test_only_expired_tokens_that_nothing_names_are_deleted_a_few_at_a_time(bot, later, monkeypatch):
    monkeypatch.setattr(expired_tokens, "_AT_ONCE", 2)
    proposer, reporter, _ = bot.token("refund"), bot.token("refund"), bot.token("refund", ttl_seconds=86_400)
    proposer.refund(1)
    assert reporter.post("/api/v1/runs/r/events", {"events": [{"type": "note"}]}).status_code == 202
    kept = set(Token.objects.all())
    unused = [bot.token("refund", max_uses=1) for _ in range(3)]
    assert unused[0].send("refund", {}).status_code == 422
    last_id = Token.objects.latest("pk").pk

    later(minutes=69)
    assert (expired_tokens.step(), Token.objects.count()) == (False, 6)
    later(minutes=2)
    assert [expired_tokens.step() for _ in range(4)] == [True, True, False, False]
    assert set(Token.objects.all()) == kept
    assert "may have expired" in unused[0].get("/api/v1/tools").json()["detail"]
    bot.token("refund")
    assert Token.objects.latest("pk").pk > last_id


def test_the_upgrade_counts_the_uses_that_tokens_have_had(bot, reviewer):
    limited, unlimited = bot.token("send_message", max_uses=3), bot.token("send_message")
    unlimited.message()
    cancelled, _ = limited.message("1"), limited.message("2")
    limited.cancel(cancelled)
    reviewer.follow_up(cancelled, "again")
    uses = Token.objects.order_by("pk").values_list("uses", flat=True)
    assert (list(uses.all()), Token.objects.earliest("pk").actions.count()) == ([2, None], 3)
    Token.objects.update(uses=None)
    with connection.cursor() as cursor:
        cursor.execute(import_module("approvals.migrations.0013_indexes_for_proposals").COUNT_USES)
    assert list(uses.all()) == [2, None]
