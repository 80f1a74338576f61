from tests.chaos import plan

_ENDINGS = ("succeeded", "failed", "unknown", "denied", "expired", "cancelled", "pending", "approved", "running")
_FAULTS = tuple(dict.fromkeys((*plan.SERVER, *plan.EMBEDDED)))
_SHOWN = 10


def report(evidence, breaches):
    counts, lines = evidence.counts, []
    others = sorted(counts.keys() - {*_ENDINGS, *_FAULTS, "actions", "faults"})
    for title, names in (
        (f"{counts.get('actions', 0):,} actions", _ENDINGS),
        (f"{counts.get('faults', 0):,} faults", _FAULTS),
        ("Traffic", others),
    ):
        lines += ["", title, *(f"  {name:34}{counts[name]:8,}" for name in names if counts.get(name))]
    lines += ["", "Checks"]
    for name, found in breaches.items():
        lines.append(f"  {name.replace('_', ' '):34}{f'FAILED {len(found):,} times' if found else 'ok':>8}")
        lines += [f"      {breach}" for breach in found[:_SHOWN]]
    return "\n".join(lines)
