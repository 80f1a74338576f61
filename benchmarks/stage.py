"""What every benchmark runs on: a throw-away deployment, its services, and a receiver that answers at once."""

import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import ExitStack, closing, contextmanager
from tempfile import TemporaryDirectory

from tests.harness import services
from tests.harness.deployment import Deployment
from tests.harness.fixtures import CREDENTIAL, PASSWORD, policy_text
from tests.harness.receiver import Receiver

REVIEWER = "reviewer"
SMALL_REFUND, LARGE_REFUND = 2_000, 45_000
DAILY_CAP = "100000000.00"


def parser(description, *, server=True):
    options = ArgumentParser(description=description)
    if server:
        options.add_argument("--server", action="store_true", help="on PostgreSQL and Redis, not embedded")
    return options


def up_to(most):
    def count(text):
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"expected a whole number from 1 to {most}")
        return int(text)

    return count


def roomy_policy(receiver):
    """The test policy with a daily cap that is checked for each refund, and never reached."""
    return policy_text(receiver).replace('"100.00"', f'"100.00", daily_cap: "{DAILY_CAP}"')


def refund(number, amount):
    """Each for a customer of its own, so that the amount alone picks the band."""
    return {"tool": "refund", "arguments": {"customer_id": f"c-{number}", "amount": amount}}


@contextmanager
def grounds(*, server):
    """Yields a folder, and the services that a `Deployment` in it needs."""
    if server and (missing := services.missing_services()):
        sys.exit(f"Server mode needs {' and '.join(missing)} to be installed.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that nothing is left running.
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="secondkey-benchmark-"))
        running = []
        for kind in (services.Postgres, services.Redis) if server else ():
            running.append(kind())
            stack.callback(running[-1].remove)
            running[-1].start()
        yield folder, running


def seed(site, policy, connector="shop"):
    site.run("migrate")
    for name in (REVIEWER, "owner"):
        site.run("user", "add", name, "--password-stdin", stdin=PASSWORD)
    site.apply(policy)
    if connector:
        site.run("credential", "set", connector, stdin=CREDENTIAL)


@contextmanager
def stage(*, server, policy=roomy_policy, connector="shop"):
    """Yields a site that is set up and not yet started, and its receiver. `policy` makes a file for that receiver."""
    with (
        grounds(server=server) as (folder, running),
        closing(Receiver()) as receiver,
        closing(Deployment(folder, *running)) as site,
    ):
        seed(site, policy(receiver), connector)
        print("Server mode: one web process, one worker, PostgreSQL and Redis." if server else "Embedded.", flush=True)
        yield site, receiver
