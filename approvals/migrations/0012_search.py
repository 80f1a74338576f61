"""Each action's searchable text, and an index of its trigrams. It needs no extension, so any role can create it.

Where there are actions already, `approvals.search.index` fills the table after the last migration, and then creates the
index.
"""

from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_ADD = "INSERT INTO approvals_searchindex (rowid, text) VALUES (new.id, new.text);"
_DROP = "INSERT INTO approvals_searchindex (approvals_searchindex, rowid, text) VALUES ('delete', old.id, old.text);"
_TRIGGERS = {"insert": _ADD, "update": _DROP + _ADD, "delete": _DROP}

PARTS = {
    "sqlite": ["approvals_searchindex", *(f"search_{event}" for event in _TRIGGERS)],
    "postgresql": ["approvals_searchindex"],
}
INSTALLING = {
    "sqlite": [
        """CREATE VIRTUAL TABLE approvals_searchindex USING fts5(
            text, content=approvals_searchentry, content_rowid=id, tokenize='trigram case_sensitive 1',
            detail=none, columnsize=0
        )""",
        "INSERT INTO approvals_searchindex (approvals_searchindex) VALUES ('rebuild')",
        *(
            f"CREATE TRIGGER search_{event} AFTER {event} ON approvals_searchentry BEGIN {body} END"
            for event, body in _TRIGGERS.items()
        ),
    ],
    "postgresql": [
        # Runs of three bytes, so that no locale decides what a letter is.
        """CREATE OR REPLACE FUNCTION approvals_trigrams(text) RETURNS integer[]
        LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
        DECLARE bytes bytea := convert_to($1, 'UTF8');
        BEGIN
            RETURN ARRAY(
                SELECT get_byte(bytes, n) * 65536 + get_byte(bytes, n + 1) * 256 + get_byte(bytes, n + 2)
                FROM (SELECT generate_series(0, length(bytes) - 3) AS n) AS places
            );
        END $$""",
        # A proposal pays for emptying the list of pending entries, so that list is kept short.
        """CREATE INDEX approvals_searchindex ON approvals_searchentry USING gin (approvals_trigrams(text))
        WITH (gin_pending_list_limit = 512)""",
        "ANALYZE approvals_searchentry",
    ],
}
REMOVING = {
    "sqlite": [
        *(f"DROP TRIGGER IF EXISTS search_{event}" for event in _TRIGGERS),
        "DROP TABLE IF EXISTS approvals_searchindex",
    ],
    "postgresql": ["DROP INDEX IF EXISTS approvals_searchindex", "DROP FUNCTION IF EXISTS approvals_trigrams"],
}


def install_if_empty(apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    if not apps.get_model("approvals", "Action").objects.using(editor.connection.alias).exists():
        for statement in INSTALLING[editor.connection.vendor]:
            editor.execute(statement, None)


def remove(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in REMOVING[editor.connection.vendor]:
        editor.execute(statement, None)


class Migration(migrations.Migration):
    dependencies = [("approvals", "0011_tallies_by_subject_key")]

    operations = [
        migrations.CreateModel(
            name="SearchEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "action",
                    models.OneToOneField(
                        db_constraint=False, on_delete=models.DO_NOTHING, related_name="+", to="approvals.action"
                    ),
                ),
                ("created_at", models.DateTimeField()),
                ("text", models.TextField()),
            ],
        ),
        migrations.RunPython(install_if_empty, remove),
    ]
