"""Runs a site's commands in one process, since starting one takes longer than most of them."""

import contextlib
import gc
import io
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.harness.deployment import ROOT


def run_all(site, *commands):
    """Each has `failed`, and all that it `said`. The process lasts until the site is closed."""
    if "commands" not in site.processes:
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": site.folder, "text": True}
        env = site.env | {"PYTHONPATH": str(ROOT)}
        site.processes["commands"] = subprocess.Popen([sys.executable, "-m", __name__], env=env, **options)
    process = site.processes["commands"]
    print(json.dumps(commands, default=str), file=process.stdin, flush=True)
    answer = process.stdout.readline()
    assert answer, "A command broke down."
    return [SimpleNamespace(**it) for it in json.loads(answer)]


def succeed(site, *commands):
    results = run_all(site, *commands)
    assert [it.said for it in results if it.failed] == []
    return [it.said for it in results]


def refusal(site, *words):
    (result,) = run_all(site, words)
    assert result.failed, result.said
    return result.said


def _run(words):
    from django.conf import settings
    from django.db import connections

    from secondkey.cli.main import main

    sys.argv, said, failed = ["secondkey", *words], io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), False
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        try:
            main()
        except SystemExit as ending:
            failed = True
            print(ending.code)
    connections.close_all()
    key_files = [path.name for path in settings.KEY_FILES.values() if Path(path).exists()]
    return {"failed": failed, "said": said.buffer.getvalue().decode(), "key_files": key_files}


if __name__ == "__main__":
    gc.disable()  # Migrations make many short-lived classes, and collecting them is slow.
    for line in sys.stdin:
        print(json.dumps([_run(words) for words in json.loads(line)]), flush=True)
