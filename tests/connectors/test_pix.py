"""`examples/pix.yaml`, with only its addresses changed."""

from uuid import UUID

import pytest
from ruamel.yaml import YAML

from audit.actors import COMMAND_LINE
from connectors.models import Connector
from connectors.vault import set_credential
from core import certificates, clock
from tests.connectors.pix_bank import CLIENT_SECRET, PixBank
from tests.harness import network
from tests.harness.deployment import ROOT
from tests.harness.inprocess import LocalAgent
from tests.harness.orders import serve
from tests.harness.receiver import drop

pytestmark = pytest.mark.embedded

E2EID = "E12345678203001071200abcdefghijk"


@pytest.fixture(scope="module")
def _bank():
    bank = PixBank()
    yield bank
    bank.close()


@pytest.fixture
def pix(world, receiver, _bank):
    """One payment covers both orders, so the bank alone would refund either of them several times over."""
    _bank.reset()
    _bank.payments[E2EID] = "950.00"
    paid = {"e2eid": E2EID, "customer_id": "c-1"}
    serve(receiver, {"small": paid | {"total": "50.00"}, "large": paid | {"total": "900.00"}})
    world.policy = YAML(typ="safe").load(ROOT / "examples/pix.yaml")
    world.item("connectors", "shop")["base_url"] = f"{receiver.url}/api"
    world.item("connectors", "bank").update(base_url=f"{_bank.url}/api/v2", authority=network.authority_pem())
    world.item("connectors", "bank")["auth"]["token_url"] = f"{_bank.url}/oauth/token"
    world.apply(prune=True)
    issued = network.authority().issue_cert("client.example", common_name="client.example")
    pem = issued.private_key_and_cert_chain_pem.bytes()
    certificate = certificates.read(pem, None, b"", now=clock.now())
    connector = Connector.objects.get(name="bank")
    set_credential(connector=connector, secret=CLIENT_SECRET, certificate=certificate, actor=COMMAND_LINE)
    return _bank


@pytest.fixture
def bot(pix):
    return LocalAgent("support-bot")


@pytest.fixture
def refund(world, bot):
    def refund(order_id, valor, **more):
        action = bot.propose("refund_order", {"order_id": order_id, "valor": valor, **more})
        world.work()
        return bot.read(action)

    return refund


def test_a_reviewed_refund_is_sent_as_shown_and_succeeds_once_it_settles(world, pix, bot, refund, reviewer, run_out):
    action = refund("large", "450.00", descricao="Devolução do pedido")
    path = f"/api/v2/pix/{E2EID}/devolucao/{UUID(action['id']).hex}"
    assert (action["status"], E2EID in str(action), pix.calls) == ("pending", False, [])
    assert path in reviewer.page(action)
    reviewer.approve(action)
    world.work()
    assert (bot.status(action), bot.codes(action)) == ("running", ["awaiting-receiver"])
    pix.settle("DEVOLVIDO")
    action = run_out(action)
    assert (action["status"], action["receipt"]) == ("succeeded", "D" + "0" * 31)
    sent = [(it.path, it.json) for it in pix.calls if it.method == "PUT"]
    assert sent == [(path, {"valor": "450.00", "descricao": "Devolução do pedido"})]
    assert set(pix.clients) == {"client.example"}


def test_an_order_is_refunded_once_and_again_only_if_the_bank_gave_up(world, pix, bot, refund, run_out):
    first = refund("small", "50.00")
    assert [refund("small", valor)["status"] for valor in ("50.00", "0.01")] == ["denied", "denied"]
    pix.settle("NAO_REALIZADO")
    assert run_out(first)["status"] == "failed"
    assert (refund("small", "50.00")["status"], len(pix.refunds)) == ("running", 2)


def test_a_lost_reply_is_never_sent_again_and_still_counts(pix, refund, run_out):
    pix.will(pix.default, lambda handler, received: (pix.reply_to(received), drop(handler, received)))
    assert run_out(refund("small", "50.00"))["status"] == "unknown"
    assert (refund("small", "50.00")["status"], len(pix.refunds)) == ("denied", 1)
