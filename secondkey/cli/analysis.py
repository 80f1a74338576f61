"""Commands that say what a policy would do, and change nothing."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from approvals.reports.backtests import replay
from approvals.reports.backtests.reports import BacktestReport, OutcomeChange
from core import clock, money
from core.errors import Refusal
from core.text import plural, visible
from policies.engine.compiled import Policy
from policies.exposure.bounds import Bound, Exposure
from policies.file.leftovers import leftovers_of, listed
from policies.file.loading import load_file
from policies.file.merging import drafted
from policies.models import PolicyVersion
from policies.queries import exposure_under
from policies.versions import current_policy
from secondkey.cli.terminal import note, table

_MOST_PRINTED = 20


def _policy(options: Namespace) -> Policy:
    """The policy that `apply` would publish."""
    if options.file is None:
        return current_policy()
    file = load_file(options.file)
    policy = drafted(file, prune=options.prune).policy
    if not options.prune and (removed := [it for it in leftovers_of(file) if it.set_by == file.base_name]):
        note(f"These are no longer in {visible(file.name)}, but still count without --prune:\n{listed(removed)}")
    return policy


def backtest(options: Namespace) -> None:
    policy = _policy(options)
    if options.version and not PolicyVersion.objects.filter(number=options.version).exists():
        raise Refusal(f"There is no policy version {options.version}.")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Replaying", total=None)
        report = replay.backtest(
            policy,
            since=clock.now() - options.since if options.since else None,
            version=options.version,
            on_progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
    if options.json:
        print(json.dumps(_report_as_json(report), indent=2, default=str))
    else:
        _print_report(report)


def _report_as_json(report: BacktestReport) -> dict[str, Any]:
    def listed(changes: list[OutcomeChange]) -> list[dict[str, Any]]:
        return [
            asdict(it) | {"headline": "".join(it.headline), "judged_at": it.judged_at.isoformat()} for it in changes
        ]

    counts = ["replayed", "changed", "reviews_before", "reviews_saved", "reviews_added"]
    counts += ["lacking_facts", "erased", "lacking_sources"]
    return {
        "denied_now_allowed_count": report.overruled_count,
        "denied_now_allowed": listed(report.overruled),
        **{name: getattr(report, name) for name in counts},
        "outcomes": [{"before": old, "after": new, "count": n} for (old, new), n in report.outcomes.most_common()],
        "changes": listed(report.changes),
    }


def _print_report(report: BacktestReport) -> None:
    if report.overruled:
        print(f"WARNING: this policy would allow {plural(report.overruled_count, 'action')} that a person denied.")
        _print_changes(report.overruled, report.overruled_count)
        print()
    elif report.replayed:
        print("Nothing that a person denied would be allowed.")
    print(f"Replayed {plural(report.replayed, 'action')}: {report.changed:,} would change.")
    if report.lacking_facts:
        print(f"Left out {plural(report.lacking_facts, 'action')}, since a fact was not fetched at the time.")
    if report.erased:
        print(f"Left out {plural(report.erased, 'erased action')}.")
    if report.lacking_sources:
        print(f"Left out {plural(report.lacking_sources, 'action')}, since a source of origins was erased.")
    if not report.changed:
        return
    print(
        f"Reviews: {report.reviews_saved:,} saved and {report.reviews_added:,} added, of {report.reviews_before:,}.\n"
    )
    rows = (
        (old, f"{new}, on other terms" if old == new else new, f"{count:,}")
        for (old, new), count in report.outcomes.most_common()
    )
    table(("WAS", "WOULD BE", "ACTIONS"), rows)
    _print_changes(report.changes, report.changed - report.overruled_count)


def _print_changes(changes: list[OutcomeChange], count: int) -> None:
    for change in changes[:_MOST_PRINTED]:
        print(f"\n  {change.before} -> {change.after}: {visible(''.join(change.headline))}")
        print(f"    {change.agent}, {change.judged_at:%Y-%m-%d %H:%M} UTC, {change.id}\n    {visible(change.why)}")
        if change.denied_by_person and change.comment:
            print(f"    The reviewer said: {visible(change.comment)}")
    if count > _MOST_PRINTED:
        print(f"\n  And {count - _MOST_PRINTED:,} more. --json lists more of them.")


def exposure(options: Namespace) -> None:
    *agents, fleet = exposure_under(_policy(options))
    if options.json:
        print(json.dumps({"agents": [*map(_exposure_as_json, agents)], "fleet": _exposure_as_json(fleet)}, indent=2))
        return
    print("The most that can go out in 24 hours with no person involved:\n")
    rows = []
    for it in (*agents, fleet):
        for bound in it.bounds:
            bound_by = ", ".join(bound.limits) or ("supervision" if it.supervised else "")
            rows.append((it.agent or "(the fleet)", bound.measure, bound.figure, bound_by))
    table(("AGENT", "WHAT", "AT MOST", "BOUND BY"), rows)
    for bound in fleet.bounds:
        if bound.advice:
            print(f"\nTo bound {bound.measure}: {bound.advice}")


def _exposure_as_json(found: Exposure) -> dict[str, Any]:
    def plain(bound: Bound) -> dict[str, Any]:
        most: int | str = "unbounded" if bound.most is None else bound.most
        if bound.currency and bound.most is not None:
            most = str(money.major(bound.most, bound.currency))
        return {"most": most, "limits": bound.limits, "advice": bound.advice or None}

    who = {"agent": found.agent, "supervised": found.supervised} if found.agent else {}
    return who | {"money": {bound.currency: plain(bound) for bound in found.money}, "writes": plain(found.writes)}
