"""What a person writes beside a halt, a change of mode or an alert. Its spelling is never a cause to refuse."""

import re

from core.strict_json import UNSTORABLE

MAX_REMARK_LENGTH = 20_000


def clean_remark(text: str, *, most: int = MAX_REMARK_LENGTH) -> str:
    """As typed, but for what no database can store. A text that had to be cut says so at its end."""
    text = UNSTORABLE.sub("\ufffd", re.sub("\r\n?", "\n", text)).strip()
    ending = f"… (cut from {len(text):,} characters)"
    return text if len(text) <= most else text[: most - len(ending)] + ending


def clean_name(name: str) -> str:
    """Without the spaces and invisible characters that a pasted name brings at its ends."""
    strays = "".join({it for it in name if it.isspace() or not it.isprintable()})
    return UNSTORABLE.sub("\ufffd", name.strip(strays))
