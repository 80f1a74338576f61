"""Durations, timestamps, time zones and patterns in a condition. The library reads them only when it runs."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from policies.engine import conditions
from policies.engine.condition_syntax import Node, literal

CALENDAR = {"getMonth": range(12), "getDayOfWeek": range(7), "getHours": range(24), "getMinutes": range(60)}
CALENDAR |= {"getDate": range(1, 32), "getDayOfMonth": range(31), "getDayOfYear": range(366)}
OF_TIMES = (*CALENDAR, "getFullYear", "getSeconds", "getMilliseconds")


def bad_literal(node: Node) -> str:
    """What is wrong with the text that this call is given, if anything."""
    last = node.children[-1]
    if last.text is None:
        return ""
    if node.name == "matches" and (error := error_in(replace(node, children=(literal(""), last)))):
        return f"{last} is not a valid pattern: {error}."
    if node.name in OF_TIMES and len(node.children) == 2:
        epoch = Node("call", "timestamp", (literal("1970-01-01T00:00:00Z"),), type="timestamp")
        if error_in(replace(node, children=(epoch, last))):
            return f'{last} is not a time zone. Write one such as "America/Sao_Paulo", "UTC" or "-03:00".'
    if node.name not in ("duration", "timestamp", "int", "uint", "double", "bool") or not (error := error_in(node)):
        return ""
    if node.name == "duration":
        days = re.fullmatch(r"([0-9]{1,6})([dw])", last.text)
        hours = int(days[1]) * (24 if days[2] == "d" else 168) if days else 24
        return f'{last} is not a duration, whose units are h, m and s. Write duration("{hours}h").'
    if node.name == "timestamp":
        day = last.text[:10] if re.match(r"[0-9]{4}-[01][0-9]-[0-3][0-9]", last.text) else "2030-01-31"
        return f'{last} is not a timestamp, which has a date, a time and an offset: timestamp("{day}T00:00:00Z").'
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
