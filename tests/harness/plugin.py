"""Runs the one suite embedded or, with --server, on PostgreSQL and Redis that it starts itself.

It loads before Django's settings, which it points at a throw-away home. Under xdist, each worker has its own of all.
"""

import gc
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.harness import programs, services
from tests.harness.forking import Forked

running = {}
_MARKERS = {
    "server": "runs only on PostgreSQL and Redis",
    "embedded": "runs only embedded, since it is about SQLite or no database can change it",
    "both_modes": "runs in both modes, as an unmarked test does, although its module is marked",
    "slow": "starts a process or a browser, installs, really waits or computes for seconds; `make quick` leaves it out",
}
_SLOW_FIXTURES = {"_template", "blank_site", *programs.BY_FIXTURE}


def pytest_addoption(parser):
    parser.addoption("--server", action="store_true", help="run on PostgreSQL and Redis, not embedded")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config):
    gc.set_threshold(50_000)  # By default, it walks every loaded module and test again and again.
    for name in [name for name in os.environ if name.startswith("SECONDKEY_")]:
        del os.environ[name]
    home = Path(tempfile.mkdtemp(prefix="secondkey-tests-"))
    early_config.add_cleanup(partial(shutil.rmtree, home, ignore_errors=True))
    (home / "secret.key").write_text(secrets.token_hex(32))
    os.environ |= {"SECONDKEY_HOME": str(home), "DJANGO_SETTINGS_MODULE": "tests.harness.settings"}
    options = early_config.known_args_namespace
    only_hands_out_tests = options.numprocesses and not options.usepdb and "PYTEST_XDIST_WORKER" not in os.environ
    if options.server and not only_hands_out_tests and not services.missing_services():
        for name, kind in (("postgres", services.Postgres), ("redis", services.Redis)):
            running[name] = kind()
            early_config.add_cleanup(running[name].remove)
            running[name].start()
        os.environ["SECONDKEY_DATABASE_URL"] = running["postgres"].create("secondkey")
        os.environ["SECONDKEY_REDIS_URL"] = running["redis"].url
    return (yield)


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """Runs the session inside one huge frame, which makes CPython allocate its stack of frames in one piece.

    Otherwise it maps and unmaps a piece whenever templates or queries recurse past one: a tenth of the tests' time.
    """
    return config.pluginmanager.subset_hook_caller("pytest_cmdline_main", [sys.modules[__name__]])(config=config)


pytest_cmdline_main.__code__ = pytest_cmdline_main.__code__.replace(co_stacksize=2**17)


def pytest_configure(config):
    for name, meaning in _MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_itemcollected(item):
    if _SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


def pytest_collection_modifyitems(config, items):
    """Files with slow tests go first, so that no worker is left with a long one at the end."""
    unwanted = "embedded" if config.getoption("--server") else "server"
    config.hook.pytest_deselected(items=[item for item in items if _mode_of(item) == unwanted])
    items[:] = [item for item in items if _mode_of(item) != unwanted]
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (item.path not in slow_files, item.path))


def _mode_of(item):
    """The marker nearest to the test counts."""
    return next((mark.name for mark in item.iter_markers() if mark.name in ("server", "embedded", "both_modes")), None)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    lacking = services.missing_services() if item.config.getoption("--server") else []
    if lacking := " and ".join(lacking + programs.missing_for(item.fixturenames)):
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"CI leaves nothing out, and this is missing: {lacking}.", pytrace=False)
        pytest.skip(f"left out for lack of {lacking}")


@pytest.fixture(autouse=True)
def _only_slow_tests_start_processes(request, monkeypatch):
    def refuse(process, command, *given, **options):
        pytest.fail(f"This test starts {command}. Do without, or mark it `slow`.")

    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
        monkeypatch.setattr(Forked, "__init__", refuse)
