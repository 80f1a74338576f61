"""What is wrong with a policy that is in force, and where to fix it. Each entry point words the fix itself."""

from dataclasses import dataclass

from core.strict_json import Path


@dataclass(frozen=True)
class PolicyWarning:
    message: str
    place: Path
    """A section (or `groups`), an item's name, and then the key to change, if it is known."""
    command: str = ""
    """The fix, as the command line gives it."""

    def __str__(self) -> str:
        return f"{self.message} {self.command}".strip()
