"""Putting the operations of an OpenAPI document into the policy, as the admin previewed them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from approvals.operations.changing_policy import PolicyChange, Publication, editing_policy
from core.errors import Refusal
from core.fields import stored_size
from core.strict_json import digest
from policies import rows
from policies.drafts import Draft, draft_of
from policies.file.reader import MAX_BYTES
from policies.importing.openapi.operations import operations_of
from policies.importing.openapi.policy import OpenApiImport, imported
from policies.importing.openapi.writing import omissions
from policies.items import items_of
from policies.models import Source
from policies.versions import latest_version


@dataclass(frozen=True)
class Choice:
    connector: str
    base_url: str
    headers: list[str]
    operations: list[int]
    """By their positions in the document."""


@dataclass(frozen=True)
class ImportPlan:
    result: OpenApiImport
    draft: Draft

    @property
    def digest(self) -> str:
        return digest([self.draft.number, self.draft.digest])


def plan_import(document: dict[str, Any], choice: Choice) -> ImportPlan:
    """This changes nothing. Raises `Refusal` if the result could not be applied."""
    base, operations = latest_version(), operations_of(document)
    in_force = items_of(base.document) if base else {}
    result = imported(
        document,
        [operations[position] for position in choice.operations],
        name=choice.connector,
        base_url=choice.base_url,
        headers=choice.headers,
        in_force=in_force,
    )
    if not result.tools:
        raise Refusal("\n".join(["No operation could be converted.", *omissions(result)]))
    items = items_of({"connectors": [result.connector], "tools": [tool.item for tool in result.tools]})
    if stored_size(*items.values()) > MAX_BYTES:
        raise Refusal(f"These tools would take more than {MAX_BYTES // 1_000_000} MB. Tick fewer operations.")
    return ImportPlan(result, draft_of(in_force | items, base=base))


def apply_import(
    document: dict[str, Any], choice: Choice, *, seen: str, may_cancel: Callable[[int], bool], actor: str
) -> Publication:
    """`seen` is the digest of the plan that was shown, and `may_cancel` is asked about a count of open actions."""
    change = PolicyChange(actor=actor, source=Source.ADMIN)

    def apply() -> Publication:
        plan = plan_import(document, choice)
        if not plan.draft.changes:
            return Publication(None, [])
        if plan.digest != seen:
            raise Refusal("The policy or your choice changed after you opened the preview. Read it again.")
        change.expect(plan.draft)
        with editing_policy():
            change.require_current(plan.draft)
            rows.write_changes(plan.draft.changes)
            publication = change.publish()
            if not may_cancel(publication.cancelled):
                raise Refusal("It would cancel open actions that you have not agreed to. Tick the box to agree.")
            return publication

    return change.run(apply)
