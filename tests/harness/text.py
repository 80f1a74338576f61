"""For tests that look for what a text must not hold."""

import re

_BY_CHANCE = re.compile(
    r"""
      \b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b     # an id
    | \b[0-9A-Za-z]{64}\b                               # a digest, or a CSRF token
    | \b\d{4}-\d\d-\d\dT[\d:.]+                         # a time
    | (?<=127\.0\.0\.1:)\d+                             # a port
    """,
    re.VERBOSE,
)


def without_random_values(text):
    """An id or a time can hold any short word or number, such as 404."""
    return _BY_CHANCE.sub("…", text)
