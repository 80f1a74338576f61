import json

import pytest

from tests.harness.services import until

ADA = "sample-lovelace"


def test_a_real_deployment_keeps_checkpoints_erases_and_shows_tampering(stopped_site):
    site, file = stopped_site, stopped_site.folder / "checkpoints.jsonl"
    site.env |= {
        "SECONDKEY_CHECKPOINT_FILE": str(file),
        "SECONDKEY_CHECKPOINT_EVERY": "1s",
        "SECONDKEY_RETENTION": "1s",
    }
    bot = site.start().agent()
    for customer in (ADA, "c-2"):
        assert bot.read(action := bot.refund(100, customer), wait=30)["status"] == "succeeded"
    until(lambda: file.exists() and '"agent:' in file.read_text(), 30, "a checkpoint")
    site.run("erase", "--subject", "customer", ADA, "--force", "--yes")
    assert not any(ADA.encode() in path.read_bytes() for path in site.home.iterdir())
    assert json.loads(site.run("audit", "verify", "--json").stdout)["checkpoints"]
    tamper = (
        "from django.db import connection; cursor = connection.cursor();"
        "cursor.execute(\"UPDATE audit_event SET data = '{' WHERE chain = 'administration' AND seq = 2\");"
        "cursor.execute(\"UPDATE approvals_action SET arguments = '{' WHERE erased_at IS NULL\")"
    )
    assert "ERROR" not in site.log()
    site.run("shell", "-c", tamper)
    done = site.run("audit", "verify", check=False)
    assert (done.returncode, "administration #2:" in done.stderr, action["id"] in done.stderr) == (1, True, True)


@pytest.mark.embedded
def test_no_stale_copy_is_left_in_the_database_file(site):
    bot = site.agent()
    for start in range(0, 400, 100):
        customers = [ADA if number % 2 else f"c-{number}" for number in range(start, start + 100)]
        bot.batch(*[{"tool": "refund", "arguments": {"customer_id": it, "amount": 9_000_000}} for it in customers])
    site.run("erase", "--subject", "customer", ADA, "--force", "--yes")
    assert sum(path.read_bytes().count(ADA.encode()) for path in site.home.iterdir()) == 0
