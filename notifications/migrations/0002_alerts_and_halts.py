import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models

import core.fields


def start_from_now(apps: Apps, schema_editor: object) -> None:
    """Channels that exist must not be told of the halts that came before."""
    events = apps.get_model("audit", "Event").objects.filter(chain="administration")
    if head := events.aggregate(head=models.Max("seq"))["head"]:
        apps.get_model("notifications", "Cursor").objects.update_or_create(
            chain="administration", defaults={"seq": head}
        )


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0001_initial"),
        ("notifications", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="channel",
            name="alerts",
            field=models.CharField(
                blank=True,
                choices=[("", "As usual"), ("all", "All of them"), ("none", "None")],
                default="",
                help_text="As usual: all of them if it is for reviewers or every group, and an owner's hears of their agents.",
                max_length=4,
                verbose_name="alerts and halts",
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="topic",
            field=models.CharField(
                choices=[
                    ("pending", "Waiting for a decision"),
                    ("escalated", "Escalated"),
                    ("expiring", "About to expire"),
                    ("attention", "Needs attention"),
                    ("done", "Done"),
                    ("alert", "Alert"),
                    ("halt", "Halt"),
                    ("test", "Test"),
                    ("update", "Update of a Slack message"),
                    ("reply", "Reply to a Slack click"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="topic",
            field=models.CharField(
                choices=[
                    ("pending", "Waiting for a decision"),
                    ("escalated", "Escalated"),
                    ("expiring", "About to expire"),
                    ("attention", "Needs attention"),
                    ("done", "Done"),
                    ("alert", "Alert"),
                    ("halt", "Halt"),
                    ("test", "Test"),
                    ("update", "Update of a Slack message"),
                    ("reply", "Reply to a Slack click"),
                ],
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="FleetNotice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("pending", "Waiting for a decision"),
                            ("escalated", "Escalated"),
                            ("expiring", "About to expire"),
                            ("attention", "Needs attention"),
                            ("done", "Done"),
                            ("alert", "Alert"),
                            ("halt", "Halt"),
                            ("test", "Test"),
                            ("update", "Update of a Slack message"),
                            ("reply", "Reply to a Slack click"),
                        ],
                        max_length=16,
                    ),
                ),
                ("item", core.fields.JSONTextField()),
                ("groups", core.fields.JSONTextField(default=list)),
                ("due_at", models.DateTimeField()),
                (
                    "channel",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="notifications.channel",
                    ),
                ),
            ],
        ),
        migrations.RunPython(start_from_now, migrations.RunPython.noop),
    ]
