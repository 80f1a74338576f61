"""Runs several commands in one process, since starting one takes longer than most of them."""

import contextlib
import io
import json
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.harness.deployment import ROOT


def run_all(site, *commands, env=None):
    """Each has `failed`, and all that it `said`."""
    command, site.command = site.command, [sys.executable, "-m", __name__]
    try:
        done = site.run(stdin=json.dumps(commands, default=str), env={"PYTHONPATH": str(ROOT), **(env or {})})
    finally:
        site.command = command
    return [SimpleNamespace(**it) for it in json.loads(done.stdout)]


def succeed(site, *commands, env=None):
    results = run_all(site, *commands, env=env)
    assert [it.said for it in results if it.failed] == []
    return [it.said for it in results]


def _run(words):
    from secondkey.cli.main import main

    sys.argv, said, failed = ["secondkey", *words], io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), False
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        try:
            main()
        except SystemExit as ending:
            failed = True
            print(ending.code)
    from django.conf import settings

    key_files = [path.name for path in settings.KEY_FILES.values() if Path(path).exists()]
    return {"failed": failed, "said": said.buffer.getvalue().decode(), "key_files": key_files}


if __name__ == "__main__":
    print(json.dumps([_run(words) for words in json.load(sys.stdin)]))
