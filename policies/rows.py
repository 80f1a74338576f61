"""Translates between a policy's items and the rows that the admin edits."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from django.contrib.auth.models import Group, User
from django.db import models

from agents.models import Agent, Zone
from connectors.models import Connector
from connectors.vault import COMMON_KEYS, plain_connector
from core import money
from policies.engine.document import DEFAULT_REVIEWERS, SECTIONS, ToolSpec, naming_key
from policies.items import ItemChange, Items
from policies.models import Grant, Limit, Monitor, ReviewKeys, Rule, Tier, Tool

Item = dict[str, Any]

_TOOL_FIELDS = [key for key in ToolSpec.model_fields if key not in ("name", "connector", "tiers")]
_RULE_FIELDS = ("tools", "agents", "when", "message", "shadow", "halt")
_LIMIT_FIELDS = ("tools", "per", "window", "max_count", "max_amount", "currency", "counts")
_AGENT_FIELDS = ("description", "zone", "context")
_REVIEW_FIELDS = ("outcome", "approvals", "step_up", "delay", "escalate_after")
_GROUP_FIELDS = ("reviewers", "escalate_to")


def read_items() -> Items:
    """What the rows say now, not yet validated."""
    sections = {
        "zones": (_values(zone, ("name", "accepts_from")) for zone in Zone.objects.all()),
        "connectors": map(plain_connector, Connector.objects.all()),
        "tools": map(
            _read_tool,
            Tool.objects.select_related("connector").prefetch_related("tiers__reviewers", "tiers__escalate_to"),
        ),
        "rules": (_read_rule_or_limit(rule, _RULE_FIELDS) for rule in Rule.objects.select_related(*_GROUP_FIELDS)),
        "limits": (_read_rule_or_limit(limit, _LIMIT_FIELDS) for limit in Limit.objects.select_related(*_GROUP_FIELDS)),
        "agents": map(
            _read_agent, Agent.objects.filter(active=True).select_related("owner").prefetch_related("grants__tool")
        ),
        "monitors": ({"detector": it.name, "response": it.response, **it.settings} for it in Monitor.objects.all()),
    }
    return {(section, str(item[naming_key(section)])): item for section, items in sections.items() for item in items}


def _values(row: models.Model, names: Iterable[str]) -> Item:
    return {name: value for name in names if (value := getattr(row, name)) not in (None, "", [], {})}


def _read_review_keys(row: ReviewKeys) -> Item:
    return _values(row, _REVIEW_FIELDS) | {key: group.name for key, group in _values(row, _GROUP_FIELDS).items()}


def _read_tool(tool: Tool) -> Item:
    tiers = [
        {
            "currency": tier.currency,
            **({} if tier.up_to is None else {"up_to": str(money.major(tier.up_to, tier.currency))}),
            **_values(tier, ["daily_cap"]),
            **_read_review_keys(tier),
        }
        for tier in tool.tiers.all()
    ]
    return {"name": tool.name, "connector": tool.connector.name, "tiers": tiers, **_values(tool, _TOOL_FIELDS)}


def _read_rule_or_limit(row: Rule | Limit, fields: Iterable[str]) -> Item:
    return {"name": row.name, **_values(row, fields), **_read_review_keys(row)}


def _read_agent(agent: Agent) -> Item:
    return {
        "name": agent.name,
        **_values(agent, _AGENT_FIELDS),
        "owner": agent.owner.username if agent.owner else None,
        "grants": [_read_grant(grant) for grant in sorted(agent.grants.all(), key=lambda grant: grant.tool.name)],
    }


def _read_grant(grant: Grant) -> Item:
    expiry = {"expires_at": grant.expires_at.isoformat()} if grant.expires_at else {}
    return {"tool": grant.tool.name, **_values(grant, ["when"]), **expiry}


def write_changes(changes: list[ItemChange]) -> None:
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
    columns = _columns(model, item, _REVIEW_FIELDS)
    names = {"reviewers": DEFAULT_REVIEWERS} | item if columns["outcome"] == "review" else {}
    groups = {key: Group.objects.get_or_create(name=names[key])[0] if key in names else None for key in _GROUP_FIELDS}
    return columns | groups


def _write_zone(item: Item) -> None:
    Zone.objects.update_or_create(name=item["name"], defaults=_columns(Zone, item, ["accepts_from"]))


def _write_connector(item: Item) -> None:
    columns = _columns(Connector, item, COMMON_KEYS)
    settings = {key: value for key, value in item.items() if key not in columns}
    Connector.objects.update_or_create(name=item["name"], defaults=columns | {"settings": settings})


def _write_tool(item: Item) -> None:
    columns = _columns(Tool, item, _TOOL_FIELDS) | {"connector": Connector.objects.get(name=item["connector"])}
    tool, _ = Tool.objects.update_or_create(name=item["name"], defaults=columns)
    for name in tool.visible_to:
        Group.objects.get_or_create(name=name)
    tool.tiers.all().delete()
    for position, tier in enumerate(item.get("tiers", ())):
        up_to = money.parse_amount(tier["up_to"], tier["currency"]) if "up_to" in tier else None
        columns = _columns(Tier, tier, ("currency", "daily_cap")) | _review_columns(Tier, tier)
        tool.tiers.create(position=position, up_to=up_to, **columns)


def _write_rule_or_limit(model: type[Rule | Limit], fields: Iterable[str], item: Item) -> None:
    columns = _columns(model, item, fields) | _review_columns(model, item)
    model._default_manager.update_or_create(name=item["name"], defaults=columns)


def _write_agent(item: Item) -> None:
    owner = User.objects.get(username=item["owner"]) if "owner" in item else None
    columns = _columns(Agent, item, _AGENT_FIELDS) | {"owner": owner, "active": True}
    agent, _ = Agent.objects.update_or_create(name=item["name"], defaults=columns)
    grants = {grant["tool"]: grant for grant in item.get("grants", ())}
    agent.grants.exclude(tool__name__in=grants).delete()
    for tool in Tool.objects.filter(name__in=grants):
        terms = _columns(Grant, grants[tool.name], ("when", "expires_at"))
        Grant.objects.update_or_create(agent=agent, tool=tool, defaults=terms)


def _write_monitor(item: Item) -> None:
    settings = {key: value for key, value in item.items() if key not in ("detector", "response")}
    columns = _columns(Monitor, item, ["response"]) | {"settings": settings}
    Monitor.objects.update_or_create(name=item["detector"], defaults=columns)


_MODELS: dict[str, type[models.Model]] = {
    "zones": Zone,
    "connectors": Connector,
    "tools": Tool,
    "rules": Rule,
    "limits": Limit,
    "monitors": Monitor,
}
_WRITERS: dict[str, Callable[[Item], None]] = {
    "zones": _write_zone,
    "connectors": _write_connector,
    "tools": _write_tool,
    "rules": partial(_write_rule_or_limit, Rule, _RULE_FIELDS),
    "limits": partial(_write_rule_or_limit, Limit, _LIMIT_FIELDS),
    "agents": _write_agent,
    "monitors": _write_monitor,
}
