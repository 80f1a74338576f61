"""Finds placeholders that nothing fills in, whose braces would be sent or shown as they are.

Each kind checks the placeholders that it does fill. A kind from another package may fill any, so it is left alone.
"""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from connectors.kinds import parts
from connectors.kinds.base import ConnectorSpec
from connectors.kinds.http.values import SUPPLIED
from connectors.kinds.sql import parsing
from core.errors import did_you_mean
from core.spec import Problem
from core.strict_json import Path
from policies.engine import schemas
from policies.engine.document import Document, ToolSpec

# `{name}`, `${name}` and `{{ name }}`. One pair of braces with a space inside is the way to write literal ones.
_PLACEHOLDER = re.compile(r"\$?\{(?P<double>\{\s*)?(?P<name>[^\W\d][\w.-]*)(?(double)\s*\})\}")
_ROOTS = ("args.", "facts.", "action.", "result.", "agent.", "tool.")
_BUILT_IN = ("amount", "currency", "subject")
_GUID = re.compile(r"[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}")
_SQL_COMMENT = re.compile(r"--[^\n]*|/\*.*?\*/", re.DOTALL)
_CONNECTOR_KEYS = {
    "http": ("headers", "auth"),
    "mcp": ("args", "auth"),
    "smtp": ("sender_name", "username"),
    "sql": ("database", "user"),
}
_LITERAL = "For literal braces, put a space inside them."


def placeholder_problems(document: Document) -> Iterator[Problem]:
    """Each problem's path starts with a section and an item's name."""
    kinds = {connector.name: connector.kind for connector in document.connectors}
    for connector in document.connectors:
        yield from (problem.under("connectors", connector.name) for problem in _in_connector(connector))
    for tool in document.tools:
        checks = (_in_schema, _in_links, _IN_REQUEST.get(kinds.get(tool.connector, "")))
        yield from (problem.under("tools", tool.name) for check in checks if check for problem in check(tool))
    for rule in document.rules:
        if match := _PLACEHOLDER.search(rule.message):
            fault = _unfilled(match, "Say it in fixed words: the action's arguments are shown with it.")
            yield Problem(("rules", rule.name, "message"), fault, is_wording=True)


def _unfilled(match: re.Match[str], advice: str) -> str:
    return f"Nothing fills in {match[0]} here. {advice}"


def _texts(value: Any, path: Path) -> Iterator[tuple[Path, str]]:
    """Every text in a JSON value, keys included."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts(item, (*path, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield (*path, key), key
            yield from _texts(item, (*path, key))


def _found(text: str) -> Iterator[re.Match[str]]:
    return (it for it in _PLACEHOLDER.finditer(text) if not _GUID.fullmatch(it["name"]) and not _is_syntax(it))


def _is_syntax(match: re.Match[str]) -> bool:
    r"""A regular expression's `\p{L}`, or a GraphQL selection such as the `{id}` of `{ order {id} }`."""
    before = match.string[: match.start()]
    is_inside_braces = before.count("{") > before.count("}") and before.count('"') % 2 == 0
    return bool(re.search(r"\\[pPNxu]\Z", before) or (is_inside_braces and re.search(r"[\w)]\s*\Z", before)))


def _arguments(tool: ToolSpec) -> set[str]:
    listed = {name for part in schemas.parts_at(tool.parameters, ()) for name in part.get("properties", ())}
    return listed | schemas.always_present(tool.parameters)


def _refers_to(match: re.Match[str], names: Collection[str]) -> bool:
    name = match["name"]
    return name.startswith(_ROOTS) or name in names or name.partition(".")[0] in names


def _in_connector(connector: ConnectorSpec) -> Iterator[Problem]:
    for path, text in _texts(connector.plain(only=_CONNECTOR_KEYS.get(connector.kind, ())), ()):
        for match in _found(text):
            # A program may expand ${TOKEN} itself, from the variable that holds its credential.
            if not (path[0] == "args" and match[0].startswith("$")):
                advice = f"A connector's settings are the same for every call, so write the value itself. {_LITERAL}"
                yield Problem(path, _unfilled(match, advice))


