"""The base for declarative settings that people write, with errors that name the location and the fix."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from core.durations import format_duration, parse_duration
from core.errors import did_you_mean
from core.strict_json import Path


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str
    is_wording: bool = False
    """It changes no decision and no call, so a stored item that has it still works."""

    def under(self, *prefix: str | int) -> "Problem":
        return replace(self, path=(*prefix, *self.path))


def error_at(key: str, message: str) -> PydanticCustomError:
    """An error that a validator of a whole mapping raises to point at one of its keys."""
    return PydanticCustomError("at_key", "{message}", {"key": key, "message": message})


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True, serialize_by_alias=True)

    reserved: ClassVar[tuple[str, ...]] = ()
    """Keys of features that this release lacks. They are refused, so that nobody relies on one."""

    widest_when_absent: ClassVar[tuple[str, ...]] = ("up_to", "tools", "agents", "when", "expires_at", "returns")
    """Keys whose absence means no bound. One that was left blank by mistake must not read as absent."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        known = _keys_of(cls)
        for key in data if isinstance(data, dict) else ():
            if key in cls.reserved:
                raise error_at(key, f"'{key}' is not supported by this release of Secondkey. Take it out.")
            if key not in known:
                hint = did_you_mean(key, known) or f" The keys here are {', '.join(known)}."
                if re.fullmatch(r"[0-9.]+", key):
                    hint = " A comma ends a value here: write numbers with no grouping, and decimals after a point."
                raise error_at(key, f"Unknown key '{key}'.{hint}")
            if data[key] is None and key in cls.widest_when_absent:
                raise error_at(key, f"'{key}' has no value. Give it one, or leave the key out.")
        return data

    def plain(self, only: Collection[str] | None = None) -> dict[str, Any]:
        """The shortest JSON form. Leaving defaults out keeps digests stable when a release adds a key."""
        return self.model_dump(mode="json", exclude_defaults=True, include=None if only is None else set(only))


@cache
def _keys_of(spec: type[Spec]) -> list[str]:
    return [field.alias or name for name, field in spec.model_fields.items()]


def problems_of(error: ValidationError) -> list[Problem]:
    return [_problem(details) for details in error.errors(include_url=False)]


_EXPECTED = {
    "string_type": "text (put it in quotes)",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
}


def _problem(details: ErrorDetails) -> Problem:
    kind, context, found = details["type"], details.get("ctx", {}), details["input"]
    path = tuple(step for step in details["loc"] if step != "[key]")
    if kind == "at_key":
        return Problem((*path, context["key"]), context["message"])
    if kind == "missing":
        return Problem(path, f"'{path[-1]}' is required.")
    if kind == "value_error":
        return Problem(path, str(context["error"]))
    shown = {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(found)) or _as_typed(found)[:60]
    if kind == "literal_error":
        hint = did_you_mean(str(found).lower(), re.findall(r"'([^']*)'", context["expected"]))
        return Problem(path, f"Expected {context['expected']}, but found {shown}.{hint}")
    if kind in _EXPECTED:
        is_numeral = kind == "int_type" and re.match(r"'?[-+]?[0-9]", shown)
        hint = " Write only its digits, with no quotes or grouping." if is_numeral else ""
        return Problem(path, f"Expected {_EXPECTED[kind]}, but found {shown}.{hint}")
    misread = f" {shown} is read as {found}." if hasattr(found, "text") and shown != repr(found) else ""
    return Problem(path, f"{details['msg']}.{misread}")


def _as_typed(found: Any) -> str:
    """The reader of a file keeps each number's `text`."""
    return str(getattr(found, "text", repr(found)))


NAME_LENGTH = 64
DEFAULT_ZONE = "default"
_NAME = re.compile(rf"[A-Za-z0-9_][A-Za-z0-9_.-]{{0,{NAME_LENGTH - 1}}}")


def check_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(
            f"{name[:80]!r} is not a valid name. Use up to {NAME_LENGTH} letters, digits, '_', '.' and '-'."
        )
    return name


def _above_zero(duration: timedelta) -> timedelta:
    if not duration:
        raise ValueError("This duration must be above zero.")
    return duration


Name = Annotated[str, AfterValidator(check_name)]
DurationOrZero = Annotated[timedelta, BeforeValidator(parse_duration), PlainSerializer(format_duration)]
Duration = Annotated[DurationOrZero, AfterValidator(_above_zero)]
