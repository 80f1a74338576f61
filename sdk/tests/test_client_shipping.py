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


@pytest.mark.slow
def test_the_example_test(tmp_path):
    shutil.copy(EXAMPLES / "test_refunds.py", tmp_path)
    assert "1 passed" in run(sys.executable, "-m", "pytest", cwd=tmp_path)


def build(requirement, folder):
    folder.mkdir()
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", requirement, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        return wheel, {member.filename: member.CRC for member in archive.infolist()}


@pytest.mark.timeout(600)
def test_git_gives_the_same_wheel_which_installs_beside_the_openai_agents_sdk(settings, shop, customer, tmp_path):
    source, python = tmp_path / "source", tmp_path / "environment/bin/python"
    shutil.copytree(SDK, source / "sdk", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Take a snapshot"]):
        run(*git, *words, cwd=source)
    wheel, contents = build(source / "sdk", tmp_path / "from-folder")
    assert {"LICENSE", "py.typed"} <= {Path(name).name for name in contents}
    assert build(f"git+{source.as_uri()}#subdirectory=sdk", tmp_path / "from-git")[1] == contents
    run(sys.executable, "-m", "venv", "--without-pip", python.parents[1], cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", "-c", SDK / "constraints.txt", wheel, "openai-agents", cwd=tmp_path)
    script = (
        "import sys, secondkey_client as client; from agents import Runner;"
        "assert client.__file__.startswith(sys.prefix);"
        f"client.Secondkey().call('refund', dict(customer_id='{customer}', amount=1))"
    )
    run(python, "-c", script, cwd=tmp_path, **settings)
    assert shop.refunds(customer) == [1]
    shutil.rmtree(python.parents[1])
