"""The examples, and each way to install the client. Installing needs the package index."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

SDK = Path(__file__).resolve().parents[1]
EXAMPLES = SDK.parent / "examples/agents"


def run(*command, cwd, code=0, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    done = subprocess.run(command, cwd=cwd, env=env | variables, capture_output=True, text=True)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def settings(server):
    return {"SECONDKEY_URL": server.url, "SECONDKEY_KEY": server.key("bot")}


def test_the_plain_example(settings, shop, customer):
    example = (sys.executable, EXAMPLES / "plain.py", customer)
    assert run(*example, "500", cwd=SDK, **settings).startswith("Succeeded.")
    assert run(*example, "5000000", cwd=SDK, code=1, **settings).startswith("Denied")
    assert shop.refunds(customer) == [500]


def test_the_example_test(tmp_path):
    shutil.copy(EXAMPLES / "test_refunds.py", tmp_path)
    assert "1 passed" in run(sys.executable, "-m", "pytest", cwd=tmp_path)


@pytest.mark.timeout(600)
def test_it_installs_from_its_wheel_and_from_git_beside_the_openai_agents_sdk(settings, shop, customer, tmp_path):
    source, python = tmp_path / "source", tmp_path / "environment/bin/python"
    shutil.copytree(SDK, source / "sdk", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Take a snapshot"]):
        run(*git, *words, cwd=source)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", source / "sdk", cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as contents:
        assert {"LICENSE", "py.typed"} <= {Path(name).name for name in contents.namelist()}
    run(sys.executable, "-m", "venv", "--without-pip", python.parents[1], cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", python]
    for amount, requirement in enumerate([wheel, f"git+{source.as_uri()}#subdirectory=sdk"], 1):
        run(*pip, "install", "--no-compile", "-c", SDK / "constraints.txt", requirement, "openai-agents", cwd=tmp_path)
        script = (
            "import sys, secondkey_client as client; from agents import Runner;"
            "assert client.__file__.startswith(sys.prefix);"
            f"client.Secondkey().call('refund', dict(customer_id='{customer}', amount={amount}))"
        )
        run(python, "-c", script, cwd=tmp_path, **settings)
        run(*pip, "uninstall", "--yes", "secondkey-client", cwd=tmp_path)
    assert shop.refunds(customer) == [1, 2]
    shutil.rmtree(python.parents[1])
