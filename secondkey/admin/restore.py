"""After a restore: the people, keys and agents that the backup had, and the buttons that confirm them."""

from collections.abc import Sequence
from typing import Any

from allauth.mfa.models import Authenticator
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import BadRequest
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from agents.models import Agent, Key
from approvals.operations.erasing import longest_window
from core import clock
from core.errors import Refusal
from notifications.models import SlackLink
from policies.versions import current_policy
from secondkey.admin import keys
from secondkey.admin.base import actor_of, page
from secondkey.maintenance.backups import checking

_MAX_ID_LENGTH = 18


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            _act(request)
        except Refusal as refusal:
            messages.error(request, refusal.message)
        return redirect("admin:restore")
    restore = checking.latest_restore()
    context = _people(restore) | _keys(restore) | _agents(restore) if restore else {}
    return page(request, "restore", title=_("After a restore"), restore=restore, **context)


def _people(restore: checking.Restore) -> dict[str, Any]:
    known = User.objects.filter(pk__in=restore.people_ids).prefetch_related("groups")
    factors = Authenticator.objects.exclude(type=Authenticator.Type.RECOVERY_CODES)
    return {
        "people": known.order_by("-is_superuser", "username"),
        "unchecked": list(checking.unchecked_people().values_list("pk", flat=True)),
        "enrolled": set(factors.values_list("user_id", flat=True)),
        "in_slack": set(SlackLink.objects.values_list("user_id", flat=True)),
    }


def _keys(restore: checking.Restore) -> dict[str, Any]:
    known = Key.objects.filter(Q(pk__in=restore.key_ids) | Q(suspended_at__isnull=False, revoked_at=None))
    known = known.exclude(expires_at__lte=restore.at).select_related("agent").order_by("agent__name", "pk")
    now = clock.now()
    listed = [(key, key.state(now)) for key in known]
    return {"keys": listed, "suspended": [key.pk for key, state in listed if state == "suspended"]}


def _agents(restore: checking.Restore) -> dict[str, Any]:
    policy = current_policy()
    whole_at = restore.at + longest_window(policy)
    return {
        "trusts_records": bool(policy.trusted),
        "lasting_limits": [limit.name for limit in policy.document.limits if not limit.window],
        "agents": Agent.objects.filter(active=True),
        "supervised": list(checking.supervised_by_restore().values_list("pk", flat=True)),
        "totals_whole_at": whole_at if whole_at > clock.now() else None,
    }


def _act(request: HttpRequest) -> None:
    """A button is named for what it does, and its value is the ids that the page showed beside it."""
    pressed = [name for name in _BUTTONS if name in request.POST]
    ids = request.POST[pressed[0]].split() if len(pressed) == 1 else []
    if not ids or not all(word.isdecimal() and len(word) <= _MAX_ID_LENGTH for word in ids):
        raise BadRequest("Expected one button, with the ids that it is for.")
    _BUTTONS[pressed[0]](request, [int(word) for word in ids])


def _confirm_people(request: HttpRequest, ids: list[int]) -> None:
    _report_changed(request, _("Confirmed: %(names)s."), checking.confirm_people(ids=ids, actor=actor_of(request)))


def _deactivate_people(request: HttpRequest, ids: list[int]) -> None:
    _report_changed(request, _("Deactivated: %(names)s."), checking.deactivate_people(ids=ids, actor=actor_of(request)))


def _confirm_keys(request: HttpRequest, ids: list[int]) -> None:
    keys.confirm(request, Key.objects.filter(pk__in=ids))


def _revoke_keys(request: HttpRequest, ids: list[int]) -> None:
    for key in Key.objects.filter(pk__in=ids):
        keys.revoke(request, key)


def _end_supervisions(request: HttpRequest, ids: list[int]) -> None:
    if "nothing_to_resend" not in request.POST:
        raise Refusal(_("No supervision was ended. Tick the box, once nothing from before the restore can come again."))
    _report_changed(
        request, _("No longer supervised: %(names)s."), checking.end_supervisions(ids=ids, actor=actor_of(request))
    )


def _report_changed(request: HttpRequest, text: str, changed: Sequence[object]) -> None:
    if changed:
        messages.success(request, text % {"names": ", ".join(map(str, changed))})
    else:
        messages.info(request, _("Nothing was done: that had already been decided, as the list now shows."))


_BUTTONS = {
    "confirm_people": _confirm_people,
    "deactivate_people": _deactivate_people,
    "confirm_keys": _confirm_keys,
    "revoke_keys": _revoke_keys,
    "end_supervisions": _end_supervisions,
}
