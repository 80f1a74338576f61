from django.db import models

from agents.models import Agent, Token
from approvals.models import MAX_RUN_LENGTH, Action
from core.fields import JSONTextField
from core.spec import NAME_LENGTH
from policies.models import Response

MAX_EVENT_TYPE_LENGTH = 64
TOKEN_REQUEST = "(token)"


class AlertState(models.TextChoices):
    OPEN = "open"
    ACKNOWLEDGED = "acknowledged"
    FALSE_ALARM = "false-alarm", "False alarm"


class Alert(models.Model):
    """One incident. It holds figures and ids, never arguments or subjects, so an erasure has nothing to find here."""

    incident = models.CharField(max_length=200, unique=True)
    detector = models.CharField(max_length=NAME_LENGTH)
    agents = models.ManyToManyField(Agent, related_name="alerts")
    summary = models.TextField()
    chart = JSONTextField(default=dict)
    peak = models.FloatField(null=True)
    """The level of the finding that the chart is from."""
    actions = JSONTextField(default=list)
    """The first actions that the detector named. An alert of version 0 has these, and no items."""
    tools = JSONTextField(default=dict)
    """How many of its counted items there are for each tool."""
    version = models.PositiveIntegerField(default=0)
    """It goes up whenever items are added."""
    began_at = models.DateTimeField(null=True)
    """The time of its first item. None if a release that kept no items raised it."""
    response = models.CharField(max_length=16, choices=Response, default=Response.ALERT)
    """The strictest response that was carried out for it."""
    raised_at = models.DateTimeField()
    last_seen_at = models.DateTimeField()
    state = models.CharField(max_length=16, choices=AlertState, default=AlertState.OPEN)
    closed_at = models.DateTimeField(null=True)
    closed_by = models.CharField(max_length=32, blank=True)
    closed_version = models.PositiveIntegerField(default=0)
    """The last version that its closing covers."""
    note = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["state", "raised_at"], name="alerts_by_state")]

    def __str__(self) -> str:
        return f"alert {self.pk} ({self.detector})"

    def get_absolute_url(self) -> str:
        return f"/alerts/{self.pk}/"


class AlertItem(models.Model):
    """One action, refused request or reported event of an incident. Like its alert, it holds no text of an agent's."""

    alert = models.ForeignKey(Alert, models.CASCADE, related_name="items", db_index=False)
    key = models.CharField(max_length=64)
    """An action's id, a refusal's position in the audit log, or a reported event's number."""
    kind = models.CharField(max_length=8)
    agent = models.ForeignKey(Agent, models.PROTECT, null=True, related_name="+", db_index=False)
    # No constraint, since verification also raises alerts about actions that have gone missing.
    action = models.ForeignKey(
        Action, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )
    tool = models.CharField(max_length=NAME_LENGTH, blank=True)
    """Empty if the policy had no such tool."""
    cause = models.CharField(max_length=NAME_LENGTH, blank=True)
    """The code of a refusal, or of policy's denial."""
    at = models.DateTimeField()
    is_counted = models.BooleanField()
    """Whether the detector counted it. The others are what else the agent did in that time."""
    version = models.PositiveIntegerField()
    """The alert's version when it was added."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["alert", "key"], name="one_item_per_key")]
        indexes = [models.Index(fields=["alert", "version"], name="items_of_alert")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class Memory(models.Model):
    """What the detectors have learnt of one agent, or of the fleet. Ids in it are keyed hashes."""

    name = models.CharField(max_length=200, unique=True)
    content = JSONTextField()

    def __str__(self) -> str:
        return self.name


class Progress(models.Model):
    """How far one job has got. The lease gives it to one worker, and `version` stops one whose lease has ended."""

    job = models.CharField(max_length=32, unique=True)
    version = models.PositiveBigIntegerField(default=0)
    holder = models.CharField(max_length=32, blank=True)
    held_until = models.DateTimeField()
    started_at = models.DateTimeField()
    state = JSONTextField(default=dict)

    def __str__(self) -> str:
        return self.job


class RunEvent(models.Model):
    """What an agent reports about its run. It is not checked."""

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="+", db_index=False)
    token = models.ForeignKey(Token, models.PROTECT, null=True, related_name="+", db_index=False)
    run = models.CharField(max_length=MAX_RUN_LENGTH)
    type = models.CharField(max_length=MAX_EVENT_TYPE_LENGTH)
    data = JSONTextField(default=dict)
    created_at = models.DateTimeField()
    position = models.PositiveBigIntegerField(default=0)
    """The position of its request in the agent's audit chain."""
    size = models.PositiveIntegerField(default=0)
    """Of its data, in bytes."""

    # Copied out of the data, so that a summary need not read it.
    input_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    claimed_action = models.UUIDField(null=True)
    claimed_status = models.CharField(max_length=16, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["agent", "run", "id"], name="events_of_run"),
            models.Index(fields=["agent", "created_at"], name="run_events_by_time"),
            models.Index(fields=["token"], condition=models.Q(token__isnull=False), name="run_events_of_token"),
        ]

    def __str__(self) -> str:
        return f"event {self.pk} of a run"


class Worker(models.Model):
    """A worker's latest heartbeat. Every time here is by the database's clock, so no host's clock matters."""

    name = models.CharField(max_length=32, unique=True)
    host = models.CharField(max_length=255)
    pid = models.PositiveIntegerField()
    concurrency = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    clock_offset = models.FloatField(default=0)
    """Seconds by which its host's clock is ahead of the database's."""
    heard_at = models.DateTimeField(null=True)
    """When it last took a message from the broker."""
    is_stalled = models.BooleanField(default=False)
    """The broker delivers nothing to it, so it takes its work from the database."""

    def __str__(self) -> str:
        return f"worker {self.pid} on {self.host}"
