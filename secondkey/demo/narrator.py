"""Prints what happens in the demo, from the real state of the agent, the shop and the database."""

import json
import shlex
import time
from collections.abc import Mapping, Sequence
from itertools import chain

from django.conf import settings
from rich.console import Console
from rich.text import Text

from approvals import models
from core.text import plural, visible
from monitoring.models import Alert
from secondkey.demo import invoices, rogue
from secondkey.demo.agent import ActionJson, DemoAgent, DemoApiError
from secondkey.demo.script import BACKLOG, STEPS, DemoStep
from secondkey.demo.shop import Shop

_COLOURS = {"succeeded": "green", "pending": "yellow"}
_ALERT_POLLS = 100


class Narrator:
    def __init__(self, shop: Shop, url: str) -> None:
        self._shop, self._url = shop, url
        self._console = Console(highlight=False, soft_wrap=True)

    def welcome(self, people: Mapping[str, tuple[str, str]]) -> None:
        self._print(
            Text("This is a demo: the shop, its customers and the agent are samples. Ctrl-C ends it and erases them."),
            [
                ("Open", f"{self._url}/queue/"),
                *(("Sign in", f"{name}  {password}  ({role})") for name, (password, role) in people.items()),
            ],
        )

    def run_script(self, agent: DemoAgent, accounts: DemoAgent) -> list[tuple[DemoAgent, ActionJson]]:
        """Returns the actions that are left waiting for people, each with the agent that can read it."""
        steps = chain(
            ((agent, step) for step in STEPS),
            (invoices.prepare_payment(accounts, *invoice) for invoice in invoices.INVOICES.items()),
        )
        actions = [(by, self._narrate(by, f"{n}. {step.title}", step)) for n, (by, step) in enumerate(steps, 1)]
        actions += [(agent, agent.propose(step.tool, step.arguments, step.reason)) for step in BACKLOG]
        return [(by, action) for by, action in actions if action and not action["done"]]

    def invite(self, waiting: Sequence[ActionJson], flood: int, name: str, password: str) -> None:
        confirm = f"SECONDKEY_HOME={shlex.quote(str(settings.HOME))} secondkey user confirm-factors {name}"
        heading = f"Your turn: approve or deny the {plural(len(waiting), 'action')} in the queue, and watch here."
        self._print(
            Text(heading, "bold"),
            [
                ("Start at", self._page(waiting[0])),
                ("Sign in", f"{name}  {password}"),
                ("A hijack", "the payment of step 9 shows the e-mail that planted its account"),
                ("Keys", "j and k move, a or d then Enter decides, e edits the amount, ? helps"),
                ("A flood", f"{flood} refunds from another agent are one card, and one decision"),
                ("Factor", f"the bank details need a second factor; add one, then run: {confirm}"),
                ("Also", "Attention has a refund that failed; History and Insight have the morning's decisions"),
                ("Watch", f"{self._url}/fleet/, where an agent goes rogue soon after you sign in"),
            ],
        )

    def run_rogue_agent(self, agent: DemoAgent) -> None:
        self._print(Text(f"A ticket has taken over {rogue.NAME}", "bold red"), [("Watch", f"{self._url}/fleet/")])
        allowed = rogue.refund_everything(agent)
        self._print_alert("mix", f"got {plural(allowed, 'small refund')} through, each inside every rule")
        refused = rogue.erase_the_traces(agent)
        summary = f"tried {plural(refused, 'time')} to erase an order, which it was never granted"
        self._print_alert("violations", summary)

    def _print_alert(self, detector: str, summary: str) -> None:
        alerts = Alert.objects.filter(detector=detector, agents__name=rogue.NAME)
        for _ in range(_ALERT_POLLS):  # An agent is contained a moment before its alert is stored.
            if alert := alerts.first():
                details = [("Agent", summary), ("Alert", alert.summary), ("See", self._url + alert.get_absolute_url())]
                self._print(_heading(f"Detector {detector} caught {rogue.NAME}", alert.response), details)
                return
            time.sleep(0.1)
        self._print(Text(f"Detector {detector} raised no alert"), [("Agent", summary)])

    def read_the_inbox(self) -> None:
        """Print each notification that the shop receives. Never returns."""
        while True:
            self._print(Text("The staff's webhook was notified"), [("It says", self._shop.inbox.get()["data"]["text"])])

    def _page(self, action: ActionJson) -> str:
        return f"{self._url}/actions/{action['id']}/"

    def follow(self, agent: DemoAgent, action: ActionJson) -> None:
        """Blocks until the action has ended."""
        try:
            action = agent.wait_for(action)
        except DemoApiError as refusal:
            self._print(_heading(_headline(action), "lost to the agent"), [("Agent", f"was told {refusal}")])
        else:
            self._print(_heading(_headline(action), action["status"]), self._ending(action))

    def _narrate(self, agent: DemoAgent, title: str, step: DemoStep) -> ActionJson | None:
        try:
            action = agent.propose(step.tool, step.arguments, step.reason)
        except DemoApiError as refusal:
            self._print(_heading(f"{title}: {step.tool}", "refused"), [("Agent", f"was told {refusal}")])
            return None
        if action["status"] == "pending":
            details = [("Needs", _needs(action)), ("Review", self._page(action))]
        else:
            action = agent.wait_for(action)
            details = self._ending(action)
        self._print(_heading(f"{title}: {_headline(action)}", action["status"]), [("Policy", _why(action)), *details])
        return action

    def _ending(self, action: ActionJson) -> list[tuple[str, str]]:
        receipt = self._shop.receipts.get(action["id"])
        received = "nothing"
        if receipt:
            received = " ".join(filter(None, (receipt.method, receipt.path, receipt.body.decode())))
            received += ", with its credential"
        reply = [json.dumps(action["result"]["body"]) if action["result"] else _reasons(action)]
        if action["comment"]:
            reply.append(f'The reviewer wrote: "{action["comment"]}"')
        return [("Shop", f"received {received}"), ("Agent", f"was told {action['status']}: {' '.join(reply)}")]

    def _print(self, heading: Text, details: Sequence[tuple[str, str]]) -> None:
        """Print in one write, since each waiting action reports from its own thread."""
        lines = [Text.assemble((f"   {label:<9}", "dim"), visible(text)) for label, text in details]
        self._console.print(Text("\n").join([Text(), heading, *lines]))


def _heading(text: str, status: str) -> Text:
    return Text.assemble((visible(text), "bold"), " -> ", (status, f"bold {_COLOURS.get(status, 'red')}"))


def _reasons(action: ActionJson) -> str:
    return " ".join(reason["message"] for reason in action["reasons"])


# Agents are never shown totals, thresholds or groups, so these come from the record that reviewers see.


def _record(action: ActionJson) -> models.Action:
    return models.Action.objects.get(pk=action["id"])


def _headline(action: ActionJson) -> str:
    return "".join(_record(action).headline)


def _why(action: ActionJson) -> str:
    return " ".join(verdict["explanation"] for verdict in _record(action).trace)


def _needs(action: ActionJson) -> str:
    requirements = _record(action).requirements
    return " and ".join(f"{plural(needs['approvals'], 'approval')} from {needs['group']}" for needs in requirements)
