import argparse
import json
import shutil
import sys
import tempfile
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from tests.chaos.altering import hasten
from tests.chaos.checker import check
from tests.chaos.report import report
from tests.chaos.run import run


def main():
    parser = argparse.ArgumentParser("python -m tests.chaos", description="Drive Secondkey through faults, and check.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--actions", type=int, default=10_000, help="the least number to propose")
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--embedded", action="store_true", help="one process on SQLite, in place of server mode")
    parser.add_argument("--hasty", action="store_true", help="shorten the time-outs that follow a fault")
    parser.add_argument("--keep", action="store_true", help="keep the logs even if every check passes")
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="secondkey-chaos-"))
    print(f"Seed {options.seed}. The logs are in {folder}.", flush=True)
    sizes = {name: getattr(options, name) for name in ("seed", "actions", "faults", "embedded")}
    evidence = run(folder, **sizes, changes=[hasten] if options.hasty else None, say=partial(print, flush=True))
    breaches = check(evidence)
    print(report(evidence, breaches))
    has_failed = any(breaches.values())
    if has_failed or options.keep:
        kept = asdict(replace(evidence, counts=dict(evidence.counts))) | {"breaches": breaches}
        (folder / "evidence.json").write_text(json.dumps(kept, default=list))
        print(f"\nThe logs and the evidence are kept in {folder}.")
    else:
        shutil.rmtree(folder)
    sys.exit(has_failed)


main()
