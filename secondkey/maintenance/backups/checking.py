"""What an admin checks after a restore: the people, the keys and the agents that came from the backup."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import OuterRef, QuerySet, Subquery
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents.keys import suspended_keys
from agents.models import Agent, Mode, ModeChange
from approvals.lifecycle import supervising
from audit import actors
from audit.chains import ADMINISTRATION, RESTORE
from audit.models import Event
from core.errors import Refusal
from core.locks import lock, write_transaction
from secondkey.base.addresses import base_url
from secondkey.base.sessions import end_sessions
from secondkey.maintenance.people import active_admins, record_person

_CONFIRMED = "user.confirmed"


@dataclass(frozen=True)
class Restore:
    """A restore, as the administration chain records it."""

    seq: int
    at: datetime
    backed_up_at: datetime | None
    key_ids: list[int]
    people_ids: list[int]


def latest_restore() -> Restore | None:
    """None if there was none, or if it was made by an early release that suspended nothing."""
    event = Event.objects.filter(chain=ADMINISTRATION, kind=RESTORE).order_by("seq").last()
    if event is None or event.data.get("people") is None:
        return None
    made = datetime.fromisoformat(event.data["backed_up_at"]) if event.data["backed_up_at"] else None
    return Restore(event.seq, event.at, made, event.data["keys"], event.data["people"])


def unchecked_people() -> QuerySet[User]:
    """The users who were active in the backup, and whom no admin has confirmed or deactivated since."""
    if (restore := latest_restore()) is None:
        return User.objects.none()
    since = Event.objects.filter(chain=ADMINISTRATION, kind=_CONFIRMED, seq__gt=restore.seq)
    waiting = set(restore.people_ids) - {data["user"] for data in since.values_list("data", flat=True)}
    return User.objects.filter(pk__in=waiting, is_active=True).order_by("username")


def supervised_by_restore() -> QuerySet[Agent]:
    """The agents that a restore supervised, and not a person or a detector."""
    latest = ModeChange.objects.filter(agent=OuterRef("pk")).order_by("-pk").values("actor")[:1]
    supervised = Agent.objects.filter(active=True, mode=Mode.SUPERVISED)
    return supervised.alias(began_by=Subquery(latest)).filter(began_by=actors.RESTORE)


def may_repeat_lost_work(agent: Agent) -> bool:
    """Whether the agent has been supervised ever since a restore, which lost its later idempotency keys."""
    if agent.mode != Mode.SUPERVISED or (restore := latest_restore()) is None or agent.created_at > restore.at:
        return False
    return not agent.mode_changes.filter(created_at__gte=restore.at).exclude(mode=Mode.SUPERVISED).exists()


def restore_warnings() -> list[str]:
    """A warning if any key is still suspended, and one if any person is still unchecked."""
    sentences = []
    if count := suspended_keys().count():
        words = ngettext("%d key is suspended since a restore.", "%d keys are suspended since a restore.", count)
        sentences.append(words % count)
    if count := unchecked_people().count():
        words = ngettext(
            "%d person from the backup can sign in, and has not been checked.",
            "%d people from the backup can sign in, and have not been checked.",
            count,
        )
        sentences.append(words % count)
    return sentences


def page_url() -> str:
    return base_url() + reverse("admin:restore")


@write_transaction()
def confirm_people(*, ids: Collection[int], actor: str) -> list[User]:
    """Record that these users and their groups were checked. It activates nobody. Returns the newly confirmed."""
    lock(administration=True)
    confirmed = list(unchecked_people().filter(pk__in=ids))
    for user in confirmed:
        record_person(_CONFIRMED, user, actor=actor)
    return confirmed


@write_transaction()
def deactivate_people(*, ids: Collection[int], actor: str) -> list[User]:
    """Returns the users who were active."""
    lock(administration=True)
    if not active_admins().exclude(pk__in=ids).exists():
        raise Refusal(_("Nobody was deactivated: that would leave no active admin."))
    deactivated = list(User.objects.filter(is_active=True, pk__in=ids).order_by("username"))
    for user in deactivated:
        user.is_active = False
        user.save(update_fields=["is_active"])
        end_sessions(user)
        record_person("user.changed", user, actor=actor)
    return deactivated


@write_transaction()
def end_supervisions(*, ids: Collection[int], actor: str) -> list[Agent]:
    """End only supervisions that a restore began. Returns the agents that had one."""
    lock(policy=True)  # This excludes every agent transaction, so no agent's lock is needed.
    agents = list(supervised_by_restore().filter(pk__in=ids))
    for agent in agents:
        supervising.end_supervision(agent=agent, reason="It was checked after the restore.", actor=actor)
    return agents
