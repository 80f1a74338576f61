from contextlib import closing

import pytest

from notifications import outbox
from notifications.notifier import fill_outbox
from tests.notifications.receivers import FakeSlack, Hook, Mailbox


def _receiver_fixture(name, kind):
    @pytest.fixture(name=name)
    def target():
        with closing(kind()) as it:
            yield it

    return target


mailbox, hook, slack = (
    _receiver_fixture("mailbox", Mailbox),
    _receiver_fixture("hook", Hook),
    _receiver_fixture("slack", FakeSlack),
)


@pytest.fixture
def tick(world):
    """One pass of the notifier, with its sending done before it returns."""

    def run():
        while fill_outbox():
            pass
        for channel_id in outbox.channels_with_work():
            while outbox.send_next(channel_id, "https://secondkey.example"):
                pass

    return run


@pytest.fixture
def notify(tick, later):
    """Reads the log, waits to see that no burst follows, and sends."""

    def run(seconds=3):
        tick()
        later(seconds=seconds)
        tick()

    return run
