"""Whether each target of an action that no person approved had an origin. Its trace only says where to look."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from uuid import UUID

from approvals.models import Action
from audit.statements import LoggedEvent
from monitoring.effects.lists import Erased
from monitoring.effects.records import ActionHistory, FailedCheck
from monitoring.effects.sources import LIFE, Source, Sources
from policies.engine import paths
from policies.engine.document import APPROVED, LIST, RECORD, REQUEST
from policies.engine.origins.addresses import spellings
from policies.engine.origins.targets import Target, targets_of, trusted_values

_MOST_EARLIER = 20
"""An echo is looked for only in a context with no more actions than this, since any of them might excuse it."""


def check(history: ActionHistory, sources: Sources) -> Iterator[FailedCheck]:
    action, tool = history.action, history.admin.policy_at(history.judgement).tools.get(history.action.tool)
    if tool is None or not tool.has_targets or history.requirements or action.erased_at:
        return
    origins = _Origins(history, sources)
    figures = (it["figures"] for it in reversed(action.trace) if it["code"] == "origin")
    traced = {(it["path"], it["is_text"]): it["origins"] for it in figures}
    for target in targets_of(tool.spec, action.arguments):
        named = traced.get((target.path, target.is_text), ())
        if len(named) != len(target.values) or not all(
            value and origin and origins.holds(target, value, origin)
            for value, origin in zip(target.values, named, strict=True)
        ):
            what = f"An address in argument {target.path}" if target.is_text else f"Argument {target.path}"
            yield FailedCheck("origin", f"{what} had no origin that its policy accepted, and no person was asked.")


class _Origins:
    def __init__(self, history: ActionHistory, sources: Sources) -> None:
        self.history, self.sources, self.admin, self.judgement = history, sources, history.admin, history.judgement
        self.policy = self.admin.policy_at(self.judgement)
        self.tool = self.policy.tools[history.action.tool].spec
        self.token_id = history.events[0].data.get("token") if history.agent in self.policy.per_token else None

    def holds(self, target: Target, value: str, origin: Mapping[str, str]) -> bool:
        if (name := origin["name"]) not in target.accepts:
            return False
        try:
            if name == REQUEST:
                return self._in_request(value)
            if name.startswith(LIST):
                return self.admin.lists_at(self.judgement).holds(name.removeprefix(LIST), value)
            if name == RECORD and "fact" in origin:
                return self._in_fact(value, origin["fact"])
            source = self._source(UUID(origin["action"]))
        except Erased:
            return True
        if source is None:
            return False
        return self._was_approved(value, source, target) if name == APPROVED else self._in_result(value, source)

    def _in_request(self, value: str) -> bool:
        if self.token_id is None:
            return False
        return any(self.sources.in_request(it, self.token_id, self.judgement) for it in spellings(value))

    def _source(self, action_id: UUID) -> Source | None:
        """None unless it is of this context."""
        source = self.sources.action(action_id, self.admin, self.judgement)
        return source if source and self.token_id in (None, source.events[0].data.get("token")) else None

    def _was_approved(self, value: str, source: Source, target: Target) -> bool:
        if source.events[0].data["tool"] != self.tool.name or not source.was_approved_before(self.judgement):
            return False
        counting = [*self.tool.targets, *(self.tool.addresses_in if target.is_text else ())]
        held = (source.approved.get(path, ()) for path in counting)
        return source.is_erased or any(hash(it) in values for values in held for it in spellings(value))

    def _in_result(self, value: str, source: Source) -> bool:
        proposal = source.events[0]
        if proposal.data["tool"] not in self.policy.trusted or not (success := source.success_before(self.judgement)):
            return False
        sent = source.sent if success.at < proposal.at + LIFE else ()
        held = (it for it in spellings(value) if hash(it) in source.records)
        return source.is_erased or any(hash(it) not in sent or not self._is_echo(it, proposal, success) for it in held)

    @cached_property
    def _in_facts(self) -> dict[str, set[str]]:
        tools = {name: self.policy.tools[fact.tool].spec for name, fact in self.tool.facts.items()}
        facts = self.history.action.facts
        return {name: {it for it, _ in trusted_values(tool, facts.get(name))} for name, tool in tools.items()}

    def _in_fact(self, value: str, name: str) -> bool:
        if not (held := self._in_facts.get(name, set()).intersection(spellings(value))):
            return False
        given = filter(paths.is_argument, self.tool.facts[name].arguments.values())
        sent = [paths.follow(self.history.action.arguments, paths.steps(path)) for path in given]
        proposal = self.history.events[0]
        return any(it not in sent or not self._is_echo(it, proposal, self.judgement) for it in held)

    def _is_echo(self, value: str, sending: LoggedEvent, answer: LoggedEvent) -> bool:
        """Whether it surely had no origin when the call that returned it was sent with it."""
        if self.admin.version_at(sending) != self.admin.version_at(self.judgement):
            return False
        own = {"token_id": self.token_id} if self.token_id else {"agent_id": self.history.action.agent_id}
        earlier = Action.objects.filter(**own, created_at__lte=answer.at).exclude(pk=str(sending.action_id))
        if len(others := earlier.values_list("pk", flat=True)[: _MOST_EARLIER + 1]) > _MOST_EARLIER:
            return False
        lists, hashes = self.admin.lists_at(answer), set(map(hash, spellings(value)))
        try:
            if self._in_request(value) or any(lists.holds(name, value) for name in self.policy.accepted_lists):
                return False
        except Erased:
            return False
        return not any(
            source.is_erased
            or source.has_facts
            or not all(map(hashes.isdisjoint, (source.records, *source.approved.values())))
            for source in filter(None, map(self._source, others))
        )
