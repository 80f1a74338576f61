"""Conditions in CEL."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Literal

from cel_expr_python import cel
from cel_expr_python.ext import ext_strings

from core.errors import did_you_mean

_TYPES = cel.Type
_OBJECT = _TYPES.Map(_TYPES.STRING, _TYPES.DYN)
_OF_GRANTS = {
    "args": _OBJECT,
    "now": _TYPES.TIMESTAMP,
    "tool.name": _TYPES.STRING,
    "tool.effect": _TYPES.STRING,
    "agent.name": _TYPES.STRING,
    "agent.zone": _TYPES.STRING,
}
_OF_RULES = _OF_GRANTS | {
    "facts": _OBJECT,
    # An integer, so that `amount > 100.00`, whose writer has major units in mind, does not compile.
    "amount": _TYPES.INT,
    "currency": _TYPES.STRING,
    "subject": _TYPES.STRING,
    "reason": _TYPES.STRING,
    "context.labels": _TYPES.List(_TYPES.STRING),
    "context.actions": _TYPES.List(_OBJECT),
}
_OF_CONFIRMS = {"result": _OBJECT, "args": _OBJECT, "currency": _TYPES.STRING}
Place = Literal["rule", "grant", "confirm"]
VARIABLES: dict[Place, dict[str, Any]] = {"rule": _OF_RULES, "grant": _OF_GRANTS, "confirm": _OF_CONFIRMS}
_FUNCTIONS: tuple[str, ...] = (
    "size",
    "has",
    "contains",
    "startsWith",
    "endsWith",
    "matches",
    "exists",
    "exists_one",
    "all",
    "map",
)
_FUNCTIONS += ("filter", "lowerAscii", "upperAscii", "split", "trim", "replace", "timestamp", "duration", "string")

_STRING = r"""(?:[rR]?[bB]?|[bB][rR])(?:\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
_STEP = r"""\s*(?:\.\s*([A-Za-z_]\w*+)(?!\s*\()|\[\s*"([^"\\]*)"\s*\]|\[\s*'([^'\\]*)'\s*\])"""
_TOKEN = re.compile(
    rf"//[^\n]*|{_STRING}|\.\s*matches\(\s*(?P<pattern>{_STRING})\s*\)|\.\s*\w+|(?P<root>args|facts|result)(?P<steps>(?:{_STEP})+)|\w+"
)


class InvalidCondition(ValueError):
    pass


class Unevaluable(Exception):
    """A condition has no answer for this input."""


@cache
def _environment(place: Place) -> cel.Env:
    return cel.NewEnv(variables=VARIABLES[place], extensions=[ext_strings.ExtStrings()])


class Bindings:
    """The variables of one proposal, handed to CEL once for all its rules."""

    def __init__(self, values: Mapping[str, Any], place: Place = "rule") -> None:
        self.activation = _environment(place).Activation(data=values)


class Condition:
    def __init__(self, source: str, place: Place = "rule") -> None:
        try:
            self._program = _environment(place).compile(source)
        except RuntimeError as error:
            raise InvalidCondition(_explain(str(error), place)) from None
        if self._program.return_type() not in (_TYPES.BOOL, _TYPES.DYN):
            kind = self._program.return_type().name().lower()
            raise InvalidCondition(f"A condition must be true or false, and this gives a value of type {kind}.")

    def holds(self, bindings: Bindings) -> bool:
        # Errors come back as values or are raised, and every result object is truthy, so only the type tells.
        try:
            result = self._program.eval(bindings.activation)
        except Exception as error:
            raise Unevaluable(_without_status(str(error))) from None
        kind = result.type()
        if kind == _TYPES.BOOL:
            return result.value() is True
        if kind == _TYPES.ERROR:
            raise Unevaluable(_without_status(str(result.value())))
        raise Unevaluable(f"The result is of type {kind.name().lower()}, not true or false")


@lru_cache(maxsize=4096)
def compiled(source: str, place: Place = "rule") -> Condition:
    return Condition(source, place)


def _without_status(message: str) -> str:
    return re.sub(r"^[A-Z_]+: | \[[A-Z_]+\]$", "", message)[:300]


def _explain(message: str, place: Place) -> str:
    if unknown := re.search(r"undeclared reference to '([\w.]+)'", message):
        name = unknown[1]
        known = VARIABLES[place]
        hint = did_you_mean(name, [*known, *_FUNCTIONS]) or f" A {place} sees {', '.join(known)}."
        return f"Unknown variable or function '{name}'.{hint}"
    found = re.search(r"<input>:(\d+):(\d+): (.*)", message)
    if not found:
        return f"This does not compile: {_without_status(message)}"
    hint = " `amount` is a whole number of minor units." if "(int, double)" in found[3] else ""
    spot = f"column {found[2]}" if found[1] == "1" else f"its line {found[1]}, column {found[2]}"
    return f"This does not compile, at {spot}: {found[3].rstrip('.')}.{hint}"


def texts_compared(source: str, variable: str) -> Iterator[str]:
    """The literals that a variable is set against, with ==, !=, `in` a list, or startsWith and its kin."""
    name, text = rf"(?<![\w.]){variable}(?!\w)", r"""(?:"[^"\\]*"|'[^'\\]*')"""
    after = rf"\s*(?:[=!]=\s*{text}|in\s*\[(?:\s*{text}\s*,?)*\s*\]|\.(?:startsWith|endsWith|contains)\(\s*{text})"
    for comparison in re.findall(rf"{name}{after}|{text}\s*[=!]=\s*{name}(?!\s*\.)", source):
        yield from (literal[1:-1] for literal in re.findall(text, comparison))


def paths_read(source: str, root: str) -> Iterator[tuple[str, ...]]:
    """The path of each `args.x.y` or `args["x"]`. To the compiler `args` and `facts` are maps, so any name passes."""
    for token in _TOKEN.finditer(source):
        if token["root"] == root:
            yield tuple("".join(step) for step in re.findall(_STEP, token["steps"]))


def check_patterns(source: str) -> None:
    """CEL compiles a regular expression only when it first runs it."""
    for token in _TOKEN.finditer(source):
        if token["pattern"]:
            try:
                Condition(f'"".matches({token["pattern"]})').holds(Bindings({}))
            except Unevaluable as error:
                raise InvalidCondition(f"{token['pattern']} is not a valid pattern: {error}.") from None
