"""Telling a change that a policy makes from one that may only come of an erasure."""

from approvals.lifecycle.traced_values import lacks_origin, values_in_trace
from approvals.models import Action
from approvals.reports.backtests.lists import ListReplay
from approvals.reports.backtests.origins import OriginReplay
from approvals.reports.backtests.timeline import Row
from policies.engine.compiled import Policy
from policies.engine.document import RECORD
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
    if not tool.has_targets or decision.outcome == "deny":
        return False
    values = values_in_trace(tool.spec, proposal.arguments, decision.trace)
    if missing := [it for it in values if it.origin is None]:
        if all(it.value and origins.erased_origins(row, it.value).intersection(it.target.accepts) for it in missing):
            return True
        was_on_list = lists.had_erased_entry(tool.accepted_lists, row.judged_at) and _is_traced_alike(policy, row)
        return was_on_list and not _lacked_origin(row)
    # An erased action may have sent the value that a record holds.
    may_be_echo = origins.follows_erased_action(row) and any(it.origin and it.origin["name"] == RECORD for it in values)
    return may_be_echo and _is_traced_alike(policy, row) and _lacked_origin(row)


def _lacked_origin(row: Row) -> bool:
    return lacks_origin(Action.objects.only("trace").get(pk=row.id))


def _is_traced_alike(policy: Policy, row: Row) -> bool:
    """Whether the version that really judged it says the same of origins."""

    def settings(of: Policy) -> object:
        spec = of.tools[row.tool].spec
        return spec.targets, spec.addresses_in, of.trusted, of.lists

    return settings(policy) == settings(policy_of(row.policy_version_id))
