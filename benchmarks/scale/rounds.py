"""A machine's speed drifts, so what is compared takes short turns, and each ratio is of turns in the same round."""

from dataclasses import dataclass, field
from statistics import median

from benchmarks.figures import percentile


@dataclass
class Round:
    taken: list[float]
    """The seconds that each request took."""
    done: int = 0
    seconds: float = 0

    @property
    def rate(self):
        return self.done / self.seconds


@dataclass
class Series:
    rounds: list[Round] = field(default_factory=list)
    warm_up: Round | None = None

    @property
    def taken(self):
        return [seconds for it in self.rounds for seconds in it.taken]

    @property
    def done(self):
        """Everything that was sent, to check against what was stored."""
        return sum(it.done for it in (self.warm_up, *self.rounds))

    def __str__(self):
        taken = self.taken
        rate = f"{median(it.rate for it in self.rounds):,.0f} a second; " if self.rounds[0].done else ""
        times = f"median {median(taken) * 1000:,.1f} ms, p99 {percentile(taken, 0.99) * 1000:,.1f} ms"
        return f"{rate}{times} ({len(taken):,} samples)"


def interleave(contenders, rounds, *, warm_up=True):
    """Each maps to a function that returns a `Round`. One round warms up, and the order is reversed each time."""
    found = {name: Series(warm_up=measure() if warm_up else None) for name, measure in contenders.items()}
    for number in range(rounds):
        for name in list(contenders)[:: -1 if number % 2 else 1]:
            found[name].rounds.append(contenders[name]())
    return found


def show(found):
    for name, series in found.items():
        print(f"  {name}: {series}", flush=True)


def verdict(is_met, target):
    return f"; target {target}: {'met' if is_met else 'MISSED'}"


def _ratios(ours, theirs, figure):
    ratios = [figure(one) / figure(other) for one, other in zip(ours.rounds, theirs.rounds, strict=True)]
    return median(ratios), f"{median(ratios):.2f} x (rounds from {min(ratios):.2f} to {max(ratios):.2f})"


def faster(title, ours, theirs, *, at_least=None):
    ratio, words = _ratios(ours, theirs, lambda it: it.rate)
    print(
        f"  => {title}: {words}{verdict(ratio >= at_least, f'{at_least:g} x or more') if at_least else ''}", flush=True
    )


def slower(title, ours, theirs, *, at_most=None):
    ratio, words = _ratios(ours, theirs, lambda it: median(it.taken))
    tail = percentile(ours.taken, 0.99) / percentile(theirs.taken, 0.99)
    met = verdict(ratio <= at_most, f"{at_most:g} x or less") if at_most else ""
    print(f"  => {title}: median {words}, p99 {tail:.2f} x{met}", flush=True)
