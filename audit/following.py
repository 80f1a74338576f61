"""Reading the chains as they grow. Rows do not commit in the order of their ids, so each chain has its own place."""

from collections.abc import Mapping

from django.db import connection

from audit.chains import ADMINISTRATION
from audit.reading import LAST_POSITION

# This runs all day, so it is one statement with one index probe for each chain.
HEADS = f"""
    SELECT name, (SELECT MAX(seq) FROM audit_event WHERE chain = name AND seq <= {LAST_POSITION}) AS head
    FROM (SELECT 'agent:' || id AS name FROM agents_agent UNION ALL SELECT '{ADMINISTRATION}') AS chains
"""


def behind(places: Mapping[str, int]) -> list[str]:
    """The chains that go on past their place."""
    with connection.cursor() as cursor:
        cursor.execute(HEADS)
        return [chain for chain, head in cursor.fetchall() if (head or 0) > places.get(chain, 0)]
