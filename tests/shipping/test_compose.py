import os
import secrets
from functools import partial

import pytest
from ruamel.yaml import YAML

from tests.harness import plugin
from tests.harness.deployment import Deployment, RemoteAgent
from tests.harness.fixtures import CREDENTIAL, PASSWORD, policy_text
from tests.harness.services import until
from tests.shipping import compose

SECRETS = {name: secrets.token_hex(24) for name in ("POSTGRES_PASSWORD", "REDIS_PASSWORD")}


@pytest.fixture
def compose_config(tmp_path):
    return partial(compose.config, tmp_path)


@pytest.fixture
def services(compose_config):
    done = compose_config(**SECRETS)
    assert done.returncode == 0, done.stderr
    return YAML(typ="safe").load(done.stdout)["services"]


@pytest.fixture
def stack(services, tmp_path):
    stack = compose.Stack(services, tmp_path, plugin.running["postgres"].create(f"compose_{secrets.token_hex(4)}"))
    yield stack
    stack.down()


@pytest.fixture
def outside(stack, tmp_path):
    """Clients of the stack's published port."""
    site = Deployment(tmp_path / "outside")
    site.url = f"http://127.0.0.1:{stack.web_port}"
    yield site
    site.close()


@pytest.mark.embedded
@pytest.mark.parametrize("name", SECRETS)
def test_no_secret_has_a_default(compose_config, name):
    done = compose_config(**SECRETS | {name: ""})
    assert done.returncode != 0
    assert "set it in .env" in done.stderr


@pytest.mark.embedded
def test_only_the_worker_and_the_migration_mount_the_vault_key(services):
    mounts = {
        name: "read" if mount.get("read_only") else "write"
        for name, service in services.items()
        for mount in service.get("volumes", [])
        if mount["source"] == "vault-key"
    }
    assert mounts == {"migrate": "write", "worker": "read"}


@pytest.mark.embedded
def test_all_that_stays_up_has_a_health_check_and_only_web_is_published(services):
    assert {name for name in services if "healthcheck" not in services[name]} == {"migrate"}
    assert {name for name in services if "ports" in services[name]} == {"web"}


@pytest.mark.embedded
def test_every_service_rotates_its_log(services):
    rotated = {"driver": "json-file", "options": {"max-size": "20m", "max-file": "5"}}
    assert {name: service.get("logging") for name, service in services.items()} == dict.fromkeys(services, rotated)


@pytest.mark.server
def test_the_files_own_commands_and_variables_carry_an_approval_through(stack, outside, receiver):
    stack.up("redis", "--bind", "127.0.0.1", "--port", str(stack.redis_port))
    until(lambda: stack.is_healthy("redis", "-p", str(stack.redis_port)), what="Redis")
    assert stack.up("migrate").wait(120) == 0
    assert not stack.is_healthy("web")
    assert not stack.is_healthy("worker")
    stack.up("web")
    worker = stack.up("worker")
    until(lambda: stack.is_healthy("web") and stack.is_healthy("worker"), 90, "web and worker")

    for name in ("reviewer", "owner"):
        stack.execute("web", "secondkey", "user", "add", name, "--password-stdin", stdin=PASSWORD)
    stack.execute("web", "secondkey", "apply", "/dev/stdin", stdin=policy_text(receiver))
    stack.execute("web", "secondkey", "credential", "set", "shop", stdin=CREDENTIAL)
    bot = RemoteAgent(outside.client(), stack.execute("web", "secondkey", "key", "create", "bot").stdout.strip())
    action = bot.refund(45_000)
    outside.sign_in("reviewer", PASSWORD).approve(action)

    assert bot.read(action, wait=60)["status"] == "succeeded"
    assert [call.headers["Authorization"] for call in receiver.calls] == [f"Bearer {CREDENTIAL}"]
    assert "Cannot read the vault key" in stack.execute("web", "secondkey", "worker", check=False).stderr
    worker.terminate()
    assert worker.wait(60) == 0
    os.utime(stack.environment("worker")["SECONDKEY_HEARTBEAT_FILE"], (0, 0))
    assert not stack.is_healthy("worker")
