import subprocess
import sys

import pytest

from tests.harness.deployment import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]


@pytest.mark.server
def test_a_small_run_of_the_benchmark_checks_its_work_and_prints_ratios():
    words = ["--only", "proposals", "--only", "windows", "--rounds", "1", "--milliseconds", "200", "--window", "100"]
    done = subprocess.run([sys.executable, "-m", "benchmarks.scale", *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for ratio in ("One agent, to the baseline", "pgbench, to the baseline", "Subject", "Limit"):
        assert f"=> {ratio}: " in done.stdout
