from contextlib import closing

from tests.backups.tables import database_of
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import Hold, Receiver
from tests.harness.services import until
from tests.notifications.receivers import BOT_TOKEN, SIGNING_SECRET, buttons, click


def test_from_proposal_to_slack_click_to_the_receiver_while_a_webhook_and_the_database_hang(
    stopped_site, receiver, hook, slack, mailbox, django_db_blocker
):
    site = stopped_site
    timers = {"LONGEST_WAIT": 0.2, "RESPONSE_URL": f"{slack.url}/response"}
    site.shorten({f"secondkey.slack.deadline.{name}": value for name, value in timers.items()})
    site.start()
    admin, bot = site.sign_in("admin", PASSWORD), site.agent()
    hook.default = hanging = Hold()
    hook.connect(admin), slack.connect(admin, details="on"), mailbox.connect(admin)
    link = {"user": 1, "team_id": "T1", "member_id": "U1"}
    assert admin.post("/admin/notifications/slacklink/add/", link).status_code == 302
    action = bot.refund(500_00)
    until(lambda: hanging.arrived.is_set() and mailbox.mails and slack.sent())
    assert f"{site.url}/actions/{action['id']}/" in mailbox.mails[0].get_content()
    button = buttons(slack.sent()[0])["approve"]

    def answer_to(request):
        return site.client().post("/slack/actions/", content=request[0], headers=request[1], timeout=3).status_code

    def replies():
        return [call.json for call in slack.calls if call.path == "/response"]

    with closing(Receiver()) as elsewhere, django_db_blocker.unblock(), database_of(site) as database:
        cursor, is_postgres = database.cursor(), database.vendor == "postgresql"
        cursor.execute("BEGIN; LOCK TABLE notifications_channel" if is_postgres else "BEGIN IMMEDIATE")
        request = click(button, response_url=f"{slack.url}/response")
        assert [answer_to(request), answer_to(request)] == [200, 200]
        assert answer_to(click(button, response_url=f"{slack.url}/response", secret="another")) == 200
        assert answer_to(click(button, "U9", response_url=f"{elsewhere.url}/response")) == 200
        until(lambda: len(replies()) == 3 and "Could not tell the person" in site.log())
        cursor.execute("ROLLBACK")
        assert elsewhere.calls == []
    assert {(it["response_type"], it["replace_original"]) for it in replies()} == {("ephemeral", False)}
    assert (bot.read(action, wait=20)["status"], len(receiver.calls)) == ("succeeded", 1)
    assert buttons(until(lambda: slack.sent("update"))[0]) == {}
    until(lambda: len(replies()) == 4 and slack.sent("postEphemeral"))
    assert ["could not confirm" in it["text"] for it in replies()] == [False, False, False, True]
    assert [it["user"] for it in slack.sent("postEphemeral")] == ["U9"]
    hanging.released.set()
    assert not any(it in site.log() for it in (BOT_TOKEN, SIGNING_SECRET, "Traceback"))
