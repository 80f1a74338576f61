from uuid import uuid4

from django.conf import settings
from django.contrib.auth.models import Group
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from agents.models import Agent
from core import clock
from core.fields import JSONTextField
from core.spec import NAME_LENGTH


class ChannelKind(models.TextChoices):
    EMAIL = "email", "E-mail"
    SLACK = "slack"
    WEBHOOK = "webhook"


class Security(models.TextChoices):
    STARTTLS = "starttls", "STARTTLS"
    TLS = "tls", "TLS from the start"
    NONE = "none", "None: everything is sent in the clear"


class Alerts(models.TextChoices):
    USUAL = "", "As usual"
    ALL = "all", "All of them"
    NONE = "none", "None"


class Channel(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    kind = models.CharField(max_length=8, choices=ChannelKind)
    active = models.BooleanField(default=True)
    since = models.DateTimeField(default=clock.now)
    """When it was last switched on. It is not notified of anything earlier."""
    every_group = models.BooleanField(default=False, help_text="Also groups that are added later.")
    groups = models.ManyToManyField(Group, blank=True, related_name="+")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="Also tell it whenever an action of this person's agents is done.",
    )

    alerts = models.CharField(
        "alerts and halts",
        max_length=4,
        choices=Alerts,
        blank=True,
        default=Alerts.USUAL,
        help_text="As usual: all of them if it is for reviewers or every group, and an owner's hears of their agents.",
    )

    details = models.BooleanField("details are sent to everyone who can read it", default=False)
    """For Slack and webhooks, whose readers Secondkey does not know."""

    url = models.CharField("URL", max_length=2000, blank=True)
    proxy = models.CharField(max_length=300, blank=True, default="", db_default="")
    slack_channel = models.CharField(max_length=80, blank=True)
    host = models.CharField(max_length=253, blank=True)
    port = models.PositiveIntegerField(default=587, validators=[MinValueValidator(1), MaxValueValidator(65535)])
    security = models.CharField(max_length=8, choices=Security, default=Security.STARTTLS)
    username = models.CharField(max_length=254, blank=True)
    sender = models.EmailField(blank=True)
    recipients = models.TextField(blank=True)

    sealed = models.BinaryField(default=b"")
    binding = models.CharField(max_length=64, blank=True)
    """A copy of what is sealed inside, so that forms can tell when the secret no longer fits. Workers ignore it."""
    encrypted_signing_secret = models.BinaryField(default=b"")

    failures = models.PositiveIntegerField(default=0)
    """Attempts that have failed since one last got through."""

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/admin/notifications/{self.kind}channel/{self.pk}/change/"

    @property
    def gets_details(self) -> bool:
        """Whether it is sent more about an action than its tool, amount, agent, status and link."""
        return self.details or self.kind == ChannelKind.EMAIL


class EmailChannel(Channel):
    class Meta:
        proxy = True
        verbose_name = "e-mail channel"


class SlackChannel(Channel):
    class Meta:
        proxy = True
        verbose_name = "Slack channel"


class WebhookChannel(Channel):
    class Meta:
        proxy = True
        verbose_name = "webhook"


class Topic(models.TextChoices):
    PENDING = "pending", "Waiting for a decision"
    ESCALATED = "escalated"
    EXPIRING = "expiring", "About to expire"
    ATTENTION = "attention", "Needs attention"
    DONE = "done"
    ALERT = "alert"
    HALT = "halt"
    TEST = "test"
    UPDATE = "update", "Update of a Slack message"
    REPLY = "reply", "Reply to a Slack click"


PENDING_TOPICS = (Topic.PENDING, Topic.ESCALATED, Topic.EXPIRING)
"""Topics that are worth sending only while the action is pending."""

FLEET_TOPICS = (Topic.ALERT, Topic.HALT)
"""Topics that are about no action."""


class Cursor(models.Model):
    """How far one audit chain has been read. Within a chain, events commit in the order of their positions."""

    chain = models.CharField(max_length=32, primary_key=True)
    seq = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.chain} #{self.seq}"


