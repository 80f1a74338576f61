import re

from approvals.operations.reviewing import InvalidReview
from secondkey.console.access import ConsoleRequest
from secondkey.console.views.panes import only


def shown_version(request: ConsoleRequest) -> int | None:
    """The version that a form was drawn from."""
    if not re.fullmatch("[0-9]{0,18}", shown := only(request, "shown")):
        raise InvalidReview("The form is damaged. Load the page again.")
    return int(shown) if shown else None
