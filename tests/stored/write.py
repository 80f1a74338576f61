"""Stores a sample home or backup that a commit writes. Add one with each release that changes what is stored.

    .venv/bin/python -m tests.stored.write COMMIT NAME [--backup]

The commit is unpacked into a temporary folder, and `seed.py` fills a new home through it. Teach that script
whatever the release has learnt to store. The tests find the new folder by themselves.
"""

import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from importlib import import_module
from pathlib import Path

from tests.harness.deployment import ROOT, Deployment
from tests.harness.services import free_port

HERE = Path(__file__).parent
SEARCH = import_module("approvals.migrations.0012_search")


def seed(site, release=ROOT, port=None):
    """What an agent would read of the actions, and the secrets that went in."""
    command = [sys.executable, HERE / "seed.py", str(port or free_port()), site.folder]
    subprocess.run(command, cwd=release, env=site.env, stdout=subprocess.DEVNULL, check=True, timeout=120)
    expected = json.loads((site.folder / "expected.json").read_text())
    site.keys["bot"] = expected["agent_key"]
    return expected


def write(commit, stored, *, as_backup, scratch):
    release = scratch / "release"
    release.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x"], cwd=release, input=archive, check=True)
    site = Deployment(scratch / "site", command=[sys.executable, str(release / "manage.py")])
    expected = seed(site, release) | {"policy": site.run("export").stdout}
    stored.mkdir()
    (stored / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
    (stored / "checkpoints.jsonl").write_bytes((site.folder / "checkpoints.jsonl").read_bytes())
    if as_backup:
        site.run("backup", "backup.gz", *["--plain"] * ("--plain" in site.run("backup", "--help").stdout))
        (stored / "backup.jsonl").write_bytes(gzip.decompress((site.folder / "backup.gz").read_bytes()))
        return
    with closing(sqlite3.connect(site.home / "secondkey.sqlite3")) as database:
        database.executescript("DELETE FROM django_session; DELETE FROM core_cache")
        database.executescript(";".join(SEARCH.REMOVING["sqlite"]))  # A dump cannot hold it, and opening rebuilds it.
        (stored / "database.sql").write_bytes("\n".join([*database.iterdump(), ""]).encode())


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("name")
    parser.add_argument("--backup", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write(options.commit, HERE / options.name, as_backup=options.backup, scratch=Path(folder))
