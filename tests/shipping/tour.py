"""`secondkey demo` as a newcomer meets it: all that a test knows comes from the terminal and the pages."""

import re

from tests.harness.services import until


class Tour:
    def __init__(self, site):
        self.site, self.scratch = site, site.folder / "tmp"
        self.scratch.mkdir()
        for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
            site.env.pop(name, None)
        ignored = {"SECONDKEY_URL": "not an address", "SECONDKEY_DATABASE_URL": "nor this"}
        self.process = site.spawn("demo", "demo", "--port", 0, env={"TMPDIR": str(self.scratch), **ignored})

    def end_cleanly_on(self, number):
        assert list(self.scratch.glob("*/secondkey.sqlite3"))
        self.process.send_signal(number)
        assert self.process.wait(60) == 0
        assert list(self.scratch.iterdir()) == []
        assert not self.site.home.exists()
        assert "Traceback" not in self.output

    def begin(self):
        self.paragraph("Your turn")
        self.site.url = re.search(r"Open +(\S+)/queue/", self.output)[1]
        return self

    @property
    def output(self):
        return self.site.log("demo")

    def paragraph(self, start):
        def find():
            assert self.process.poll() is None, self.output
            return next((text for text in self.output.split("\n\n") if text.startswith(start)), None)

        return until(find, 60, f"the demo to say {start!r}")

    def sign_in(self, name):
        return self.site.sign_in(name, re.search(rf"Sign in +{name} +(\S+)", self.output)[1])

    def action(self, step, person):
        """The action that a step left waiting, with the digest that its page shows."""
        action = {"id": re.search(r"/actions/([-0-9a-f]+)/", self.paragraph(f"{step}. "))[1]}
        return action | {"digest": re.search(r'name="digest" value="(\w+)"', person.page(action))[1]}


def hold_the_rogue(until_exists):
    """In the demo's process: the test says when it has looked around, however long that takes."""
    from secondkey.demo import rogue

    wait = rogue.wait_for_a_viewer
    rogue._TIME_TO_LOOK_AROUND = 0
    rogue.wait_for_a_viewer = lambda: (until(until_exists.exists, 180), wait())
