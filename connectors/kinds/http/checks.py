"""Faults in a `request` that show only beside the tool's `parameters`, or its connector's headers."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from connectors.kinds import parts
from connectors.kinds.base import ToolShape, Withheld
from connectors.kinds.http import headers, overrides, values
from connectors.kinds.http.building import build
from connectors.kinds.http.requests import HttpRequest
from core.spec import Problem


def supplied_paths(request: Mapping[str, Any], always_present: Collection[str]) -> list[str]:
    """The request need not be valid. In a path, `{action.id}` is an argument if the tool requires one of that name."""
    in_path = [path for path in values.placeholders_in(request.get("path")) if path not in always_present]
    return list(dict.fromkeys([*in_path, *values.placeholders_in(request.get("fixed"))]))


def request_problems(request: HttpRequest, tool: ToolShape, connector_headers: Collection[str]) -> Iterator[Problem]:
    if problems := list(_unknown_names(request, tool.declared | tool.members.keys())):
        yield from problems
        return
    yield from _headers(request, connector_headers)
    yield from _shared_names(request, tool)
    for name in overrides.overriding_fixed(request, sorted(tool.declared - {*request.in_path, *request.omit})):
        yield Problem(("fixed",), f"Argument '{name}' could override a fixed value. Remove one of them.")
    supplied = {path: Withheld(path) for path in supplied_paths(tool.request, tool.always_present)}
    for problem in build(request, {}, supplied).problems:
        if problem.path[0] in request.fixed:
            yield problem.under("fixed")


def _unknown_names(request: HttpRequest, declared: set[str]) -> Iterator[Problem]:
    sent = (declared - set(request.omit)) | set(request.fixed)
    for key, known in (("query", declared | sent), ("headers", declared | sent), ("omit", declared)):
        for index, name in enumerate(getattr(request, key)):
            yield from parts.must_be_declared(name, known, key, index)
    if request.body_from is not None:
        yield from parts.must_be_declared(request.body_from, declared, "body_from")
    for key in ("names", "styles"):
        for name in getattr(request, key):
            if name in declared - sent:
                yield Problem((key, name), f"'{name}' is in `omit`, so it is not sent.")
            else:
                yield from parts.must_be_declared(name, sent | set(request.in_path), key, name)
    for index, path in enumerate(request.numbers):
        if not any(f"{path}.".startswith(f"{name}.") for name in declared | sent):
            yield from parts.must_be_declared(path.partition(".")[0], sent, "numbers", index)


def _headers(request: HttpRequest, of_connector: Collection[str]) -> Iterator[Problem]:
    names = [request.sent_name(name) for name in request.headers]
    for index, name in enumerate(names):
        if any(headers.is_same(name, it) for it in of_connector):
            yield Problem(("headers", index), f"The connector already sets the header {name}.")
        elif any(headers.is_same(name, it) for it in names[:index]):
            yield Problem(("headers", index), f"The header {name} is listed twice.")
        elif reason := headers.why_reserved(name):
            yield Problem(("headers", index), reason)


def _shared_names(request: HttpRequest, tool: ToolShape) -> Iterator[Problem]:
    sent = ({*tool.declared, *tool.members} - {*request.omit} | {*request.fixed}) - {*request.in_path}
    for name in request.names.keys() & sent:
        place, sent_name = request.place_of(name), request.sent_name(name)
        for other in sorted(sent - {name}):
            if place != "header" and (request.place_of(other), request.sent_name(other)) == (place, sent_name):
                yield Problem(("names", name), f"'{other}' is also sent as '{sent_name}', in the same place.")
