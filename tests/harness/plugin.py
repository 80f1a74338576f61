"""Runs the one suite embedded or, with --server, on PostgreSQL and Redis that it starts itself.

It loads before Django's settings, which it points at a throw-away home.
"""

import atexit
import os
import secrets
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from tests.harness import node, services

running = {}
_left_out = {}


def _in_ci():
    return os.environ.get("CI", "").lower() in ("true", "1")


def pytest_addoption(parser):
    parser.addoption("--server", action="store_true", help="run on PostgreSQL and Redis, not embedded")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config):
    for name in [name for name in os.environ if name.startswith("SECONDKEY_")]:
        del os.environ[name]
    home = Path(tempfile.mkdtemp(prefix="secondkey-tests-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    (home / "secret.key").write_text(secrets.token_hex(32))
    os.environ |= {"SECONDKEY_HOME": str(home), "DJANGO_SETTINGS_MODULE": "tests.harness.settings"}
    if early_config.known_args_namespace.server and not services.missing_services():
        for name, kind in (("postgres", services.Postgres), ("redis", services.Redis)):
            running[name] = kind()
            atexit.register(running[name].remove)
            running[name].start()
        os.environ["SECONDKEY_DATABASE_URL"] = running["postgres"].create("secondkey")
        os.environ["SECONDKEY_REDIS_URL"] = running["redis"].url
    return (yield)


def pytest_configure(config):
    config.addinivalue_line("markers", "server: only makes sense on PostgreSQL and Redis")
    config.addinivalue_line("markers", "embedded: only makes sense embedded, or is the same either way")


def pytest_collection_modifyitems(config, items):
    server = config.getoption("--server")
    kept, dropped = [], []
    for item in items:
        lacking = services.missing_services() if server else []
        if "chromium" in item.fixturenames and not services.chromium():
            lacking.append("Chromium")
        if "nginx" in item.fixturenames and not services.nginx_program():
            lacking.append("nginx")
        if "prlimit" in item.fixturenames and not shutil.which("prlimit"):
            lacking.append("prlimit")
        if "promtool" in item.fixturenames and not shutil.which("promtool"):
            lacking.append("promtool")
        if "node" in item.fixturenames:
            lacking += node.missing()
        is_for_this_run = not item.get_closest_marker("embedded" if server else "server")
        if is_for_this_run and lacking:
            if _in_ci():
                raise pytest.UsageError(f"CI leaves nothing out, and this is missing: {' and '.join(lacking)}.")
            _left_out.setdefault(" and ".join(lacking), Counter())[item.nodeid.partition("::")[0]] += 1
        (kept if is_for_this_run and not lacking else dropped).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept


def pytest_terminal_summary(terminalreporter, config):
    mode = "server-mode" if config.getoption("--server") else "embedded"
    for lacking, files in _left_out.items():
        terminalreporter.section(f"{files.total()} {mode} tests left out for lack of {lacking}", yellow=True)
        for name, count in sorted(files.items()):
            terminalreporter.line(f"{name} ({count})")


def pytest_sessionfinish(session, exitstatus):
    if _left_out and exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
        session.exitstatus = pytest.ExitCode.OK
