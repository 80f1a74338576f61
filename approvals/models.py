from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from functools import reduce
from operator import or_
from typing import Any, ClassVar
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models.expressions import RawSQL

from agents.models import Agent, Key, Token
from core import keyring
from core.fields import JSONTextField
from core.spec import NAME_LENGTH
from core.strict_json import digest
from core.text import visible
from policies.engine.confirmation import MAX_RECEIPT_LENGTH
from policies.engine.proposals import MAX_SUBJECT_LENGTH, Proposal
from policies.models import Effect, PolicyVersion

MAX_RUN_LENGTH = 200
MAX_IDEMPOTENCY_KEY_LENGTH = 255
_SUBJECT_KEY_LENGTH = NAME_LENGTH + 1 + MAX_SUBJECT_LENGTH
WHILE_OPEN = datetime(9000, 1, 1, tzinfo=UTC)


class Status(models.TextChoices):
    CHECKING = "checking"
    PENDING = "pending"
    APPROVED = "approved"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    UNKNOWN = "unknown"
    DENIED = "denied"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


OPEN = (Status.CHECKING, Status.PENDING, Status.APPROVED, Status.RUNNING)


class Step(models.TextChoices):
    """What a worker does next for an action."""

    FACTS = "facts"
    """Fetch its facts, and judge it."""
    CALL = "call"
    """Send it, if the facts that must hold still do."""
    CONFIRM = "confirm"
    """It was sent and accepted. Ask the receiver how it ended."""
    SETTLE = "settle"
    """Its outcome is unknown. Look for it in the receiver's records."""


FINGERPRINTS = ("fingerprint", "first_fingerprint", "loose_fingerprint", "first_loose_fingerprint")
REPEATS_AT = "CASE status WHEN 'unknown' THEN 'infinity' WHEN 'checking' THEN '-infinity' ELSE counted_at END"
"""As `counted_at`, but an unknown outcome is inside every window, and what is being checked is before them all.

SQLite compares these as text, to the same effect. A statement must spell it exactly so to use the indexes on it.
"""


def identical_to(fingerprints: Collection[str]) -> models.Q:
    return reduce(or_, (models.Q((f"{column}__in", fingerprints)) for column in FINGERPRINTS))


def _where_set(column: str, *fields: str, name: str) -> models.Index:
    return models.Index(fields=fields, condition=models.Q(**{f"{column}__isnull": False}), name=name)


# With these in an index, SQLite builds a context without reading a row beyond small arguments.
_FOR_CONTEXT = ("status", "updated_at", "tool", "has_large_arguments", "erased_at")
_ANSWERED = models.Q(attempts__gt=0, ended_at__isnull=False)


