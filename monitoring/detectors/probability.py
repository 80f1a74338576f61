"""Whether a share of recent actions is too large to be chance."""

import math

_UNLIKELY = 12.0
"""Independent draws reach this surprise less than once in 160,000 tries."""


def is_unlikely(hits: int, tries: int, usual: float, min_hits: int) -> bool:
    """Settings that ask for fewer than six hits could never reach the threshold, so it is lower for them."""
    return _surprise(hits, tries, usual) >= min(_UNLIKELY, 2 * min_hits)


def _surprise(hits: int, tries: int, usual: float) -> float:
    """Minus the log of Chernoff's bound on the chance of so many hits."""
    share = hits / tries
    if share <= usual:
        return 0.0
    misses = (tries - hits) * math.log((1 - share) / (1 - usual)) if hits < tries else 0.0
    return hits * math.log(share / usual) + misses


def usual_share(hits: float, tries: float, accepted: float) -> float:
    """Never 0 or 1, since no history can prove either."""
    return min(max((hits + 1) / (tries + 2), accepted), 0.999)
