"""The first call after a start, and the last before a stop."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS, Caller


def load_slowly():
    """In the server, however fast the machine. The call is late unless this time counts toward its wait."""
    from secondkey.mcp import endpoint

    if "serve" in sys.argv:
        library = import_module("secondkey.mcp.server")
        library.ANSWER_WITHIN += 3
        endpoint.import_module = lambda name: (time.sleep(5), library)[1]


def test_the_first_call_answers_in_time_and_a_shutdown_answers_open_waits(stopped_site):
    assert import_module("secondkey.mcp.server").ANSWER_WITHIN < 5  # A client may give up after 5 s.
    stopped_site.alterations.append(load_slowly)
    site = stopped_site.start()
    bots = [Caller(site, site.agent(), era) for era in PROTOCOL_VERSIONS]

    def post(bot, tool, timeout, **arguments):
        """With no handshake, which would load the library before the call."""
        bot.rest.client.timeout = timeout
        return bot.post(tool, json.dumps(arguments)).json()["result"]

    with ThreadPoolExecutor() as pool:
        first = list(pool.map(lambda bot: post(bot, "refund", 11, customer_id="c-1", amount=45_000), bots))
        (action_id,) = {result["structuredContent"]["id"] for result in first}
        waits = [pool.submit(post, bot, "secondkey_wait", 40, id=action_id, seconds=50) for bot in bots]
        site.agent().read({"id": action_id}, wait=1)
        site.stop("web")
        for result in (*first, *(wait.result() for wait in waits)):
            assert (result["isError"], result["structuredContent"]["status"]) == (True, "pending")
    assert "Traceback" not in site.log()
