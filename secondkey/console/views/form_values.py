"""Reading values from a posted form."""

import re

from approvals.lifecycle.reviewing import InvalidReview
from secondkey.signin.access import ConsoleRequest


def single_value(request: ConsoleRequest, name: str) -> str:
    if len(request.POST.getlist(name)) > 1:
        raise InvalidReview(f"The form gave '{name}' more than once.")
    return request.POST.get(name, "")


def shown_version(request: ConsoleRequest) -> int | None:
    """The version of the object that the form showed."""
    if not re.fullmatch("[0-9]{0,18}", shown := single_value(request, "shown")):
        raise InvalidReview("The form is damaged. Load the page again.")
    return int(shown) if shown else None
