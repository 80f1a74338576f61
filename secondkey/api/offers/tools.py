"""Each agent's offers, made once for a policy version, and turning a call of one into a proposal."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from approvals.lifecycle.proposing import Request
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.proposals import InvalidArguments
from secondkey.api.offers.names import ArgumentNames, tool_names
from secondkey.api.offers.schemas import offered_schema

_REASON = {"type": "string", "description": "Why you are doing this, in a sentence, for the person who may review it."}


@dataclass(frozen=True)
class Offer:
    name: str
    description: str
    parameters: dict[str, Any]
    arguments: ArgumentNames
    tool: str
    """Its name in the policy."""
    is_read: bool

    @contextmanager
    def translating(self, request: Request) -> Iterator[Request]:
        """The request with true names. Errors that are raised inside get the names that the model knows."""
        try:
            yield replace(request, tool=self.tool, arguments=self.arguments.to_true(request.arguments))
        except InvalidArguments as error:
            renamed = self.arguments.in_errors(error.errors, request.arguments)
            error.message = error.message.replace(": ".join(error.errors[0]), ": ".join(renamed[0]), 1)
            error.errors = renamed
            raise


_of_tool = WeakKeyDictionary[CompiledTool, Offer]()
_of_agent = WeakKeyDictionary[Policy, dict[str, Mapping[str, Offer]]]()


def offers_to(policy: Policy, agent: str) -> Mapping[str, Offer]:
    """By true name, for all of its grants, so that a tool has the same name whatever a token covers."""
    known = _of_agent.setdefault(policy, {})
    if agent not in known:
        names = tool_names([tool for tool in policy.tools if (agent, tool) in policy.grants])
        known[agent] = {tool: replace(_offer(policy.tools[tool]), name=name) for tool, name in names.items()}
    return known[agent]


def _offer(tool: CompiledTool) -> Offer:
    if tool not in _of_tool:
        names = ArgumentNames(tool.schema)
        schema, notes = offered_schema(tool.schema, names)
        schema["properties"][names.reason] = _REASON
        own = tool.spec.description or tool.name
        description = own if notes in own else f"{own}\n{notes}"
        _of_tool[tool] = Offer(tool.name, description, schema, names, tool.name, tool.spec.effect == "read")
    return _of_tool[tool]
