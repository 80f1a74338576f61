import html
import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.contrib.auth.models import Group
from django.http import HttpResponse

from policies.models import Tool
from secondkey.signin.access import may_act
from tests.harness.factors import step_up
from tests.harness.fixtures import CREDENTIAL
from tests.harness.inprocess import LocalPerson
from tests.review.test_entry_points import every_address, everything_stored

pytestmark = pytest.mark.embedded


@pytest.fixture
def auditor(world):
    world.add_person("auditor", "auditors", "reviewers")
    return LocalPerson("auditor")


def crawl(person):
    unvisited, pages = {"/queue/", "/admin/"}, {}
    while unvisited:
        address = unvisited.pop()
        pages[address] = reply = person.get(address)
        if reply.streaming:
            pages[address] = reply = HttpResponse(reply.getvalue(), status=reply.status_code)
        links = [it for it in re.findall(r' href="([^"#]+)"', reply.text) if "/add/" not in it]
        links = [it for it in links if "/export/" not in it]  # Each export is an audit event.
        paths = {urlsplit(urljoin(address, html.unescape(link))).path for link in links}
        unvisited |= {path for path in paths if not path.startswith(("/static/", "/accounts/", "/api/"))} - set(pages)
    return pages


@pytest.mark.slow
def test_an_auditor_reads_every_page_that_an_admin_does(world, bot, reviewer, admin, auditor):
    reviewer.approve(bot.refund(45_000))
    world.work()
    bot.refund(46_000)
    world.apply((Path(__file__).parents[1] / "admin/every_key.yaml").read_text())
    before, pages = everything_stored(), crawl(auditor)
    assert {address for address in crawl(admin) if not address.endswith("/delete/")} <= set(pages)
    assert {address: reply.status_code for address, reply in pages.items() if reply.status_code >= 400} == {}
    for address, reply in pages.items():
        assert CREDENTIAL not in reply.text
        if address.startswith("/admin/") and address != "/admin/simulator/":
            assert set(re.findall(r'<input type="submit"[^>]* value="([^"]+)"', reply.text)) <= {"Search"}, address
    assert everything_stored() == before


def test_an_auditor_sees_the_whole_of_a_form_disabled(auditor):
    page = auditor.get(f"/admin/policies/tool/{Tool.objects.exclude(tiers=None).first().pk}/change/").text
    disabled = page.partition("<fieldset disabled")[2]
    assert 'name="money_amount" value="args.' in disabled
    assert 'name="tiers-0-up_to"' in disabled
    assert "empty-form" not in disabled


@pytest.mark.parametrize("is_admin", [False, True])
def test_an_auditor_changes_nothing_anywhere(bot, auditor, is_admin):
    auditor.user.is_superuser = is_admin
    auditor.user.save()
    action = bot.refund(45_000)
    harmless = ("/admin/login/", "/admin/simulator/")
    addresses = [it for it in every_address(action) if it.startswith(("/admin/", "/queue/", "/actions/"))]
    before = everything_stored()
    for address in (it for it in addresses if not (it.startswith(harmless) or it.endswith("/reveal/"))):
        reply = auditor.post(address, {"decision": "approve", "digest": action["digest"]})
        assert reply.status_code == (405 if reply.get("Allow") == "GET, HEAD" else 403), address
    assert len(addresses) > 60
    assert everything_stored() == before
    assert not may_act(auditor.user)


def test_an_auditor_runs_the_simulator_and_keeps_a_second_factor(auditor, reviewer):
    assert auditor.post("/admin/simulator/", {}).status_code == 200
    step_up(auditor)
    assert may_act(reviewer.user)


def test_the_last_admin_cannot_become_an_auditor(admin, auditor):
    group, pk = Group.objects.get(name="auditors").pk, admin.user.pk
    person = {"groups": [group], "is_active": "on", "is_superuser": "on"}
    assert "no active admin" in admin.post(f"/admin/auth/user/{pk}/change/", person).text
    assert "no active admin" in admin.post(f"/admin/auth/group/{group}/change/", {"members": [pk]}).text
