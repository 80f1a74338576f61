"""Durations, timestamps, time zones and patterns in a condition. The library reads them only when it runs."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from policies.engine import conditions
from policies.engine.conditions.syntax import Node, literal

CALENDAR = {"getMonth": range(12), "getDayOfWeek": range(7), "getHours": range(24), "getMinutes": range(60)}
CALENDAR |= {"getDate": range(1, 32), "getDayOfMonth": range(31), "getDayOfYear": range(366)}
TIME_METHODS = (*CALENDAR, "getFullYear", "getSeconds", "getMilliseconds")
_HOURS = {"d": 24, "w": 7 * 24}


def bad_literal(node: Node) -> str:
    """What is wrong with the text that this call is given, if anything."""
    last = node.children[-1]
    if last.text is None:
        return ""
    if node.name == "matches" and (error := error_in(replace(node, children=(literal(""), last)))):
        return f"{last} is not a valid pattern: {error}."
    if node.name in TIME_METHODS and len(node.children) == 2:
        epoch = Node("call", "timestamp", (literal("1970-01-01T00:00:00Z"),), type="timestamp")
        if error_in(replace(node, children=(epoch, last))):
            return f'{last} is not a time zone. Write one such as "America/Sao_Paulo", "UTC" or "-03:00".'
    if node.name not in ("duration", "timestamp", "int", "uint", "double", "bool") or not (error := error_in(node)):
        return ""
    if node.name == "duration":
        problem = f"{last} is not a duration, whose units are h, m and s."
        days = re.fullmatch(r"([0-9]{1,4}) ?(d|days?|w|weeks?)", last.text)
        return f'{problem} Write duration("{int(days[1]) * _HOURS[days[2][0]]}h").' if days else problem
    if node.name == "timestamp":
        problem = f"{last} is not a timestamp, whose form is YYYY-MM-DDThh:mm:ss and then Z or an offset."
        midnight = replace(node, children=(literal(f"{last.text}T00:00:00Z"),))
        return problem if error_in(midnight) else f"{problem} Write {midnight} for the start of that day in UTC."
    return f"{node} is an error: {error}."


def error_in(node: Node, currency: str = "") -> str:
    """What goes wrong when an expression with no variables runs."""
    try:
        evaluate(Node("call", "_==_", (node, Node("literal", type="null"))), {"currency": currency})
    except conditions.Unevaluable as error:
        return str(error)
    return ""


def evaluate(node: Node, values: Mapping[str, Any]) -> bool:
    return conditions.Condition(node).holds(conditions.Bindings(values))
