import json
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

_write = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


class JSONTextField(models.JSONField):
    """JSON stored as text, so that it reads back as it was written. PostgreSQL's `jsonb` would reorder keys."""

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "text"

    def get_internal_type(self) -> str:
        return "TextField"

    def get_db_prep_value(self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False) -> str:
        return _write(value)
