"""Importing an upstream MCP server's tools, and accepting a change to one. Nothing that the server says is trusted."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from agents.models import Halt, Scope
from approvals.lifecycle.calling import CHANGED_UPSTREAM
from approvals.lifecycle.halting import resume
from approvals.operations.changing_policy import PolicyChange, Publication, editing_policy, forecast
from audit import actors
from connectors import vault
from connectors.kinds.mcp.pins import claims_read_only, in_order, input_schema_of, is_same
from connectors.models import Connector, Errand
from core import strict_json
from core.errors import Refusal, did_you_mean
from core.locks import lock
from core.spec import check_name
from core.text import visible
from policies import rows
from policies.checks.schemas import schema_problems
from policies.drafts import Draft, draft_of
from policies.engine.document import ToolSpec
from policies.importing.schemas import Unconvertible, converted
from policies.items import InvalidPolicy, ItemChange, Items, items_of, validated
from policies.models import PolicyVersion, Source
from policies.versions import current_items, latest_version

JsonObject = dict[str, Any]
_NO_PARAMETERS = ToolSpec.model_fields["parameters"].default


class CannotImport(Refusal):
    pass


@dataclass(frozen=True)
class UpstreamTool:
    """One tool of the server, together with the policy's tool that pins it, if there is one."""

    name: str
    definition: JsonObject | None
    fault: str = ""
    tool: JsonObject | None = None
    is_halted: bool = False
    """True only if a change upstream halted it, not a person."""

    @property
    def state(self) -> Literal["new", "unchanged", "changed", "vanished"]:
        if self.tool is None:
            return "new"
        if self.definition is None and not self.fault:
            return "vanished"
        return "unchanged" if is_same(self.pinned, self.definition) else "changed"

    @property
    def pinned(self) -> JsonObject:
        return dict(self.tool["request"]["pinned"]) if self.tool else {}

    @property
    def digest(self) -> str:
        return strict_json.digest([self.name, in_order(self.definition)]) if self.definition else ""

    @property
    def claims_read_only(self) -> bool:
        return claims_read_only(self.definition)

    @property
    def is_read(self) -> bool:
        return (self.tool or {}).get("effect") == "read"


@dataclass
class ImportResult:
    publication: Publication
    left_out: list[tuple[str, str]] = field(default_factory=list)
    """The upstream name of each tool that was not imported, and the reason."""


@dataclass(frozen=True)
class Acceptance:
    """The tool as it will be once the change is accepted, with notes for the admin."""

    tool: JsonObject
    notes: list[str]


def require_mcp(connector: Connector) -> None:
    if connector.kind != "mcp":
        raise CannotImport(f"Connector {connector.name} is of kind {connector.kind}. Only kind mcp lists its tools.")


def compare_with_policy(listing: Errand) -> list[UpstreamTool]:
    """Compare a successful listing of the server's tools with the current policy."""
    return [it if it.tool else _with_schema_fault(it) for it in _matched(listing)]


def _matched(listing: Errand) -> list[UpstreamTool]:
    connector = Connector.objects.filter(pk=listing.connector_id).first()
    if connector is None or vault.binding_of(vault.spec_of(connector)) != listing.binding:
        raise CannotImport("The connector's destination has changed since its tools were listed. List them again.")
    listed = {it["name"]: UpstreamTool(it["name"], it.get("definition"), it.get("fault", "")) for it in listing.result}
    halted, found = _halted_by_change(), []
    for (section, name), tool in current_items().items():
        if section == "tools" and tool["connector"] == connector.name:
            upstream = listed.get(tool["request"]["tool"]) or UpstreamTool(tool["request"]["tool"], None)
            found.append(replace(upstream, tool=tool, is_halted=name in halted))
    pinned = {it.name for it in found}
    return found + [it for it in listed.values() if it.name not in pinned]


def _halted_by_change() -> dict[str, Halt]:
    live = Halt.objects.filter(scope=Scope.TOOL, lifted_at=None, actor=actors.SYSTEM)
    return {halt.name: halt for halt in live if halt.reason.startswith(CHANGED_UPSTREAM)}


