"""Reading a site's tables through Django's own conversions, which share nothing with a backup's."""

from contextlib import closing, contextmanager

import environ
from django.apps import apps
from django.db import ConnectionHandler
from django.db.models import TextField
from django.db.models.functions import Cast

from core.fields import JSONTextField

COPIED = {
    "account": "emailaddress emailconfirmation",
    "agents": "agent halt key modechange token usermessage zone",
    "approvals": "action backfill countedvalue knownvalue note rereading review revision sentvalue",
    "audit": "event",
    "auth": "group group_permissions permission user user_groups user_user_permissions",
    "connectors": "breaker connector credential errand",
    "core": "keyrecord",
    "django": "admin_log content_type",
    "mfa": "authenticator",
    "monitoring": "alert alert_agents alertitem memory progress runevent",
    "notifications": "channel channel_groups cursor delivery fleetnotice notice slacklink slackrequest",
    "policies": "adminedit fileitem grant limit listentry mask monitor policyversion rule tier tool valuelist",
    "socialaccount": "socialaccount socialapp socialtoken",
}
COPIED = {f"{prefix}_{name}" for prefix, names in COPIED.items() for name in names.split()}


def models():
    return {it._meta.db_table: it for it in apps.get_models(include_auto_created=True) if not it._meta.proxy}


@contextmanager
def database_of(site, file="secondkey.sqlite3"):
    wanted = {"ENGINE": "django.db.backends.sqlite3", "NAME": site.home / file}
    if site.is_server:
        wanted = environ.Env.db_url_config(site.env["SECONDKEY_DATABASE_URL"])
    with closing(ConnectionHandler({"default": {}, "site": wanted})["site"]) as database:
        yield database


def tables_of(site):
    """Each table's rows by their primary keys, with stored JSON as the text that it is."""
    with database_of(site) as database:
        return {table: _rows(database, model) for table, model in models().items()}


def _rows(database, model):
    fields = model._meta.local_concrete_fields
    columns = [Cast(it.attname, TextField()) if isinstance(it, JSONTextField) else it.attname for it in fields]
    query = model._base_manager.order_by().values_list(*columns).query
    found = query.get_compiler(connection=database).results_iter(tuple_expected=True)
    rows = [{it.attname: value for it, value in zip(fields, row, strict=True)} for row in found]
    return {tuple(row[it.attname] for it in model._meta.pk_fields): row for row in rows}


def sql(site, statement):
    with database_of(site) as database, database.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


def is_empty(site):
    with database_of(site) as database:
        return not database.introspection.table_names()


def assert_kept(before, after, *, is_restore):
    """Every row of every table, but for what a restore or a move must change."""
    is_open = {key for key, row in before["approvals_action"].items() if row["ended_at"] is None}
    normal = sum(row["mode"] == "normal" for row in before["agents_agent"].values())
    restored = {"audit_event": 3 + len(is_open) + normal, "agents_halt": 1, "agents_modechange": normal}
    added = restored if is_restore else {"audit_event": 1}
    for table, rows in after.items():
        if table == "approvals_tally" and is_restore:
            counted = [row for row in after["approvals_action"].values() if row["counted_at"]]
            hours = [row for row in rows.values() if (row["subject"], row["span"]) == ("", 3600)]
            assert sum(row["actions"] for row in hours) == len(counted)
        elif table == "approvals_searchentry":
            texts = [{row["action_id"]: row["text"] for row in it[table].values()} for it in (before, after)]
            assert texts[0] == texts[1] != {}
        elif table not in COPIED | {"approvals_tally"}:
            assert rows == {}, table
        else:
            assert len(rows) == len(before[table]) + added.get(table, 0), table
            for key, row in before[table].items():
                if table == "monitoring_progress":
                    row = row | {"holder": "", "held_until": row["started_at"]}
                elif is_restore and key in is_open:
                    assert rows[key]["status"] == {"write": "unknown", "read": "cancelled"}[row["effect"]]
                    row = row | {name: rows[key][name] for name in _ENDING}
                elif is_restore and table == "approvals_sentvalue" and (row["action_id"],) in is_open:
                    assert rows[key]["counts_until"] >= row["counts_until"]
                    row = row | {"counts_until": rows[key]["counts_until"]}
                elif is_restore:
                    row = row | _changed_by_restore(table, row, rows[key])
                assert rows[key] == row, table


def _changed_by_restore(table, old, new):
    """What a restore changes in a row of agents, keys or tokens."""
    if table == "agents_agent":
        return {"mode": "supervised"}
    if table == "agents_modechange":
        assert new["reason"].startswith(old["reason"] + "\nRestored from a backup")
        return {"reason": new["reason"]}
    if table == "agents_key" and not old["revoked_at"]:
        assert new["suspended_at"]
        return {"suspended_at": new["suspended_at"]}
    if table == "agents_token":
        return {"expires_at": min(old["expires_at"], new["expires_at"])}
    return {}


_ENDING = (
    "step",
    *("status", "reasons", "error", "needs_attention", "may_have_run", "claim"),
    *("updated_at", "ended_at", "counted_at", "last_attempt_at", "due_at", "wake_at"),
)
