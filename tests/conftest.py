import threading
import time
from datetime import timedelta

import pytest
import time_machine
from django.core.cache import cache
from django.utils import timezone
from hypothesis import HealthCheck, settings

from approvals.lifecycle import decision_inputs
from approvals.lifecycle.decision_inputs import StoredInputs
from approvals.reports.verification import verify
from core import clock
from monitoring.effects.checking import check_all
from tests.harness.bank import Bank
from tests.harness.fixtures import AGENTS, CREDENTIAL, GROUPS, PASSWORD, policy_text
from tests.harness.inprocess import LocalAgent, LocalPerson
from tests.harness.receiver import Receiver
from tests.harness.seeding import Seed
from tests.harness.sites import Site
from tests.harness.tallies import tallies_as_kept, tallies_from_actions

settings.register_profile("suite", deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
settings.load_profile("suite")


@pytest.fixture(scope="session")
def _receiver():
    receiver = Receiver()
    yield receiver
    receiver.close()


@pytest.fixture
def receiver(_receiver):
    _receiver.reset()
    return _receiver


# In this process.


@pytest.fixture
def tampering():
    """For a test that corrupts the records on purpose."""


@pytest.fixture(scope="session")
def _seed(django_db_setup, django_db_blocker, _receiver):
    with django_db_blocker.unblock():
        return Seed(_receiver)


@pytest.fixture
def world(_seed, db, receiver, request):
    """The test policy and people. Whatever a test does, the audit log and every effect must verify afterwards."""
    cache.clear()  # No flush empties its table, where a test that commits may have left a sign-in limit.
    yield _seed.world()
    if "tampering" not in request.fixturenames:
        assert verify().faults == []
        assert check_all().breaches == {}
        assert tallies_as_kept() == tallies_from_actions()


@pytest.fixture
def bot(world):
    return LocalAgent("bot")


@pytest.fixture
def other_bot(world):
    return LocalAgent("other-bot")


@pytest.fixture
def bank(world, receiver):
    return Bank(world, receiver)


def _person(name):
    return pytest.fixture(name=name)(lambda world: LocalPerson(name))


reviewer, colleague, owner, treasurer, controller, admin = map(_person, GROUPS)


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on, as in `later(hours=25)`. Otherwise it moves only as it is read, however slow the machine."""
    monkeypatch.setattr(clock.postgres, "now", timezone.now)  # PostgreSQL's own clock cannot be moved.
    with time_machine.travel(timezone.now(), tick=False) as host:
        read = host.time_ns
        host.time_ns = lambda: (host.shift(timedelta(microseconds=2)), read())[1]
        yield lambda **span: host.shift(timedelta(**span))


@pytest.fixture
def slow_totals(monkeypatch):
    """Holds each proposal between reading its totals and storing itself, so that a missing lock always shows."""
    read = StoredInputs.of
    monkeypatch.setattr(StoredInputs, "of", lambda *given: (read(*given), time.sleep(0.3))[0])


@pytest.fixture
def without_locks(monkeypatch):
    """Takes the locks on totals away, and has each of this many proposals read its totals before any is stored."""

    def without_locks(count):
        read, all_have_read = StoredInputs.of, threading.Barrier(count, timeout=30)
        monkeypatch.setattr(decision_inputs, "lock", lambda **wanted: None)
        monkeypatch.setattr(StoredInputs, "of", lambda *given: (read(*given), all_have_read.wait())[0])

    return without_locks


# As real processes.


@pytest.fixture
def blank_site(tmp_path):
    """Nothing migrated, nothing running."""
    site = Site(tmp_path / "site")
    yield site
    site.close()


@pytest.fixture(scope="session")
def _template(tmp_path_factory, _receiver):
    site = Site(tmp_path_factory.mktemp("template"))
    site.run("migrate")
    for name, (group,) in GROUPS.items():
        site.run(
            "user", "add", name, "--group", group, "--password-stdin", *["--admin"] * (name == "admin"), stdin=PASSWORD
        )
    site.apply(policy_text(_receiver))
    site.run("credential", "set", "shop", stdin=CREDENTIAL + "\n")
    site.keys = {name: site.run("key", "create", name).stdout.strip() for name in AGENTS}
    return site


@pytest.fixture
def stopped_site(tmp_path, _template, receiver):
    """The test policy and its people and agents, with no process started yet."""
    site = Site(tmp_path / "site", copy_of=_template)
    yield site
    site.close()
    print(site.log())
    assert CREDENTIAL not in site.log()


@pytest.fixture
def site(stopped_site):
    return stopped_site.start()
