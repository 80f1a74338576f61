import sys
from argparse import Namespace

from audit.actors import COMMAND_LINE
from core.durations import format_duration
from core.errors import Refusal
from core.text import plural
from policies.versions import current_policy
from secondkey.cli.terminal import note, table
from secondkey.erasure import by_age, on_request, traces
from secondkey.erasure.finding import Found, Wanted, plan_for


def erase(options: Namespace) -> None:
    is_request = bool(options.subject or options.action or options.mention)
    if options.older_than is None and not is_request:
        raise Refusal("Say what to erase: --subject KIND ID, --action ID, --mention TEXT or --older-than DURATION.")
    if options.older_than is not None and (is_request or options.force):
        raise Refusal("--older-than goes alone, with no --subject, --action, --mention or --force.")
    (_on_request if is_request else _by_age)(options)


def _on_request(options: Namespace) -> None:
    subject = tuple(options.subject) if options.subject else None
    plan = plan_for(Wanted(subject, options.action or (), options.mention or ()))
    if plan.actions and (options.dry_run or not options.yes):
        rows = ((str(it.id), f"{it.created_at:%Y-%m-%d}", it.status, it.found_by, it.headline) for it in plan.actions)
        table(("ACTION", "PROPOSED", "STATUS", "FOUND BY", "HEADLINE"), rows)
    if not options.mention:
        note("Other actions may name this person, such as a read of their order. --mention TEXT finds those too.")
    warning = on_request.window_warning(plan.counts_until) if plan.counts_until else ""
    kept, tally = plan.kept, on_request.Tally.of(plan)
    if plan.is_empty:
        print("Found nothing that can be erased.")
    elif options.dry_run:
        print(f"Would erase {tally}. Nothing was changed.")
        if warning:
            print(f"{warning} Erasing before then needs --force.")
    elif warning and not options.force:
        named = f"\n{_named(kept)}" if kept else ""
        raise Refusal(f"Nothing was erased. {warning} Wait until then, or add --force.{named}")
    else:
        if warning:
            note(warning)
        _confirm(options, tally)
        tally, kept = on_request.carry_out(plan, actor=COMMAND_LINE, force=options.force)
        print(f"Erased {tally}.")
    if kept and options.dry_run:
        print(_named(kept))
    elif kept:
        raise Refusal(f"{_named(kept)}\nRun the same command again afterwards.")


def _named(kept: list[Found]) -> str:
    listed = "".join(f"\n  {it.id}  {it.obstacle}" for it in kept)
    return f"{plural(len(kept), 'action')} cannot be erased yet:{listed}"


def _by_age(options: Namespace) -> None:
    walk = by_age.Pass(options.older_than, COMMAND_LINE)
    if (reach := walk.reach(current_policy())) > walk.age:
        print(f"Policy still counts the last {format_duration(reach)}, so only what is older than that is erased.")
    if options.dry_run:
        print(f"Would erase {walk.foreseen()}. Nothing was changed.")
        return
    _confirm(options, walk.foreseen())
    while walk.step():
        pass
    traces.clear_stale_copies()
    print(f"Erased {walk.tally}.")
    for action_id, obstacle in walk.kept.items():
        print(f"Not erased: {action_id}  {obstacle}")


def _confirm(options: Namespace, tally: on_request.Tally) -> None:
    if options.yes or tally == on_request.Tally():
        return
    if not sys.stdin.isatty():
        raise Refusal(f"Nothing was erased. This would erase {tally}, for good. Add --yes to do it.")
    note(f"Erase {tally}? This cannot be undone. Type yes to go on.")
    if sys.stdin.readline().strip().lower() != "yes":
        raise Refusal("Nothing was erased.")