def _with_schema_fault(upstream: UpstreamTool) -> UpstreamTool:
    try:
        _parameters(upstream)
    except CannotImport as refusal:
        return replace(upstream, fault=refusal.message)
    return upstream


def _parameters(upstream: UpstreamTool) -> JsonObject:
    if upstream.definition is None:
        raise CannotImport(upstream.fault or "The server no longer lists it. Remove it from the policy.")
    schema = input_schema_of(upstream.definition)
    try:
        parameters = converted(schema, schema)
    except Unconvertible as error:
        raise CannotImport(f"Its input schema cannot be used. {visible(str(error))}") from None
    if problems := schema_problems(parameters):
        raise CannotImport(f"Its input schema cannot be used. {visible(problems[0].message)}")
    return parameters


def _description(definition: JsonObject) -> str:
    return str(definition.get("description", "")).strip()


def import_tools(
    *,
    listing: Errand,
    names: Collection[str] | None = None,
    reads: Collection[str] = (),
    read_hinted: bool = False,
    prefix: str = "",
    actor: str,
    dry_run: bool = False,
) -> ImportResult:
    """Import tools with no grants. With no `names`, import every new one. Names are those on the server.

    Each is a write unless it is in `reads`, or claims to be read-only and `read_hinted` accepts that.
    Those two also make a read of a tool that was imported earlier.
    """
    change = PolicyChange(actor=actor, source=Source.ADMIN)

    def add() -> ImportResult:
        base = latest_version()
        items = items_of(base.document) if base else {}
        listed = [it for it in compare_with_policy(listing) if it.state != "vanished"]
        found = {it.name: it for it in listed}
        hinted = [it.name for it in listed if read_hinted and it.claims_read_only]
        as_reads = [*reads, *(name for name in hinted if names is None or name in names)]
        wanted = [it.name for it in listed if it.state == "new"] if names is None else names
        tools, left_out = dict[str, JsonObject](), []
        for name in dict.fromkeys([*wanted, *as_reads]):
            try:
                if name not in found:
                    raise CannotImport(f"The server lists no such tool.{did_you_mean(name, found)}")
                if found[name].tool and name in as_reads:
                    tools |= {it["name"]: it for it in (_as_read(it) for it in listed if it.name == name)}
                else:
                    tool = _new_tool(found[name], prefix + name, listing.connector.name, items)
                    tools[tool["name"]] = (tool | {"effect": "read"}) if name in as_reads else tool
            except CannotImport as refusal:
                left_out.append((name, refusal.message))
        draft, invalid = _draft_with(tools, items, base)
        change.expect(draft)
        if dry_run:
            return ImportResult(forecast(draft), left_out + invalid)
        with editing_policy():
            change.require_current(draft)
            rows.write_changes(draft.changes)
            return ImportResult(change.publish(), left_out + invalid)

    return change.run(add)


def _draft_with(
    tools: dict[str, JsonObject], items: Items, base: PolicyVersion | None
) -> tuple[Draft, list[tuple[str, str]]]:
    """Leaves out each tool that the policy's checks refuse, and gives its name on the server and the cause."""
    try:
        return draft_of(items | {("tools", name): tool for name, tool in tools.items()}, base=base), []
    except InvalidPolicy as error:
        causes = {it.path[1]: it.message for it in error.problems if it.path[0] == "tools" and it.path[1] in tools}
        if not causes:
            raise
    draft, others = _draft_with({name: tool for name, tool in tools.items() if name not in causes}, items, base)
    return draft, [(tools[str(name)]["request"]["tool"], cause) for name, cause in causes.items()] + others


def _as_read(upstream: UpstreamTool) -> JsonObject:
    assert upstream.tool
    if upstream.state == "changed" and not upstream.is_read:
        raise CannotImport(f"It has changed on the server. Accept that first, as {upstream.tool['name']}.")
    return upstream.tool | {"effect": "read"}


def _new_tool(upstream: UpstreamTool, name: str, connector: str, items: Items) -> JsonObject:
    if upstream.tool:
        raise CannotImport(f"It is already in the policy, as {upstream.tool['name']}.")
    try:
        check_name(name)
    except ValueError as error:
        raise CannotImport(str(error)) from None
    if ("tools", name) in items:
        raise CannotImport(f"The policy already has another tool named {name}. Import it with a prefix.")
    return {
        "name": name,
        "description": _description(upstream.definition or {}),
        "connector": connector,
        "parameters": _parameters(upstream),
        "request": {"tool": upstream.name, "pinned": upstream.definition},
    }


