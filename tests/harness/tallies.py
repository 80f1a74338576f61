"""The tallies as the triggers kept them, and as they follow from the actions."""

from collections import defaultdict

from approvals.models import WHILE_OPEN, Action, Tally

_SHARED = ("agent_id", "tool", "zone", "currency", "reviewed")


def tallies_as_kept():
    found = Tally.objects.values_list("subject_key", "subject", "span", "starts_at", *_SHARED, "actions", "high", "low")
    return {tuple(key): [actions, (high << 26) + low] for *key, actions, high, low in found}


def tallies_from_actions():
    tallies = defaultdict(lambda: [0, 0])
    counted = Action.objects.exclude(counted_at=None).values_list(
        "subject_key", "subject", "counted_at", "amount", *_SHARED
    )
    for subject_key, subject, at, amount, *shared in counted:
        minute = at.replace(second=0, microsecond=0)
        starts = {3600: minute.replace(minute=0)} | ({} if at == WHILE_OPEN else {60: minute})
        names = [("", ""), (subject_key, subject)] if subject_key and subject else [("", "")]
        for key in {(*name, span, start, *shared) for name in names for span, start in starts.items()}:
            tallies[key][0] += 1
            tallies[key][1] += amount or 0
    return tallies
