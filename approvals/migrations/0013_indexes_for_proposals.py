"""Indexes, and a count of each token's uses, so that no proposal reads more as history grows."""

from django.db import migrations, models
from django.db.models.expressions import RawSQL

REPEATS_AT = "CASE status WHEN 'unknown' THEN 'infinity' WHEN 'checking' THEN '-infinity' ELSE counted_at END"
COUNT_USES = """
    UPDATE agents_token
    SET uses = (SELECT COUNT(*) - COUNT(retry_of_id) FROM approvals_action WHERE token_id = agents_token.id)
    WHERE max_uses IS NOT NULL
"""


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0004_byte_budgets_and_token_uses"),
        ("approvals", "0012_search"),
        ("policies", "0005_privacy"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="action",
            name="actions_of_agent_by_status",
        ),
        migrations.RemoveIndex(
            model_name="action",
            name="actions_alike",
        ),
        migrations.RemoveIndex(
            model_name="action",
            name="actions_of_token",
        ),
        migrations.RemoveIndex(
            model_name="action",
            name="actions_loosely_alike",
        ),
        migrations.RemoveIndex(
            model_name="rereading",
            name="rereadings_of_agent",
        ),
        migrations.AddField(
            model_name="action",
            name="has_large_arguments",
            field=models.BooleanField(null=True),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                fields=["agent", "status", "updated_at", "tool", "has_large_arguments", "erased_at"],
                name="actions_of_agent_by_status",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("reviewed", True)), fields=["agent", "status", "reviewed"], name="reviewed_of_agent"
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("attempts__gt", 0), ("ended_at__isnull", False)),
                fields=["agent", "tool", "ended_at", "attempts"],
                name="answered_to_agent",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(models.F("fingerprint"), RawSQL(REPEATS_AT, ()), name="actions_alike"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                models.F("loose_fingerprint"),
                RawSQL(REPEATS_AT, ()),
                condition=models.Q(("loose_fingerprint__isnull", False)),
                name="actions_loosely_alike",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("token__isnull", False)),
                fields=["token", "created_at", "id"],
                name="actions_of_token",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("token__isnull", False)),
                fields=["token", "status", "updated_at", "tool", "has_large_arguments", "erased_at"],
                name="actions_of_token_by_status",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("attempts__gt", 0), ("ended_at__isnull", False), ("token__isnull", False)),
                fields=["token", "tool", "ended_at", "attempts"],
                name="answered_to_token",
            ),
        ),
        migrations.AddIndex(
            model_name="rereading",
            index=models.Index(fields=["agent", "tool", "last_at"], name="rereadings_of_agent"),
        ),
        migrations.RunSQL(COUNT_USES, migrations.RunSQL.noop),
    ]
