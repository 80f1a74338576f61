"""Translates between a policy's items and the rows that the admin edits."""

from collections.abc import Callable, Iterable
from typing import Any

from django.contrib.auth.models import Group, User
from django.db import models

from agents.models import Agent
from connectors.models import Connector
from connectors.vault import plain_connector
from core import money
from policies.engine.document import DEFAULT_REVIEWERS, SECTIONS
from policies.items import Change, Items
from policies.models import Grant, ReviewKeys, Rule, Tier, Tool

Item = dict[str, Any]

_TOOL_FIELDS = ("description", "effect", "summary", "parameters", "request", "money", "subject", "expires_after")
_RULE_FIELDS = ("tools", "agents", "when", "message")
_REVIEW_FIELDS = ("outcome", "approvals")


def read_items() -> Items:
    """What the rows say now, not yet validated."""
    sections = {
        "connectors": map(plain_connector, Connector.objects.all()),
        "tools": map(_read_tool, Tool.objects.select_related("connector").prefetch_related("tiers__reviewers")),
        "rules": map(_read_rule, Rule.objects.select_related("reviewers")),
        "agents": map(
            _read_agent, Agent.objects.filter(active=True).select_related("owner").prefetch_related("grants__tool")
        ),
    }
    return {(section, str(item["name"])): item for section, items in sections.items() for item in items}


def _values(row: models.Model, names: Iterable[str]) -> Item:
    return {name: value for name in names if (value := getattr(row, name)) not in (None, "", [], {})}


def _read_review_keys(row: ReviewKeys) -> Item:
    return _values(row, _REVIEW_FIELDS) | ({"reviewers": row.reviewers.name} if row.reviewers else {})


def _read_tool(tool: Tool) -> Item:
    tiers = [
        {
            "currency": tier.currency,
            **({} if tier.up_to is None else {"up_to": str(money.major(tier.up_to, tier.currency))}),
            **_read_review_keys(tier),
        }
        for tier in tool.tiers.all()
    ]
    return {"name": tool.name, "connector": tool.connector.name, "tiers": tiers, **_values(tool, _TOOL_FIELDS)}


def _read_rule(rule: Rule) -> Item:
    return {"name": rule.name, **_values(rule, _RULE_FIELDS), **_read_review_keys(rule)}


def _read_agent(agent: Agent) -> Item:
    return {
        "name": agent.name,
        "description": agent.description,
        "owner": agent.owner.username if agent.owner else None,
        "grants": [{"tool": grant.tool.name} for grant in agent.grants.all()],
    }


def write_changes(changes: list[Change]) -> None:
    """Make the rows match valid items. Sections depend only on those before them."""
    for change in sorted(changes, key=lambda change: SECTIONS.index(change.key[0])):
        if change.after is not None:
            _WRITERS[change.key[0]](change.after)
    for change in sorted(changes, key=lambda change: -SECTIONS.index(change.key[0])):
        if change.after is None:
            _remove(*change.key)


def _remove(section: str, name: str) -> None:
    if section == "agents":
        # Its actions and its audit chain still point at it.
        Agent.objects.filter(name=name).update(active=False)
        Grant.objects.filter(agent__name=name).delete()
    else:
        _MODELS[section]._default_manager.filter(name=name).delete()


def _columns(model: type[models.Model], item: Item, names: Iterable[str]) -> Item:
    defaults = {field.name: field.get_default() for field in model._meta.fields}
    return {name: item.get(name, defaults[name]) for name in names}


def _review_columns(model: type[ReviewKeys], item: Item) -> Item:
    group = None
    if item["outcome"] == "review":
        group, _ = Group.objects.get_or_create(name=item.get("reviewers", DEFAULT_REVIEWERS))
    return _columns(model, item, _REVIEW_FIELDS) | {"reviewers": group}


def _write_connector(item: Item) -> None:
    columns = _columns(Connector, item, ("name", "kind", "timeout"))
    settings = {key: value for key, value in item.items() if key not in columns}
    Connector.objects.update_or_create(name=item["name"], defaults=columns | {"settings": settings})


def _write_tool(item: Item) -> None:
    columns = _columns(Tool, item, _TOOL_FIELDS) | {"connector": Connector.objects.get(name=item["connector"])}
    tool, _ = Tool.objects.update_or_create(name=item["name"], defaults=columns)
    tool.tiers.all().delete()
    for position, tier in enumerate(item.get("tiers", ())):
        up_to = money.parse_amount(tier["up_to"], tier["currency"]) if "up_to" in tier else None
        tool.tiers.create(position=position, currency=tier["currency"], up_to=up_to, **_review_columns(Tier, tier))


def _write_rule(item: Item) -> None:
    columns = _columns(Rule, item, _RULE_FIELDS) | _review_columns(Rule, item)
    Rule.objects.update_or_create(name=item["name"], defaults=columns)


def _write_agent(item: Item) -> None:
    owner = User.objects.get(username=item["owner"]) if "owner" in item else None
    columns = _columns(Agent, item, ["description"]) | {"owner": owner, "active": True}
    agent, _ = Agent.objects.update_or_create(name=item["name"], defaults=columns)
    names = [grant["tool"] for grant in item.get("grants", ())]
    agent.grants.exclude(tool__name__in=names).delete()
    for tool in Tool.objects.filter(name__in=names):
        Grant.objects.get_or_create(agent=agent, tool=tool)


_MODELS: dict[str, type[models.Model]] = {"connectors": Connector, "tools": Tool, "rules": Rule}
_WRITERS: dict[str, Callable[[Item], None]] = {
    "connectors": _write_connector,
    "tools": _write_tool,
    "rules": _write_rule,
    "agents": _write_agent,
}