class Action(models.Model):
    # Frozen at proposal or, where the tool has facts, once those are in.
    id = models.UUIDField(primary_key=True, default=uuid4)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="actions", db_index=False)
    key = models.ForeignKey(Key, models.PROTECT, related_name="actions", db_index=False)
    token = models.ForeignKey(Token, models.PROTECT, null=True, related_name="actions", db_index=False)
    zone = models.CharField(max_length=NAME_LENGTH)
    tool = models.CharField(max_length=NAME_LENGTH)
    effect = models.CharField(max_length=8, choices=Effect)
    arguments = JSONTextField()
    has_large_arguments = models.BooleanField(null=True)
    """Whether they are too large for `context.actions`. None until judged, or if an earlier release did that."""
    fingerprint = models.CharField(max_length=64)
    first_fingerprint = models.CharField(max_length=64, null=True)  # noqa: DJ001 - null keeps its index small.
    """After an edit, that of what the agent sent."""
    loose_fingerprint = models.CharField(max_length=64, null=True)  # noqa: DJ001 - as above.
    """Also the same where only the spelling of the money or of a loose subject differs."""
    first_loose_fingerprint = models.CharField(max_length=64, null=True)  # noqa: DJ001 - as above.
    facts = JSONTextField(default=dict)
    reason = models.TextField(blank=True)
    run = models.CharField(max_length=MAX_RUN_LENGTH, blank=True)
    headline = JSONTextField(default=list)
    """The admin's words and the proposal's values, alternating."""
    amount = models.PositiveBigIntegerField(null=True)
    currency = models.CharField(max_length=3, blank=True)
    subject_kind = models.CharField(max_length=NAME_LENGTH, blank=True)
    subject = models.CharField(max_length=MAX_SUBJECT_LENGTH, blank=True)
    subject_key = models.CharField(max_length=_SUBJECT_KEY_LENGTH, blank=True)
    """The same for every spelling of the subject and its kind. Totals and denials are found by it."""
    revision = models.PositiveIntegerField(default=1)
    definition = models.CharField(max_length=64)
    salt = models.CharField(max_length=32)
    digest = models.CharField(max_length=64)
    idempotency_key = models.CharField(max_length=MAX_IDEMPOTENCY_KEY_LENGTH, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    retry_of = models.OneToOneField("self", models.PROTECT, null=True, related_name="retry")
    created_at = models.DateTimeField("proposed")

    # The decision.
    policy_version = models.ForeignKey(PolicyVersion, models.PROTECT, related_name="+", db_index=False)
    trace = JSONTextField(default=list)
    judged_at = models.DateTimeField(null=True)
    supervised = models.BooleanField(default=False)
    """The agent's mode then, for backtests."""
    requirements = JSONTextField(default=list)
    """Each is a `RequiredReview`."""
    reviewed = models.BooleanField(default=False)
    """Whether it has requirements, in a form that limits can filter on."""
    delay = models.DurationField(default=timedelta)

    # The state.
    status = models.CharField(max_length=16, choices=Status)
    reasons = JSONTextField(default=list)
    comment = models.TextField(blank=True)
    expires_at = models.DateTimeField()
    updated_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    """When it was first done. Settling an unknown outcome does not move it."""
    denied_at = models.DateTimeField(null=True)
    """When a person said no, from which time that affects later proposals."""
    lifted_at = models.DateTimeField(null=True)
    """When a person lifted that denial."""
    decided_at = models.DateTimeField(null=True)
    """When reviewers approved or denied it."""
    needs_attention = models.BooleanField(default=False)
    counted_at = models.DateTimeField(null=True)
    """Totals take in an action whose `counted_at` is inside their window: `WHILE_OPEN`, then its last attempt."""
    erased_at = models.DateTimeField(null=True)
    """When its content was erased, on request or by age."""
    wake_at = models.DateTimeField(null=True)
    """Its next timer, for the poller: the end of its claim, an escalation, its deadline, or a settlement lookup."""

    # The execution.
    step = models.CharField(max_length=8, choices=Step, null=True)  # noqa: DJ001 - null adds it with no rewrite.
    """Taken at `due_at`. None while it waits for people, and when nothing is left to do."""
    due_at = models.DateTimeField(null=True)
    fetch_claim = models.UUIDField(null=True)
    """Held while a worker only reads for it: its facts, or its confirmation."""
    fetches = models.PositiveSmallIntegerField(default=0)
    """Attempts to fetch its facts since the last success."""
    fact_report = JSONTextField(default=dict)
    """For people, what the server read for it: the `changes`, `fresh` facts or `fault` that stopped it, what was
    `found` and could not be used, or its `last_check`."""
    claim = models.UUIDField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    last_attempt_at = models.DateTimeField(null=True)
    may_have_run = models.BooleanField(default=False)
    first_sent_at = models.DateTimeField(null=True)
    """The start of the first attempt that may have reached the receiver."""
    held_by = models.CharField(max_length=NAME_LENGTH, null=True)  # noqa: DJ001 - null keeps its index small.
    """The connector whose concurrency limit or circuit breaker it is waiting for."""
    looks = models.PositiveSmallIntegerField(default=0)
    """The settlement lookups made so far."""
    result = JSONTextField(null=True)
    """As the agent sees it."""
    whole_result = JSONTextField(null=True)
    """For people, where the tool's `returns` kept some of it from the agent."""
    error = JSONTextField(null=True)
    receipt = models.CharField(max_length=MAX_RECEIPT_LENGTH, null=True)  # noqa: DJ001 - null keeps its index small.
    """The receiver's own id for the effect."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["idempotency_key", "agent"], condition=~models.Q(idempotency_key=""), name="one_action_per_key"
            )
        ]
        indexes = [
            models.Index(fields=["agent", "created_at", "id"], name="actions_of_agent"),
            models.Index(fields=["agent", "run"], name="actions_of_run"),
            models.Index(fields=["agent", *_FOR_CONTEXT], name="actions_of_agent_by_status"),
            models.Index(
                fields=["agent", "status", "reviewed"], condition=models.Q(reviewed=True), name="reviewed_of_agent"
            ),
            models.Index(fields=["status", "created_at", "id"], name="actions_by_status"),
            models.Index(fields=["created_at", "id"], name="actions_by_time"),
            models.Index(fields=["tool", "created_at", "id"], name="actions_of_tool"),
            models.Index(fields=["subject", "counted_at"], name="actions_on_subject"),
            models.Index(fields=["agent", "tool", "ended_at"], name="actions_of_grant"),
            models.Index(
                fields=["agent", "tool", "ended_at", "attempts"], condition=_ANSWERED, name="answered_to_agent"
            ),
            models.Index("fingerprint", RawSQL(REPEATS_AT, ()), name="actions_alike"),
            _where_set("counted_at", "agent", "counted_at", name="counted_for_agent"),
            _where_set("counted_at", "counted_at", name="counted_overall"),
            _where_set("counted_at", "subject_key", "counted_at", name="counted_for_subject"),
            _where_set("denied_at", "subject_key", "denied_at", name="denials_of_subject"),
            _where_set("denied_at", "loose_fingerprint", "denied_at", name="denials_loosely_alike"),
            _where_set("denied_at", "fingerprint", "denied_at", name="denials_alike"),
            _where_set("judged_at", "judged_at", "id", name="actions_as_judged"),
            _where_set("decided_at", "tool", "decided_at", name="decisions_on_tool"),
            models.Index(fields=["ended_at"], condition=models.Q(needs_attention=True), name="actions_to_attend"),
            _where_set("first_fingerprint", "first_fingerprint", name="actions_once_alike"),
            models.Index(
                "loose_fingerprint",
                RawSQL(REPEATS_AT, ()),
                condition=models.Q(loose_fingerprint__isnull=False),
                name="actions_loosely_alike",
            ),
            _where_set("first_loose_fingerprint", "first_loose_fingerprint", name="actions_once_loosely_alike"),
            models.Index(fields=["tool", "subject_key"], condition=models.Q(status="unknown"), name="unknown_outcomes"),
            _where_set("token", "token", "created_at", "id", name="actions_of_token"),
            _where_set("token", "token", *_FOR_CONTEXT, name="actions_of_token_by_status"),
            models.Index(
                fields=["token", "tool", "ended_at", "attempts"],
                condition=_ANSWERED & models.Q(token__isnull=False),
                name="answered_to_token",
            ),
            _where_set("receipt", "receipt", name="actions_by_receipt"),
            _where_set("held_by", "held_by", "due_at", name="actions_held"),
            _where_set("wake_at", "wake_at", name="actions_to_sweep"),
            models.Index(
                fields=["due_at"],
                condition=models.Q(due_at__isnull=False, claim=None, fetch_claim=None, held_by=None),
                name="actions_due",
            ),
            models.Index(
                fields=["ended_at", "id"],
                condition=models.Q(ended_at__isnull=False, erased_at=None),
                name="actions_to_erase",
            ),
        ]

    def __str__(self) -> str:
        return visible("".join(self.headline))

    def get_absolute_url(self) -> str:
        return f"/actions/{self.pk}/"

    @property
    def done(self) -> bool:
        return self.status not in OPEN

    @property
    def full_result(self) -> Any:
        """With what `returns` kept from the agent."""
        return self.result if self.whole_result is None else self.whole_result

    @property
    def can_be_stopped(self) -> bool:
        """Whether a cancellation, a halt, a revocation or its deadline may still end it. No call of it is under way,
        and the receiver has not accepted one."""
        return not self.done and self.claim is None and self.step != Step.CONFIRM

    @property
    def is_repeat(self) -> bool:
        return any(verdict["code"] == "repeat" for verdict in self.trace)

    @property
    def may_double(self) -> bool:
        """Whether it was held because an earlier action may already do the same."""
        return any(verdict["code"] in ("repeat", "unknown-outcome") for verdict in self.trace)

    @property
    def fingerprints(self) -> set[str]:
        return {it for column in FINGERPRINTS if (it := getattr(self, column))}

    def alike(self) -> "models.QuerySet[Action]":
        """The others that are identical, or were before an edit."""
        return Action.objects.filter(identical_to(self.fingerprints)).exclude(pk=self.pk)

    @property
    def blocks(self) -> bool:
        return self.denied_at is not None and self.lifted_at is None and self.erased_at is None

    @property
    def needs_step_up(self) -> bool:
        return any(needs.get("step_up") for needs in self.requirements)

    @property
    def needs_several(self) -> bool:
        """Whether it takes more than one approval, or approvals from more than one group."""
        asked = {(needs["group"], needs["approvals"]) for needs in self.requirements}
        return sum(approvals for _, approvals in asked) > 1

    @property
    def groups(self) -> list[str]:
        """Every group that is, or after an escalation would be, asked to decide."""
        named = (needs.get(key) for needs in self.requirements for key in ("group", "escalate_to"))
        return list(dict.fromkeys(filter(None, named)))

    @property
    def proposal(self) -> Proposal:
        return Proposal(
            agent=self.agent.name,
            zone=self.zone,
            tool=self.tool,
            fingerprint=self.fingerprint,
            first_fingerprint=self.first_fingerprint,
            loose_fingerprint=self.loose_fingerprint,
            first_loose_fingerprint=self.first_loose_fingerprint,
            facts=self.facts,
            arguments=self.arguments,
            reason=self.reason,
            amount=self.amount,
            currency=self.currency,
            subject_kind=self.subject_kind,
            subject=self.subject,
        )

    def computed_digest(self) -> str:
        """Stored digests depend on this exact form. The salt stops anyone from guessing arguments by their digest."""
        return digest(
            {
                "id": str(self.pk),
                "revision": self.revision,
                "agent": self.agent_id,
                "arguments": self.arguments,
                "facts": self.facts,
                "definition": self.definition,
                "salt": self.salt,
            }
        )

    def terms_digest(self) -> str:
        """What was concluded from its content, and shown with it. Audit events depend on this exact form."""
        terms = [self.tool, self.effect, self.zone, self.fingerprint, self.reason, self.run, self.headline]
        terms += [self.amount, self.currency, self.subject_kind, self.subject, self.requirements, self.reviewed]
        return digest([*terms, self.delay.total_seconds() or 0, self.policy_version_id, self.salt])


class Tally(models.Model):
    """The actions counted in one minute or hour, summed, so that a total costs the same however many they are.

    Triggers on the actions' table keep it, in the statement that changes them. See `approvals.operations.tallies`.
    """

    pk = models.CompositePrimaryKey(
        "subject_key", "span", "starts_at", "agent_id", "tool", "zone", "subject", "currency", "reviewed"
    )
    subject_key = models.CharField(max_length=_SUBJECT_KEY_LENGTH)
    """Empty in the rows that sum all subjects."""
    span = models.IntegerField()
    """In seconds. Open actions are in the hour that starts at `WHILE_OPEN`, and in no minute."""
    starts_at = models.DateTimeField()
    agent_id = models.BigIntegerField()
    tool = models.CharField(max_length=NAME_LENGTH)
    zone = models.CharField(max_length=NAME_LENGTH)
    subject = models.CharField(max_length=MAX_SUBJECT_LENGTH)
    """Each spelling has rows of its own, for the tools that match exactly."""
    currency = models.CharField(max_length=3)
    reviewed = models.BooleanField()
    actions = models.BigIntegerField()
    high = models.BigIntegerField()
    """The amounts' bits from the 27th up. They are summed apart from the `low` ones so that no sum overflows."""
    low = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(
                fields=["agent_id", "span", "starts_at"], condition=models.Q(subject_key=""), name="tally_of_agent"
            )
        ]

    def __str__(self) -> str:
        return f"{self.actions} of {self.tool} from {self.starts_at}"


