from django.db import models

from connectors.kinds.parts import as_text
from core.fields import AutoDateTimeField, JSONTextField
from core.spec import DEFAULT_ZONE, NAME_LENGTH

_MAX_RESULT_SHOWN = 1000


class Connector(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    kind = models.CharField(max_length=NAME_LENGTH)
    zone = models.CharField(max_length=NAME_LENGTH, default=DEFAULT_ZONE)
    timeout = models.CharField(max_length=16, default="30s", help_text="For one whole call, such as 30s.")
    max_concurrent = models.PositiveIntegerField(
        "calls at once", null=True, blank=True, help_text="Across all workers. More approved work waits its turn."
    )
    break_after = models.PositiveIntegerField(
        default=10, help_text="Approved work is held after this many calls in a row get no good answer. 0 is never."
    )
    break_for = models.CharField(max_length=16, default="30s", help_text="How long, until one call tries again.")
    settings = JSONTextField(default=dict)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Part(models.TextChoices):
    SECRET = "secret", "credential"
    CERTIFICATE = "certificate", "client certificate"


class Credential(models.Model):
    """Each part is sealed by itself, so that a process that cannot open one can still replace the other."""

    connector = models.ForeignKey(Connector, models.CASCADE, related_name="credentials")
    part = models.CharField(max_length=16, choices=Part, default=Part.SECRET, db_default=Part.SECRET)
    sealed = models.BinaryField()
    # Copies of what is sealed inside, so that pages can say when the credential no longer fits. Workers ignore them.
    binding = models.CharField(max_length=64)
    subject = models.TextField(blank=True, default="", db_default="")
    expires_at = models.DateTimeField(null=True)
    updated_at = AutoDateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["connector", "part"], name="one_credential_of_each_part")]

    def __str__(self) -> str:
        return f"{self.get_part_display()} of {self.connector}"


class Breaker(models.Model):
    """A circuit breaker: a connector's consecutive failed calls. The row is deleted when a call gets a good answer."""

    connector = models.CharField(max_length=NAME_LENGTH, unique=True)
    binding = models.CharField(max_length=64)
    """The destination that failed. The count restarts if the destination changes."""
    failures = models.PositiveIntegerField(default=0)
    failed_facts = models.PositiveIntegerField(default=0, db_default=0)
    """How many of those were fetches of facts. A successful fetch clears only these."""
    error = models.TextField(blank=True)
    since = models.DateTimeField()
    retry_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"breaker of {self.connector}"


class Slot(models.Model):
    """One call in flight through a connector that has `max_concurrent`."""

    connector = models.CharField(max_length=NAME_LENGTH, db_index=True)
    token = models.UUIDField()
    until = models.DateTimeField()
    """The slot is free after this time, even if its worker died."""

    def __str__(self) -> str:
        return f"slot of {self.connector}"


class JobKind(models.TextChoices):
    TEST = "test"
    DISCOVER = "discover"


class Errand(models.Model):
    """A connector job: a connection test or a tool listing. A worker runs it, as only workers can open credentials."""

    connector = models.ForeignKey(Connector, models.CASCADE, related_name="errands")
    task = models.CharField(max_length=16, choices=JobKind)
    binding = models.CharField(max_length=64)
    """The connector's destination when the job was created."""
    candidate = models.BinaryField(null=True)
    """A sealed credential to try instead of the stored one."""
    candidate_certificate = models.BinaryField(null=True)
    asked_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    gives_up_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    succeeded = models.BooleanField(default=False)
    result = JSONTextField(null=True)
    error = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.task} of {self.connector}"

    @property
    def summary(self) -> str:
        """The error, if any, and the start of the result."""
        result = "" if self.result is None else as_text(self.result)[:_MAX_RESULT_SHOWN]
        return f"{self.error} {result}".strip()
