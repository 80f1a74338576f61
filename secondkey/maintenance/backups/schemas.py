"""Which tables are copied, and what they looked like at some set of migrations."""

from collections.abc import Collection
from typing import Any

from django.db.migrations import Migration
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.db.models import Field, Model

from secondkey.base.startup import OWN_APPS
from secondkey.maintenance.backups import values
from secondkey.maintenance.backups.contents import BackupProblem

DERIVED = ("approvals_searchentry", "approvals_tally")
"""Tables that are rebuilt from the actions."""

TRANSIENT = ("approvals_viewer", "connectors_slot", "core_cache", "django_session", "monitoring_worker")
"""Tables about running processes and browser sessions, which a restore does not bring back."""

Fields = dict[str, "Field[Any, Any]"]


def known_migrations() -> dict[str, Migration]:
    """By app.name, in the order in which they apply."""
    graph = MigrationLoader(None).graph
    keys = dict.fromkeys(key for leaf in graph.leaf_nodes() for key in graph.forwards_plan(leaf))
    return {".".join(key): graph.nodes[key] for key in keys}


def plan_for(names: Collection[str]) -> list[Migration]:
    known = known_migrations()
    if unknown := [name for name in names if name not in known]:
        is_ours = unknown[0].partition(".")[0] in OWN_APPS
        what = "Secondkey" if is_ours else "Secondkey, Django or django-allauth"
        raise BackupProblem(
            f"It was written with a later release of {what}, which has migration {unknown[0]}. Install that release."
        )
    graph = MigrationLoader(None).graph
    for name in names:
        app, _, step = name.partition(".")
        if missing := [it for it in map(".".join, graph.forwards_plan((app, step))) if it not in names]:
            raise BackupProblem(f"It lists migration {name} without {missing[0]}, so no release wrote it.")
    return [migration for name, migration in known.items() if name in names]


def state_after(plan: list[Migration]) -> ProjectState:
    state = ProjectState()
    for migration in plan:
        migration.mutate_state(state, preserve=False)
    return state


def copied_models(state: ProjectState) -> dict[str, type[Model]]:
    """The models to copy, by table. A new table is copied unless it is listed above."""
    every = state.apps.get_models(include_auto_created=True)
    by_table = {model._meta.db_table: model for model in every if model._meta.managed and not model._meta.proxy}
    return {table: by_table[table] for table in sorted(by_table) if table not in DERIVED + TRANSIENT}


def fields_of(model: type[Model]) -> Fields:
    """By column, the primary key first."""
    fields = sorted(model._meta.local_concrete_fields, key=lambda it: (not it.primary_key, it.column))
    return {str(field.column): field for field in fields}


def kinds_of(fields: Fields) -> dict[str, str]:
    return {column: values.kind_of(field) for column, field in fields.items()}
