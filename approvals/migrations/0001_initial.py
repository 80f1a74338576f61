import datetime
import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import core.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("agents", "0001_initial"),
        ("policies", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Action",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("zone", models.CharField(max_length=64)),
                ("tool", models.CharField(max_length=64)),
                ("effect", models.CharField(choices=[("write", "Write"), ("read", "Read")], max_length=8)),
                ("arguments", core.fields.JSONTextField()),
                ("fingerprint", models.CharField(max_length=64)),
                ("first_fingerprint", models.CharField(max_length=64, null=True)),
                ("facts", core.fields.JSONTextField(default=dict)),
                ("reason", models.TextField(blank=True)),
                ("run", models.CharField(blank=True, max_length=200)),
                ("headline", core.fields.JSONTextField(default=list)),
                ("amount", models.PositiveBigIntegerField(null=True)),
                ("currency", models.CharField(blank=True, max_length=3)),
                ("subject_kind", models.CharField(blank=True, max_length=64)),
                ("subject", models.CharField(blank=True, max_length=255)),
                ("revision", models.PositiveIntegerField(default=1)),
                ("definition", models.CharField(max_length=64)),
                ("salt", models.CharField(max_length=32)),
                ("digest", models.CharField(max_length=64)),
                ("idempotency_key", models.CharField(blank=True, max_length=255)),
                ("request_digest", models.CharField(blank=True, max_length=64)),
                ("created_at", models.DateTimeField(verbose_name="proposed")),
                ("trace", core.fields.JSONTextField(default=list)),
                ("judged_at", models.DateTimeField(null=True)),
                ("supervised", models.BooleanField(default=False)),
                ("requirements", core.fields.JSONTextField(default=list)),
                ("reviewed", models.BooleanField(default=False)),
                ("delay", models.DurationField(default=datetime.timedelta)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("checking", "Checking"),
                            ("pending", "Pending"),
                            ("approved", "Approved"),
                            ("running", "Running"),
                            ("succeeded", "Succeeded"),
                            ("failed", "Failed"),
                            ("unknown", "Unknown"),
                            ("denied", "Denied"),
                            ("expired", "Expired"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reasons", core.fields.JSONTextField(default=list)),
                ("comment", models.TextField(blank=True)),
                ("expires_at", models.DateTimeField()),
                ("updated_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                ("denied_at", models.DateTimeField(null=True)),
                ("lifted_at", models.DateTimeField(null=True)),
                ("decided_at", models.DateTimeField(null=True)),
                ("needs_attention", models.BooleanField(default=False)),
                ("counted_at", models.DateTimeField(null=True)),
                ("wake_at", models.DateTimeField(null=True)),
                ("due_at", models.DateTimeField(null=True)),
                ("fetch_claim", models.UUIDField(null=True)),
                ("fetches", models.PositiveSmallIntegerField(default=0)),
                ("fact_report", core.fields.JSONTextField(default=dict)),
                ("claim", models.UUIDField(null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("last_attempt_at", models.DateTimeField(null=True)),
                ("may_have_run", models.BooleanField(default=False)),
                ("first_sent_at", models.DateTimeField(null=True)),
                ("result", core.fields.JSONTextField(null=True)),
                ("error", core.fields.JSONTextField(null=True)),
                (
                    "agent",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="actions",
                        to="agents.agent",
                    ),
                ),
                (
                    "key",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="actions",
                        to="agents.key",
                    ),
                ),
                (
                    "policy_version",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="policies.policyversion",
                    ),
                ),
                (
                    "retry_of",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="retry",
                        to="approvals.action",
                    ),
                ),
                (
                    "token",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="actions",
                        to="agents.token",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField()),
                ("created_at", models.DateTimeField()),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="notes", to="approvals.action"
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("decision", models.CharField(choices=[("approve", "Approve"), ("deny", "Deny")], max_length=8)),
                ("revision", models.PositiveIntegerField()),
                ("digest", models.CharField(max_length=64)),
                ("groups", core.fields.JSONTextField(default=list)),
                ("comment", models.TextField(blank=True)),
                ("reading_ms", models.PositiveIntegerField(null=True)),
                ("created_at", models.DateTimeField(verbose_name="time")),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="reviews", to="approvals.action"
                    ),
                ),
                (
                    "reviewer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="reviews", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("digest", models.CharField(max_length=64)),
                ("arguments", core.fields.JSONTextField()),
                ("fingerprint", models.CharField(max_length=64)),
                ("headline", core.fields.JSONTextField()),
                ("amount", models.PositiveBigIntegerField(null=True)),
                ("currency", models.CharField(blank=True, max_length=3)),
                ("subject_kind", models.CharField(blank=True, max_length=64)),
                ("subject", models.CharField(blank=True, max_length=255)),
                ("requirements", core.fields.JSONTextField()),
                ("delay", models.DurationField()),
                ("replaced_at", models.DateTimeField()),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="earlier_revisions",
                        to="approvals.action",
                    ),
                ),
                (
                    "editor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "policy_version",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="policies.policyversion",
                    ),
                ),
            ],
            options={
                "ordering": ["action", "number"],
            },
        ),
        migrations.CreateModel(
            name="Viewer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seen_at", models.DateTimeField()),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="approvals.action"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["agent", "created_at", "id"], name="actions_of_agent"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["agent", "run"], name="actions_of_run"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["agent", "status", "updated_at"], name="actions_of_agent_by_status"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["status", "created_at", "id"], name="actions_by_status"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["created_at", "id"], name="actions_by_time"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["subject_kind", "subject", "counted_at"], name="actions_of_subject"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["agent", "tool", "ended_at"], name="actions_of_grant"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["fingerprint"], name="actions_alike"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("counted_at__isnull", False)),
                fields=["agent", "counted_at"],
                name="counted_for_agent",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("counted_at__isnull", False)), fields=["counted_at"], name="counted_overall"
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("denied_at__isnull", False)),
                fields=["subject", "denied_at"],
                name="denials_of_subject",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("judged_at__isnull", False)), fields=["judged_at", "id"], name="actions_as_judged"
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("decided_at__isnull", False)),
                fields=["tool", "decided_at"],
                name="decisions_on_tool",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("needs_attention", True)), fields=["ended_at"], name="actions_to_attend"
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("first_fingerprint__isnull", False)),
                fields=["first_fingerprint"],
                name="actions_once_alike",
            ),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(condition=models.Q(("token__isnull", False)), fields=["token"], name="actions_of_token"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(("wake_at__isnull", False)), fields=["wake_at"], name="actions_to_sweep"
            ),
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(
                condition=models.Q(("idempotency_key", ""), _negated=True),
                fields=("agent", "idempotency_key"),
                name="one_action_per_key",
            ),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(fields=("action", "number"), name="one_revision_per_number"),
        ),
        migrations.AddConstraint(
            model_name="viewer",
            constraint=models.UniqueConstraint(fields=("user", "action"), name="one_view_per_person"),
        ),
    ]
