from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.db import models

from core.fields import AutoDateTimeField, JSONTextField
from core.spec import DEFAULT_ZONE, NAME_LENGTH
from core.strict_json import digest


class Mode(models.TextChoices):
    NORMAL = "normal"
    SUPERVISED = "supervised"


class ContextScope(models.TextChoices):
    AGENT = "agent"
    TOKEN = "token"


class Usage(NamedTuple):
    """What an agent has used of its limits, in the minute and the hour that began at these Unix times."""

    rate_started: float = 0
    rate_used: int = 0
    bytes_started: float = 0
    bytes_sent: int = 0
    bytes_fetched: int = 0


class Zone(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    accepts_from = JSONTextField(default=list, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Agent(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    description = models.TextField(blank=True)
    zone = models.CharField(max_length=NAME_LENGTH, default=DEFAULT_ZONE)
    context = models.CharField(
        max_length=8,
        choices=ContextScope,
        default=ContextScope.AGENT,
        help_text="Choose Token only if trusted code keeps the key and hands each conversation a token. "
        "Each token then has a context of its own, and the key cannot propose.",
    )
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        help_text="The person who runs this agent. They can never approve its actions.",
    )
    mode = models.CharField(
        max_length=16,
        choices=Mode,
        default=Mode.NORMAL,
        help_text="Every write of a supervised agent waits for a person, whatever the policy allows.",
    )
    active = models.BooleanField(
        default=True,
        help_text="Clear this to retire the agent: its keys are revoked and its open actions cancelled. "
        "Its history stays.",
    )
    created_at = AutoDateTimeField(auto_now_add=True)
    # Its `usage`.
    rate_started = models.FloatField(default=0, editable=False)
    rate_used = models.PositiveIntegerField(default=0, editable=False)
    bytes_started = models.FloatField(default=0, editable=False)
    bytes_sent = models.PositiveBigIntegerField(default=0, editable=False)
    bytes_fetched = models.PositiveBigIntegerField(default=0, editable=False)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def usage(self) -> Usage:
        return Usage(*(getattr(self, name) for name in Usage._fields))

    @usage.setter
    def usage(self, usage: Usage) -> None:
        vars(self).update(usage._asdict())


class ModeChange(models.Model):
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="mode_changes")
    mode = models.CharField(max_length=16, choices=Mode)
    reason = models.TextField(blank=True)
    actor = models.CharField(max_length=32)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.agent} became {self.mode}"


class Key(models.Model):
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="keys")
    prefix = models.CharField(max_length=24, unique=True)
    hash = models.CharField(max_length=64, unique=True)
    created_at = AutoDateTimeField("created", auto_now_add=True)
    last_used_at = models.DateTimeField("last used", null=True)
    # A rotated key expires and its open actions go on. A revoked key takes its open actions with it.
    expires_at = models.DateTimeField("expires", null=True)
    revoked_at = models.DateTimeField("revoked", null=True)
    # A restore sets this, since the key may have been revoked after the backup. An admin's confirmation clears it.
    suspended_at = models.DateTimeField("suspended", null=True)

    def __str__(self) -> str:
        return self.prefix

    def works(self, now: datetime) -> bool:
        return self.state(now) in ("active", "rotating")

    def state(self, now: datetime) -> str:
        if self.revoked_at:
            return "revoked"
        if self.expires_at and now >= self.expires_at:
            return "rotated"
        if self.suspended_at:
            return "suspended"
        return "rotating" if self.expires_at else "active"


class Token(models.Model):
    """A short-lived capability made from a key. It can only narrow what the agent is granted."""

    key = models.ForeignKey(Key, models.PROTECT, related_name="tokens")
    hash = models.CharField(max_length=64, unique=True)
    tools = JSONTextField()
    arguments = JSONTextField(default=dict)
    run = models.TextField(blank=True)
    max_uses = models.PositiveIntegerField(null=True)
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    uses = models.PositiveIntegerField(null=True)
    """None unless it has `max_uses`. What a person proposed again does not count."""
    kept_at = models.DateTimeField(null=True)
    """When it would have been deleted, had no action or run event named it."""

    class Meta:
        indexes = [models.Index(fields=["expires_at"], condition=models.Q(kept_at=None), name="tokens_to_delete")]

    def __str__(self) -> str:
        return f"token {self.pk} of {self.key}"


class UserMessage(models.Model):
    """Part of a token's request: the user's own words, handed over by the code that holds the key."""

    token = models.ForeignKey(Token, models.CASCADE, related_name="messages")
    created_at = models.DateTimeField()
    position = models.PositiveBigIntegerField(default=0)
    """Of its event in the agent's audit chain."""
    salt = models.CharField(max_length=32)
    text = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"message {self.pk} of token {self.token_id}"

    @property
    def digest(self) -> str:
        """Its audit event holds this, and depends on this exact form."""
        return digest([self.salt, self.text])

    def matches(self, recorded: Mapping[str, Any]) -> bool:
        """Whether it is the message in this data of an event, or what an erasure left of that."""
        is_named = (recorded.get("token"), recorded.get("message")) == (self.token_id, self.pk)
        return is_named and (recorded["digest"] == self.digest or not (self.text or self.salt))


class Scope(models.TextChoices):
    AGENT = "agent"
    TOOL = "tool"
    ZONE = "zone"
    ALL = "all"


class Halt(models.Model):
    scope = models.CharField(max_length=8, choices=Scope)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    reason = models.TextField()
    actor = models.CharField(max_length=32)
    created_at = models.DateTimeField("since")
    lifted_at = models.DateTimeField("lifted", null=True)
    lifted_by = models.CharField(max_length=32, blank=True)
    lift_reason = models.TextField("why it was lifted", blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["scope", "name"], condition=models.Q(lifted_at=None), name="one_live_halt")
        ]

    def __str__(self) -> str:
        return "everything" if self.scope == Scope.ALL else f"{self.scope} {self.name}"

    def covers(self, *, agent: str, tool: str, zones: Collection[str]) -> bool:
        names: dict[str, Collection[str]] = {Scope.AGENT: [agent], Scope.TOOL: [tool], Scope.ZONE: zones}
        return self.scope == Scope.ALL or self.name in names[self.scope]
