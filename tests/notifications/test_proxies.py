from contextlib import closing

import pytest

from notifications.models import Channel, Delivery
from secondkey.slack import apps, deadline
from tests.admin.forms import submit
from tests.harness.network import Proxy
from tests.notifications.receivers import click
from tests.notifications.test_admin import ask_for_test

pytestmark = pytest.mark.embedded


@pytest.fixture
def proxy():
    with closing(Proxy()) as proxy:
        yield proxy


@pytest.mark.parametrize("kind", ["slack", "hook"])
def test_a_channel_sends_through_its_proxy_and_its_secret_is_bound_to_that(admin, tick, proxy, request, kind):
    target = request.getfixturevalue(kind).connect(admin, proxy=proxy.url)
    ask_for_test(admin), tick()
    assert (Delivery.objects.get().state, proxy.requests) == ("sent", [f"POST {target.url}{target.calls[0].path}"])
    refused = submit(admin, Channel.objects.get().get_absolute_url(), {"proxy": ""})
    assert "again" in refused.context["adminform"].form.errors["secret"][0]
    Channel.objects.update(proxy="")
    ask_for_test(admin), tick()
    assert len(target.calls) == 1


def test_a_proxy_gets_no_password_and_no_token_in_clear(admin, slack):
    assert "would cross the network in clear" in slack.submit(admin, proxy="http://proxy.example").text
    assert "needs a password is not supported" in slack.submit(admin, proxy="http://a:b@proxy.example").text
    assert not Channel.objects.exists()


@pytest.mark.parametrize("signing", [{}, {"secret": "another"}])
def test_a_late_click_is_reported_through_the_proxy_or_not_at_all(admin, slack, proxy, monkeypatch, signing):
    slack.connect(admin, proxy=proxy.url)
    monkeypatch.setattr(deadline, "RESPONSE_URL", url := f"{slack.url}/response")
    monkeypatch.setattr(apps, "_last_read", None)
    body, headers = click({}, response_url=url, **signing)
    scope = {"headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()]}
    deadline._notify_clicker(scope, body.encode(), "Late.")
    assert slack.calls == []
    apps.read()
    deadline._notify_clicker(scope, body.encode(), "Late.")
    assert (proxy.requests, len(slack.calls)) == ([f"POST {url}"], 1)
