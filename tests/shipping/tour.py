"""`secondkey demo` as a newcomer meets it: all that a test knows comes from the terminal and the pages."""

import re

from tests.harness.deployment import Deployment
from tests.harness.services import until


class Tour:
    def __init__(self, folder, *, command=None, env=None):
        self.site = Deployment(folder, command=command)
        self.scratch = folder / "tmp"
        self.scratch.mkdir()
        for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
            self.site.env.pop(name, None)
        self.process = self.site.spawn("demo", "demo", "--port", 0, env={"TMPDIR": str(self.scratch), **(env or {})})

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
