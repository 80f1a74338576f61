"""Finds the values that a receiver could read as another parameter, or as a fixed value."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from connectors.kinds.base import ToolShape
from connectors.kinds.http.requests import HttpRequest
from core.spec import Problem

_METHOD_OVERRIDE = "_method"
_KEY_TAKEN = "One of its keys would be read as another parameter. Leave that key out."


def overriding_fixed(request: HttpRequest, arguments: Iterable[str]) -> list[str]:
    """Of the names of arguments that are neither in the path nor omitted."""
    fixed = _fixed_names(request)
    return [
        name
        for name in (arguments if request.fixed else ())
        if name in request.fixed
        or (request.place_of(name) not in ("header", "body") and _normalised(request.sent_name(name)) in fixed)
    ]


def argument_problems(request: HttpRequest, tool: ToolShape, arguments: Mapping[str, Any]) -> Iterator[Problem]:
    """An open schema lets an agent choose a name, so it could choose the one that another argument is sent under."""
    listed = {name for name in (*request.names, *request.styles) if request.place_of(name) != "header"}
    taken = {_normalised(it) for name in listed for it in (request.sent_name(name), *_members(request, tool, name))}
    unlisted = arguments.keys() - tool.declared - tool.members.keys() if taken else set()
    refused = {*overriding_fixed(request, arguments), *(name for name in unlisted if _normalised(name) in taken)}
    yield from (Problem((name,), "This tool has no such argument.") for name in arguments if name in refused)
    if request.body_from and isinstance(body := arguments.get(request.body_from), dict):
        overrides_fixed = not _fixed_names(request).isdisjoint(map(_normalised, body))
        if overrides_fixed or _METHOD_OVERRIDE in body:
            yield Problem((request.body_from,), _KEY_TAKEN)


def key_problems(
    request: HttpRequest, tool: ToolShape, arguments: Iterable[str], keys: Mapping[str, list[str]]
) -> Iterator[Problem]:
    """`keys` are the parameters that each list or object became."""
    everything = {*tool.declared, *tool.members, *arguments, *request.fixed} - {*request.headers} if keys else set()
    for name, own in keys.items():
        others = {it: [request.sent_name(it), *keys.get(it, ())] for it in everything - {name}}
        beside = {key.casefold() for it in others if _are_together(request, name, it) for key in others[it]}
        # A key that the admin did not list may not even resemble another parameter, wherever that goes.
        alike = {_normalised(key) for it in others for key in (*others[it], *_members(request, tool, it))}
        fixed = _fixed_names(request) - {_normalised(request.sent_name(name))}
        listed, spreads = _members(request, tool, name), request.styles[name].spreads_keys
        for key in own:
            is_alike = _normalised(key) in (fixed if key in listed else alike) or key.lower() == _METHOD_OVERRIDE
            if (spreads and is_alike) or not beside.isdisjoint(_outer_names(key.casefold())):
                yield Problem((name,), _KEY_TAKEN)
                break


def _fixed_names(request: HttpRequest) -> set[str]:
    return {_normalised(request.sent_name(name)) for name in request.fixed if name not in request.headers}


def _members(request: HttpRequest, tool: ToolShape, name: str) -> list[str]:
    """The listed keys of an object that is sent as a parameter for each."""
    return tool.members.get(name, []) if name in request.styles and request.styles[name].spreads_keys else []


def _are_together(request: HttpRequest, one: str, other: str) -> bool:
    if one in request.in_path or other in request.in_path:
        return one in request.in_path and other in request.in_path
    return request.place_of(one) == request.place_of(other)


def _outer_names(key: str) -> list[str]:
    """`a`, `a[b]` and `a[b][c]`, for the last of them."""
    return [*(key[: match.start()] for match in re.finditer(r"\[", key)), key]


def _normalised(name: str) -> str:
    """Many servers read `Mode`, `mode[]` and `mode.x` as `mode`, and take the first or the last of them."""
    return re.sub(r"[\W_]", "", re.split(r"(?<=\w)[\[.]", name)[0].upper().casefold())
