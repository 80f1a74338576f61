import json
import logging
import os
import shutil
import sys
import textwrap
from argparse import Namespace
from collections import Counter
from importlib import import_module
from itertools import groupby

from core.text import plural, visible
from secondkey.base import startup
from secondkey.maintenance.doctor import variables
from secondkey.maintenance.doctor.findings import TIMEOUT, CheckResult, cause_of, failure

_AREAS = {
    "settings": "Settings",
    "keys": "Keys",
    "database": "Database",
    "redis": "Redis",
    "workers": "Workers",
    "clocks": "Clocks",
    "setup": "Set-up",
}
_MARKS = {"ok": "ok", "warning": "warning", "failure": "FAILURE", "skipped": "skipped"}
_INDENT = " " * 11


def run(options: Namespace) -> None:
    logging.disable()  # The log would only repeat the findings.
    found = sorted(_findings(), key=lambda it: list(_AREAS).index(_area(it)))
    counts = Counter(it.status for it in found)
    if options.json:
        print(json.dumps({"ok": not counts["failure"], "findings": [it.as_json() for it in found]}, indent=2))
    else:
        _show(found)
        print(f"{plural(counts['failure'], 'failure')} and {plural(counts['warning'], 'warning')}.")
    if counts["failure"]:
        sys.stdout.flush()
        sys.exit(1)


def _findings() -> list[CheckResult]:
    found: list[CheckResult] = []
    try:
        found, bad_variables = variables.load()
        pool_size = _load_django()
    except Exception as error:
        fix = "Fix that, and run this again for the other checks."
        return [*found, failure("settings.load", f"Secondkey cannot be loaded: {cause_of(error)}", fix)]
    from secondkey.maintenance.doctor.checks import run_all  # Models can be imported only once Django is loaded.

    return found + run_all(bad_variables, pool_size)


def _load_django() -> int:
    """Load it with no connection pool, and SQLite read-only. Returns how large the pool would have been."""
    configured = import_module("secondkey.settings")
    database = configured.DATABASES["default"]
    pool_size: int = database["OPTIONS"].get("pool", {}).get("max_size", 0)
    if configured.EMBEDDED:
        # With no write-ahead log nobody has it open, and even a reader would create one.
        mode = "mode=ro" if os.path.lexists(f"{database['NAME']}-wal") else "immutable=1"
        database |= {"NAME": f"{database['NAME'].as_uri()}?{mode}", "OPTIONS": {"timeout": TIMEOUT}}
    else:
        database["OPTIONS"] |= {"connect_timeout": TIMEOUT, "pool": False}
    startup.load_django()
    return pool_size


def _area(finding: CheckResult) -> str:
    return finding.check.partition(".")[0]


def _show(found: list[CheckResult]) -> None:
    width = min(max(shutil.get_terminal_size().columns, 60), 120) if sys.stdout.isatty() else sys.maxsize
    wrapper = textwrap.TextWrapper(width, subsequent_indent=_INDENT, break_long_words=False, break_on_hyphens=False)
    for area, findings in groupby(found, _area):
        print(_AREAS[area])
        for it in findings:
            print(wrapper.fill(f"  {_MARKS[it.status]:9}{visible(it.message)}"))
            if it.fix:
                print(f"{_INDENT}Fix: {visible(it.fix)}")  # Never wrapped, so that a command can be copied.
        print()
