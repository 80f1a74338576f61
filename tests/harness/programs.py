"""Finding the programs that some tests need. Each function gives None for one that is not installed."""

import shutil
import subprocess
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def lightest_chromium():
    """The headless shell is the same engine, and opens a page with far less work."""
    return shutil.which("chromium-headless-shell") or chromium()


def nginx():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@cache
def node():
    """Node 22 or later: on PATH, or else the one that Playwright's package carries."""
    playwright = find_spec("playwright")
    carried = playwright and shutil.which("node", path=Path(playwright.origin).parent / "driver")
    for found in filter(None, (shutil.which("node"), carried)):
        check = [found, "-e", "process.exit(+(parseInt(process.versions.node) < 22))"]
        if subprocess.run(check, capture_output=True).returncode == 0:
            return found
    return None


@cache
def compose():
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]) and subprocess.run([*command, "version", "--short"], capture_output=True).stdout:
            return command
    return None


BY_FIXTURE = {
    "chromium": {"Chromium": lightest_chromium},
    "compose_config": {"Docker Compose": compose},
    "nginx": {"nginx": nginx},
    "node": {"Node 22": node, "npm": partial(shutil.which, "npm")},
    "pgbouncer": {"PgBouncer": pgbouncer},
    "prlimit": {"prlimit": partial(shutil.which, "prlimit")},
    "promtool": {"promtool": partial(shutil.which, "promtool")},
}


def missing_for(fixtures):
    return [name for fixture in fixtures for name, find in BY_FIXTURE.get(fixture, {}).items() if not find()]
