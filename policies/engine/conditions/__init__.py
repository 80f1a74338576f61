"""Conditions in CEL: the library compiles one, and runs it after its syntax tree has been rewritten."""

import re
from collections.abc import Mapping, Set
from functools import cache, lru_cache
from itertools import product
from typing import Any, Literal

from cel_expr_python import cel
from cel_expr_python.ext import ext_strings

from core.errors import did_you_mean
from policies.engine.conditions import calculator
from policies.engine.conditions.lists import Lists
from policies.engine.conditions.rewriting import rewritten
from policies.engine.conditions.syntax import ARITHMETIC, EQUALITIES, ORDERINGS, Node, read_tree, write_tree

_TYPES = cel.Type
_OBJECT = _TYPES.Map(_TYPES.STRING, _TYPES.DYN)
_GRANT_VARIABLES = {
    "args": _OBJECT,
    "now": _TYPES.TIMESTAMP,
    "tool.name": _TYPES.STRING,
    "tool.effect": _TYPES.STRING,
    "agent.name": _TYPES.STRING,
    "agent.zone": _TYPES.STRING,
}
_RULE_VARIABLES = _GRANT_VARIABLES | {
    "facts": _OBJECT,
    "amount": _TYPES.INT,
    "currency": _TYPES.STRING,
    "subject": _TYPES.STRING,
    "reason": _TYPES.STRING,
    "context.labels": _TYPES.List(_TYPES.STRING),
    "context.actions": _TYPES.List(_OBJECT),
    "lists": _TYPES.Map(_TYPES.STRING, _TYPES.List(_TYPES.DYN)),  # Of texts, but a number may be looked up too.
}
_CONFIRM_VARIABLES = {"result": _OBJECT, "args": _OBJECT, "currency": _TYPES.STRING}
UsedIn = Literal["rule", "grant", "confirm"]
"""Where a condition is used, which decides the variables that it can read."""
VARIABLES: dict[UsedIn, dict[str, Any]] = {
    "rule": _RULE_VARIABLES,
    "grant": _GRANT_VARIABLES,
    "confirm": _CONFIRM_VARIABLES,
}
_FUNCTIONS = ["minor", "size", "has", "contains", "startsWith", "endsWith", "matches", "exists", "exists_one", "all"]
_FUNCTIONS += ["map", "filter", "lowerAscii", "upperAscii", "split", "trim", "replace"]
_FUNCTIONS += ["timestamp", "duration", "string", "double"]


class InvalidCondition(ValueError):
    pass


class Unevaluable(Exception):
    """A condition has no answer for this input."""


def _signatures() -> dict[str, list[tuple[Any, ...]]]:
    """The parameters and then the result of each function that is declared here.

    The operators are CEL's own, except that whole numbers and decimals may be mixed.
    """
    whole, time, span, anything = _TYPES.INT, _TYPES.TIMESTAMP, _TYPES.DURATION, _TYPES.DYN
    pairs = list(product((whole, _TYPES.UINT, _TYPES.DOUBLE), repeat=2))
    numbers = [(*pair, whole if pair == (whole, whole) else anything) for pair in pairs]
    joined = [(kind, kind, kind) for kind in (_TYPES.STRING, _TYPES.BYTES, _TYPES.LIST, span)]
    signatures: dict[str, list[tuple[Any, ...]]] = dict.fromkeys(ARITHMETIC, numbers)
    signatures |= {name: [(anything, anything, _TYPES.BOOL)] for name in (*EQUALITIES, *ORDERINGS)}
    return signatures | {
        "_+_": [*numbers, *joined, (time, span, time), (span, time, time)],
        "_-_": [*numbers, (time, time, span), (time, span, time), (span, span, span)],
        "_/_": [(*pair, anything) for pair in pairs],
        "minor": [(kind, whole) for kind in (whole, _TYPES.DOUBLE, _TYPES.STRING)],
    }


@cache
def _compiler(used_in: UsedIn) -> cel.Env:
    signatures = _signatures()
    replaced = ", ".join(f'{{name: "{name}"}}' for name in signatures)
    functions = [
        cel.FunctionDecl(name, [cel.Overload(f"{name}{n}", it[-1], it[:-1]) for n, it in enumerate(overloads)])
        for name, overloads in signatures.items()
    ]
    config = cel.NewEnvConfigFromYaml(f"stdlib: {{exclude_functions: [{replaced}]}}")
    return cel.NewEnv(
        config=config, variables=VARIABLES[used_in], extensions=[ext_strings.ExtStrings()], functions=functions
    )


