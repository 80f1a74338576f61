"""What a document offers, for an admin who has yet to choose from it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from core.errors import Refusal
from policies.importing.openapi.access import main_server
from policies.importing.openapi.operations import Operation, operations_of
from policies.importing.openapi.policy import NO_OPERATIONS, default_name, imported, title_of

_ANY_ADDRESS = "https://api.example.com"


@dataclass(frozen=True)
class Offer:
    operation: Operation
    why_not: str
    """Empty if it converts, when it is imported alone."""
    headers: list[str]
    """Its header parameters that an admin may list."""


@dataclass(frozen=True)
class Survey:
    title: str
    connector: str
    server: str
    """As the document has it, so it may be empty or relative."""
    offers: list[Offer]

    @property
    def headers(self) -> list[str]:
        spellings = {name.lower(): name for offer in reversed(self.offers) for name in offer.headers}
        return [spellings[key] for key in sorted(spellings)]


def survey(document: dict[str, Any], *, headers: Collection[str] = ()) -> Survey:
    """`headers` are those that the admin has listed so far."""
    if not (operations := operations_of(document)):
        raise Refusal(NO_OPERATIONS)
    offers = []
    for operation in operations:
        alone = imported(document, [operation], base_url=_ANY_ADDRESS, headers=headers)
        offers.append(Offer(operation, "".join(why for _, why in alone.skipped), alone.headers))
    return Survey(title_of(document), default_name(document), main_server(operations, document), offers)
