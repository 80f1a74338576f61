import json
import sys

import pytest

from tests.connectors.counterparts import TEXT_ARGUMENT, Counterpart

SCRIPT = """
import base64, json, os, signal, sys, time, urllib.parse
folder, secret = os.path.dirname(sys.argv[0]), os.environ["FAR_TOKEN"]
behaviour = open(folder + "/behaviour").read()
if behaviour == "refuse":
    sys.exit(3)
if behaviour == "hang":
    time.sleep(60)
with open(folder + "/effects", "a") as effects:
    print(json.dumps(os.fsencode(sys.argv[2]).decode()), file=effects)
if behaviour == "lose":
    os.kill(os.getpid(), signal.SIGKILL)
if behaviour == "crash":
    raise OSError("It broke halfway.")
if behaviour == "overflow":
    print("x" * 5_000_000)
if behaviour == "echo":
    print(secret, base64.b64encode(secret.encode()).decode(), urllib.parse.quote(secret, safe=""))
"""


def write_program(path, source):
    path.write_text(f"#!{sys.executable} -IS\n{source}")
    path.chmod(0o755)
    return str(path)


class Command(Counterpart):
    marks = (pytest.mark.embedded, pytest.mark.slow)
    examples = 20

    def __init__(self, folder):
        super().__init__(folder)
        self.programs = [write_program(folder / "take", SCRIPT)]
        self.behaviour = "succeed"
        (folder / "effects").touch()

    @property
    def behaviour(self):
        return (self.folder / "behaviour").read_text()

    @behaviour.setter
    def behaviour(self, behaviour):
        (self.folder / "behaviour").write_text(behaviour)

    def connector(self):
        return {"kind": "command", "program": self.programs[0], "credential_variable": "FAR_TOKEN"}

    def tool(self):
        return {"parameters": TEXT_ARGUMENT, "request": {"argv": ["--", "{text}"], "refusal_codes": [3]}}

    def effects(self):
        return [json.loads(line) for line in (self.folder / "effects").read_text().splitlines()]

    def close(self):
        (self.folder / "take").unlink(missing_ok=True)


COUNTERPARTS = [Command]
