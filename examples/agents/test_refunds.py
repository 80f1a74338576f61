"""An agent's test, against a throw-away server. Run it with pytest, with `secondkey` on PATH."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from secondkey_client import Denied, Secondkey
from secondkey_client.testing import Server

POLICY = """
connectors:
  - {name: shop, kind: http, base_url: "https://shop.example"}
tools:
  - name: refund
    connector: shop
    parameters: {type: object, properties: {amount: {type: integer}}}
    request: {method: POST, path: /refunds}
agents:
  - {name: bot, grants: [{tool: refund}]}
"""


def sample_agent(gateway: Secondkey) -> str:
    try:
        gateway.call("refund", {"amount": 45000}, timeout=60)
    except Denied as denial:
        return f"Sorry, no refund. {denial.action.comment}"
    return "Your refund is on its way."


def test_the_customer_hears_why_there_is_no_refund(secondkey_server: Callable[..., Server]) -> None:
    server = secondkey_server(POLICY)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(sample_agent, server.client("bot"))
        server.reviewer.deny(server.reviewer.next_pending(), comment="Send the parcel back first.")
    assert answer.result() == "Sorry, no refund. Send the parcel back first."