class CountedValue(models.Model):
    """The value under which a limit counts an action. See `approvals.lifecycle.counted_values`."""

    action = models.ForeignKey(Action, models.PROTECT, related_name="+", db_index=False)
    path = models.TextField()
    """The limit's `per`."""
    key = models.BigIntegerField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["action", "path"], name="one_value_per_path")]

    def __str__(self) -> str:
        return f"{self.path} of {self.action_id}"

    @staticmethod
    def key_of(value: str) -> int:
        """Of a `Proposal.counted_value`, or 0 for none."""
        return keyring.short_hash("limit", value) if value else 0


class SearchEntry(models.Model):
    """What a search reads of an action. See `approvals.lifecycle.search_index`."""

    action = models.OneToOneField(Action, models.DO_NOTHING, related_name="+", db_constraint=False)
    created_at = models.DateTimeField()
    """The action's, so that matches are sorted without reading it."""
    text = models.TextField()

    def __str__(self) -> str:
        return f"searchable text of {self.action_id}"


class Rereading(models.Model):
    """A stretch of time in which an agent kept reading a labelled tool's old results, so that its labels held."""

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="+", db_index=False)
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="+")
    tool = models.CharField(max_length=NAME_LENGTH)
    first_at = models.DateTimeField()
    last_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["agent", "tool", "last_at"], name="rereadings_of_agent")]

    def __str__(self) -> str:
        return f"{self.tool} from {self.first_at}"


