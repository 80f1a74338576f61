import re

import pytest

PAGES = ["/admin/simulator/", "/admin/exposure/", "/admin/permissions/", "/admin/restore/", "/admin/openapi/"]


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_in_the_index_and_the_sidebar_and_only_for_admins(admin, reviewer, client, address):
    assert f'href="{address}"' in admin.get("/admin/").text
    page = admin.get(address).text
    assert f'href="{address}" aria-current="page"' in page
    assert not re.search(r"<style| style=|<script(?![^>]* src=)", page)
    assert reviewer.get(address, follow=True).status_code == 403
    assert client.get(address, follow=True).request["PATH_INFO"] == "/accounts/login/"


@pytest.mark.parametrize("address", [*PAGES, "/admin/policies/policyversion/", "/admin/agents/zone/"])
def test_a_page_opens_before_there_is_any_policy(admin_client, address):
    assert admin_client.get(address).status_code == 200


@pytest.mark.parametrize(
    "address", ["approvals/action/?status__exact=%00", "policies/tool/?q=a%00&q=b", "agents/key/?%00=1", "?a=%00"]
)
def test_nul_in_a_query_is_refused(admin, address):
    assert admin.get(f"/admin/{address}").status_code == 400
