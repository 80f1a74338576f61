import pytest
from ruamel.yaml import YAML

from connectors.kinds import kind_names
from connectors.models import Connector
from policies.models import PolicyVersion, Tool
from policies.versions import current_policy
from tests.admin.forms import address_of, submit
from tests.harness.deployment import ROOT
from tests.harness.receiver import answer

pytestmark = pytest.mark.embedded


@pytest.mark.parametrize("kind", kind_names())
@pytest.mark.slow
def test_each_kind_has_a_page_and_an_example_that_applies_and_survives_the_admin(world, admin, kind):
    assert f"examples/connectors/{kind}.yaml" in (ROOT / "docs" / "connectors" / f"{kind}.md").read_text()
    added = world.apply((ROOT / "examples" / "connectors" / f"{kind}.yaml").read_text(), prune=True)
    assert kind in {tool.connector.kind for tool in current_policy().tools.values()}
    assert admin.get(f"/admin/connectors/connector/add/?kind={kind}").status_code == 200
    for row in (*Connector.objects.all(), *Tool.objects.all()):
        assert submit(admin, address_of(row)).status_code == 302, row
    assert PolicyVersion.objects.latest("number") == added.version


@pytest.mark.parametrize(("state", "status"), [("booked", "succeeded"), ("declined", "failed")])
def test_the_http_example_follows_a_credit_to_its_end(world, bot, receiver, run_out, state, status):
    policy = YAML(typ="safe").load(ROOT / "examples/connectors/http.yaml")
    policy["connectors"][0] |= {"base_url": receiver.url, "auth": None}
    for section in ("connectors", "tools"):
        world.policy[section].extend(policy[section])
    world.grant("bot", "credit_invoice")
    receiver.will(answer(201, {"id": "cr-1", "state": "queued"}), answer(body={"state": state}))
    action = run_out(bot.propose("credit_invoice", {"invoice_id": "in-1", "amount": 500}))
    assert (action["status"], action["receipt"]) == (status, "cr-1")
    assert [call.path for call in receiver.calls] == ["/invoices/in-1/credits", "/credits/cr-1"]
