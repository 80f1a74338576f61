"""Suggests a tool's `confirm` setting, from a receiver's answer that left a write unknown.

Only an admin knows what the answer means, so there is one suggestion for each meaning that it could have.
"""

import json
import re
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

_PLAIN_WORD = re.compile(r"[\w .-]{1,60}")


class Offer(NamedTuple):
    meaning: str
    yaml: str


def offers_for(result: Any) -> list[Offer]:
    if not isinstance(result, dict) or not isinstance(status := result.get("status"), int):
        return []
    body = result["body"] if isinstance(result.get("body"), dict) else {}
    for key in ("ok", "success"):
        if body.get(key) is False:
            return [_offer(_("If that is a refusal"), f"result.body.{key} == true", f"result.body.{key} == false")]
    for key in ("error", "errors"):
        if body.get(key):
            path = f"result.body.{key}"
            clean = f"!has({path}) || {path} == null || size({path}) == 0"
            return [_offer(_("If an error means that nothing was done"), clean, f"!({clean})")]
    for key in ("status", "state"):
        if isinstance(word := body.get(key), str) and _PLAIN_WORD.fullmatch(word):
            return _for_word(f"result.body.{key}", word)
    accepted = f"result.status == {status}"
    return [
        _offer(_("If %(word)s means done") % {"word": status}, accepted),
        _offer(_("If %(word)s means not yet") % {"word": status}, *_stubs("result.body.status"), checks=True),
    ]


def _stubs(path: str) -> tuple[str, str]:
    return f'{path} == "ITS_WORD_FOR_DONE"', f'{path} == "ITS_WORD_FOR_REJECTED"'


def _for_word(path: str, word: str) -> list[Offer]:
    seen, (done, rejected) = f"{path} == {json.dumps(word, ensure_ascii=False)}", _stubs(path)
    return [
        _offer(_("If %(word)s means done") % {"word": word}, seen),
        _offer(_("If %(word)s means rejected") % {"word": word}, done, seen),
        _offer(_("If %(word)s means not yet") % {"word": word}, done, rejected, checks=True),
    ]


def _offer(meaning: str, succeeded: str, failed: str = "", *, checks: bool = False) -> Offer:
    def quoted(condition: str) -> str:
        return f"'{condition}'" if condition.startswith("!") else condition

    lines = ["confirm:", f"  succeeded: {quoted(succeeded)}"]
    if failed:
        lines.append(f"  failed: {quoted(failed)}")
    if checks:
        lines.append("  check: {tool: A_READ_TOOL, arguments: {id: result.body.id}}")
    return Offer(meaning, "\n".join(lines))
