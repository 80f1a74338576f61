"""Telling a change that a policy makes from one that may only come of an erasure."""

from collections.abc import Mapping, Sequence
from typing import Any

from approvals.models import Action
from approvals.reports.backtests.lists import ListReplay
from approvals.reports.backtests.origins import OriginReplay
from approvals.reports.backtests.timeline import Row
from policies.engine.compiled import Policy
from policies.engine.document import RECORD
from policies.engine.origins.targets import targets_of
from policies.engine.origins.verdicts import ORIGIN
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision
from policies.versions import policy_of


def may_come_of_erasure(
    policy: Policy, row: Row, proposal: Proposal, decision: Decision, origins: OriginReplay, lists: ListReplay
) -> bool:
    """For an action whose `decision` is not the one that it really got."""
    tool = policy.tools[row.tool]
    read_erased_entry = lists.had_erased_entry(tool.lists_read, row.judged_at)
    if read_erased_entry and policy_of(row.policy_version_id).tools[row.tool].rule_specs == tool.rule_specs:
        return True
    if not tool.has_targets:
        return False
    found = _origins_in(decision.trace)
    values = [(target, value) for target in targets_of(tool.spec, proposal.arguments) for value in target.values]
    if missing := [pair for pair, origin in zip(values, found, strict=True) if origin is None]:
        if all(value and origins.erased_origins(row, value).intersection(it.accepts) for it, value in missing):
            return True
        was_on_list = lists.had_erased_entry(tool.accepted_lists, row.judged_at) and _is_traced_alike(policy, row)
        return was_on_list and None not in _real_origins(row)
    # An erased action may have sent the value that a record holds.
    may_be_echo = origins.follows_erased_action(row) and any(it and it["name"] == RECORD for it in found)
    return may_be_echo and _is_traced_alike(policy, row) and None in _real_origins(row)


def _origins_in(trace: Sequence[Mapping[str, Any]]) -> list[dict[str, str] | None]:
    return [origin for verdict in trace if verdict["code"] == ORIGIN for origin in verdict["figures"]["origins"]]


def _real_origins(row: Row) -> list[dict[str, str] | None]:
    return _origins_in(Action.objects.values_list("trace", flat=True).get(pk=row.id))


def _is_traced_alike(policy: Policy, row: Row) -> bool:
    """Whether the version that really judged it says the same of origins."""

    def settings(of: Policy) -> object:
        spec = of.tools[row.tool].spec
        return spec.targets, spec.addresses_in, of.trusted, of.lists

    return settings(policy) == settings(policy_of(row.policy_version_id))
