"""What a run can change inside its processes. The product has no such switches."""

from datetime import timedelta

from tests.harness.altering import set_constants

HASTY_GRACE = 2


def hasten():
    """A dead worker's claims lapse in seconds, so that a short run need not wait half a minute for them."""
    set_constants(
        {
            "approvals.lifecycle.calling.CLAIM_GRACE": timedelta(seconds=HASTY_GRACE),
            "django.conf.settings.RETRY_PAUSES": (0.2, 0.5, 1, 1, 2),
        }
    )


def unguard():
    """A worker leaves no claim on the action that it calls, so nothing tells another to keep off."""
    from approvals.lifecycle import executing
    from approvals.models import Action

    guarded = executing._claim_call

    def claim_call(tx, action):
        claimed = guarded(tx, action)
        Action.objects.filter(pk=action.pk).update(claim=None)
        return claimed

    executing._claim_call = claim_call
