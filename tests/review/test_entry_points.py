"""Each entry point takes only its own kind of caller, and a GET never decides."""

import html
import json
import re
from urllib.parse import urljoin, urlsplit

import pytest
from django.apps import apps
from django.core import serializers
from django.core.serializers.json import DjangoJSONEncoder
from django.test import Client
from django.urls import URLResolver, get_resolver

from tests.harness.fixtures import PASSWORD
from tests.harness.inprocess import LocalPerson
from tests.harness.receiver import drop


def every_address(action, patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from every_address(action, entry.url_patterns, route)
        elif "^" not in route and "(?P" not in route:
            yield re.sub(r"<[^>]+>", "1", re.sub(r"<uuid:\w+>", action["id"], route))


def everything_stored():
    models = [model for model in apps.get_models() if model._meta.app_label != "sessions"]
    rows = serializers.serialize("python", [row for model in models for row in model.objects.order_by("pk")])
    for row in rows:
        for field in apps.get_model(row["model"])._meta.many_to_many:
            row["fields"][field.name].sort()  # The database gives these in any order.
    return json.dumps(rows, cls=DjangoJSONEncoder, ensure_ascii=False)


@pytest.mark.embedded
@pytest.mark.slow
def test_an_agents_key_opens_no_console_or_admin_route(bot):
    action = bot.refund(45_000)
    addresses = [it for it in every_address(action) if it.startswith(("/admin/", "/queue/", "/history/", "/actions/"))]
    assert len(addresses) > 60
    before, client = everything_stored(), Client(headers={"Authorization": f"Bearer {bot.secret}"})
    fields = {"decision": "approve", "digest": action["digest"]}
    for address in addresses:
        for reply in (client.get(address, follow=True), client.post(address, fields, follow=True)):
            if reply.status_code == 405:  # It takes one method, with which it must lead to the sign-in.
                reply = (client.post if reply["Allow"] == "POST" else client.get)(address, fields, follow=True)
            assert reply.request["PATH_INFO"] == "/accounts/login/", address
    assert everything_stored() == before


def test_a_signed_in_person_opens_no_api_route(bot, admin):
    action = bot.refund(45_000)
    addresses = [it for it in every_address(action) if re.match("/api/v1/(tools|actions|tokens)", it)]
    assert len(addresses) == 8
    for address in addresses:
        assert (admin.get(address).status_code, admin.post(address).status_code) == (401, 401)


def test_a_reviewer_is_no_admin(reviewer):
    assert reviewer.get("/admin/policies/tool/", follow=True).status_code == 403


def test_a_person_in_no_group_or_deactivated_sees_and_decides_nothing(bot, reviewer, colleague):
    action = bot.refund(45_000)
    reviewer.user.groups.clear()
    colleague.user.is_active = False
    colleague.user.save()
    assert (reviewer.get("/queue/").status_code, reviewer.review(action, "approve").status_code) == (403, 403)
    assert colleague.review(action, "approve").url.startswith("/accounts/login/")
    assert bot.status(action) == "pending"


@pytest.mark.slow
def test_following_every_link_changes_nothing(world, bot, admin, reviewer, receiver):
    admin.user.groups.add(*reviewer.user.groups.all())
    unknown = bot.message("lost")
    reviewer.approve(unknown)
    receiver.will(drop)
    world.work()
    action = bot.refund(45_000)
    before = everything_stored()
    decisions = [
        f"/actions/{action['id']}/review/?decision=approve&digest={action['digest']}",
        f"/actions/{unknown['id']}/settle/?outcome=failed",
    ]
    unvisited, seen = {"/", "/admin/", action["url"], *decisions}, set()
    while unvisited:
        address = unvisited.pop()
        seen.add(address)
        head, reply = admin.client.head(address), admin.get(address)
        takes_only_posts, leads_on = reply.get("Allow") == "POST", "Location" in reply
        assert reply.status_code == (405 if takes_only_posts else 302 if leads_on else 200), address
        assert head.status_code == reply.status_code, address
        text = "" if reply.streaming else reply.text
        links = [*re.findall(r' (?:href|action|hx-get|hx-post)="([^"#]+)"', text), reply.get("Location", "")]
        paths = (urlsplit(urljoin(address, html.unescape(link))).path for link in links)
        unvisited |= {path for path in paths if not path.startswith("/static/")} - seen
        unvisited.discard("/history/export/")  # Each export is an audit event.
    assert len(seen) > 60
    assert everything_stored() == before


def test_there_is_no_sign_up(client):
    assert client.get("/accounts/signup/").status_code == 404


def test_guessing_passwords_is_rate_limited(world, client):
    user = LocalPerson("reviewer").user
    user.set_password(PASSWORD)
    user.save()
    for _ in range(5):
        client.post("/accounts/login/", {"login": "reviewer", "password": "wrong"})
    assert "Too many failed" in client.post("/accounts/login/", {"login": "reviewer", "password": PASSWORD}).text