@cache
def _runtime(used_in: UsedIn) -> cel.Env:
    overload = cel.Overload("calculate", _TYPES.DYN, [_TYPES.STRING, _TYPES.LIST], impl=calculator.calculate)
    return cel.NewEnv(
        variables=VARIABLES[used_in] | {"currency": _TYPES.STRING},
        extensions=[ext_strings.ExtStrings()],
        functions=[cel.FunctionDecl(calculator.FUNCTION, [overload])],
    )


class Bindings:
    """The variables of one proposal, handed to CEL once for all its rules. `minor()` always reads `currency`."""

    def __init__(self, values: Mapping[str, Any], used_in: UsedIn = "rule", lists: Lists | None = None) -> None:
        self.activation = _runtime(used_in).Activation(data=values)
        self.budget = calculator.Budget(lists or Lists())


class Condition:
    def __init__(
        self, tree: Node, used_in: UsedIn = "rule", *, plain: bool = False, mixed: Set[Node] = frozenset()
    ) -> None:
        self.tree = tree
        self._program = _runtime(used_in).deserialize(write_tree(tree if plain else rewritten(tree, mixed)))

    def holds(self, bindings: Bindings) -> bool:
        bindings.budget.start_condition()
        # Errors come back as values or are raised, and every result object is truthy, so check the type.
        try:
            result = self._program.eval(bindings.activation)
        except Exception as error:
            if bindings.budget.failure:
                raise bindings.budget.failure from None
            if bindings.budget.left < 0:
                raise Unevaluable("The conditions have too many values to compare or calculate with") from None
            raise Unevaluable(_without_status(str(error))) from None
        value = result.value()
        if value is True or value is False:
            return value
        kind = result.type()
        if kind == _TYPES.ERROR:
            raise Unevaluable(_without_status(str(value)))
        raise Unevaluable(f"The result is of type {kind.name().lower()}, not true or false")


@lru_cache(maxsize=4096)
def compiled(source: str, used_in: UsedIn = "rule", *, plain: bool = False) -> Condition:
    """With `plain`, it compares and calculates as CEL itself does. That is for verifying what was judged that way."""
    try:
        tree = read_tree(_compiler(used_in).compile(source).serialize())
    except RuntimeError as error:
        raise InvalidCondition(_explain(str(error), used_in)) from None
    if tree.type not in ("bool", "dyn"):
        raise InvalidCondition(f"A condition must be true or false, and this gives a value of type {tree.type}.")
    return Condition(tree, used_in, plain=plain)


def _without_status(message: str) -> str:
    return re.sub(r"^[A-Z_]+: | \[[A-Z_]+\]$", "", message)[:300]


def _explain(message: str, used_in: UsedIn) -> str:
    if unknown := re.search(r"undeclared reference to '([\w.]+)'", message):
        name = unknown[1]
        known = VARIABLES[used_in]
        if name.partition(".")[0] == "lists" and "lists" not in known:
            return f"Only a rule can read `lists`, and a {used_in} cannot. Put this test in a rule."
        hint = did_you_mean(name, [*known, *_FUNCTIONS]) or f" A {used_in} sees {', '.join(known)}."
        return f"Unknown variable or function '{name}'.{hint}"
    found = re.search(r"<input>:(\d+):(\d+): (.*)", message)
    if not found:
        return f"This does not compile: {_without_status(message)}"
    location = f"column {found[2]}" if found[1] == "1" else f"its line {found[1]}, column {found[2]}"
    return f"This does not compile, at {location}: {found[3].rstrip('.')}.{_hint(found[3])}"


def _hint(error: str) -> str:
    if re.search(r"'_\?_:_' applied to '\(bool, (int, double|double, int)\)", error):
        return " Write both numbers with a decimal point, or neither."
    if "(int, list(double))" in error:
        return " `amount` and minor() are whole numbers of minor units: put each amount of the list inside minor()."
    if "Timestamp, int)" in error:
        return " Write a span of time with duration(), whose units are h, m and s."
    return ""
