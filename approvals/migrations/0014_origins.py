import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0005_origins"),
        ("approvals", "0013_indexes_for_proposals"),
    ]

    operations = [
        migrations.CreateModel(
            name="Backfill",
            fields=[
                (
                    "agent",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="agents.agent",
                    ),
                ),
                (
                    "next_action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="approvals.action"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KnownValue",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("context", models.BigIntegerField()),
                ("key", models.BigIntegerField()),
                ("at", models.DateTimeField()),
                ("origin", models.CharField(max_length=8)),
                ("tool", models.CharField(max_length=64)),
                ("path", models.TextField()),
                ("value", models.TextField()),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="approvals.action"
                    ),
                ),
                (
                    "agent",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="agents.agent"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["key", "agent", "context", "at"], name="known_in_context")],
            },
        ),
        migrations.CreateModel(
            name="SentValue",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("context", models.BigIntegerField()),
                ("key", models.BigIntegerField()),
                ("at", models.DateTimeField()),
                ("counts_until", models.DateTimeField()),
                ("size", models.PositiveIntegerField()),
                ("prose", models.TextField(blank=True)),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="approvals.action"
                    ),
                ),
                (
                    "agent",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="agents.agent"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["agent", "context", "key", "counts_until", "at"], name="sent_in_context")
                ],
            },
        ),
    ]
