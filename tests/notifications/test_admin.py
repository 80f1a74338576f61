import re

import pytest
from django.contrib.admin.models import LogEntry
from standardwebhooks import Webhook

from audit.models import Event
from notifications.models import Channel, Delivery
from tests.harness.inprocess import LocalPerson
from tests.harness.receiver import answer
from tests.notifications.receivers import BOT_TOKEN, SIGNING_SECRET

pytestmark = pytest.mark.embedded


def ask_for_test(admin):
    return admin.post(Channel.objects.get().get_absolute_url().replace("/change/", "/test/"), follow=True)


@pytest.mark.parametrize("kind", ["mailbox", "slack", "hook"])
def test_a_test_is_sent_by_the_worker_and_logged(admin, tick, request, kind):
    target = request.getfixturevalue(kind).connect(admin)
    received = target.mails if kind == "mailbox" else target.calls
    assert ("A test is in the outbox" in ask_for_test(admin).text, received) == (True, [])
    tick()
    delivery = Delivery.objects.get()
    assert (len(received), delivery.state) == (1, "sent")
    channel = Channel.objects.get().get_absolute_url()
    for address in (channel, channel.rsplit("/", 3)[0] + "/", f"/admin/notifications/delivery/{delivery.pk}/change/"):
        page = admin.get(address)
        assert page.status_code == 200
        assert not re.search(r"<style| style=|<script(?![^>]* src=)", page.text)
    admin.post(channel.replace("/change/", "/delete/"), {"post": "yes"})
    assert (Channel.objects.count(), Event.objects.filter(kind="channel.removed").count()) == (0, 1)


def test_only_an_admin_manages_channels(admin, reviewer, hook):
    hook.connect(admin)
    ask_for_test(reviewer), hook.submit(reviewer, name="mine")
    assert (Channel.objects.count(), Delivery.objects.count()) == (1, 0)


@pytest.mark.parametrize("kind", ["mailbox", "slack", "hook"])
def test_an_auditor_reads_a_channel_without_its_url_and_sends_no_test(world, admin, request, kind):
    request.getfixturevalue(kind).connect(admin)
    world.add_person("auditor", "auditors")
    auditor = LocalPerson("auditor")
    page = auditor.get(Channel.objects.get().get_absolute_url())
    assert (page.status_code, "Send a test" in page.text, "http://127.0.0.1" in page.text) == (200, False, False)
    assert (ask_for_test(auditor).status_code, Delivery.objects.count()) == (403, 0)


def test_secrets_are_neither_stored_in_the_clear_nor_shown(admin, slack):
    refused = slack.submit(admin, name="")
    slack.connect(admin)
    channel = Channel.objects.get()
    stored = [bytes(channel.sealed), bytes(channel.encrypted_signing_secret)]
    stored += [*Channel.objects.values(), *Event.objects.values(), *LogEntry.objects.values()]
    everything = refused.text + admin.get(channel.get_absolute_url()).text + str(stored)
    assert (BOT_TOKEN in everything, SIGNING_SECRET in everything) == (False, False)


def test_a_secret_is_kept_until_its_destination_changes(admin, slack, hook, tick):
    slack.connect(admin)
    page, blank = Channel.objects.get().get_absolute_url(), {"secret": "", "signing_secret": ""}
    assert "must be entered again" in admin.post(page, slack.form(url=hook.url, **blank)).text
    assert admin.post(page, slack.form(slack_channel="C2", **blank)).status_code == 302
    ask_for_test(admin), tick()
    assert slack.calls[0].headers["Authorization"] == f"Bearer {BOT_TOKEN}"
    Channel.objects.update(url=hook.url)
    ask_for_test(admin), tick()
    assert (hook.calls, "destination changed" in Delivery.objects.get(state="failed").note) == ([], True)


def test_a_webhooks_secret_is_made_and_shown_once(admin, hook, tick):
    hook.default = answer()
    (secret,) = re.findall(r"whsec_[^<]+", admin.get(hook.submit(admin, secret="").url).text)
    assert admin.post(Channel.objects.get().get_absolute_url(), hook.form(secret="")).status_code == 302
    ask_for_test(admin), tick()
    assert Webhook(secret).verify(hook.calls[0].body, dict(hook.calls[0].headers))["type"] == "test"


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [
        ("hook", "url", "ftp://127.0.0.1/"),
        ("hook", "url", "http://user:password@127.0.0.1/"),
        ("hook", "url", "http://127.0.0.1:port/"),
        ("hook", "secret", "whsec_c2hvcnQ="),
        ("hook", "every_group", None),
        ("slack", "signing_secret", ""),
        ("slack", "secret", "two\nlines"),
        ("mailbox", "recipients", "a@example.com\nnobody"),
        ("mailbox", "username", "without-a-password"),
    ],
)
def test_bad_settings_are_refused(admin, request, kind, field, value):
    reply = request.getfixturevalue(kind).submit(admin, **{field: value})
    assert ("errorlist" in reply.text, Channel.objects.count()) == (True, 0)


def test_a_name_that_is_taken_is_an_error_beside_it(admin, hook):
    assert "already exists" in hook.connect(admin).submit(admin).text
