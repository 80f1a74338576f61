"""Importing an OpenAPI document in the admin."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from policies.models import PolicyVersion
from policies.versions import current_items
from secondkey.admin import openapi

pytestmark = pytest.mark.embedded
MARKUP = "<img src=x onerror=alert(1)>"
TEXT = {"type": "string"}
BODY = {"content": {"application/json": {"schema": {"type": "object", "properties": {"amount": {"type": "integer"}}}}}}
TENANT = {"name": "X-Tenant", "in": "header", "required": True, "schema": TEXT}
DOCUMENT = {
    "openapi": "3.1.0",
    "info": {"title": "Till"},
    "servers": [{"url": "https://till.example"}],
    "security": [{"key": []}],
    "components": {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    "paths": {
        "/payouts": {
            "get": {"operationId": "listPayouts", "summary": f"List {MARKUP}", "tags": [MARKUP]},
            "post": {"operationId": "createPayout", "requestBody": BODY},
            "head": {"operationId": "probe"},
        },
        "/shifts": {"get": {"operationId": "listShifts", "parameters": [TENANT]}},
    },
}


def upload(admin, document=DOCUMENT):
    raw = document if isinstance(document, bytes) else json.dumps(document).encode()
    return admin.post("/admin/openapi/", {"document": SimpleUploadedFile("till.json", raw)})


@pytest.fixture
def preview(admin, receiver):
    """Gives the address of the preview, its text and its hidden fields."""

    def preview(*operations, **fields):
        choice = {"connector": "till", "base_url": receiver.url, "operations": operations} | fields
        address = admin.post(upload(admin).url, choice).url
        page = admin.get(address).text
        return address, page, dict(re.findall(r'name="(seen|counted)" value="(\w+)"', page))

    return preview


def test_only_the_last_step_changes_the_policy(world, admin, receiver, preview):
    before, choosing = current_items(), admin.get(upload(admin).url).text
    assert all(
        it in choosing
        for it in ("POST /payouts", "does not send HEAD", "tick the header X-Tenant", "https://till.example")
    )
    address, page, form = preview(0, 1, 3, headers="X-Tenant")
    assert all(
        it in page for it in ("Adds 3 tools", "these may: createPayout.", "Enter the credential", "Grant the tools")
    )
    assert all("<img src=x" not in it and "&lt;img src=x" in it for it in (choosing, page))
    assert admin.get(address.removesuffix("preview/")).text.count(" checked") == 4
    assert current_items() == before

    done = admin.post(address, form, follow=True).text
    assert all(it in done for it in ("Imported 3 tools", "Enter the credential of till"))
    assert {name for _, name in current_items().keys() - before} == {
        "till",
        "listPayouts",
        "createPayout",
        "listShifts",
    }
    version = PolicyVersion.objects.latest("number")
    assert (version.source, receiver.calls) == ("admin", [])
    assert "already has all of this" in admin.post(address, form, follow=True).text
    assert PolicyVersion.objects.latest("number") == version


def test_yaml_is_imported_too(world, admin):
    document = b"openapi: 3.0.3\npaths: {/a: {get: {parameters: [{name: n, in: query, schema: {maximum: 5}}]}}}"
    choice = {"connector": "till", "base_url": "https://till.example", "operations": [0]}
    assert "maximum: 5" in admin.post(upload(admin, document).url, choice, follow=True).text


def test_what_is_applied_is_what_was_previewed(world, admin, preview):
    address, _, form = preview(0)
    preview(0, 1)
    assert "changed after you opened the preview" in admin.post(address, form, follow=True).text
    address, _, form = preview(0)
    world.change("tools", "refund", description="Another.")
    assert "changed after you opened the preview" in admin.post(address, form, follow=True).text
    assert ("connectors", "till") not in current_items()


@pytest.mark.both_modes
def test_open_actions_are_cancelled_only_once_the_admin_agrees(world, admin, bot, receiver, preview):
    action = bot.refund(45_000)
    address, page, form = preview(0, connector="shop", base_url=f"{receiver.url}/v2")
    assert "Cancel 1 open action" in page
    assert "not agreed to" in admin.post(address, form, follow=True).text
    assert bot.status(action) == "pending"
    assert "It cancelled 1 open action" in admin.post(address, form | {"cancel_open_actions": "on"}, follow=True).text
    assert bot.status(action) == "cancelled"


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (b"", "not an OpenAPI document"),
        (b"%PDF-1.7\n\xe2\xe3\0", "till.json"),
        ({"swagger": "2.0"}, "Swagger 2"),
        ({"openapi": "3.0.3", "paths": []}, "no operations"),
        (b" " * (openapi.MAX_FILE_BYTES + 1), "larger than 4 MB"),
        ({"openapi": "3.0.3", "paths": {f"/{it}": {"get": {}} for it in range(5001)}}, "more than 5,000 operations"),
        (json.dumps(DOCUMENT | {"x": 0}).replace('"x": 0', '"x": ' + "[" * 700 + "]" * 700).encode(), "too deeply"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(admin_client, document, words):
    assert words in upload(admin_client, document).text


def test_a_choice_that_cannot_be_used_is_refused_with_the_cause(world, admin, preview):
    address = upload(admin).url
    assert "Tick the operations" in admin.post(address, {"connector": "till", "base_url": "https://a.example"}).text
    page = admin.post(address, {"connector": "a till", "base_url": "/v1", "operations": [1]}).text
    assert ("Expected an address" in page, 'value="a till"' in page, 'value="1" checked' in page) == (True,) * 3
    for (_, page, form), words in (
        (preview(3), "X-Tenant"),
        (preview(0, base_url="http://till.example"), "unencrypted"),
    ):
        assert (words in page, form) == (True, {})
    assert "Upload the file again" in admin.get("/admin/openapi/other/preview/", follow=True).text
