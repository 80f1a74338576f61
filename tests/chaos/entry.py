"""The `secondkey` command, altered for tests as its first argument says. The product has no such switches."""

import io
import json
import sys
from datetime import timedelta

from secondkey import startup
from secondkey.cli.main import main

HASTY_GRACE = 2


def hasten():
    """A dead worker's claims lapse in seconds, so that a short run need not wait half a minute for them."""
    from django.conf import settings

    from approvals import states

    states.CLAIM_GRACE = timedelta(seconds=HASTY_GRACE)
    states.RESEND_AFTER = timedelta(seconds=2)
    settings.RETRY_PAUSES = (0.2, 0.5, 1, 1, 2)


def unguard():
    """A worker leaves no claim on the action that it calls, so nothing tells another to keep off."""
    from approvals.models import Action
    from approvals.operations import executing

    guarded = executing._claim_call

    def claim_call(turn, action):
        claimed = guarded(turn, action)
        Action.objects.filter(pk=action.pk).update(claim=None)
        return claimed

    executing._claim_call = claim_call


def run_each():
    """Several commands for the price of one start. Standard input has the words and the input of each."""
    for words, given in json.load(sys.stdin):
        sys.argv[1:], sys.stdin = words, io.TextIOWrapper(io.BytesIO(given.encode()))
        main()


if __name__ == "__main__":
    changes = sys.argv.pop(1).split(",")
    if changes == ["each"]:
        run_each()
    else:
        startup.load_django()
        for change in changes:
            {"hasten": hasten, "unguard": unguard}[change]()
        main()
