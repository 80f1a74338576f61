from django.db import models

from core.fields import JSONTextField


class Event(models.Model):
    """One link of a chain. It holds digests, codes and internal ids, never arguments, subject ids or comments."""

    chain = models.CharField(max_length=32)
    seq = models.PositiveBigIntegerField("position")
    at = models.DateTimeField("time")
    kind = models.CharField(max_length=48)
    actor = models.CharField(max_length=32)
    action_id = models.UUIDField("action", null=True)
    data = JSONTextField(default=dict)
    mac = models.CharField("MAC", max_length=64)

    class Meta:
        verbose_name = "audit event"
        constraints = [models.UniqueConstraint(fields=["chain", "seq"], name="one_event_per_position")]
        indexes = [models.Index(fields=["action_id", "seq"], name="events_of_action")]

    def __str__(self) -> str:
        return f"{self.chain} #{self.seq}"
