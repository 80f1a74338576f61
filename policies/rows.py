"""Translates between a policy's items and the rows that the admin edits.

This runs under the policy lock, so each section takes a few statements however many its items.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import cache, partial
from typing import Any

from django.contrib.auth.models import Group, User
from django.db import models

from agents.models import Agent, Zone
from connectors.models import Connector
from connectors.vault import COMMON_KEYS, plain_connector
from core import clock, money
from core.chunks import chunks
from core.statements import insert
from policies.engine.document import DEFAULT_REVIEWERS, SECTIONS, ToolSpec, naming_key
from policies.items import ItemChange, Items
from policies.models import Grant, Limit, Monitor, ReviewKeys, Rule, Tier, Tool, ValueList

Item = dict[str, Any]

_TOOL_FIELDS = [key for key in ToolSpec.model_fields if key not in ("name", "connector", "tiers")]
_RULE_FIELDS = ("tools", "agents", "when", "message", "shadow", "halt")
_LIMIT_FIELDS = ("tools", "per", "window", "max_count", "max_amount", "currency", "counts")
_AGENT_FIELDS = ("description", "zone", "context")
_REVIEW_FIELDS = ("outcome", "approvals", "step_up", "delay", "escalate_after")
_GROUP_FIELDS = ("reviewers", "escalate_to")
_GROUP_NAMES = [f"{field}__name" for field in _GROUP_FIELDS]
_EMPTY: tuple[object, ...] = (None, "", [], {})


def read_items() -> Items:
    """What the rows say now, not yet validated."""
    sections = {
        "zones": _read(Zone.objects.all(), "name", "accepts_from"),
        "connectors": list(map(plain_connector, Connector.objects.all())),
        "lists": _read(ValueList.objects.all(), "name", "entries", "managers__name"),
        "tools": _read_tools(),
        "rules": _read(Rule.objects.all(), "name", *_RULE_FIELDS, *_REVIEW_FIELDS, *_GROUP_NAMES),
        "limits": _read(Limit.objects.all(), "name", *_LIMIT_FIELDS, *_REVIEW_FIELDS, *_GROUP_NAMES),
        "agents": _read_agents(),
        "monitors": [{"detector": it.name, "response": it.response, **it.settings} for it in Monitor.objects.all()],
    }
    return {(section, str(item[naming_key(section)])): item for section, items in sections.items() for item in items}


def _read(rows: models.QuerySet[Any], *fields: str) -> list[Item]:
    """Without what is empty. A field such as `tool__name` has the key `tool`."""
    keys = [field.partition("__")[0] for field in fields]
    return [
        {key: value for key, value in zip(keys, row, strict=True) if value not in _EMPTY}
        for row in rows.values_list(*fields)
    ]


def _read_tools() -> list[Item]:
    tiers = defaultdict(list)
    fields = ("tool__name", "currency", "up_to", "daily_cap", *_REVIEW_FIELDS, *_GROUP_NAMES)
    for tier in _read(Tier.objects.all(), *fields):
        if "up_to" in tier:
            tier["up_to"] = str(money.major(tier["up_to"], tier["currency"]))
        tiers[tier.pop("tool")].append(tier)
    tools = _read(Tool.objects.all(), "name", "connector__name", *_TOOL_FIELDS)
    return [tool | {"tiers": tiers[tool["name"]]} for tool in tools]


def _read_agents() -> list[Item]:
    grants = defaultdict(list)
    found = _read(Grant.objects.all(), "agent__name", "tool__name", "when", "expires_at")
    for grant in sorted(found, key=lambda grant: grant["tool"]):
        if "expires_at" in grant:
            grant["expires_at"] = grant["expires_at"].isoformat()
        grants[grant.pop("agent")].append(grant)
    agents = _read(Agent.objects.filter(active=True), "name", "owner__username", *_AGENT_FIELDS)
    return [agent | {"grants": grants[agent["name"]]} for agent in agents]


def write_changes(changes: list[ItemChange]) -> None:
    """Make the rows match valid items. Sections depend only on those before them."""
    for section in SECTIONS:
        if written := [it.after for it in changes if it.key[0] == section and it.after is not None]:
            _WRITERS[section](written)
    for section in reversed(SECTIONS):
        if removed := [it.key[1] for it in changes if it.key[0] == section and it.after is None]:
            _remove(section, removed)


def _remove(section: str, names: list[str]) -> None:
    if section == "agents":
        # Their actions and their audit chains still point at them.
        Agent.objects.filter(name__in=names).update(active=False)
        Grant.objects.filter(agent__name__in=names).delete()
    else:
        _MODELS[section]._default_manager.filter(name__in=names).delete()


@cache
def _fields(model: type[models.Model]) -> "dict[str, models.Field[Any, Any]]":
    return {field.name: field for field in model._meta.fields}


def _columns(model: type[models.Model], item: Item, names: Iterable[str]) -> Item:
    return {name: item[name] if name in item else _fields(model)[name].get_default() for name in names}


def _ids(model: type[models.Model], name: str = "name") -> dict[str, int]:
    return dict(model._default_manager.values_list(name, "pk"))


def _store(model: type[models.Model], rows: Mapping[str, Item]) -> None:
    """Add or update the rows of these names. An existing row keeps its id, and the columns that are not given."""
    model._default_manager.bulk_create(
        [model(name=name, **columns) for name, columns in rows.items()],
        update_conflicts=True,
        unique_fields=["name"],
        update_fields=list(next(iter(rows.values()))),
    )


def _groups_named(item: Item, model: type[ReviewKeys]) -> Item:
    is_review = _columns(model, item, ["outcome"])["outcome"] == "review"
    named = {"reviewers": DEFAULT_REVIEWERS} | item if is_review else {}
    return {key: named[key] for key in _GROUP_FIELDS if key in named}


def _group_ids(names: Iterable[str]) -> dict[str, int]:
    """Adds those that are missing."""
    wanted, known = dict.fromkeys(names), _ids(Group)
    Group.objects.bulk_create([Group(name=name) for name in wanted if name not in known], ignore_conflicts=True)
    return _ids(Group)


def _with_review_columns(model: type[ReviewKeys], items: list[Item], fields: Iterable[str]) -> list[Item]:
    groups = [_groups_named(item, model) for item in items]
    ids = _group_ids(name for named in groups for name in named.values())
    return [
        _columns(model, item, (*fields, *_REVIEW_FIELDS))
        | {f"{key}_id": ids[named[key]] if key in named else None for key in _GROUP_FIELDS}
        for item, named in zip(items, groups, strict=True)
    ]


def _write_zones(items: list[Item]) -> None:
    _store(Zone, {item["name"]: _columns(Zone, item, ["accepts_from"]) for item in items})


def _write_connectors(items: list[Item]) -> None:
    rows = {}
    for item in items:
        settings = {key: value for key, value in item.items() if key not in COMMON_KEYS}
        rows[item["name"]] = _columns(Connector, item, set(COMMON_KEYS) - {"name"}) | {"settings": settings}
    _store(Connector, rows)


def _write_lists(items: list[Item]) -> None:
    groups = _group_ids(item["managers"] for item in items if "managers" in item)
    managers = {item["name"]: groups[item["managers"]] for item in items if "managers" in item}
    rows = {
        it["name"]: _columns(ValueList, it, ["entries"]) | {"managers_id": managers.get(it["name"])} for it in items
    }
    _store(ValueList, rows)


def _write_tools(items: list[Item]) -> None:
    connectors = _ids(Connector)
    rows = {
        it["name"]: _columns(Tool, it, _TOOL_FIELDS) | {"connector_id": connectors[it["connector"]]} for it in items
    }
    _store(Tool, rows)
    _group_ids(name for item in items for name in item.get("visible_to", ()))
    tools = _ids(Tool)
    Tier.objects.filter(tool__in=[tools[name] for name in rows]).delete()
    tiers = [
        tier | {"tool_id": tools[item["name"]], "position": position}
        for item in items
        for position, tier in enumerate(item.get("tiers", ()))
    ]
    for tier in tiers:
        tier["up_to"] = money.parse_amount(tier["up_to"], tier["currency"]) if "up_to" in tier else None
    fields = ("tool_id", "position", "currency", "up_to", "daily_cap")
    insert([Tier(**columns) for columns in _with_review_columns(Tier, tiers, fields)])


def _write_rules_or_limits(model: type[Rule | Limit], fields: Iterable[str], items: list[Item]) -> None:
    _store(model, {columns.pop("name"): columns for columns in _with_review_columns(model, items, ("name", *fields))})


def _write_agents(items: list[Item]) -> None:
    owners, rows = _ids(User, "username"), {}
    for item in items:
        owner = owners[item["owner"]] if "owner" in item else None
        rows[item["name"]] = _columns(Agent, item, _AGENT_FIELDS) | {"owner_id": owner, "active": True}
    _store(Agent, rows)
    _write_grants(items)


def _write_grants(items: list[Item]) -> None:
    """A grant that stays keeps its id, and the time at which it was made."""
    agents, tools, now = _ids(Agent), _ids(Tool), clock.now()
    held = Grant.objects.filter(agent__in=[agents[item["name"]] for item in items])
    stored = {row[:2]: row[2:] for row in held.values_list("agent", "tool", "pk", "when", "expires_at")}
    added, changed = list[Grant](), list[Grant]()
    for item in items:
        for grant in item.get("grants", ()):
            agent, tool, when = agents[item["name"]], tools[grant["tool"]], grant.get("when", "")
            expires_at = datetime.fromisoformat(grant["expires_at"]) if "expires_at" in grant else None
            earlier = stored.pop((agent, tool), None)
            if earlier is None or earlier[1:] != (when, expires_at):
                row = Grant(agent_id=agent, tool_id=tool, when=when, expires_at=expires_at, created_at=now)
                (changed if earlier else added).append(row)
    for some in chunks([row[0] for row in stored.values()]):
        Grant.objects.filter(pk__in=some).delete()
    Grant.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["agent", "tool"], update_fields=["when", "expires_at"]
    )
    insert(added)


def _write_monitors(items: list[Item]) -> None:
    rows = {}
    for item in items:
        settings = {key: value for key, value in item.items() if key not in ("detector", "response")}
        rows[item["detector"]] = _columns(Monitor, item, ["response"]) | {"settings": settings}
    _store(Monitor, rows)


_MODELS: dict[str, type[models.Model]] = {
    "zones": Zone,
    "connectors": Connector,
    "lists": ValueList,
    "tools": Tool,
    "rules": Rule,
    "limits": Limit,
    "monitors": Monitor,
}
_WRITERS: dict[str, Callable[[list[Item]], None]] = {
    "zones": _write_zones,
    "connectors": _write_connectors,
    "lists": _write_lists,
    "tools": _write_tools,
    "rules": partial(_write_rules_or_limits, Rule, _RULE_FIELDS),
    "limits": partial(_write_rules_or_limits, Limit, _LIMIT_FIELDS),
    "agents": _write_agents,
    "monitors": _write_monitors,
}
