"""The deployments that tests use. Benchmarks use `Deployment` itself, whose processes start as a user's do."""

import os
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import altering, plugin
from tests.harness.deployment import Deployment
from tests.harness.forking import Forked


class Site(Deployment):
    """In the mode of this run, unless given `services`. `run` and `spawn` fork; `command` starts a new interpreter."""

    def __init__(self, folder, services=None, *, copy_of=None):
        super().__init__(folder, **plugin.running if services is None else services, copy_of=copy_of)
        self.alterations = [altering.hash_passwords_cheaply]

    def shorten(self, timers):
        """By their dotted paths, in the processes forked from now on. The children of `serve --workers` are not."""
        self.alterations.append(partial(altering.set_constants, timers))

    def _execute(self, words, env, stdin, timeout):
        with TemporaryDirectory() as folder:
            given, *printed = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
            given.write_text(stdin)
            process = Forked(words, env=env, cwd=self.folder, streams=streams, alterations=self.alterations)
            try:
                return subprocess.CompletedProcess(words, process.wait(timeout), *(it.read_text() for it in printed))
            finally:
                process.kill()

    def _launch(self, words, env, log):
        log.touch()
        return Forked(words, env=env, cwd=self.folder, streams=[os.devnull, log, log], alterations=self.alterations)
