"""The policy as admins edit it, and the immutable versions that decisions are made on."""

from django.contrib.auth.models import Group
from django.db import models

from agents.models import Agent
from connectors.models import Connector
from core.fields import AutoDateTimeField, JSONTextField
from core.money import format_money
from core.spec import NAME_LENGTH
from core.strict_json import digest


class OutcomeChoice(models.TextChoices):
    ALLOW = "allow"
    REVIEW = "review"
    DENY = "deny"


class Effect(models.TextChoices):
    WRITE = "write"
    READ = "read"


class ValueList(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    entries = JSONTextField(default=list, blank=True)
    managers = models.ForeignKey(Group, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["name"]
        verbose_name = "list"

    def __str__(self) -> str:
        return self.name


class ListEntry(models.Model):
    """An entry that a person added in the console. It is in no policy version, so no change of policy touches it."""

    list_name = models.CharField(max_length=NAME_LENGTH)
    value = models.TextField()
    """As `stored_entry` gives it. Erasure empties it, and the salt."""
    salt = models.CharField(max_length=32, blank=True)
    added_at = models.DateTimeField()
    added_by = models.CharField(max_length=32)
    removed_at = models.DateTimeField(null=True)
    """The row stays, so that what it once allowed can be verified."""
    removed_by = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["value", "list_name"], condition=models.Q(removed_at=None), name="one_live_entry"
            )
        ]
        indexes = [models.Index(fields=["list_name", "value"], name="entries_of_list")]

    def __str__(self) -> str:
        return f"entry {self.pk} of {self.list_name}"

    @property
    def digest(self) -> str:
        """Its audit event holds this, and depends on this exact form."""
        return digest([self.salt, self.list_name, self.value])


