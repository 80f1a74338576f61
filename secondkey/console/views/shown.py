import re

from approvals.lifecycle.reviewing import InvalidReview
from secondkey.console.views.panes import only
from secondkey.signin.access import ConsoleRequest


def shown_version(request: ConsoleRequest) -> int | None:
    """The version that a form was drawn from."""
    if not re.fullmatch("[0-9]{0,18}", shown := only(request, "shown")):
        raise InvalidReview("The form is damaged. Load the page again.")
    return int(shown) if shown else None
