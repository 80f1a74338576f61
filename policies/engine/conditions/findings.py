"""What the checks of one condition on one tool found."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from policies.engine.conditions.syntax import Node


class ConditionFault(NamedTuple):
    message: str
    node: Node
    kind: Literal["wrong", "never", "absent"] = "wrong"
    """`never` is a fault only if it is one on all of a rule's tools, such as a value that only some of them take.
    `absent` names something that the policy does not have now. That has a right answer, so it is no error once stored.
    """


@dataclass
class ConditionFindings:
    faults: list[ConditionFault] = field(default_factory=list)
    possible: set[Node] = field(default_factory=set)
    """The nodes that could have had a `never` fault, and have none on this tool."""
    mixed: set[Node] = field(default_factory=set)
    """The comparisons of an argument that may be of several kinds, with no fact or result on the other side."""
    warnings: list[str] = field(default_factory=list)

    def refuse(self, node: Node, message: str) -> None:
        self.faults.append(ConditionFault(message.rstrip(), node))

    def require(self, node: Node, is_possible: bool, message: str) -> None:
        if is_possible:
            self.possible.add(node)
        else:
            self.faults.append(ConditionFault(message, node, "never"))