def pinned_as(tool: str, listing: Errand) -> UpstreamTool:
    for upstream in _matched(listing):
        if upstream.tool and upstream.tool["name"] == tool:
            return upstream
    raise CannotImport(f"Connector {listing.connector.name} has no tool named '{tool}'.")


def acceptance_of(upstream: UpstreamTool, listing: Errand) -> Acceptance:
    """What accepting would change. Raises `CannotImport` if the tool cannot be accepted."""
    acceptance, in_force = _acceptance(upstream, listing), current_items()
    try:
        validated(in_force | {("tools", acceptance.tool["name"]): acceptance.tool}, in_force=in_force)
    except InvalidPolicy as error:
        raise _no_longer_fits(error) from None
    return acceptance


def _no_longer_fits(error: InvalidPolicy) -> CannotImport:
    causes = "\n".join(map(visible, error.message.split("\n")))
    return CannotImport(f"These settings would no longer fit. Change them, then accept.\n{causes}")


def _acceptance(upstream: UpstreamTool, listing: Errand) -> Acceptance:
    assert upstream.tool
    tool = dict(upstream.tool)
    if upstream.state == "unchanged":
        halt = _halted_by_change().get(tool["name"])
        if halt is None:
            raise CannotImport("It is as it was pinned, so there is nothing to accept.")
        if halt.created_at > listing.asked_at:
            raise CannotImport("It has changed since this listing. List the tools again.")
        return Acceptance(tool, ["The server changed it, and has since changed it back. Accepting lifts the halt."])
    parameters, definition, notes = _parameters(upstream), upstream.definition or {}, []
    if tool.pop("effect", "write") == "read":
        notes.append("It becomes a write, until you mark it as a read again.")
    if tool["request"].get("errors_have_no_effect"):
        notes.append("It loses errors_have_no_effect, until you set that again.")
    tool["request"] = {"tool": upstream.name, "pinned": definition}
    if not _is_same_schema(definition["inputSchema"], upstream.pinned.get("inputSchema")):
        if _has_own_parameters(upstream):
            notes.append("Its parameters were edited here. The server's replace them, so make those edits again.")
        tool["parameters"] = parameters
    if tool.get("description", "") == _description(upstream.pinned):
        tool["description"] = _description(definition)
    elif _description(definition) != _description(upstream.pinned):
        notes.append("Agents keep reading the description that was written here.")
    return Acceptance(tool, notes)


def _is_same_schema(first: Any, second: Any) -> bool:
    return is_same({"inputSchema": first}, {"inputSchema": second})


def _has_own_parameters(upstream: UpstreamTool) -> bool:
    schema = input_schema_of(upstream.pinned)
    try:
        return not _is_same_schema(converted(schema, schema), (upstream.tool or {}).get("parameters", _NO_PARAMETERS))
    except Unconvertible:
        return True


def accept(
    *,
    listing: Errand,
    tool: str,
    digest: str,
    actor: str,
    confirm: Callable[[UpstreamTool, Acceptance], None] = lambda upstream, acceptance: None,
) -> Publication:
    """Pin the server's definition if it has this digest. A halt that a person placed stays.

    `confirm` is shown, under the lock, what is about to be accepted, and may raise.
    """
    change = PolicyChange(actor=actor, source=Source.ADMIN)

    @editing_policy()
    def pin() -> Publication:
        upstream = pinned_as(tool, listing)
        if upstream.digest and upstream.digest != digest:
            raise CannotImport("The server's definition is not the one that you read. Read the difference again.")
        acceptance = _acceptance(upstream, listing)
        rows.write_changes([ItemChange(("tools", tool), upstream.tool, acceptance.tool)])
        publication = change.publish()
        confirm(upstream, acceptance)
        lock(administration=True)
        if tool in _halted_by_change():
            resume(scope=Scope.TOOL, name=tool, actor=actor)
        return publication

    try:
        return change.run(pin)
    except InvalidPolicy as error:
        raise _no_longer_fits(error) from None
