import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def store_steps(apps: Apps, editor: object) -> None:
    actions = apps.get_model("approvals", "Action").objects
    actions.filter(status="checking").update(step="facts")
    actions.filter(status__in=("approved", "running")).update(step="call")
    actions.filter(status="unknown", wake_at__isnull=False).update(step="settle")


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0002_reasons_for_loosening"),
        ("approvals", "0008_plans_for_new_agents"),
        ("policies", "0004_confirmations_caps_and_files"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rereading",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("tool", models.CharField(max_length=64)),
                ("first_at", models.DateTimeField()),
                ("last_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="action",
            name="receipt",
            field=models.CharField(max_length=255, null=True),
        ),
        migrations.AddField(
            model_name="action",
            name="step",
            field=models.CharField(
                choices=[("facts", "Facts"), ("call", "Call"), ("confirm", "Confirm"), ("settle", "Settle")],
                max_length=8,
                null=True,
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("receipt__isnull", False)), fields=["receipt"], name="actions_by_receipt"
            ),
        ),
        migrations.AddField(
            model_name="rereading",
            name="agent",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="agents.agent"
            ),
        ),
        migrations.AddField(
            model_name="rereading",
            name="token",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="agents.token"
            ),
        ),
        migrations.AddIndex(
            model_name="rereading",
            index=models.Index(fields=["agent", "last_at"], name="rereadings_of_agent"),
        ),
        migrations.RunPython(store_steps, migrations.RunPython.noop),
    ]
