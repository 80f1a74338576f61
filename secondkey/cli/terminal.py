"""Results go to standard output, and everything else to standard error, so that results can be piped."""

import getpass
import sys
from collections.abc import Iterable, Sequence

from core.errors import Refusal


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def confirm(question: str, *, answers: Sequence[str] = ("y", "yes")) -> None:
    note(question)
    if sys.stdin.readline().strip().lower() not in answers:
        raise Refusal("Nothing was changed.")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Never wraps or shortens a cell, since a prefix or an id must be copied whole."""
    lines = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def read_secret(prompt: str, *, is_optional: bool = False) -> str:
    """Never take a secret from an argument, which other users and the shell's history can see."""
    try:
        secret = getpass.getpass(prompt) if sys.stdin.isatty() else sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("Standard input is not UTF-8.") from None
    except EOFError:
        secret = ""
    if not (secret.strip() or is_optional):
        raise Refusal("Nothing was given on standard input.")
    return secret.rstrip("\r\n")
