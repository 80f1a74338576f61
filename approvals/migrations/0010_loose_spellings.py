"""The columns by which respelt subjects and repeats are found. No digest covers them."""

from importlib import import_module

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from policies.engine.spellings import subject_key

_TALLIES = import_module("approvals.migrations.0005_tallies")


def run_deferred_checks(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    """A restore migrates in the transaction that loaded the rows, and PostgreSQL alters no table with checks due."""
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


def store_subject_keys(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    with editor.connection.cursor() as cursor:
        cursor.execute("SELECT DISTINCT subject_kind, subject FROM approvals_action WHERE subject <> ''")
        cursor.executemany(
            "UPDATE approvals_action SET subject_key = %s WHERE subject_kind = %s AND subject = %s",
            [(subject_key(kind, subject), kind, subject) for kind, subject in cursor.fetchall()],
        )
    run_deferred_checks(apps, editor)


def index(name: str, *fields: str, **condition: object) -> migrations.AddIndex:
    return migrations.AddIndex("action", models.Index(fields=fields, condition=models.Q(**condition), name=name))


class Migration(migrations.Migration):
    dependencies = [("approvals", "0009_steps_and_receipts")]

    operations = [
        migrations.RunPython(run_deferred_checks, migrations.RunPython.noop),
        migrations.RunPython(_TALLIES.stop_tallying, _TALLIES.start_tallying),
        migrations.RemoveIndex("action", "denials_of_subject"),
        migrations.AddField("action", "subject_key", models.CharField(blank=True, max_length=320)),
        migrations.AddField("action", "loose_fingerprint", models.CharField(max_length=64, null=True)),
        migrations.AddField("action", "first_loose_fingerprint", models.CharField(max_length=64, null=True)),
        migrations.RunPython(store_subject_keys, migrations.RunPython.noop),
        index("counted_for_subject", "subject_key", "counted_at", counted_at__isnull=False),
        index("denials_of_subject", "subject_key", "denied_at", denied_at__isnull=False),
        index("denials_loosely_alike", "loose_fingerprint", "denied_at", denied_at__isnull=False),
        index("actions_loosely_alike", "loose_fingerprint", loose_fingerprint__isnull=False),
        index("actions_once_loosely_alike", "first_loose_fingerprint", first_loose_fingerprint__isnull=False),
        index("unknown_outcomes", "tool", "subject_key", status="unknown"),
    ]