class Notice(models.Model):
    """Something to notify a channel of, which waits to see whether it is part of a burst."""

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="+", db_index=False)
    agent = models.ForeignKey(Agent, models.CASCADE, related_name="+", db_index=False)
    topic = models.CharField(max_length=16, choices=Topic)
    action_id = models.UUIDField()
    groups = JSONTextField(default=list)
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["channel", "topic", "action_id"], name="one_notice_at_a_time")]

    def __str__(self) -> str:
        return f"{self.topic} {self.action_id}"


class FleetNotice(models.Model):
    """As `Notice`, for an alert or a halt."""

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="+", db_index=False)
    topic = models.CharField(max_length=16, choices=Topic)
    item = JSONTextField()
    """Its `id` and, for an alert, its `detector`, `response` and `agents`."""
    groups = JSONTextField(default=list)
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.topic} {self.item['id']}"


class State(models.TextChoices):
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"
    DROPPED = "dropped"


class Delivery(models.Model):
    """One message, in the outbox and then in the log. It holds ids: the text is composed when it is sent."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    channel = models.ForeignKey(Channel, models.CASCADE, related_name="deliveries")
    topic = models.CharField(max_length=16, choices=Topic)
    agent = models.ForeignKey(Agent, models.CASCADE, null=True, related_name="+", db_index=False)
    action_ids = JSONTextField(default=list)
    size = models.PositiveIntegerField("actions", default=0)
    groups = JSONTextField(default=list)
    parameters = JSONTextField(default=dict)
    """For an update or a reply: where in Slack it goes, the `digest` that was shown, and a reply's `text`.
    For alerts and halts: their `items`."""
    created_at = models.DateTimeField("time", default=clock.now, db_index=True)

    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    due_at = models.DateTimeField("next attempt", null=True, default=clock.now)
    """While a worker is sending it, this is the end of that worker's claim."""
    attempts = models.PositiveSmallIntegerField(default=0)
    ended_at = models.DateTimeField("ended", null=True)
    note = models.TextField(blank=True)
    answers = JSONTextField(default=dict)
    """Until a mail is sent: the server's final code for each recipient who has one, by a digest of the address."""

    receipt = JSONTextField(default=dict)
    """Where Slack put the message."""
    shown_action = models.UUIDField(null=True)
    shown_digest = models.CharField(max_length=64, blank=True)
    """With `shown_action`: the revision that a Slack message shows as pending, until its update is queued."""
    shows_details = models.BooleanField(default=False)
    """With `shown_action`: whether that message must be redrawn if the channel's details are switched off."""

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["state", "due_at"], name="deliveries_by_state"),
            models.Index(fields=["agent", "topic", "created_at"], name="deliveries_of_agent"),
            models.Index(
                fields=["shown_action"], condition=models.Q(shown_action__isnull=False), name="deliveries_on_show"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_topic_display()}, to {self.channel}"


class SlackLink(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name="person")
    team_id = models.CharField(
        "Slack team id",
        max_length=32,
        validators=[RegexValidator(r"\A[TE][A-Z0-9]+\Z", "Expected an id such as T012AB3CD.")],
        help_text="Such as T012AB3CD. Someone who clicks before they are linked is told both of their ids.",
    )
    member_id = models.CharField(
        "Slack user id",
        max_length=32,
        validators=[RegexValidator(r"\A[UW][A-Z0-9]+\Z", "Expected an id such as U012AB3CD.")],
        help_text="Such as U012AB3CD. Whoever holds this Slack account can approve and deny as this person.",
    )

    class Meta:
        verbose_name = "Slack link"
        constraints = [models.UniqueConstraint(fields=["team_id", "member_id"], name="one_person_per_slack_user")]

    def __str__(self) -> str:
        return f"{self.user} in {self.team_id}"


class SlackRequest(models.Model):
    """A signature that has been used, kept for longer than it is valid."""

    signature = models.CharField(max_length=67, primary_key=True)
    received_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return f"request of {self.received_at}"
