from django.db import models

from core.fields import JSONTextField
from core.spec import DEFAULT_ZONE, NAME_LENGTH


class Connector(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    kind = models.CharField(max_length=NAME_LENGTH)
    zone = models.CharField(max_length=NAME_LENGTH, default=DEFAULT_ZONE)
    timeout = models.CharField(max_length=16, default="30s", help_text="For one whole call, such as 30s.")
    settings = JSONTextField(default=dict)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Credential(models.Model):
    connector = models.OneToOneField(Connector, models.CASCADE, related_name="credential")
    sealed = models.BinaryField()
    # A copy of what is sealed inside, so that pages can say when the credential no longer fits. Workers ignore it.
    binding = models.CharField(max_length=64)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"credential of {self.connector}"