class KnownValue(models.Model):
    """A value to which a result or an approval gave an origin. See `approvals.lifecycle.origins`."""

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="+", db_index=False)
    context = models.BigIntegerField()
    """A token's id, or 0 for the context that all of an agent's calls share."""
    key = models.BigIntegerField()
    """A keyed hash of the value."""
    at = models.DateTimeField()
    origin = models.CharField(max_length=8)
    action = models.ForeignKey(Action, models.PROTECT, related_name="+")
    tool = models.CharField(max_length=NAME_LENGTH)
    path = models.TextField()
    """The entry of `trusted`, `targets` or `addresses_in` at which it was."""
    value = models.TextField()

    class Meta:
        # The key is first, or PostgreSQL with no statistics yet would read a whole context to find several.
        indexes = [models.Index(fields=["key", "agent", "context", "at"], name="known_in_context")]

    def __str__(self) -> str:
        return f"{self.origin} at {self.path} of {self.action_id}"


class SentValue(models.Model):
    """Something that an agent sent with no origin, so that a record which repeats it gives none."""

    EVERY_CONTEXT: ClassVar[int] = -1
    PROSE: ClassVar[int] = 0

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="+", db_index=False)
    context = models.BigIntegerField()
    """As for a `KnownValue`, or `EVERY_CONTEXT` for a whole argument of a write that needed no person."""
    key = models.BigIntegerField()
    """A keyed hash of its loose form, or `PROSE`."""
    at = models.DateTimeField()
    counts_until = models.DateTimeField()
    action = models.ForeignKey(Action, models.PROTECT, related_name="+")
    size = models.PositiveIntegerField()
    prose = models.TextField(blank=True)
    """The words of the action's long texts."""

    class Meta:
        indexes = [models.Index(fields=["agent", "context", "key", "counts_until", "at"], name="sent_in_context")]

    def __str__(self) -> str:
        return f"sent by {self.action_id}"


