"""Filling a database by SQL with copies of actions that were really made, with their audit events and reviews.

The copies' digests and chains do not verify, so no worker may run on the result.
"""

from contextlib import contextmanager

TABLES = ["approvals_action", "approvals_review", "audit_event"]
_INDEXES = """
    SELECT 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid) FROM pg_index
    WHERE indrelid = ANY (%s::regclass[]) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)
"""
_FOREIGN_KEYS = """
    SELECT format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname),
           format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE conrelid = ANY (%s::regclass[]) AND contype = 'f'
"""
_RENAMED = "replace(replace(original.{}, original.subject, copy.subject), 'Parcel ', 'Parcel ' || copy.n || '/')"
_DIGESTS = ("fingerprint", "loose_fingerprint", "digest")
_ACTION = {
    **{name: f"copy.{name}" for name in ("id", "agent_id", "key_id", "tool", "subject")},
    **{name: _RENAMED.format(name) for name in ("arguments", "headline")},
    **{name: f"encode(sha256(('{name}' || copy.id)::bytea), 'hex')" for name in _DIGESTS},
    "subject_key": "original.subject_kind || ':' || replace(copy.subject, '-', '')",
    "idempotency_key": "md5(copy.id::text)",
    "run": "CASE WHEN copy.n % 2 = 0 THEN 'run-' || copy.n / 200 ELSE '' END",
    "needs_attention": "FALSE",
}
_EVENT = {"chain": "'agent:' || copy.agent_id", "seq": "copy.place + original.nth", "action_id": "copy.id"}
_REVIEW = {"action_id": "copy.id", "reviewer_id": "copy.reviewer_id"}


def seed(connection, plan):
    """`plan` selects, for each copy: `n` from 1, its `original` action's id, `at`, `agent`, `tool`, `subject` and
    `reviewer`."""
    connection.execute("SET work_mem = '256MB'; SET maintenance_work_mem = '512MB'")
    connection.execute(f"""
        CREATE TEMPORARY TABLE copy AS
        SELECT n, original, tool_name AS tool, subject_name AS subject, gen_random_uuid() AS id, shift,
               key.agent_id, key.id AS key_id, person.id AS reviewer_id,
               (SELECT MAX(seq) FROM audit_event) + n * 8 AS place
        FROM (
            SELECT n, original, agent, reviewer, plan.tool AS tool_name, plan.subject AS subject_name,
                   plan.at - made.created_at AS shift
            FROM ({plan}) AS plan JOIN approvals_action AS made ON made.id = plan.original
        ) AS planned
        JOIN agents_agent AS agent ON agent.name = planned.agent
        JOIN agents_key AS key ON key.agent_id = agent.id
        JOIN auth_user AS person ON person.username = planned.reviewer
        ORDER BY n
    """)
    numbered = "(SELECT *, row_number() OVER (PARTITION BY action_id ORDER BY seq) AS nth FROM audit_event)"
    connection.execute("ANALYZE copy")
    with _unindexed(connection):
        _copy(connection, "approvals_action", "approvals_action", "id", _ACTION)
        _copy(connection, "approvals_review", "approvals_review", "action_id", _REVIEW)
        _copy(connection, "audit_event", numbered, "action_id", _EVENT)
    connection.execute("DROP TABLE copy")
    connection.execute("ANALYZE")


def bring_to_rest(connection):
    """Do now what PostgreSQL would otherwise do in the middle of a measurement."""
    connection.execute("VACUUM")
    connection.execute("CHECKPOINT")


def _copy(connection, table, source, link, changed):
    listing = "SELECT column_name, data_type, is_identity FROM information_schema.columns WHERE table_name = %s"
    values = {
        name: changed.get(name) or f"original.{name}" + " + copy.shift" * kind.startswith("timestamp")
        for name, kind, is_identity in connection.execute(listing, [table])
        if is_identity == "NO"
    }
    connection.execute(f"""
        INSERT INTO {table} ({", ".join(values)}) SELECT {", ".join(values.values())}
        FROM copy JOIN {source} AS original ON original.{link} = copy.original
    """)


@contextmanager
def _unindexed(connection):
    """Building an index afterwards is many times quicker. Triggers stay on."""
    pairs = [pair for listing in (_FOREIGN_KEYS, _INDEXES) for pair in connection.execute(listing, [TABLES])]
    for drop, _ in pairs:
        connection.execute(drop)
    yield
    for _, create in pairs:
        connection.execute(create)
