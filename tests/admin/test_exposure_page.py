import pytest

from agents.models import Agent
from policies.models import Limit, Tool
from tests.admin.forms import address_of, submit, words_of

pytestmark = pytest.mark.embedded

PAGE = "/admin/exposure/"


def test_it_says_unbounded_and_leads_to_the_limit_that_bounds_it(world, admin):
    page = admin.get(PAGE)
    assert "fleet USD USD 10,000.00 daily_cap of refund USD 5,000.00 unreviewed per agent in 24h" in words_of(page)
    assert f'href="{address_of(Tool.objects.get(name="refund"))}"' in page.text
    world.item("tools", "refund")["tiers"][0]["daily_cap"] = "none"
    world.apply()
    page = admin.get(PAGE)
    assert "The whole fleet USD unbounded Nothing. Add a limit on the money of refund." in words_of(page)
    assert "new-bot Writes 0" in words_of(page)
    form = "/admin/policies/limit/add/?per=agent&window=24h&counts=unreviewed&currency=USD&tools=refund"
    assert form.replace("&", "&amp;") in page.text
    submit(admin, form, {"name": "daily", "max_amount": "500", "outcome": "review"})
    page = admin.get(PAGE)
    assert "The whole fleet USD USD 1,000.00 daily USD 500.00 unreviewed per agent in 24h" in words_of(page)
    assert "other-bot USD USD 500.00 daily" in words_of(page)
    assert f'href="{address_of(Limit.objects.get())}"' in page.text
    assert Limit.objects.get().tools == ["refund"]


def test_supervision_bounds_an_agent(admin):
    submit(admin, address_of(Agent.objects.get(name="other-bot")), {"mode": "supervised"})
    assert "other-bot supervised Writes 0 Supervision" in words_of(admin.get(PAGE))
