"""Checks that a literal which a condition compares with is a value that the other side can have."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from core.errors import did_you_mean
from core.money import EXPONENTS
from core.spec import DEFAULT_ZONE, check_name
from policies.engine.conditions.advice import suggest
from policies.engine.conditions.findings import ConditionFault, ConditionFindings
from policies.engine.conditions.syntax import Node
from policies.engine.conditions.values import Steps, ValueInfo, of_argument
from policies.engine.document import Document, ToolSpec

_NAME_VARIABLES = {"agent.name": "agent", "agent.zone": "zone", "tool.name": "tool"}
LABEL, PAST_TOOL = ("context.labels", None), ("context.actions", None, "tool")
_NORMALISED: dict[str, Callable[[str], str]] = {
    "subject": lambda text: unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()),
    "currency": str.upper,
}
_CASES: dict[str, Callable[[str], str]] = {
    "lowerAscii": lambda text: text.encode().lower().decode(),
    "upperAscii": lambda text: text.encode().upper().decode(),
}


@dataclass
class ValueChecker:
    tool: ToolSpec | None
    document: Document | None
    findings: ConditionFindings

    def check_equality(self, node: Node, info: ValueInfo, value: Node) -> None:
        if info.path and info.path[0] in _NAME_VARIABLES and value.text is not None:
            self.check_name_exists(node, value.text)
        elif info.path in (LABEL, PAST_TOOL) and value.text is not None and self.document:
            self.check_name_in_context(node, info.path, value.text, self.document)
        elif info.path == ("currency",) and value.text and value.text.upper() not in EXPONENTS:
            self.findings.refuse(node, f"{value} is not an ISO 4217 currency code, such as USD.")
        elif isinstance(info.values, range):
            first, last = info.values[0], info.values[-1]
            self.findings.require(
                value, value.value in info.values, f"{node} counts from {first} to {last}: it is never {value}."
            )
        elif info.values is not None:
            words = [it for it in info.values if isinstance(it, str)]
            hint = suggest(value.text or "", words) or f" It is one of {', '.join(map(str, info.values[:20]))}."
            self.findings.require(value, value.value in info.values, f"{node} is never {value}.{hint}")
        elif info.is_whole and value.type == "double":
            self.findings.require(value, value.value.is_integer(), f"{node} is a whole number, so it is never {value}.")
        else:
            self.check_normal_form(node, info, value)
            if self.exists(info):
                self.findings.possible.add(value)

    def exists(self, info: ValueInfo) -> bool:
        return info.path[:1] != ("args",) or not self.tool or of_argument([self.tool], info.path[1:]) is not None

    def check_search(self, node: Node, info: ValueInfo, part: Node, finds: Callable[[str, str], bool]) -> None:
        self.check_normal_form(node, info, part)
        values = self.names(node.name) if info.path and info.path[0] in _NAME_VARIABLES else info.values
        words = [value for value in values or () if isinstance(value, str)]
        # A part of a name may be meant for an agent or a tool that is yet to come. One in the wrong case is not.
        in_other_case = [word for word in words if finds(word.lower(), part.value.lower())]
        if in_other_case or info.values is not None:
            hint = f" Mind the case of '{in_other_case[0]}'." if in_other_case else ""
            message = f"{node} never matches {part}.{hint}"
            self.findings.require(part, any(finds(word, part.value) for word in words), message)
        elif self.exists(info):
            self.findings.possible.add(part)

    def check_normal_form(self, node: Node, info: ValueInfo, value: Node) -> None:
        normal = _NORMALISED.get(str(info.path[0])) if info.path else _CASES.get(node.name)
        if normal and value.text is not None and normal(value.text) != value.text:
            self.findings.refuse(
                node, f"`{node}` is normalised, so it never holds '{value.text}'. Write '{normal(value.text)}'."
            )

    def names(self, variable: str) -> list[str]:
        if self.document is None:
            return []
        if variable == "agent.zone":
            return [DEFAULT_ZONE, *(zone.name for zone in self.document.zones)]
        return [item.name for item in (self.document.agents if variable == "agent.name" else self.document.tools)]

    def check_name_exists(self, variable: Node, name: str) -> None:
        names = self.names(variable.name)
        if self.document is None or name in names:
            return
        try:
            could_exist = check_name(name).lower() not in map(str.lower, names)
        except ValueError:
            could_exist = False
        message = f"There is no {_NAME_VARIABLES[variable.name]} named '{name}'.{suggest(name, names)}"
        self.findings.faults.append(ConditionFault(message, variable, "absent" if could_exist else "wrong"))

    def check_list_exists(self, node: Node, name: str) -> None:
        if self.document and name not in (names := [it.name for it in self.document.lists]):
            hint = suggest(name, names) or " Add it under `lists`, or take it out of this condition."
            self.findings.refuse(node, f"There is no list named '{name}'.{hint}")

    def check_name_in_context(self, node: Node, path: Steps, name: str, document: Document) -> None:
        """An unknown name is only a warning, since earlier actions may have run under another policy."""
        labels = [label for tool in document.tools for label in tool.labels]
        noun, names = ("label", labels) if path == LABEL else ("tool", self.names("tool.name"))
        if name in names:
            return
        if name.lower() in map(str.lower, names):
            self.findings.refuse(node, f"There is no {noun} named '{name}'.{suggest(name, names)}")
        elif self.tool is None and path == LABEL:
            self.findings.warnings.append(f"the label '{name}', which no tool has.{did_you_mean(name, names)}")
        elif self.tool is None:
            self.findings.warnings.append(
                f"past actions for the tool '{name}', which does not exist.{did_you_mean(name, names)}"
            )
