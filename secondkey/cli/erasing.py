import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from uuid import UUID

from audit.actors import COMMAND_LINE
from core import clock
from core.durations import format_duration
from core.errors import Refusal
from core.text import plural
from policies.versions import current_policy
from secondkey.base.addresses import base_url
from secondkey.cli.terminal import confirm, note, table
from secondkey.maintenance.erasure import by_age, on_request, other_data
from secondkey.maintenance.erasure.finding import plan_for
from secondkey.maintenance.erasure.plans import ErasureItem, ErasurePlan, ErasureRequest, FoundAction


def erase(options: Namespace) -> None:
    is_request = bool(options.subject or options.action or options.mention)
    if options.older_than is None and not is_request:
        raise Refusal("Say what to erase: --subject KIND ID, --action ID, --mention TEXT or --older-than DURATION.")
    if options.older_than is not None and (is_request or options.near or options.force):
        raise Refusal("--older-than goes alone, with no --subject, --action, --mention, --near or --force.")
    (_on_request if is_request else _by_age)(options)


def _on_request(options: Namespace) -> None:
    subject = tuple(options.subject) if options.subject else None
    plan = plan_for(ErasureRequest(subject, options.action or (), options.mention or (), _chosen(options.near or ())))
    if unknown := sorted(set(plan.chosen) - {it.reference for it in plan.near}):
        note(f"Not among the near matches, so --near leaves out: {', '.join(unknown)}")
    if not options.mention:
        note("Other actions may hold this person's name or address. --mention TEXT finds those too.")
    if options.dry_run or not options.yes:
        _list_plan(plan)
    if notice := on_request.records_notice(plan):
        note(notice)
    warning = on_request.loosening_warning(plan)
    kept, counts = plan.kept, on_request.ErasedCounts.of(plan)
    if plan.is_empty or options.dry_run:
        print(f"Would erase {counts}. Nothing was changed." if not plan.is_empty else _nothing(plan))
        if warning:
            print(f"{warning} Erasing now needs --force.")
        _list_left(plan)
    elif warning and not options.force:
        _list_left(plan)
        named = f"\n{_describe_kept(kept)}" if kept else ""
        raise Refusal(f"Nothing was erased. {warning} To erase now all the same, add --force.{named}")
    else:
        if not options.yes:
            _list_left(plan)
        if warning:
            note(warning)
        _confirm_erasure(options, counts)
        outcome = on_request.carry_out(plan, actor=COMMAND_LINE, force=options.force)
        _list_outcome(outcome)
        _list_left(plan)
        kept = outcome.kept
    if kept and options.dry_run:
        print(_describe_kept(kept))
    elif kept:
        raise Refusal(f"{_describe_kept(kept)}\nRun the same command again afterwards.")


def _chosen(references: Iterable[str]) -> set[str]:
    chosen = set()
    for reference in references:
        try:
            chosen.add(reference if ":" in reference else str(UUID(reference)))
        except ValueError:
            raise Refusal(f"--near takes a reference from the list of near matches, not '{reference}'.") from None
    return chosen


def _nothing(plan: ErasurePlan) -> str:
    if plan.not_chosen:
        return "Only near matches can be erased, and none was chosen."
    return "Found nothing that can be erased."


def _list_plan(plan: ErasurePlan) -> None:
    if plan.actions:
        rows = (
            (str(it.id), f"{it.created_at:%Y-%m-%d}", it.status, it.found_by, it.headline, it.excerpt)
            for it in plan.actions
        )
        table(("ACTION", "PROPOSED", "STATUS", "FOUND BY", "HEADLINE", "HOLDS"), rows)
    _list_items("Apart from actions:", plan.others)


def _list_outcome(outcome: on_request.ErasureResult) -> None:
    print(f"Erased {outcome.counts}.")
    if outcome.actions:
        base = base_url()
        rows = (
            (base + it.url, f"{it.created_at:%Y-%m-%d}", it.tool, it.found_by, it.receipt) for it in outcome.actions
        )
        table(("ACTION", "PROPOSED", "TOOL", "FOUND BY", "RECEIPT, WHICH STAYS"), rows)
    _list_items("Also erased:", outcome.others)


def _list_left(plan: ErasurePlan) -> None:
    near = plural(len(plan.not_chosen), "near match", "near matches")
    _list_items(f"Left: {near}. To erase one too, add --near and its reference.", plan.not_chosen)
    _list_items("Left for good:", plan.staying)


def _list_items(heading: str, items: Sequence[ErasureItem]) -> None:
    if items:
        print(heading)
    base = base_url()
    for item in items:
        print(f"  {item.reference}  {item.title}")
        for line in filter(None, (item.excerpt, item.why, base + item.url)):
            print(f"    {line}")


def _describe_kept(kept: list[FoundAction]) -> str:
    listed = "".join(f"\n  {it.id}  {it.obstacle}\n    {base_url()}{it.url}" for it in kept)
    return f"{plural(len(kept), 'action')} cannot be erased yet:{listed}"


def _by_age(options: Namespace) -> None:
    run = by_age.RetentionRun(options.older_than, COMMAND_LINE, clock.now())
    if (age := run.effective_age(current_policy())) > run.age:
        print(f"Policy still counts the last {format_duration(age)}, so only what is older than that is erased.")
    if options.dry_run:
        print(f"Would erase {run.preview()}. Nothing was changed.")
        return
    _confirm_erasure(options, run.preview())
    while run.step():
        pass
    other_data.clear_stale_copies()
    print(f"Erased {run.erased}.")
    for action_id, obstacle in run.kept.items():
        print(f"Not erased: {action_id}  {obstacle}")


def _confirm_erasure(options: Namespace, counts: on_request.ErasedCounts) -> None:
    if options.yes or counts == on_request.ErasedCounts():
        return
    if not sys.stdin.isatty():
        raise Refusal(f"Nothing was erased. This would erase {counts}, for good. Add --yes to do it.")
    confirm(f"Erase {counts}? This cannot be undone. Type yes to go on.", answers=["yes"])
