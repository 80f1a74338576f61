from tests.harness.cast import PASSWORD
from tests.harness.receiver import Hold
from tests.harness.services import until
from tests.notifications.ends import BOT_TOKEN, SIGNING_SECRET, buttons, click


def test_from_proposal_to_slack_click_to_the_receiver_while_a_webhook_hangs(site, receiver, hook, slack, mailbox):
    admin, bot = site.sign_in("admin", PASSWORD), site.agent()
    hook.default = hanging = Hold()
    for end in (hook, slack, mailbox):
        end.connect(admin)
    link = {"user": 1, "team_id": "T1", "member_id": "U1"}
    assert admin.post("/admin/notifications/slacklink/add/", link).status_code == 302
    action = bot.refund(500_00)
    until(lambda: hanging.arrived.is_set() and mailbox.mails and slack.sent())
    assert f"{site.url}/actions/{action['id']}/" in mailbox.mails[0].get_content()
    body, headers = click(buttons(slack.sent()[0])["approve"])
    assert site.client().post("/slack/actions/", content=body, headers=headers).status_code == 200
    assert (bot.read(action, wait=20)["status"], len(receiver.calls)) == ("succeeded", 1)
    assert buttons(until(lambda: slack.sent("update"))[0]) == {}
    hanging.released.set()
    assert not any(it in site.log() for it in (BOT_TOKEN, SIGNING_SECRET, "Traceback"))
