"""A policy that has been checked and compiled, with no lock held, and is ready to be the next version."""

import json
from dataclasses import dataclass
from typing import Any

from core.strict_json import digest
from policies.corrections import fault_of
from policies.engine.compiled import Policy
from policies.items import ItemChange, Items, by_section, changes_between, items_of, normalised, validated
from policies.models import PolicyVersion


@dataclass(frozen=True)
class Draft:
    base: PolicyVersion | None
    """The version that it was checked against, and that its `changes` start from."""
    changes: list[ItemChange]
    policy: Policy
    document: dict[str, Any]
    digest: str

    @property
    def number(self) -> int:
        return self.base.number + 1 if self.base else 1

    def is_current(self) -> bool:
        """Whether its base is still the version in force. The answer holds only under the policy lock."""
        in_force = PolicyVersion.objects.order_by("-number").values_list("number", "digest").first()
        return in_force == (self.base and (self.base.number, self.base.digest))

    def matches(self, items: Items) -> bool:
        """Compared as text, since to Python True equals 1 and the order of keys is nothing."""
        return json.dumps(_document(normalised(items))) == json.dumps(self.document)


def draft_of(items: Items, *, base: PolicyVersion | None) -> Draft:
    """Raises `InvalidPolicy`."""
    in_force, items = items_of(base.document) if base else {}, normalised(items)
    policy, document = Policy(validated(items, in_force=in_force), fault_of), _document(items)
    return Draft(base, changes_between(in_force, items), policy, document, digest(document))


def _document(items: Items) -> dict[str, Any]:
    return {"version": 1} | {section: members for section, members in by_section(items).items() if members}
