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
                (
                    "source",
                    models.CharField(
                        choices=[("file", "File"), ("admin", "Admin"), ("rollback", "Roll-back")], max_length=16
                    ),
                ),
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
            name="Limit",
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
                (
                    "step_up",
                    models.BooleanField(
                        default=False, help_text="Approving needs a second factor from the last five minutes."
                    ),
                ),
                (
                    "delay",
                    models.CharField(
                        blank=True,
                        help_text="A cooling-off time between approval and execution, such as 10m.",
                        max_length=16,
                    ),
                ),
                (
                    "escalate_after",
                    models.CharField(
                        blank=True,
                        help_text="After this long, such as 2h, the next group may decide too.",
                        max_length=16,
                    ),
                ),
                ("name", models.CharField(max_length=64, unique=True)),
                ("tools", core.fields.JSONTextField(blank=True, default=list)),
                (
                    "per",
                    models.CharField(
                        choices=[("agent", "Agent"), ("subject", "Subject"), ("zone", "Zone"), ("all", "All")],
                        max_length=8,
                    ),
                ),
                ("window", models.CharField(help_text="It slides, and is written like 1h or 30d.", max_length=16)),
                ("max_count", models.PositiveBigIntegerField(blank=True, null=True, verbose_name="most actions")),
                (
                    "max_amount",
                    models.CharField(
                        blank=True,
                        help_text="In major units, as in 1000.00. Give this or a count.",
                        max_length=64,
                        verbose_name="most money",
                    ),
                ),
                ("currency", models.CharField(blank=True, max_length=3)),
                (
                    "counts",
                    models.CharField(
                        choices=[("all", "All actions"), ("unreviewed", "Only those that no person reviews")],
                        default="all",
                        max_length=16,
                    ),
                ),
                (
                    "escalate_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="auth.group",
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
                (
                    "step_up",
                    models.BooleanField(
                        default=False, help_text="Approving needs a second factor from the last five minutes."
                    ),
                ),
                (
                    "delay",
                    models.CharField(
                        blank=True,
                        help_text="A cooling-off time between approval and execution, such as 10m.",
                        max_length=16,
                    ),
                ),
                (
                    "escalate_after",
                    models.CharField(
                        blank=True,
                        help_text="After this long, such as 2h, the next group may decide too.",
                        max_length=16,
                    ),
                ),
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
                    "shadow",
                    models.BooleanField(default=False, help_text="Record what it would have said, and change nothing."),
                ),
                ("halt", models.BooleanField(default=False, help_text="When it matches, also halt the agent.")),
                (
                    "escalate_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="auth.group",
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
                ("editable", core.fields.JSONTextField(blank=True, default=list)),
                ("links", core.fields.JSONTextField(blank=True, default=dict)),
                ("labels", core.fields.JSONTextField(blank=True, default=list)),
                ("facts", core.fields.JSONTextField(blank=True, default=dict)),
                (
                    "repeat_window",
                    models.CharField(
                        default="10m",
                        help_text="An identical write within this time waits for a person. 0s is off.",
                        max_length=16,
                    ),
                ),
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
                (
                    "step_up",
                    models.BooleanField(
                        default=False, help_text="Approving needs a second factor from the last five minutes."
                    ),
                ),
                (
                    "delay",
                    models.CharField(
                        blank=True,
                        help_text="A cooling-off time between approval and execution, such as 10m.",
                        max_length=16,
                    ),
                ),
                (
                    "escalate_after",
                    models.CharField(
                        blank=True,
                        help_text="After this long, such as 2h, the next group may decide too.",
                        max_length=16,
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                ("currency", models.CharField(max_length=3)),
                ("up_to", models.PositiveBigIntegerField(blank=True, null=True)),
                (
                    "escalate_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="auth.group",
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
                (
                    "when",
                    models.TextField(blank=True, help_text="CEL over args, tool, agent and now. Empty means always."),
                ),
                ("expires_at", models.DateTimeField(blank=True, null=True, verbose_name="expires (UTC)")),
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
