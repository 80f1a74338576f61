import pytest

from connectors.kinds import kind_names
from connectors.models import Connector
from policies.models import PolicyVersion, Tool
from policies.versions import current_policy
from tests.admin.forms import address_of, submit
from tests.harness.deployment import ROOT

pytestmark = pytest.mark.embedded


@pytest.mark.parametrize("kind", kind_names())
def test_each_kind_has_a_page_and_an_example_that_applies_and_survives_the_admin(world, admin, kind):
    assert f"examples/connectors/{kind}.yaml" in (ROOT / "docs" / "connectors" / f"{kind}.md").read_text()
    added = world.apply((ROOT / "examples" / "connectors" / f"{kind}.yaml").read_text(), prune=True)
    assert kind in {tool.connector.kind for tool in current_policy().tools.values()}
    assert admin.get(f"/admin/connectors/connector/add/?kind={kind}").status_code == 200
    for row in (*Connector.objects.all(), *Tool.objects.all()):
        assert submit(admin, address_of(row)).status_code == 302, row
    assert PolicyVersion.objects.latest("number") == added.version
