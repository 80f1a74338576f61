import json
from argparse import Namespace

from core import clock
from core.errors import Refusal
from core.text import plural
from monitoring.effects.checking import check_all
from monitoring.verifying import raise_alerts


def verify(options: Namespace) -> None:
    report = check_all(clock.now() - options.since if options.since is not None else None)
    breaches = sorted(report.breaches.values(), key=lambda breach: breach.at)
    is_ok = not breaches and not report.unchecked
    lost = sorted(map(str, report.lost))
    if options.json:
        listed = [
            {"action": str(it.action), "agent": it.agent, "claimed_at": it.at.isoformat(), **check._asdict()}
            for it in breaches
            for check in it.failed_checks
        ]
        unchecked = [{"action": str(action), "detail": cause} for action, cause in report.unchecked.items()]
        found = {"ok": is_ok, "actions": len(report.checked), "breaches": listed, "unchecked": unchecked}
        print(json.dumps(found | {"lost": lost}, indent=2))
    elif is_ok:
        print(f"No breach in {plural(len(report.checked), 'claimed action')}.")
    if lost and not options.json:
        print("These took effect in the time that a restore lost, so it cannot be shown that they were entitled to:")
        print(*(f"  action {action}" for action in lost), sep="\n")
    raise_alerts(breaches)
    lines = [f"action {it.action} of {it.agent}: {check.detail}" for it in breaches for check in it.failed_checks]
    lines += [f"action {action} could not be checked: {cause}" for action, cause in report.unchecked.items()]
    if lines:
        count = plural(len(breaches) + len(report.unchecked), "action")
        raise Refusal("\n  ".join([f"The records do not justify {count}. Check each at its receiver:", *lines]))
