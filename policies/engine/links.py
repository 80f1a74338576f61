"""Links that an admin defines for reviewers, such as to the order in the shop."""

import re
from urllib.parse import quote

from policies.engine import paths
from policies.engine.document import ToolSpec
from policies.engine.headlines import PLACEHOLDER, path_of
from policies.engine.proposals import Proposal


def links_for(tool: ToolSpec, proposal: Proposal) -> list[tuple[str, str]]:
    """Each value is encoded whole, after the host. A link that lacks one, or that one would redirect, is left out."""
    found = []
    for label, template in tool.links.items():
        parts = PLACEHOLDER.split(template)
        values = [proposal.at(path_of(name)) for name in parts[1::2]]
        if all(value is not paths.ABSENT and _can_be_linked(value) for value in values):
            parts[1::2] = [quote(str(value), safe="") for value in values]
            found.append((label, "".join(parts)))
    return found


def _can_be_linked(value: object) -> bool:
    return isinstance(value, str | int) and not re.fullmatch(r"\.*", str(value))
