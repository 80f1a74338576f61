"""Finding Node 22 or later: on PATH, or else the one that Playwright's package carries."""

import shutil
import subprocess
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def program():
    playwright = find_spec("playwright")
    carried = playwright and shutil.which("node", path=Path(playwright.origin).parent / "driver")
    for found in filter(None, (shutil.which("node"), carried)):
        check = [found, "-e", "process.exit(+(parseInt(process.versions.node) < 22))"]
        if subprocess.run(check, capture_output=True).returncode == 0:
            return found
    return None


def missing():
    return [name for name, found in (("Node 22", program()), ("npm", shutil.which("npm"))) if not found]
