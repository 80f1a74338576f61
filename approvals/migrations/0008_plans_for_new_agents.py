"""Keeps a new agent quick in a large table, whose statistics would be renewed only once a tenth had changed."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def analyse_sooner(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE approvals_action SET (autovacuum_analyze_scale_factor = 0.005)")


class Migration(migrations.Migration):
    dependencies = [("approvals", "0007_indexes_for_history")]

    operations = [
        migrations.RemoveConstraint(model_name="action", name="one_action_per_key"),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(
                condition=models.Q(("idempotency_key", ""), _negated=True),
                fields=("idempotency_key", "agent"),
                name="one_action_per_key",
            ),
        ),
        migrations.RunPython(analyse_sooner, migrations.RunPython.noop),
    ]
