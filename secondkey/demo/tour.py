"""Runs the demo from start to clean-up. The server runs in the main thread, so that it receives signals."""

import os
import signal
import socket
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from tempfile import TemporaryDirectory

from secondkey.base import startup
from secondkey.cli import running
from secondkey.demo.agent import DemoAgent
from secondkey.demo.shop import Shop

_HOST = "127.0.0.1"
_USUAL_PORT = 8000


def run(options: Namespace) -> None:
    port = _choose_port(options.port)
    _stop_on_signals()
    with TemporaryDirectory(prefix="secondkey-demo-", ignore_cleanup_errors=True) as home, closing(Shop()) as shop:
        for name in [name for name in os.environ if name.startswith("SECONDKEY_")]:
            del os.environ[name]
        os.environ["SECONDKEY_HOME"] = home
        with suppress(KeyboardInterrupt):
            _serve(shop, port)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)  # A second Ctrl-C must not cut the clean-up short.
    with suppress(OSError):  # The terminal may be gone.
        print("\nThe demo is over, and its data is erased.", flush=True)


def _choose_port(asked: int | None) -> int:
    try:
        probe = socket.create_server((_HOST, _USUAL_PORT if asked is None else asked))
    except OSError as error:
        if asked is not None:
            cause = os.strerror(error.errno or 0)
            raise startup.CannotStart(f"Cannot listen on port {asked}: {cause}. Choose another --port.") from None
        probe = socket.create_server((_HOST, 0))
    with probe:
        return int(probe.getsockname()[1])


def _stop_on_signals() -> None:
    """Turn each into KeyboardInterrupt: at once during set-up, and otherwise when the server has shut down."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, lambda *details: signal.raise_signal(signal.SIGTERM))


def _serve(shop: Shop, port: int) -> None:
    startup.prepare()
    # Models can be imported only once Django is loaded.
    from secondkey.demo import invoices, rogue, sample_activity, seeding
    from secondkey.demo.narrator import Narrator

    seeding.connect_shop(shop)
    admin, colleague = seeding.ADMIN, seeding.COLLEAGUE
    password = seeding.add_reviewer(admin, admin=True)
    people = {
        admin: (password, "reviewer and admin"),
        colleague: (seeding.add_reviewer(colleague, admin=False), "for a second approval, in a private window"),
    }
    url = f"http://localhost:{port}"  # By name, since browsers offer no passkey to an IP address.
    agent, flooder, helpdesk, accounts = (
        DemoAgent(f"http://{_HOST}:{port}", seeding.agent_key(it))
        for it in ("sample-bot", "sample-night-bot", rogue.NAME, invoices.NAME)
    )
    narrator = Narrator(shop, url)

    def guide() -> None:
        agent.wait_for_server()
        narrator.welcome(people)
        sample_activity.seed_history(agent, colleague)
        waiting = narrator.run_script(agent, accounts)
        actions = [action for _, action in waiting]
        sample_activity.leave_a_note(actions[0], colleague)
        seeding.notify_the_staff(shop)
        narrator.invite(actions, sample_activity.flood(flooder), admin, password)
        _in_background(narrator.read_the_inbox)
        for proposer, action in waiting:
            _in_background(partial(narrator.follow, proposer, action))
        rogue.build_baseline(helpdesk)
        rogue.wait_for_a_viewer()
        narrator.run_rogue_agent(helpdesk)

    _in_background(guide)
    running.serve(Namespace(host=_HOST, port=port, workers=1))


def _in_background(job: Callable[[], None]) -> None:
    threading.Thread(target=job, name="tour", daemon=True).start()
