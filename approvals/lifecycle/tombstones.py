"""What an erasure leaves of an action. Erasing writes these values, and verification expects them."""

import hmac
from typing import Any

from approvals.models import Action
from core import keyring
from core.strict_json import canonical, digest

ERASED = "action.erased"
NOTICE = {"code": "erased", "message": "Its content was erased. Its status still says what became of it."}
_HEADLINE = ["Erased action"]

BLANK_REVISION: dict[str, Any] = {"arguments": {}, "fingerprint": "", "headline": _HEADLINE, "subject": ""}
BLANK_ACTION: dict[str, Any] = {
    **BLANK_REVISION,
    **dict.fromkeys(("reason", "run", "salt", "comment", "subject_key"), ""),
    **dict.fromkeys(("first_fingerprint", "loose_fingerprint", "first_loose_fingerprint")),
    **dict.fromkeys(("result", "whole_result")),
    "facts": {},
    "fact_report": {},
    "trace": [],
    "reasons": [NOTICE],
}


def keyed_hash(agent_id: int, *values: str) -> str:
    """Lets a replay be recognised, and nobody without the audit key test a guess. Stored rows depend on this form."""
    message = b"secondkey erased request\n" + canonical([agent_id, *values])
    return hmac.digest(keyring.read(keyring.AUDIT), message, "sha256").hex()


def tombstone_digest(action: Action) -> str:
    """Replaces the digests that can no longer be computed. Audit events depend on this exact form."""
    kept: list[Any] = [str(action.pk), action.agent_id, action.revision, action.definition, action.tool, action.effect]
    kept += [action.zone, action.amount, action.currency, action.subject_kind, action.requirements, action.reviewed]
    kept += [action.delay.total_seconds(), action.policy_version_id, action.idempotency_key, action.request_digest]
    # Earlier releases erased the receipt too, and their events must still verify.
    return digest([*kept, action.receipt] if action.receipt else kept)


def is_blank(action: Action) -> bool:
    """Prefetch its `earlier_revisions`, `reviews` and `notes` to ask this of many."""
    return (
        all(getattr(action, name) == blank for name, blank in BLANK_ACTION.items())
        and action.error in (None, NOTICE)
        and all(
            getattr(revision, name) == blank
            for revision in action.earlier_revisions.all()
            for name, blank in BLANK_REVISION.items()
        )
        and not any(review.comment for review in action.reviews.all())
        and not any(note.text for note in action.notes.all())
    )
