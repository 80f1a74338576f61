import django.db.models.deletion
from django.db import migrations, models

import core.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("agents", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("connectors", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PolicyVersion",
            fields=[
                ("number", models.PositiveIntegerField(primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64)),
                ("document", core.fields.JSONTextField()),
                ("source", models.CharField(choices=[("file", "File"), ("admin", "Admin")], max_length=16)),
                ("actor", models.CharField(max_length=32)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
            ],
        ),
        migrations.CreateModel(
            name="AdminEdit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("section", models.CharField(max_length=16)),
                ("name", models.CharField(max_length=64)),
                ("original", models.CharField(max_length=64)),
                ("actor", models.CharField(max_length=32)),
                ("edited_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("section", "name"), name="one_mark_per_item")],
            },
        ),
        migrations.CreateModel(
            name="Rule",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "outcome",
                    models.CharField(
                        choices=[("allow", "Allow"), ("review", "Review"), ("deny", "Deny")],
                        default="review",
                        max_length=8,
                    ),
                ),
                ("approvals", models.PositiveSmallIntegerField(default=1)),
                ("name", models.CharField(max_length=64, unique=True)),
                ("tools", core.fields.JSONTextField(blank=True, default=list)),
                ("agents", core.fields.JSONTextField(blank=True, default=list)),
                ("when", models.TextField(blank=True)),
                (
                    "message",
                    models.TextField(
                        blank=True, help_text="The agent and reviewers read this. Keep thresholds out of it."
                    ),
                ),
                (
                    "reviewers",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="auth.group",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Tool",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=64, unique=True)),
                ("description", models.TextField(blank=True, help_text="Agents read this.")),
                (
                    "effect",
                    models.CharField(
                        choices=[("write", "Write"), ("read", "Read")],
                        default="write",
                        help_text="A read changes nothing, so it is safe to repeat.",
                        max_length=8,
                    ),
                ),
                (
                    "summary",
                    models.TextField(
                        blank=True,
                        help_text="The headline that reviewers see, such as: Refund {amount} to {customer_id}",
                    ),
                ),
                ("parameters", core.fields.JSONTextField(blank=True, default=dict)),
                ("request", core.fields.JSONTextField(default=dict)),
                ("money", core.fields.JSONTextField(blank=True, null=True)),
                ("subject", core.fields.JSONTextField(blank=True, null=True)),
                (
                    "expires_after",
                    models.CharField(
                        default="24h",
                        help_text="How long an action waits for a decision, and then for a worker.",
                        max_length=16,
                    ),
                ),
                (
                    "connector",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="tools", to="connectors.connector"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Tier",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "outcome",
                    models.CharField(
                        choices=[("allow", "Allow"), ("review", "Review"), ("deny", "Deny")],
                        default="review",
                        max_length=8,
                    ),
                ),
                ("approvals", models.PositiveSmallIntegerField(default=1)),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                ("currency", models.CharField(max_length=3)),
                ("up_to", models.PositiveBigIntegerField(blank=True, null=True)),
                (
                    "reviewers",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="auth.group",
                    ),
                ),
                (
                    "tool",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tiers", to="policies.tool"
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="granted")),
                (
                    "agent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="grants", to="agents.agent"
                    ),
                ),
                (
                    "tool",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="grants", to="policies.tool"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("agent", "tool"), name="one_grant_per_tool")],
            },
        ),
    ]
