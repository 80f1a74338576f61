"""The test people and policy, built once. Each test gets a copy of their rows, which ends with its transaction."""

from copy import deepcopy

from django.apps import apps
from django.db import connection, transaction

from core import keyring
from policies.versions import current_policy
from tests.harness.inprocess import World

_FILLED_BY_MIGRATING = {"django_content_type", "auth_permission"}


class Seed:
    def __init__(self, receiver):
        tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)} - _FILLED_BY_MIGRATING
        with transaction.atomic(), connection.cursor() as cursor:
            keyring.create_for_new_database()
            self._world, self._rows = World(receiver), {}
            for table in sorted(tables):
                cursor.execute(f'SELECT * FROM "{table}"')
                if rows := cursor.fetchall():
                    self._rows[table] = rows
            transaction.set_rollback(True)

    def world(self):
        with transaction.atomic(), connection.cursor() as cursor:
            for table, rows in self._rows.items():
                cursor.executemany(f'INSERT INTO "{table}" VALUES ({", ".join(["%s"] * len(rows[0]))})', rows)
        current_policy()  # As after applying it, this is the one that the process expects.
        return deepcopy(self._world)
