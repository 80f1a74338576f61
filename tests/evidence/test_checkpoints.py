import json

import pytest
import rfc8785
from nacl.signing import SigningKey, VerifyKey

from audit import checkpoints
from audit.chains import mac
from audit.models import Event


@pytest.fixture
def refusals(bot, chain):
    """Events that no other table refers to."""
    for _ in range(3):
        assert bot.send("no_such_tool", {}).status_code == 403
    return Event.objects.filter(chain=chain).order_by("seq")


def test_a_checkpoint_can_be_checked_with_its_public_key_alone(command, refusals, chain):
    record = json.loads(command("audit", "checkpoint"))
    signature = bytes.fromhex(record.pop("signature"))
    VerifyKey(bytes.fromhex(record["public_key"])).verify(rfc8785.dumps(record), signature)
    assert record["heads"].keys() == {"administration", chain}
    assert record["heads"][chain] == {"seq": 3, "mac": refusals.last().mac}


def test_a_log_that_has_grown_agrees_with_every_checkpoint(command, checkpoint, bot):
    first = checkpoint()
    bot.refund(100)
    checkpoint()
    assert "3 checkpoints" in command("audit", "verify", "--checkpoint", first, "--checkpoint", checkpoint("other"))


def rewrite(events):
    previous = ""
    for event in events:
        event.actor = "cli"
        previous = event.mac = mac(event, previous)
        event.save()


@pytest.mark.parametrize(
    ("corrupt", "said"),
    [
        (lambda events: events.filter(seq__gt=1).delete(), " #2: Missing"),
        (lambda events: events.delete(), ": The whole chain is missing"),
        (rewrite, " #3: The checkpoint of"),
    ],
)
def test_only_a_checkpoint_shows_these(command, checkpoint, refusals, chain, corrupt, said):
    file = checkpoint()
    corrupt(refusals)
    assert "verifies" in command("audit", "verify")
    checkpoint()
    assert chain + said in command.refused("audit", "verify", "--checkpoint", file)


def signed_by_another(line):
    key, record = SigningKey.generate(), json.loads(line)
    del record["signature"]
    record["public_key"] = bytes(key.verify_key).hex()
    return json.dumps(record | {"signature": key.sign(rfc8785.dumps(record)).signature.hex()})


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("corrupt", "said"),
    [
        (lambda line: line.replace('"seq":3', '"seq":2'), "line 1 was changed or forged"),
        (signed_by_another, "not signed with this database's audit key"),
        (lambda line: line + line[:80], "line 2 is damaged"),
        (lambda line: line.replace('"signature":"', '"signature":"00'), "line 1"),
        (lambda line: "[]", "is damaged"),
        (lambda line: "{}", "is damaged"),
        (lambda line: "\n", "holds no checkpoint"),
    ],
)
def test_a_bad_checkpoint_is_refused(command, checkpoint, refusals, corrupt, said):
    file = checkpoint()
    file.write_text(corrupt(file.read_text()))
    assert said in command.refused("audit", "verify", "--checkpoint", file)


def test_the_file_grows_only_when_a_head_moves_and_is_read_by_default(command, bot, settings, tmp_path):
    settings.CHECKPOINT_FILE = file = tmp_path / "kept.jsonl"
    assert "Cannot read" in command.refused("audit", "verify")
    assert [checkpoints.append_if_moved(file) for _ in range(2)] == [True, False]
    bot.refund(100)
    assert [checkpoints.append_if_moved(file) for _ in range(2)] == [True, False]
    assert json.loads(command("audit", "verify", "--json"))["checkpoints"] == 2
    file.write_text(file.read_text()[:-40])
    checkpoints.append_if_moved(file)
    assert json.loads(file.read_text().splitlines()[2])["heads"] == checkpoints.heads()
