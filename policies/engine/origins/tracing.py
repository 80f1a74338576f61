"""The rules that give a value an origin. Live traffic and backtests run them, each on a `History` of its own."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any, Protocol

from policies.engine import paths
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.document import APPROVED, LIST, RECORD, REQUEST
from policies.engine.inputs import Origin, Origins
from policies.engine.origins.addresses import spellings
from policies.engine.origins.lists import entries_matching
from policies.engine.origins.sent import Prose, Sent, loose_form, sent_in
from policies.engine.origins.targets import (
    as_text,
    number_as_text,
    position_in_request,
    scalars,
    targets_of,
    trusted_values,
)
from policies.engine.proposals import Proposal

MAX_VALUES_PER_RESULT = 2000
VOUCHED = "vouched"
"""Stored as an origin that no target accepts: an earlier action's fact held the value, so sending it was no echo."""

_ALWAYS = datetime.min.replace(tzinfo=UTC)
_RENEWED_AFTER = timedelta(hours=1)
_REQUEST_SEARCH_BUDGET, _COST_OF_MESSAGE = 10_000_000, 500
"""In characters, for one look-up. The longer a request, the fewer values are sought in it."""


class History(Protocol):
    """What one context holds at one moment."""

    @property
    def now(self) -> datetime: ...

    def requests(self) -> Sequence[tuple[datetime, str]]:
        """The user's messages, oldest first. There are none unless the agent has `context: token`."""

    def known(self, values: Collection[str]) -> Iterable[tuple[str, Origin]]:
        """The origins that results and approvals gave these values in the last `CONTEXT_SPAN`, oldest first."""

    def listed(self, entries: Collection[str], lists: Collection[str]) -> Iterable[tuple[str, str]]:
        """Which of these entries people have put on which of these lists, in the console."""

    def first_sent(self, forms: Collection[str]) -> Mapping[str, datetime]:
        """When the agent sent each, as a phrase in this context or as a lasting value, and nobody approved."""

    def prose(self) -> Prose | None:
        """The long texts that nobody approved. None if it is not known what the agent has sent."""


def origins_for(policy: Policy, proposal: Proposal, history: History) -> Origins:
    """For the values of its targets."""
    tool = policy.tools[proposal.tool]
    values = {value for target in targets_of(tool.spec, proposal.arguments) for value in target.values if value}
    origins = _with_facts(policy, proposal, values, history, lists=tool.accepted_lists) if values else {}
    return {value: [it for it in found if it.name != VOUCHED] for value, found in origins.items()}


def records_in(policy: Policy, tool: CompiledTool, result: Any, history: History) -> list[tuple[str, str]]:
    """What a call that has just succeeded adds to its context: values, each with its trusted path."""
    found = list(islice(dict.fromkeys(trusted_values(tool.spec, result)), MAX_VALUES_PER_RESULT))
    values = {value for value, _ in found}
    known = [(value, it) for value, it in history.known(values) if it.name == RECORD and _still_counts(policy, it)]
    fresh = {(value, it.path) for value, it in known if it.tool == tool.name and history.now - it.at < _RENEWED_AFTER}
    repeated = echoes(policy, values - {value for value, _ in known}, history)
    return [it for it in found if it[0] not in repeated and it not in fresh]


