"""Tallies that are found by `subject_key`, and the triggers that keep them.

An action counts in four: its minute and hour, by subject and overall. Each spelling of a subject has rows of its own,
so that a tool may read one or all.
"""

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

KEY = "subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed"
READ = ("counted_at", "amount", "subject", "agent_id", "tool", "zone", "subject_key", "currency", "reviewed")
STARTS_AT = {
    "postgresql": "date_trunc(CASE span WHEN 60 THEN 'minute' ELSE 'hour' END, counted_at, 'UTC')",
    "sqlite": "CASE span WHEN 60 THEN substr(counted_at, 1, 16) || ':00' ELSE substr(counted_at, 1, 13) || ':00:00' END",
}


def rows(sign: int, *, table: str = "", record: str = "") -> str:
    columns = ", ".join(f"{record}.{name} AS {name}" if record else name for name in READ)
    return f"SELECT {sign} AS sign, {columns}" + (f" FROM {table}" if table else "")


def summed(vendor: str, *changes: str) -> str:
    high, low = "SUM(sign * (COALESCE(amount, 0) >> 26))", "SUM(sign * (COALESCE(amount, 0) & 67108863))"
    return f"""
        SELECT CASE overall WHEN 1 THEN '' ELSE subject_key END, span, {STARTS_AT[vendor]},
               agent_id, tool, zone, CASE overall WHEN 1 THEN '' ELSE subject END, currency, reviewed,
               SUM(sign), {high}, {low}
        FROM ({" UNION ALL ".join(changes)}) AS changed,
             (SELECT 60 AS span UNION ALL SELECT 3600) AS spans,
             (SELECT 0 AS overall UNION ALL SELECT 1) AS scopes
        WHERE counted_at IS NOT NULL AND (span = 3600 OR counted_at < '8999-01-01')
              AND (overall = 1 OR (subject <> '' AND subject_key <> ''))
        GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9
        HAVING SUM(sign) <> 0 OR {high} <> 0 OR {low} <> 0
    """


def tally(vendor: str, *changes: str) -> str:
    return f"""
        INSERT INTO approvals_tally ({KEY}, actions, high, low) {summed(vendor, *changes)}
        ON CONFLICT ({KEY}) DO UPDATE SET
            actions = approvals_tally.actions + excluded.actions,
            high = approvals_tally.high + excluded.high,
            low = approvals_tally.low + excluded.low
    """


def postgresql_triggers() -> list[str]:
    added, removed = rows(1, table="added"), rows(-1, table="removed")
    statements = []
    for event, tables, changes in (
        ("insert", "NEW TABLE AS added", [added]),
        ("update", "NEW TABLE AS added OLD TABLE AS removed", [added, removed]),
        ("delete", "OLD TABLE AS removed", [removed]),
    ):
        # Its plans outlive the time when the table is small enough to scan.
        statements.append(f"""
            CREATE FUNCTION tally_{event}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
            DECLARE emptied tid[];
            BEGIN
                WITH tallied AS ({tally("postgresql", *changes)} RETURNING ctid, actions)
                SELECT array_agg(ctid) INTO emptied FROM tallied WHERE actions <= 0;
                IF emptied IS NOT NULL THEN
                    DELETE FROM approvals_tally WHERE ctid = ANY (emptied);
                END IF;
                RETURN NULL;
            END $$
        """)
        statements.append(
            f"CREATE TRIGGER tally_{event} AFTER {event} ON approvals_action REFERENCING {tables} "
            f"FOR EACH STATEMENT EXECUTE FUNCTION tally_{event}()"
        )
    return statements


def sqlite_triggers() -> list[str]:
    added, removed = rows(1, record="NEW"), rows(-1, record="OLD")
    differs = " OR ".join(f"NEW.{name} IS NOT OLD.{name}" for name in READ)
    tidy = """
        DELETE FROM approvals_tally
        WHERE subject_key IN ('', OLD.subject_key) AND span IN (60, 3600) AND agent_id = OLD.agent_id AND actions <= 0
        AND starts_at IN (substr(OLD.counted_at, 1, 16) || ':00', substr(OLD.counted_at, 1, 13) || ':00:00')
    """
    return [
        f"CREATE TRIGGER tally_insert AFTER INSERT ON approvals_action BEGIN {tally('sqlite', added)}; END",
        f"CREATE TRIGGER tally_update AFTER UPDATE ON approvals_action WHEN {differs} "
        f"BEGIN {tally('sqlite', added, removed)}; {tidy}; END",
        f"CREATE TRIGGER tally_delete AFTER DELETE ON approvals_action BEGIN {tally('sqlite', removed)}; {tidy}; END",
    ]


def installing(vendor: str) -> list[str]:
    """The triggers come first, since making them keeps writers out until the commit."""
    triggers = sqlite_triggers() if vendor == "sqlite" else postgresql_triggers()
    return [*triggers, "DELETE FROM approvals_tally", tally(vendor, rows(1, table="approvals_action"))]


def removing(vendor: str) -> list[str]:
    drop = "DROP TRIGGER IF EXISTS tally_{}" if vendor == "sqlite" else "DROP FUNCTION IF EXISTS tally_{} CASCADE"
    return [drop.format(event) for event in ("insert", "update", "delete")]


def start_tallying(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in installing(editor.connection.vendor):
        editor.execute(statement, None)


def stop_tallying(apps: object, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in removing(editor.connection.vendor):
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("approvals", "0010_loose_spellings")]

    operations = [
        migrations.DeleteModel("Tally"),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        *KEY.split(", "), blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("subject_key", models.CharField(max_length=320)),
                ("span", models.IntegerField()),
                ("starts_at", models.DateTimeField()),
                ("agent_id", models.BigIntegerField()),
                ("tool", models.CharField(max_length=64)),
                ("zone", models.CharField(max_length=64)),
                ("subject", models.CharField(max_length=255)),
                ("currency", models.CharField(max_length=3)),
                ("reviewed", models.BooleanField()),
                ("actions", models.BigIntegerField()),
                ("high", models.BigIntegerField()),
                ("low", models.BigIntegerField()),
            ],
        ),
        migrations.AddIndex(
            model_name="tally",
            index=models.Index(
                condition=models.Q(("subject_key", "")), fields=["agent_id", "span", "starts_at"], name="tally_of_agent"
            ),
        ),
        migrations.RunPython(start_tallying, stop_tallying),
    ]
