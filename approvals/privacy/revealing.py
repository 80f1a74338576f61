"""Revealing one masked value, and recording that in the audit log."""

from typing import Any

from django.utils.translation import gettext as _

from approvals.lifecycle.follow_up import why_not_loosen
from approvals.lifecycle.reviewing import InvalidReview, NotEligible
from approvals.models import Action, Status
from approvals.privacy.masking import Masking
from approvals.privacy.visibility import Visibility
from audit import actors
from audit.chains import record_administration
from core.locks import write_transaction


def may_reveal(visibility: Visibility, action: Action) -> bool:
    """Whoever settles an unknown outcome may too, since they must know what to look for at the receiver."""
    return visibility.may_reveal or (action.status == Status.UNKNOWN and not why_not_loosen(action, visibility.user))


def reveal(*, visibility: Visibility, action: Action, path: str) -> list[Any]:
    """The distinct values at the path. The audit event is committed before anything is returned."""
    if not may_reveal(visibility, action):
        raise NotEligible(_("Only an admin or an auditor can reveal a masked value."))
    if not (values := Masking(action, visibility.masks).values.get(path)):
        raise InvalidReview(_("This action has no masked value there."))
    with write_transaction():
        record_administration("value.revealed", actor=actors.person(visibility.user), action=str(action.pk), path=path)
    return list({repr(value): value for value in values}.values())