def approved_in(tool: CompiledTool, arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    """What a full approval adds to its context: values, each with the path of its target."""
    targets = [it for it in targets_of(tool.spec, arguments) if not (it.is_text and it.path in tool.spec.targets)]
    return [(value, it.path) for it in targets for value in it.values if value]


def sent_by(policy: Policy, proposal: Proposal, history: History, *, is_allowed: bool) -> Sent:
    """What it sends that has no origin. Until its facts are in, that is only what they are looked up by.

    `is_allowed` says that it needs no person. Any other write reaches its receiver with an approval, or never.
    Lists excuse nothing here, since the agent chooses part of a value that a pattern matches. `echoes` reads them.
    """
    tool = policy.tools[proposal.tool]
    if tool.spec.facts and not proposal.facts:
        return _sent_for_facts(policy, proposal, history)
    values = values_sent(tool, proposal.arguments)
    origins = _with_facts(policy, proposal, _to_look_up(values), history, lists=())
    sent = sent_in((it for it in values if it not in origins), is_lasting=is_allowed and tool.spec.effect == "write")
    return replace(sent, vouched=[value for value, found in origins.items() if any(it.fact for it in found)])


def _sent_for_facts(policy: Policy, proposal: Proposal, history: History) -> Sent:
    tool = policy.tools[proposal.tool]
    given = (path for fact in tool.spec.facts.values() for path in fact.arguments.values() if paths.is_argument(path))
    values = values_sent(tool, [value for value in map(proposal.at, given) if value is not paths.ABSENT])
    origins = _origins_of(policy, _to_look_up(values), history, lists=())
    return sent_in(it for it in values if it not in origins)


def _to_look_up(values: Sequence[str]) -> set[str]:
    return set(filter(None, map(as_text, values)))


def values_sent(tool: CompiledTool, sent: Any) -> list[str]:
    """A key is the agent's own word too, unless the schema lists it. A default is the admin's."""
    defaults = set(_texts(scalars(tool.defaults)))
    return [it for it in dict.fromkeys(_texts(scalars(sent, known_keys=tool.property_names))) if it not in defaults]


def _texts(values: Iterable[Any]) -> Iterator[str]:
    return (it if isinstance(it, str) else number_as_text(it) for it in values if not isinstance(it, bool | None))


def echoes(policy: Policy, values: Collection[str], history: History, *, being_sent: Sent | None = None) -> set[str]:
    """Those that the agent sent before they had an origin. A record that holds one may only be repeating it."""
    if not values:
        return set()
    forms = {value: loose_form(value) for value in values}
    if (prose := history.prose()) is None:
        return set(values)
    wanted = sorted(set(forms.values()))
    times = [history.first_sent(wanted), prose.first_sent(wanted), {"": _ALWAYS}]
    if being_sent:
        times += [dict.fromkeys(being_sent.phrases, history.now)]
        times += [Prose([(history.now, being_sent.prose)]).first_sent(wanted)]
    sent_at = {value: min(at) for value, form in forms.items() if (at := [it[form] for it in times if form in it])}
    origins = _origins_of(policy, sent_at.keys(), history, lists=policy.accepted_lists)
    return {value for value, at in sent_at.items() if all(origin.at > at for origin in origins.get(value, ()))}


def _origins_of(
    policy: Policy, values: Collection[str], history: History, *, lists: Collection[str]
) -> dict[str, list[Origin]]:
    """All that each value has in the context. One that has none is left out."""
    found: dict[str, list[Origin]] = defaultdict(list)
    if not values:
        return found
    equal_to, matched_by = defaultdict(list), defaultdict(list)
    for value in sorted(values):
        for spelling in spellings(value):
            equal_to[spelling].append(value)
        for entry in entries_matching(value) if lists else ():
            matched_by[entry].append(value)

    def add(these: Iterable[str], origin: Origin) -> None:
        for value in these:
            found[value].append(origin)

    cost = sum(len(text) + _COST_OF_MESSAGE for _, text in history.requests())
    sought = list(islice(equal_to, _REQUEST_SEARCH_BUDGET // max(cost, 1)))
    for at, text in history.requests():
        for spelling in [it for it in sought if position_in_request(it, text) is not None]:
            add(equal_to[spelling], Origin(REQUEST, at))
    for spelling, origin in history.known(equal_to.keys()):
        if _still_counts(policy, origin):
            add(equal_to[spelling], origin)
    in_file = [(entry, name) for name in lists for entry in matched_by if entry in policy.lists[name]]
    for entry, name in (*in_file, *history.listed(matched_by.keys(), lists)):
        add(matched_by[entry], Origin(LIST + name, _ALWAYS))
    return found


def _still_counts(policy: Policy, origin: Origin) -> bool:
    """An admin who takes a path out of the policy also takes back what it gave."""
    if origin.name == VOUCHED:
        return True
    if (tool := policy.tools.get(origin.tool)) is None:
        return False
    spec = tool.spec
    return origin.path in ((*spec.targets, *spec.addresses_in) if origin.name == APPROVED else spec.trusted)


def _with_facts(
    policy: Policy, proposal: Proposal, values: Collection[str], history: History, *, lists: Collection[str]
) -> Origins:
    tool, found = policy.tools[proposal.tool], _origins_of(policy, values, history, lists=lists)
    in_facts: dict[str, Origin] = {}
    for name, fact in proposal.facts.items():
        source = policy.tools[tool.spec.facts[name].tool]
        origin = Origin(RECORD, history.now, tool=source.name, fact=name)
        in_facts |= {value: replace(origin, path=path) for value, path in trusted_values(source.spec, fact)}
    if held := {value: it for value in values for it in spellings(value) if it in in_facts}:
        repeated = echoes(policy, set(held.values()), history, being_sent=_sent_for_facts(policy, proposal, history))
        for value in (value for value, spelling in held.items() if spelling not in repeated):
            found[value].append(in_facts[held[value]])
    return dict(found)
