"""The list of what has been decided."""

from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from approvals import queries
from approvals.models import Status
from core.strict_json import Malformed
from secondkey.console import listings
from secondkey.console.listings import Row, listed, overview_counts

_HISTORY_STATUSES = [status for status in Status.values if status != Status.PENDING]


def history(query: QueryDict) -> dict[str, Any]:
    status = query.get("status", "") if query.get("status") in _HISTORY_STATUSES else ""
    actions = listed().filter(status=status) if status else listed().exclude(status=Status.PENDING)
    cursor = query.get("cursor", "")
    try:
        page, older = queries.newest_first(actions, cursor=cursor, size=listings.PAGE_SIZE)
    except Malformed:
        cursor = ""
        page, older = queries.newest_first(actions, cursor=cursor, size=listings.PAGE_SIZE)
    place = {name: value for name, value in (("status", status), ("cursor", cursor)) if value}
    return overview_counts() | {
        "section": "history",
        "list_url": f"{reverse('history')}?{urlencode(place)}",
        "row_query": "?" + urlencode({"from": "history", **place}),
        "rows": [Row(action) for action in page],
        "statuses": _HISTORY_STATUSES,
        "status": status,
        "older_url": older and f"{reverse('history')}?{urlencode(place | {'cursor': older})}",
    }