def _in_schema(tool: ToolSpec) -> Iterator[Problem]:
    """Text around an argument's name may be a template that the receiver fills, so that passes."""
    arguments = _arguments(tool)
    for location, schema in schemas.walk(tool.parameters, ("parameters",)):
        for path, text in _texts({key: schema[key] for key in ("default", "const") if key in schema}, location):
            for match in _found(text):
                if _refers_to(match, arguments if match[0] == text else ()):
                    yield Problem(path, _unfilled(match, "Write the value itself."))


def _in_links(tool: ToolSpec) -> Iterator[Problem]:
    for label in tool.links:
        if match := _PLACEHOLDER.search(label):
            yield Problem(("links", label), _unfilled(match, "Only a link's address takes one."), is_wording=True)


def _in_fixed(tool: ToolSpec) -> Iterator[Problem]:
    """A name that is unlike any of the tool's, amid other text, is for the receiver: Stripe's {CHECKOUT_SESSION_ID}."""
    names = {*_arguments(tool), *tool.facts, *_BUILT_IN}
    for path, text in _texts(tool.request.get("fixed"), ("request", "fixed")):
        for match in SUPPLIED.finditer(text):
            if match[1] != "action.id" and text.count("{", 0, match.start()) > text.count("}", 0, match.start()):
                message = f"{match[0]} could rewrite the JSON or the query around it. Give it a value of its own."
                yield Problem(path, message)
        for match in _found(text):
            if SUPPLIED.fullmatch(match[0]) and path[-1] != text:
                continue
            if match[0] == text or _refers_to(match, names) or did_you_mean(match["name"], names):
                advice = (
                    "A fixed value takes only {facts.NAME.PATH} and {action.id}. An argument is sent by itself. "
                    "If the receiver fills it in, make this an argument with that text as its `const` and `default`."
                )
                yield Problem(path, _unfilled(match, advice))


def _in_argv(tool: ToolSpec) -> Iterator[Problem]:
    arguments = _arguments(tool)
    for path, text in _texts(tool.request.get("argv"), ("request", "argv")):
        for match in _found(text):
            is_checked_by_kind = parts.argument_in(text) or (match["name"] in arguments and " " not in match[0])
            if not is_checked_by_kind and _refers_to(match, {*arguments, *tool.facts}):
                yield Problem(path, _unfilled(match, f"Only an entry that is exactly {{name}} takes one. {_LITERAL}"))


def _in_statement(tool: ToolSpec) -> Iterator[Problem]:
    try:
        statement = parsing.parse(str(tool.request.get("statement", "")))
    except ValueError:
        return  # The kind reports this.
    arguments = _arguments(tool)
    text = _SQL_COMMENT.sub(" ", statement.text)  # Its parameters are now $1 and so on, so the rest are in quotes.
    for match in _PLACEHOLDER.finditer(text):
        is_value = re.search(r"(=\s*'|[\s%])\Z", text[: match.start()]) or re.match(r"[\s%]", text[match.end() :])
        # One that is also bound may be a path of the same name, as in jsonb_set(data, '{status}', {status}).
        if _refers_to(match, arguments) and (is_value or match["name"] not in statement.names):
            advice = (
                "Take a parameter out of the quotes, and join it to other text with ||. "
                f"For an array or a JSON path, write ARRAY['{match['name']}']."
            )
            yield Problem(("request", "statement"), _unfilled(match, advice))


def _in_upstream_name(tool: ToolSpec) -> Iterator[Problem]:
    for match in _found(str(tool.request.get("tool", ""))):
        if _refers_to(match, _arguments(tool)):
            yield Problem(("request", "tool"), _unfilled(match, "Make a tool for each upstream tool."))


_IN_REQUEST: dict[str, Callable[[ToolSpec], Iterator[Problem]]] = {
    "http": _in_fixed,
    "command": _in_argv,
    "sql": _in_statement,
    "mcp": _in_upstream_name,
}
