"""docs/audit-events.md lists exactly the kinds of audit event that the source names."""

import ast
import re
import tomllib
from pathlib import Path

import pytest
from django.apps import apps

pytestmark = pytest.mark.embedded
ROOT = Path(__file__).resolve().parents[2]
KIND = r"[a-z]+\.[a-z-]+"
NOT_EVENTS = {
    # Paths in a policy.
    *("action.id", "agent.name", "agent.zone"),
    # The demo's file.
    "policy.yaml",
    # Checks of `doctor`.
    *("database.connections", "database.disk", "database.durability", "database.integrity"),
    *("database.migrations", "database.new", "database.reachable", "database.writable"),
}


def documented_kinds():
    first_cells = re.findall(r"^\|([^|]*)\|", (ROOT / "docs/audit-events.md").read_text(), re.MULTILINE)
    return {kind for cell in first_cells for kind in re.findall(f"`({KIND})`", cell)}


def source_nodes():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for package in project["tool"]["importlinter"]["root_packages"]:
        for file in (ROOT / package).rglob("*.py"):
            if "migrations" not in file.parts:
                yield from ast.walk(ast.parse(file.read_text()))


def is_kind(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and re.fullmatch(KIND, node.value)


def kinds_in_source(known_prefixes):
    """Strings like `key.created` whose prefix is known, or is that of a string passed along with an `actor`."""
    strings, prefixes = set(), set(known_prefixes)
    for node in source_nodes():
        if is_kind(node):
            strings.add(node.value)
        elif isinstance(node, ast.Call) and any(keyword.arg == "actor" for keyword in node.keywords):
            arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
            prefixes |= {argument.value.partition(".")[0] for argument in arguments if is_kind(argument)}
    return {string for string in strings if string.partition(".")[0] in prefixes} - NOT_EVENTS


def kinds_named_after_statuses():
    """An action becomes `checking` or `pending` only in an event with another name."""
    statuses = dict(apps.get_model("approvals", "Action")._meta.get_field("status").choices)
    return {f"action.{status}" for status in statuses.keys() - {"checking", "pending"}}


def test_the_page_lists_every_kind_and_no_other():
    documented = documented_kinds()
    in_source = kinds_in_source(kind.partition(".")[0] for kind in documented) | kinds_named_after_statuses()
    assert in_source - documented == set(), "Add each to the page or, if it is no audit event, to NOT_EVENTS."
    assert documented - in_source == set(), "The page lists kinds that the source does not have."