class Backfill(models.Model):
    """An agent that acted before the policy trusted any record. Until what it sent then is stored, it gains none."""

    agent = models.OneToOneField(Agent, models.PROTECT, primary_key=True, related_name="+")
    next_action = models.ForeignKey(Action, models.PROTECT, related_name="+")
    """This one is left to do, and those before it."""

    def __str__(self) -> str:
        return f"backfill of {self.agent_id}"


class ReviewDecision(models.TextChoices):
    APPROVE = "approve"
    DENY = "deny"


class Review(models.Model):
    action = models.ForeignKey(Action, models.PROTECT, related_name="reviews")
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="reviews")
    decision = models.CharField(max_length=8, choices=ReviewDecision)
    revision = models.PositiveIntegerField()
    digest = models.CharField(max_length=64)
    groups = JSONTextField(default=list)
    """The groups that the reviewer was in at the time, the required ones first."""
    comment = models.TextField(blank=True)
    reading_ms = models.PositiveIntegerField(null=True)
    """How long the card was on screen first, as the browser reported. None for a decision made any other way."""
    created_at = models.DateTimeField("time")

    class Meta:
        ordering = ["created_at", "pk"]
        indexes = [models.Index(fields=["reviewer", "created_at"], name="reviews_of_person")]

    def __str__(self) -> str:
        return f"{self.decision} by {self.reviewer}"


