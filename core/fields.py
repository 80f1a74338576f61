import json
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

from core import clock

_write = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


def stored_size(*values: Any) -> int:
    """The bytes that these take together, each as compact JSON in UTF-8."""
    return sum(len(_write(value).encode(errors="replace")) for value in values)


class JSONTextField(models.JSONField):
    """JSON stored as text, so that it reads back as it was written. PostgreSQL's `jsonb` would reorder keys."""

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "text"

    def get_internal_type(self) -> str:
        return "TextField"

    def get_db_prep_value(self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False) -> str:
        return _write(value)


class AutoDateTimeField(models.DateTimeField):
    """For `auto_now` and `auto_now_add`, which Django's own field reads from the host's clock."""

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        if self.auto_now or (self.auto_now_add and add):
            setattr(model_instance, self.attname, clock.now())
        return getattr(model_instance, self.attname)

    def deconstruct(self) -> Any:
        """Report Django's own field to migrations, since the column is the same."""
        name, _, given, named = super().deconstruct()
        return name, "django.db.models.DateTimeField", given, named
