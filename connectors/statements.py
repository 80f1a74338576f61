"""Hand-written SQL for the queries of every call. `tests/units/test_statements.py` compares each with the ORM."""

from collections.abc import Collection

from connectors.models import Breaker
from core.statements import columns, instance, marks, rows


def breakers(names: Collection[str]) -> list[Breaker]:
    statement = f"SELECT {columns(Breaker, 'b')} FROM connectors_breaker AS b WHERE connector IN ({marks([*names])})"
    return [instance(Breaker, row) for row in rows(statement, [*names])] if names else []


def sealed_credential(connector: str) -> dict[str, bytes]:
    """By part."""
    found = rows(
        """SELECT part, sealed FROM connectors_credential AS credential
        JOIN connectors_connector AS connector ON connector.id = credential.connector_id WHERE connector.name = %s""",
        [connector],
    )
    return {part: bytes(sealed) for part, sealed in found}
