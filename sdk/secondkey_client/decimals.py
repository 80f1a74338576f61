"""Noticing a number in a model's JSON that reading would round, before the server could refuse it."""

import json
from contextlib import suppress
from decimal import Decimal

TOO_LONG = "A number has more digits than a double holds. Round it, or send it as a string."


def would_round(text: str) -> bool:
    numbers: list[str] = []
    with suppress(ValueError, RecursionError, ArithmeticError):
        json.loads(text, parse_float=numbers.append)
        return not all(map(_is_a_double, numbers))
    return False


def _is_a_double(text: str) -> bool:
    """0.1 is one, and so is 0.10000000000000001, which is how some programs write it."""
    return any(Decimal(format(float(text), form)) == Decimal(text) for form in ("", ".16g", ".17g"))