class Tool(models.Model):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    description = models.TextField(blank=True, help_text="Agents read this.")
    connector = models.ForeignKey(Connector, models.PROTECT, related_name="tools")
    effect = models.CharField(
        max_length=8, choices=Effect, default=Effect.WRITE, help_text="A read changes nothing, so it is safe to repeat."
    )
    summary = models.TextField(
        blank=True, help_text="The headline that reviewers see, such as: Refund {amount} to {customer_id}"
    )
    parameters = JSONTextField(default=dict, blank=True)
    request = JSONTextField(default=dict)
    money = JSONTextField(null=True, blank=True)
    subject = JSONTextField(null=True, blank=True)
    editable = JSONTextField(default=list, blank=True)
    links = JSONTextField(default=dict, blank=True)
    labels = JSONTextField(default=list, blank=True)
    facts = JSONTextField(default=dict, blank=True)
    returns = JSONTextField(default=list, blank=True)
    confirm = JSONTextField(null=True, blank=True)
    receipt = models.TextField(blank=True)
    visible_to = JSONTextField(default=list, blank=True)
    sensitive = JSONTextField(default=list, blank=True)
    targets = JSONTextField(default=dict, blank=True)
    addresses_in = JSONTextField(default=dict, blank=True)
    trusted = JSONTextField(default=list, blank=True)
    repeat_window = models.CharField(
        max_length=16, default="10m", help_text="An identical write within this time waits for a person. 0s is off."
    )
    expires_after = models.CharField(
        max_length=16, default="24h", help_text="How long an action waits for a decision, and then for a worker."
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Mask(models.Model):
    """A path that is masked in a tool's actions. See `policies.masks`."""

    tool = models.CharField(max_length=NAME_LENGTH)
    path = models.TextField()
    source_tool = models.CharField(max_length=NAME_LENGTH)
    source_path = models.TextField()
    """The entry in that tool's `sensitive` which it came from."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tool", "path", "source_tool", "source_path"], name="one_mask_per_source")
        ]

    def __str__(self) -> str:
        return f"{self.path} of {self.tool}"


class ReviewKeys(models.Model):
    outcome = models.CharField(max_length=8, choices=OutcomeChoice, default=OutcomeChoice.REVIEW)
    reviewers = models.ForeignKey(Group, models.PROTECT, null=True, blank=True, related_name="+")
    approvals = models.PositiveSmallIntegerField(default=1)
    step_up = models.BooleanField(
        default=False, help_text="Approving needs a second factor from the last five minutes."
    )
    delay = models.CharField(
        max_length=16, blank=True, help_text="A cooling-off time between approval and execution, such as 10m."
    )
    escalate_after = models.CharField(
        max_length=16, blank=True, help_text="After this long, such as 2h, the next group may decide too."
    )
    escalate_to = models.ForeignKey(Group, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        abstract = True


class Tier(ReviewKeys):
    tool = models.ForeignKey(Tool, models.CASCADE, related_name="tiers")
    position = models.PositiveIntegerField(default=0, editable=False)
    currency = models.CharField(max_length=3)
    up_to = models.PositiveBigIntegerField(null=True, blank=True)
    """In minor units."""
    daily_cap = models.CharField(max_length=64, blank=True)
    """As in the file: major units, `none`, or empty for the default."""

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return f"up to {format_money(self.up_to, self.currency)}" if self.up_to else f"any {self.currency} amount"


class Rule(ReviewKeys):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    # Names, not relations: deleting a rule's only tool must be an error, and not widen the rule to every tool.
    tools = JSONTextField(default=list, blank=True)
    agents = JSONTextField(default=list, blank=True)
    when = models.TextField(blank=True)
    message = models.TextField(blank=True, help_text="The agent and reviewers read this. Keep thresholds out of it.")
    shadow = models.BooleanField(default=False, help_text="Record what it would have said, and change nothing.")
    halt = models.BooleanField(default=False, help_text="When it matches, also halt the agent.")

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Counts(models.TextChoices):
    ALL = "all", "All actions"
    UNREVIEWED = "unreviewed", "Only those that no person reviews"


class Limit(ReviewKeys):
    name = models.CharField(max_length=NAME_LENGTH, unique=True)
    tools = JSONTextField(default=list, blank=True)
    per = models.TextField()
    window = models.CharField(max_length=16, blank=True)
    max_count = models.PositiveBigIntegerField("most actions", null=True, blank=True)
    max_amount = models.TextField("most money", blank=True)
    currency = models.CharField(max_length=3, blank=True)
    counts = models.CharField(max_length=16, choices=Counts, default=Counts.ALL)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Grant(models.Model):
    agent = models.ForeignKey(Agent, models.CASCADE, related_name="grants")
    tool = models.ForeignKey(Tool, models.CASCADE, related_name="grants")
    when = models.TextField(blank=True, help_text="CEL over args, tool, agent and now. Empty means always.")
    expires_at = models.DateTimeField("expires (UTC)", null=True, blank=True)
    created_at = AutoDateTimeField("granted", auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["agent", "tool"], name="one_grant_per_tool")]

    def __str__(self) -> str:
        return f"{self.agent} may propose {self.tool}"

    @property
    def terms(self) -> str:
        """A digest of what can be edited, for a page to say which version it showed."""
        return digest([self.tool_id, self.when, str(self.expires_at)])


class Response(models.TextChoices):
    NONE = "none", "None: switched off"
    ALERT = "alert", "Alert"
    SUPERVISE = "supervise", "Alert, and supervise the agent"
    HALT = "halt", "Alert, and halt the agent"


class Monitor(models.Model):
    name = models.CharField("detector", max_length=NAME_LENGTH, unique=True)
    response = models.CharField(
        max_length=16, choices=Response, default=Response.ALERT, help_text="Only a person loosens an agent again."
    )
    settings = JSONTextField(default=dict)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Source(models.TextChoices):
    FILE = "file"
    ADMIN = "admin"
    ROLLBACK = "rollback", "Roll-back"


class PolicyVersion(models.Model):
    number = models.PositiveIntegerField(primary_key=True)
    digest = models.CharField(max_length=64)
    document = JSONTextField()
    source = models.CharField(max_length=16, choices=Source)
    actor = models.CharField(max_length=32)
    created_at = AutoDateTimeField("created", auto_now_add=True)
    has_reached_actions = models.BooleanField(db_default=True, editable=False)
    """Whether it has been applied to every open action. Until then, no later version is published."""

    def __str__(self) -> str:
        return f"version {self.number}"


class AdminEdit(models.Model):
    """Marks an item that was changed in the admin since a file last set it, so that `apply` does not undo it unseen."""

    section = models.CharField(max_length=16)
    name = models.CharField(max_length=NAME_LENGTH)
    original = models.CharField(max_length=64)
    """The digest of the item before the first such change."""
    actor = models.CharField(max_length=32)
    edited_at = AutoDateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["section", "name"], name="one_mark_per_item")]

    def __str__(self) -> str:
        return f"{self.section}/{self.name}"


class FileItem(models.Model):
    """Which file last set an item, so that `apply` can tell that it was taken out of that file."""

    section = models.CharField(max_length=16)
    name = models.CharField(max_length=NAME_LENGTH)
    file = models.TextField()
    """Its name, without the folder."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["section", "name"], name="one_file_per_item")]

    def __str__(self) -> str:
        return f"{self.section}/{self.name}"
