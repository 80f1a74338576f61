"""Turning samples into the lines that the benchmarks print."""

import math
import sys
from statistics import median


def percentile(samples, share):
    """By nearest rank, so that it is always a value that was measured."""
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


def spread(seconds):
    figures = {"median": median(seconds), "p99": percentile(seconds, 0.99), "worst": max(seconds)}
    return (
        ", ".join(f"{name} {value * 1000:.1f} ms" for name, value in figures.items()) + f" ({len(seconds):,} samples)"
    )


def against(value, target, unit):
    return f"target {target} {unit}: {'met' if value <= target else 'MISSED'}"


def require(condition, failure):
    """A figure counts only if the work behind it was really done."""
    if not condition:
        sys.exit(f"FAILED: {failure}")
