"""Fills a new home with one of everything, through the release in the working directory. No worker runs.

    python seed.py PORT FOLDER

PORT is for the fake receiver. FOLDER gets expected.json and checkpoints.jsonl.
"""

import gc
import json
import sys
from datetime import timedelta
from pathlib import Path
from uuid import UUID

NOTE = "Sample data. These keys, people and secrets were made for this test and guard nothing."
CHANNEL_SECRETS = ["xoxb-sample-token", "sample-signing-secret"]
AWKWARD = 'Zoë said "non" \\ \t\r\n\\N \u2028 %s 𝄞 '


def seed(receiver, folder):
    import time_machine
    from django.conf import settings
    from django.contrib.auth.models import Group, Permission
    from django.utils import timezone

    from agents.models import Scope, Token
    from approvals.lifecycle import executing, halting, supervising
    from audit import checkpoints
    from connectors import vault
    from core import certificates
    from monitoring import alerts
    from monitoring.detectors.base import DetectorFinding
    from notifications import secrets
    from notifications.models import Channel
    from secondkey.cli.arguments import build_parser
    from secondkey.cli.erasing import erase
    from secondkey.maintenance import expired_tokens
    from secondkey.signin.factors import add_app
    from tests.harness import factors, network, orders
    from tests.harness.fixtures import PASSWORD
    from tests.harness.inprocess import LocalAgent, LocalPerson, World, fire_timers
    from tests.harness.receiver import answer, drop

    world = World(receiver)
    orders.serve(receiver, {"o-1": orders.order(12.5, "c-9")})
    world.item("tools", "refund").update(expires_after="3650d", editable=["amount"])
    world.item("tools", "send_message").update(expires_after="1h", visible_to=["it"], sensitive=["args.text"])
    world.policy["tools"].append(orders.CANCEL_ORDER | {"expires_after": "1h"})
    world.policy["limits"] = [{"name": "daily", "per": "agent", "window": "24h", "max_count": 500, "outcome": "deny"}]
    world.policy["rules"].append({"name": "cool", "when": 'subject == "c-slow"', "outcome": "allow", "delay": "3000d"})
    world.grant("bot", "cancel_order")
    bot, other_bot = LocalAgent("bot"), LocalAgent("other-bot")
    person = LocalPerson("reviewer").user
    person.set_password(PASSWORD)
    person.save()
    reviewer, treasurer = LocalPerson("reviewer"), LocalPerson("treasurer")
    factors.enrol(LocalPerson("controller").user)
    add_app(user=LocalPerson("colleague").user, secret="A" * 32)  # Nobody has confirmed it.
    Group.objects.get(name="it").permissions.add(Permission.objects.get(codename="view_agent"))

    def run(action, *responses):
        receiver.will(*responses)
        world.deliver(action)
        world.deliver(action)
        return action

    def approved_message(text):
        reviewer.approve(action := bot.message(text))
        return action

    with time_machine.travel(timezone.now() - timedelta(hours=2)):
        bot.message("Nobody will decide this.")
    fire_timers()
    run(bot.refund(500, key="first", run="run-1", reason=AWKWARD))
    extra = {"z": 2**53 - 1, "a": [0.1, 1e-7, None], "": AWKWARD}
    reviewer.approve(odd := bot.propose("send_message", {"to": "a@example.com", "extra": extra}))
    run(odd)
    edited = bot.refund(45000, "c-2")
    assert reviewer.edit(edited, amount=40000).status_code == 302
    run(edited)
    reviewer.deny(bot.refund(46000, "c-3"), comment="Not owed.")
    run(bot.refund(600, "c-4"), answer(422, {"error": "No such customer."}))
    lost = run(approved_message("The reply to this is lost."), drop)
    assert reviewer.settle(run(approved_message("This is settled."), drop), "succeeded").status_code == 302
    assert LocalPerson("admin").follow_up(lost, "reveal", path="args.text").status_code == 200
    reviewer.get("/history/export/")
    bot.cancel(bot.refund(47000, "c-5"))
    run(bot.propose("cancel_order", {"order_id": "o-1"}))
    run(bot.token("refund", max_uses=3).refund(700, "c-6"))
    run(bot.refund(800, "c-erased"))
    erase(build_parser().parse_args(["erase", "--subject", "customer", "c-erased", "--force", "--yes"]))
    run(other_bot.refund(900, "c-7"))
    bot.send("secret_tool", {})
    assert reviewer.follow_up(run(bot.refund(1000, "c-10")), "reverse", comment="It bounced.").status_code == 302
    check = {"tool": "get_order", "arguments": {"order_id": "result.body.id"}, "every": "3000d", "for": "3650d"}
    confirm = {"succeeded": 'result.body.status == "DONE"', "check": check}
    world.add(
        "tools", **world.item("tools", "refund") | {"name": "pay", "confirm": confirm, "receipt": "result.body.id"}
    )
    world.grant("bot", "pay")
    accepted = answer(201, {"id": "re_sample", "status": "PROCESSING"})
    run(bot.propose("pay", {"customer_id": "C.011", "amount": 1100}), accepted)
    events = [{"type": "model.call", "data": {"model": "sample-model", "input_tokens": 12}}]
    assert bot.post("/api/v1/runs/run-1/events", {"events": events}).status_code == 202

    world.add("lists", name="payees", entries=["*@corp.example"], managers="finance")
    world.change("tools", "get_order", trusted=["body.customer"])
    traced = {"name": "write_to", "targets": {"to": ["request", "record", "approved", "list:payees"]}}
    world.add("tools", **world.item("tools", "send_message") | traced)
    world.add("rules", name="traced", tools=["write_to"], outcome="allow")
    world.add("agents", name="chat-bot", context="token", grants=[{"tool": "get_order"}, {"tool": "write_to"}])
    assert treasurer.post("/lists/payees/add/", {"text": "ana@mail.example"}).status_code == 302
    chat = LocalAgent("chat-bot").token("*", request=f"Write to ben@mail.example. {AWKWARD}")
    run(chat.propose("get_order", {"order_id": "o-1"}))
    for to in ("ana@mail.example", "ben@mail.example", "c-9"):
        assert (
            run(chat.propose("write_to", {"to": to, "text": "A sample text, long enough to be prose."}))["status"]
            == "approved"
        )
    reviewer.approve(held := chat.propose("write_to", {"to": "cleo@mail.example"}))
    run(held)
    bot.token("refund")
    Token.objects.filter(actions=None).update(expires_at=timezone.now() - timedelta(days=1))
    expired_tokens.step()

    per_order = {"per": "args.order_id", "max_amount": "facts.order.body.total", "outcome": "deny"}
    world.add("limits", name="order-total", tools=["cancel_order"], **per_order)
    world.add("connectors", name="bank", kind="http", base_url="https://bank.example", client_certificate=True)
    pem = network.authority().issue_cert("client.example").private_key_and_cert_chain_pem.bytes()
    certificate = certificates.read(pem, None, b"", now=timezone.now())
    vault.set_credential(connector=vault.connector_named("bank"), certificate=certificate, actor="cli")

    pending = bot.refund(48000, "c-8", reason="Broken on arrival.")
    assert reviewer.follow_up(pending, "notes", note="A sample note.").status_code == 302
    treasurer.approve(bot.refund(500000, "c-half"))
    bot.refund(300, "c-slow")
    executing.claim_next_step(UUID(approved_message("Its worker died.")["id"]))
    bot.propose("cancel_order", {"order_id": "o-2"})
    bot.propose("get_order", {"order_id": "o-1"})

    world.watch()
    alerts.report(DetectorFinding("rate", "sample", ("bot",), "A sample alert.", actions=(pending["id"],)))
    supervising.supervise(agent=other_bot.key.agent, reason="A sample supervision.", actor="cli")
    halting.revoke_key(key=LocalAgent("new-bot").key, actor="cli")
    halting.halt(scope=Scope.AGENT, name="other-bot", reason="A sample halt.", actor="cli")
    channel = Channel(
        name="sample", kind="slack", active=False, details=True, slack_channel="C0SAMPLE", url=receiver.url
    )
    secrets.seal(channel, CHANNEL_SECRETS[0])
    secrets.set_signing_secret(channel, CHANNEL_SECRETS[1])
    channel.save()
    channel.groups.add(Group.objects.get(name="reviewers"))
    Channel.objects.create(name="deleted", kind="webhook", active=False).delete()

    actions = bot.get("/api/v1/actions").json()["results"]
    expected = {
        "note": NOTE,
        "keys": {name: path.read_text().strip() for name, path in settings.KEY_FILES.items()},
        "agent_key": bot.secret,
        "actions": [{name: it for name, it in action.items() if name not in ("url", "words")} for action in actions],
        "channel_secrets": CHANNEL_SECRETS,
        "certificate_subject": certificate.subject,
    }
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
    (folder / "checkpoints.jsonl").write_text(checkpoints.signed(checkpoints.heads()) + "\n")


def main(port, folder):
    gc.disable()
    sys.path[0] = str(Path.cwd())
    from django.test.utils import setup_test_environment

    from secondkey.base import startup
    from tests.harness.receiver import Receiver

    startup.prepare()
    setup_test_environment()
    seed(Receiver(int(port)), Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
