"""What the detail pane shows of one action, for one person."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any
from urllib.parse import quote

from django.db.models import Count, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from agents.models import Halt, UserMessage
from agents.queries import live_halts
from approvals.lifecycle import follow_up, states
from approvals.lifecycle.calling import preview_of
from approvals.lifecycle.quorum import Quorum
from approvals.lifecycle.recheck import why_it_could_not_run
from approvals.lifecycle.reviewing import MAX_COMMENT_LENGTH
from approvals.lifecycle.transaction import halt_covering
from approvals.models import Action, Note, Status, Step
from approvals.operations import presence, proposing_again
from approvals.privacy import revealing
from approvals.privacy.masking import Masking
from approvals.privacy.permissions import UserPermissions
from approvals.privacy.value_masker import MASK
from approvals.reports import related_activity
from audit.models import Event
from connectors.kinds.base import Preview
from connectors.vault import credential_fault
from core import clock
from core.strict_json import digest
from policies import versions
from policies.engine.compiled import CompiledTool
from policies.engine.links import links_for
from policies.engine.verdicts import STRICTNESS
from policies.models import Effect, Tool
from secondkey.base.forms.navigation import with_filters
from secondkey.console import action_history, charts, confirm_offers, edits
from secondkey.console.origins.summary import OriginSummary
from secondkey.console.used_facts import UsedFact, used_facts
from secondkey.console.used_limits import UsedLimit, used_limits
from secondkey.maintenance.backups.checking import may_repeat_lost_work
from secondkey.signin import factors, second_factor
from secondkey.signin.access import ConsoleRequest, may_act

_MAX_UNLISTED_ROWS = 10


@dataclass(frozen=True)
class Argument:
    name: str
    value: Any
    description: str
    is_amount: bool


class Card:
    max_comment, mask = MAX_COMMENT_LENGTH, MASK

    def __init__(self, action: Action, request: ConsoleRequest) -> None:
        self.action, self.request, self.viewer = action, request, request.user
        self.visibility = request.visibility
        self.is_pending = action.status == Status.PENDING
        self.is_cooling_off = action.status == Status.APPROVED and bool(action.delay)
        self.is_awaiting = action.step == Step.CONFIRM
        self.is_routine = not (action.reviewed or action.done)

    @cached_property
    def now(self) -> datetime:
        return clock.now()

    # The action's content.

    @cached_property
    def masking(self) -> Masking:
        return self.visibility.masking(self.action)

    @property
    def shown(self) -> Action:
        """The masked copy. The page must take all of the action's content from it."""
        return self.masking.action

    @cached_property
    def tool(self) -> CompiledTool:
        """As it was when the action was judged."""
        return versions.policy_of(self.action.policy_version_id).tools[self.action.tool]

    @cached_property
    def current_tool(self) -> CompiledTool:
        """For what an admin can change while it waits: its links, and what may be edited."""
        current = self.visibility.policy.tools.get(self.action.tool)
        return current if current and current.definition == self.action.definition else self.tool

    @property
    def causes(self) -> list[dict[str, Any]]:
        """The verdicts with the strictest outcome."""
        outcomes = {verdict["outcome"] for verdict in self.action.trace}
        strictest = next((outcome for outcome in reversed(STRICTNESS) if outcome in outcomes), "")
        return [verdict for verdict in self.shown.trace if verdict["outcome"] == strictest]

    @property
    def limits_used(self) -> list[UsedLimit]:
        return used_limits(self.action, self.shown)

    @cached_property
    def origins(self) -> OriginSummary:
        return OriginSummary(self.action, self.masking, self.visibility, has_request=any(self._message_counts))

    @cached_property
    def _message_counts(self) -> list[int]:
        """Of its token's messages, and of those that were erased."""
        if not self.action.token_id:
            return []
        messages = UserMessage.objects.filter(token=self.action.token_id)
        return list(messages.aggregate(all=Count("pk"), erased=Count("pk", filter=Q(salt=""))).values())

    @property
    def used_facts(self) -> list[UsedFact]:
        return used_facts(self.shown, self.tool)

    @cached_property
    def _schema_properties(self) -> dict[str, dict[str, Any]]:
        properties = self.tool.spec.parameters.get("properties", {})
        return {name: it if isinstance(it, dict) else {} for name, it in properties.items()}

    @property
    def arguments(self) -> list[Argument]:
        """In the schema's order, so that an agent cannot choose what is read first."""
        spec = self.tool.spec
        return [
            Argument(
                name,
                self.shown.arguments[name],
                self._schema_properties.get(name, {}).get("description", ""),
                is_amount=spec.money is not None and spec.money.amount == f"args.{name}",
            )
            for name in self._schema_properties | self.shown.arguments
            if name in self.shown.arguments and name not in self.unlisted_arguments
        ]

    @cached_property
    def unlisted_arguments(self) -> dict[str, Any]:
        """Those that the schema does not list, if there are too many for a row each. They are shown as one value."""
        unlisted = {name: value for name, value in self.shown.arguments.items() if name not in self._schema_properties}
        return unlisted if len(unlisted) > _MAX_UNLISTED_ROWS else {}

    @cached_property
    def preview(self) -> Preview | None:
        """None if it would reveal a masked value."""
        is_unmasked = self.shown.arguments == self.action.arguments and self.shown.amount == self.action.amount
        return preview_of(self.action, self.tool, self.shown.facts, MASK) if is_unmasked else None

    @property
    def links(self) -> list[tuple[str, str]]:
        links = [] if self.action.erased_at else links_for(self.current_tool.spec, self.shown.proposal)
        return [(label, url) for label, url in links if quote(MASK) not in url]

    @property
    def last_check(self) -> dict[str, Any]:
        check = self.shown.fact_report.get("last_check")
        return check | {"at": datetime.fromisoformat(check["at"])} if check else {}

    @property
    def confirm_offers(self) -> list[confirm_offers.Offer]:
        is_unconfirmed = (self.action.error or {}).get("code") == states.UNCONFIRMED
        if is_unconfirmed and not self.current_tool.spec.confirm and self.viewer.is_superuser:
            return confirm_offers.offers_for(self.shown.full_result)
        return []

    @property
    def tool_admin_url(self) -> str:
        tool = Tool.objects.filter(name=self.action.tool).first()
        return reverse("admin:policies_tool_change", args=[tool.pk]) if tool else reverse("admin:index")

    # Related activity.

    @property
    def gauge(self) -> charts.Plot | None:
        return charts.tier_gauge(self.tool, self.shown)

    @property
    def related(self) -> dict[str, Any]:
        return {
            "subject": related_activity.on_same_subject(self.shown, self.visibility),
            "before": related_activity.just_before(self.action, self.visibility),
            "similar": related_activity.similar_decisions(self.action, self.visibility) if self.is_pending else {},
        }

    @property
    def identical_actions(self) -> list[Action]:
        return related_activity.identical_actions(self.action, self.visibility)

    @property
    def events(self) -> list[tuple[Event, str]]:
        events = action_history.events_of(self.action)
        return list(zip(events, action_history.describe(events), strict=True))

    @property
    def comments(self) -> list[tuple[str, str]]:
        return [(author, self.masking.text(text)) for author, text in action_history.comments_on(self.action)]

    @property
    def past_edits(self) -> list[action_history.Edit]:
        return action_history.edits_of(self.masking, self.tool.spec)

    @cached_property
    def notes(self) -> list[Note]:
        return list(self.action.notes.select_related("author"))

    @property
    def notes_shown(self) -> list[tuple[str, str]]:
        return [(note.author.username, self.masking.text(note.text)) for note in self.notes]

    @cached_property
    def other_viewers(self) -> list[str]:
        present = [] if self.action.done else presence.everyone_viewing()
        return presence.others_among(present, self.viewer).get(self.action.pk, [])

    @cached_property
    def retry(self) -> Action | None:
        return (
            self.visibility.actions.filter(retry_of=self.action).only("status").first() if self.action.error else None
        )

    # What this person can do.

    @cached_property
    def may_act(self) -> bool:
        return may_act(self.viewer)

    @cached_property
    def may_reveal(self) -> bool:
        return revealing.may_reveal(self.visibility, self.action)

    @cached_property
    def may_note(self) -> bool:
        return not UserPermissions(self.visibility).why_no_note(self.action)

    @cached_property
    def quorum(self) -> Quorum:
        return Quorum.load(self.action, self.now)

    @cached_property
    def halt(self) -> Halt | None:
        return halt_covering(live_halts(), self.visibility.policy, agent=self.action.agent.name, tool=self.action.tool)

    @cached_property
    def warnings(self) -> list[str]:
        if not self.is_pending:
            return []
        warnings = [f"Nobody can approve this yet. {it} An admin can add one." for it in self.quorum.obstacles()]
        if cause := why_it_could_not_run(self.action, self.visibility.policy, self.now):
            warnings.append(f"If it is approved now, it will be cancelled. {self.masking.text(cause.message)}")
        elif fault := credential_fault(self.current_tool.connector):
            warnings.append(f"If it is approved now, it will fail. {fault}")
        if self.action.effect == Effect.WRITE and may_repeat_lost_work(self.action.agent):
            warnings.append(
                _(
                    "Secondkey was restored from a backup, and has no record of what ran after that was made. "
                    "This may have run already: look at the receiver before you approve it."
                )
            )
        return warnings

    @cached_property
    def cannot_deny(self) -> str:
        if not self.is_pending:
            return ""
        if self.now >= self.action.expires_at:
            return "Its deadline has passed."
        return self.quorum.why_not_deny(self.viewer) if self.may_act else "An auditor decides nothing."

    @cached_property
    def cannot_approve(self) -> str:
        if not self.is_pending:
            return ""
        halted = f"Nothing can be approved while {self.halt} is halted." if self.halt else ""
        quorum, viewer = self.quorum, self.viewer
        return self.cannot_deny or quorum.why_not_approve(viewer) or quorum.why_approval_adds_nothing(viewer) or halted

    @cached_property
    def step_up(self) -> dict[str, Any]:
        """Where to give a second factor, if nothing else prevents an approval."""
        if (
            not (self.is_pending and self.action.needs_step_up)
            or self.cannot_approve
            or second_factor.is_fresh(self.request)
        ):
            return {}
        url = second_factor.step_up_url(self.viewer, with_filters(self.request, self.action.get_absolute_url()))
        return {
            "url": url,
            "is_enrolled": factors.is_enrolled(self.viewer),
            "waits": factors.is_unconfirmed(self.viewer),
        }

    @cached_property
    def edit_fields(self) -> list[tuple[edits.EditField, str]]:
        """Each with its text: what was typed, if the form was refused."""
        if not self.is_pending or self.cannot_approve or self.step_up:
            return []
        return [(it, it.text_in(self._posted)) for it in edits.fields_of(self.current_tool, self.action)]

    @property
    def _posted(self) -> Mapping[str, Any]:
        return self.request.POST if self.request.POST.get("digest") == self.action.digest else {}

    @property
    def has_typed_amount(self) -> bool:
        return any(it.currency and it.is_changed_in(self._posted) for it, _ in self.edit_fields)

    @cached_property
    def cannot_follow_up(self) -> str:
        if not (self.is_cooling_off or self.action.error or self.action.blocks):
            return ""
        loosens = self.action.status == Status.UNKNOWN or self.action.blocks
        return (follow_up.why_not_loosen if loosens else follow_up.why_not_involved)(self.action, self.viewer)

    @cached_property
    def may_reverse(self) -> bool:
        return not (follow_up.why_not_reverse(self.action) or follow_up.why_not_loosen(self.action, self.viewer))

    @cached_property
    def cannot_repeat(self) -> str:
        return proposing_again.why_not_again(self.action) if self.action.error else "It needs no second try."

    @cached_property
    def state(self) -> str:
        """Changes whenever the pane would, so that a page is sent again only then."""
        action = self.action
        stored = [str(action.pk), action.updated_at.isoformat(), action.status, action.blocks, action.needs_attention]
        stored += [action.held_by or "", bool(action.erased_at), action.fact_report.get("last_check", {}).get("at")]
        people = [[list(needs.approvers.values()) for needs in self.quorum.requirements], self.other_viewers]
        reasons = [self.cannot_approve, self.cannot_deny, self.cannot_follow_up, self.cannot_repeat, self.step_up]
        masks = [] if self.visibility.can_decide(action) else list(self.visibility.masks.get(action.tool, ()))
        return digest([stored, people, reasons, self.warnings, len(self.notes), masks, self._message_counts])[:16]
