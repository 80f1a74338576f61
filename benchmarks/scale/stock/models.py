from uuid import uuid4

from django.db import models


class Key(models.Model):
    agent = models.CharField(max_length=64)
    hash = models.CharField(max_length=64, unique=True)

    def __str__(self):
        return self.agent


class Action(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    key = models.ForeignKey(Key, models.PROTECT)
    tool = models.CharField(max_length=64)
    arguments = models.JSONField()
    idempotency_key = models.CharField(max_length=255)
    status = models.CharField(max_length=16)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "idempotency_key"], name="one_action_per_key")]

    def __str__(self):
        return self.tool


class Event(models.Model):
    action_id = models.UUIDField(db_index=True)
    kind = models.CharField(max_length=48)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self):
        return self.kind
