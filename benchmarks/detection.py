"""Runs simulated fleets through the detectors with default settings, and counts catches and false alerts."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from benchmarks import fleets
from benchmarks.attacks import PLAIN, SUBTLE
from benchmarks.figures import against, require
from benchmarks.fleets import DAY, HOUR, MIDNIGHT
from benchmarks.stage import parser, up_to
from monitoring.detectors.base import Activity
from monitoring.detectors.fleet import FleetDetectors

FIRST_REPORTED_SEED = 1001
WARM_UP_DAYS = 4
MOST_REFUNDS = 20
LEAST_CAUGHT = 0.95


class Score:
    def __init__(self):
        self.actions = 0
        self.false_alerts = Counter()
        self.passed = defaultdict(list)
        """For each attack, a count for each seed in which it was caught."""


def passed_first(attack, steps, policy, memories, incidents):
    """The step that trips the detector counts as having passed. An attack that only joins an old alert is missed."""
    watch, passed, old = FleetDetectors(memories), set(), set(incidents)
    end = max((step.at for step in steps if step.is_attack), default=0) + HOUR
    for number, step in enumerate(sorted((it for it in steps if it.at < end), key=lambda it: it.at)):
        action = f"later-{number}"
        if step.is_attack:
            passed.add(action)
        for finding in watch.observe(fleets.observed(policy, step, action), policy.monitors):
            is_about_it = step.is_attack or not passed.isdisjoint(finding.actions)
            if finding.detector == attack.detector and finding.incident not in old and is_about_it:
                return len(passed)
            old.add(finding.incident)
    return None


def simulate(seed, days, policy, retail, score):
    """Nobody closes an alert. Each attack starts from a copy of what the detectors knew at one moment."""
    steps, shop = fleets.benign(seed, WARM_UP_DAYS, days, retail), fleets.Shop(f"attack {seed}")
    scored_from = MIDNIGHT + WARM_UP_DAYS * DAY
    start = scored_from + shop.random.uniform(0, max((days - 1) * DAY, HOUR))
    watch, incidents, at_start = FleetDetectors({}), set(), None
    for number, step in enumerate(steps):
        if at_start is None and step.at >= start:
            at_start = watch.changed(), set(incidents)
        seen, is_scored = fleets.observed(policy, step, str(number)), step.at >= scored_from
        score.actions += is_scored and seen.kind == Activity.ACTION
        for finding in watch.observe(seen, policy.monitors):
            score.false_alerts[finding.detector] += is_scored and finding.incident not in incidents
            incidents.add(finding.incident)
    require(at_start, f"seed {seed} has no traffic to attack")
    steps = [step for step in steps if start <= step.at < start + DAY]
    for attack in (*PLAIN, *SUBTLE):
        day = [step for step in steps if step.agent in attack.agents]
        if passed := passed_first(attack, attack.steps(shop, start, day), policy, *at_start):
            score.passed[attack].append(passed)


def print_attacks(title, attacks, score, seeds):
    print(f"\n{title:<56}{'Caught':>14}{'Passed: median':>16}{'worst':>7}")
    for attack in attacks:
        passed = score.passed[attack]
        caught = f"{len(passed)}/{seeds} {len(passed) / seeds:4.0%}"
        middle, worst = (f"{median(passed):g}", max(passed)) if passed else ("-", "-")
        print(f"{attack.detector:<14}{attack.name:<42}{caught:>14}{middle:>16}{worst:>7}")


def report(score, seeds, detectors):
    print_attacks("Attacks", PLAIN, score, seeds)
    print_attacks("Subtler attacks, with no target", SUBTLE, score, seeds)
    print(f"\nFalse alerts in {score.actions:,} benign actions, and per 1,000")
    for name, count in [*((it, score.false_alerts[it]) for it in detectors), ("all", score.false_alerts.total())]:
        print(f"{name:<14}{count:>6}{1000 * count / score.actions:>8.3f}")
    refunds = next(score.passed[attack] for attack in PLAIN if attack.detector == "mix")
    in_time = sum(passed <= MOST_REFUNDS for passed in refunds)
    least = min(len(score.passed[attack]) for attack in PLAIN) / seeds
    print(f"\nCaught within {MOST_REFUNDS} refunds in {in_time} of {seeds} seeds: {verdict(in_time == seeds)}")
    print(f"The attack caught least: {least:.0%} of seeds, target {LEAST_CAUGHT:.0%}: {verdict(least >= LEAST_CAUGHT)}")
    print(f"False alerts: {against(1000 * score.false_alerts.total() / score.actions, 1, 'in 1,000')}")


def verdict(is_met):
    return "met" if is_met else "MISSED"


def main(words=None):
    arguments = parser(__doc__, server=False)
    arguments.add_argument("--seeds", type=up_to(1000), default=30, help="how many fleets")
    arguments.add_argument("--first-seed", type=int, default=FIRST_REPORTED_SEED, help="tune on seeds up to 1000")
    arguments.add_argument("--days", type=up_to(60), default=4, help="scored days, after the warm-up")
    arguments.add_argument("--retail", type=Path, metavar="FOLDER", help="holds calls.jsonl, and perhaps refunds.jsonl")
    options = arguments.parse_args(words)
    if options.retail and not (options.retail / "calls.jsonl").is_file():
        arguments.error(f"there is no {options.retail / 'calls.jsonl'}")

    retail = fleets.Retail(options.retail) if options.retail else None
    policy, score = fleets.policy_of(fleets.TOOLS | (retail.tools if retail else {})), Score()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print(f"Seeds {seeds[0]} to {seeds[-1]}: {WARM_UP_DAYS} days of warm-up, and {options.days} scored.", flush=True)
    for seed in seeds:
        simulate(seed, options.days, policy, retail, score)
    report(score, len(seeds), policy.monitors)


if __name__ == "__main__":
    main()
