import subprocess
import sys

import pytest

from tests.harness.deployment import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]


def printed_by(benchmark, *words):
    command = [sys.executable, "-m", f"benchmarks.{benchmark}", *words]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.server
def test_a_small_run_of_the_benchmark_checks_its_work_and_prints_ratios():
    words = ["--only", "proposals", "--only", "windows", "--rounds", "1", "--milliseconds", "200", "--window", "100"]
    printed = printed_by("scale", *words)
    for ratio in ("One agent, to the baseline", "pgbench, to the baseline", "Subject", "Limit"):
        assert f"=> {ratio}: " in printed


@pytest.mark.embedded
def test_a_small_run_of_whole_calls_checks_its_work_and_counts_upstream_requests():
    printed = printed_by("calls", "--only", "mcp-write", "--only", "stdio-write", "--count", "3")
    assert "=> Upstream requests for a call alone: " in printed
    assert "Skipping stdio-write" in printed


@pytest.mark.embedded
def test_a_small_run_of_the_noisy_agent_reaches_its_end():
    printed = printed_by("noisy", "--percent", "1")
    assert "Large proposals: " in printed
    assert "`key revoke` with " in printed
