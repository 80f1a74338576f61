import pytest

from audit.actors import COMMAND_LINE
from connectors import jobs
from connectors.models import Connector, JobKind


@pytest.fixture
def connect(world, settings):
    """Gives `bot` the tool `act`, which needs no review, on the connector `far`, which reaches a counterpart."""

    def connect(counterpart, *, tool=None, **keys):
        settings.PROGRAMS = tuple(counterpart.programs)
        world.policy["connectors"].append({"name": "far", "timeout": "20s", **counterpart.connector(), **keys})
        world.policy["tools"].append(
            {"name": "act", "connector": "far", "repeat_window": "0s", **counterpart.tool(), **(tool or {})}
        )
        world.policy["rules"].append({"name": "acts-are-free", "tools": ["act"], "outcome": "allow"})
        world.grant("bot", "act")
        if counterpart.credential:
            world.set_credential("far", counterpart.credential)

    return connect


@pytest.fixture
def run_out(world, bot, later):
    """Works until the action is done, however many retries that takes, and returns it."""

    def run_out(action):
        for _ in range(10):
            world.work()
            if (action := bot.read(action))["done"]:
                break
            later(seconds=17)
        return action

    return run_out


@pytest.fixture
def probe(world):
    """Asks a worker for a connection test, or another connector job, and returns it once it has ended."""

    def probe(name="far", task=JobKind.TEST, **more):
        job = jobs.submit(connector=Connector.objects.get(name=name), task=task, actor=COMMAND_LINE, **more)
        jobs.run(job.pk)
        return jobs.refresh(job)

    return probe
