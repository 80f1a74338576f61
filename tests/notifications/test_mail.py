import hmac
import re
import ssl
from contextlib import closing

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from django.contrib.auth.models import User

from audit.models import Event
from notifications.models import Delivery
from tests.notifications.receivers import SMTP_PASSWORD, Mailbox

pytestmark = pytest.mark.embedded


@pytest.fixture
def certificate(tmp_path):
    path, authority = tmp_path / "authority.pem", trustme.CA()
    authority.cert_pem.write_to_path(path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    return path, context


def test_mail_goes_to_the_groups_members_and_its_link_changes_nothing(admin, bot, reviewer, mailbox, notify):
    for name in ("reviewer", "colleague", "treasurer"):
        User.objects.filter(username=name).update(email=f"{name}@example.com", is_active=name != "colleague")
    mailbox.connect(admin, recipients="")
    action = bot.refund(500_00)
    notify()
    assert [it.rcpt_tos for it in mailbox.envelopes] == [["reviewer@example.com"]]
    (link,) = re.findall(r"https://secondkey.example(\S+)", mailbox.mails[0].get_content())
    events = Event.objects.count()
    assert (link, reviewer.get(link).status_code) == (f"/actions/{action['id']}/", 200)
    reviewer.client.head(link)
    assert (bot.status(action), Event.objects.count()) == ("pending", events)


def test_only_a_recipient_who_was_refused_for_now_is_tried_again(admin, bot, mailbox, notify):
    everyone = ["ok@example.com", "later@example.com", "gone@example.com"]
    mailbox.connect(admin, recipients="\n".join(everyone))
    mailbox.refusals = {"later@example.com": "450 Greylisted", "gone@example.com": "550 No such user"}
    bot.message()
    notify()
    delivery = Delivery.objects.get()
    assert (delivery.state, "later@example.com (450 Greylisted)" in delivery.note) == ("waiting", True)
    mailbox.refusals = {}
    notify(6), notify(31)
    assert [it.rcpt_tos for it in mailbox.envelopes] == [["ok@example.com"], ["later@example.com"]]
    assert Delivery.objects.get().state == "sent"
    assert "did not reach everyone.\nThe mail server refused gone@example.com (550)" in admin.get("/admin/").text


@pytest.mark.parametrize(
    ("refusals", "state"),
    [({"a": "550 No", "b": "550 No"}, "failed"), ({"b": "421 Closing"}, "waiting")],
    ids=["all permanently", "the server hangs up"],
)
def test_a_mail_that_nobody_got_can_still_reach_everyone(admin, bot, mailbox, notify, refusals, state):
    mailbox.connect(admin, recipients="a@example.com\nb@example.com")
    mailbox.refusals = {f"{name}@example.com": answer for name, answer in refusals.items()}
    bot.message()
    notify()
    delivery, mailbox.refusals = Delivery.objects.get(), {}
    assert (delivery.state, mailbox.mails) == (state, [])
    admin.post("/admin/notifications/delivery/", {"action": "send_again", "_selected_action": delivery.pk})
    notify()
    assert [it.rcpt_tos for it in mailbox.envelopes] == [["a@example.com", "b@example.com"]]


@pytest.mark.parametrize(
    "text", ["a\r\nBcc: x@example.org", "=?utf-8?q?a=0D=0ABcc:_x@example.org?=", "a\u2028Bcc: \u202ex@example.org"]
)
def test_an_agents_text_adds_no_header(admin, bot, mailbox, notify, text):
    mailbox.connect(admin)
    bot.propose("send_message", {"to": text})
    notify()
    (mail,) = mailbox.mails
    assert (mail["Bcc"], mailbox.envelopes[0].rcpt_tos) == (None, ["team@example.com"])
    assert mail["Subject"].isprintable()
    assert "Bcc:" in mail["Subject"]


@pytest.mark.parametrize(("security", "option"), [("starttls", "tls_context"), ("tls", "ssl_context")])
def test_tls_is_verified(admin, bot, notify, certificate, monkeypatch, security, option):
    path, context = certificate
    with closing(Mailbox(**{option: context})) as mailbox:
        mailbox.connect(admin, security=security)
        bot.message()
        notify()
        assert (mailbox.mails, "could not be verified" in Delivery.objects.get().note) == ([], True)
        monkeypatch.setenv("SSL_CERT_FILE", str(path))
        notify(6)
        assert len(mailbox.mails) == 1


def test_a_server_that_knows_only_helo_gets_the_mail(admin, bot, notify):
    class OldMailbox(Mailbox):
        async def handle_EHLO(self, server, session, envelope, hostname, responses):
            return ["502 Not implemented"]

    with closing(OldMailbox()) as mailbox:
        mailbox.connect(admin)
        bot.message()
        notify()
        assert len(mailbox.mails) == 1


def test_a_server_that_offers_only_cram_md5_is_signed_in_to(admin, bot, notify):
    class CramMailbox(Mailbox):
        async def auth_CRAM__MD5(self, server, arguments):
            expected = b"secondkey " + hmac.digest(SMTP_PASSWORD.encode(), b"<sample>", "md5").hex().encode()
            return AuthResult(success=await server.challenge_auth("<sample>") == expected, handled=False)

    options = {"auth_exclude_mechanism": ["PLAIN", "LOGIN"], "auth_require_tls": False}
    with closing(CramMailbox(**options)) as mailbox:
        mailbox.connect(admin, username="secondkey", secret=SMTP_PASSWORD)
        bot.message()
        notify()
        assert len(mailbox.mails) == 1


def test_a_line_that_starts_with_a_dot_arrives_unchanged(admin, bot, mailbox, notify):
    mailbox.connect(admin)
    bot.propose("send_message", {"to": "." * 60})  # The headline is wrapped among the dots.
    notify()
    assert b"\r\n." in mailbox.envelopes[0].content
    assert "." * 60 in mailbox.mails[0].get_content()


def test_a_server_without_starttls_gets_nothing(admin, bot, mailbox, notify):
    mailbox.connect(admin, security="starttls")
    bot.message()
    notify()
    assert (mailbox.mails, "STARTTLS" in Delivery.objects.get().note) == ([], True)


def test_the_password_signs_in_and_is_scrubbed_from_a_refusal(admin, bot, notify, certificate, monkeypatch, caplog):
    path, context = certificate
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    accepted = []

    def check(server, session, envelope, mechanism, login):
        password = login.password.decode()
        if password in accepted:
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 {password} is wrong")

    with closing(Mailbox(tls_context=context, authenticator=check, auth_required=True)) as mailbox:
        mailbox.connect(admin, security="starttls", username="secondkey", secret=SMTP_PASSWORD)
        bot.message()
        notify()
        assert Delivery.objects.get().note == "The mail server answered 535 [redacted] is wrong"
        assert SMTP_PASSWORD not in caplog.text
        accepted.append(SMTP_PASSWORD)
        notify(6)
        assert len(mailbox.mails) == 1