class Revision(models.Model):
    """An action as it was before an edit. The action itself always holds the latest."""

    COPIED: ClassVar[tuple[str, ...]] = (
        "arguments",
        "fingerprint",
        "headline",
        "amount",
        "currency",
        "subject_kind",
        "subject",
        "requirements",
    )
    COPIED += ("delay", "policy_version_id")

    action = models.ForeignKey(Action, models.PROTECT, related_name="earlier_revisions")
    number = models.PositiveIntegerField()
    digest = models.CharField(max_length=64)
    arguments = JSONTextField()
    fingerprint = models.CharField(max_length=64)
    headline = JSONTextField()
    amount = models.PositiveBigIntegerField(null=True)
    currency = models.CharField(max_length=3, blank=True)
    subject_kind = models.CharField(max_length=NAME_LENGTH, blank=True)
    subject = models.CharField(max_length=MAX_SUBJECT_LENGTH, blank=True)
    requirements = JSONTextField()
    delay = models.DurationField()
    policy_version = models.ForeignKey(PolicyVersion, models.PROTECT, related_name="+", db_index=False)
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    replaced_at = models.DateTimeField()

    class Meta:
        ordering = ["action", "number"]
        constraints = [models.UniqueConstraint(fields=["action", "number"], name="one_revision_per_number")]

    def __str__(self) -> str:
        return f"revision {self.number} of {self.action_id}"

    @classmethod
    def of(cls, action: Action, **replacement: object) -> "Revision":
        copied = {name: getattr(action, name) for name in cls.COPIED}
        return cls(action=action, number=action.revision, digest=action.digest, **copied, **replacement)


class Note(models.Model):
    action = models.ForeignKey(Action, models.PROTECT, related_name="notes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField()
    created_at = models.DateTimeField()

    class Meta:
        ordering = ["created_at", "pk"]

    def __str__(self) -> str:
        return f"note by {self.author}"


class Viewer(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    action = models.ForeignKey(Action, models.CASCADE, related_name="+")
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "action"], name="one_view_per_person")]

    def __str__(self) -> str:
        return f"{self.user} has {self.action_id} open"
