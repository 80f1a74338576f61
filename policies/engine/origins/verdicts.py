"""The verdicts of a tool's `targets` and `addresses_in`."""

from collections.abc import Iterator, Sequence

from core.text import plural
from policies.engine.document import APPROVED, LIST, RECORD, REQUEST, ToolSpec
from policies.engine.inputs import Origin, Origins
from policies.engine.origins.targets import Target, targets_of
from policies.engine.proposals import Proposal
from policies.engine.verdicts import REVIEW, Verdict

ORIGIN = "origin"
_IN_WORDS = {REQUEST: "the user's request", RECORD: "a trusted record", APPROVED: "an earlier approval"}


def origin_verdicts(tool: ToolSpec, proposal: Proposal, origins: Origins) -> Iterator[Verdict]:
    """One for each target that has a value: a review, or else a note. Neither quotes a value, which may be sensitive.

    Its `figures` have the origin of each value, or None, in the order of `Target.values`.
    """
    for target in targets_of(tool, proposal.arguments):
        if not target.values:
            continue
        found = [_accepted(tool, target, origins.get(value or "", ())) for value in target.values]
        figures = {"path": target.path, "is_text": target.is_text, "origins": [it and it.plain() for it in found]}
        what = _described(target, found.count(None) or len(found))
        if None in found:
            came = f"did not come from {_listed(target.accepts, 'or')}" if target.accepts else "always needs a person"
            message = f"{what} could not be traced to a trusted source, so a reviewer must approve this."
            yield Verdict(ORIGIN, REVIEW, f"{what} {came}.", message, figures=figures)
        else:
            came = _listed(list(dict.fromkeys(it.name for it in found if it)), "and")
            yield Verdict(ORIGIN, None, f"{what} came from {came}.", figures=figures)


def _accepted(tool: ToolSpec, target: Target, origins: Sequence[Origin]) -> Origin | None:
    """The first in the target's own order. An address that was approved inside a text counts only for texts."""

    def fits(origin: Origin) -> bool:
        return origin.name != APPROVED or (origin.tool == tool.name and (target.is_text or origin.path in tool.targets))

    return next((it for name in target.accepts for it in origins if it.name == name and fits(it)), None)


def _described(target: Target, count: int) -> str:
    if target.is_text:
        return f"{'An address' if count == 1 else plural(count, 'address', 'addresses')} in argument {target.path}"
    if len(target.values) == 1:
        return f"Argument {target.path}"
    return f"{plural(count, 'value')} of argument {target.path}"


def in_words(origin: str) -> str:
    return _IN_WORDS.get(origin) or f"list {origin.removeprefix(LIST)}"


def _listed(names: Sequence[str], conjunction: str) -> str:
    *most, last = map(in_words, names)
    return f"{', '.join(most)} {conjunction} {last}" if most else last
