from django.db import models

from core.fields import AutoDateTimeField


class KeyRecord(models.Model):
    """Ties the database to one of the key files that it was created with."""

    name = models.CharField(max_length=16, unique=True)
    fingerprint = models.CharField(max_length=64)
    public_key = models.CharField(max_length=64, blank=True)
    created_at = AutoDateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
