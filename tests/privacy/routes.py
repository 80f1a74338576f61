"""Activity that leaves something on every page, and the address of each of those pages."""

import re
from itertools import product

from django.urls import URLResolver, get_resolver

from agents.models import Halt, Scope
from approvals.lifecycle import halting
from approvals.privacy.visibility import Visibility
from approvals.reports.insight.sources import review_sources
from monitoring.models import Alert
from tests.harness.receiver import answer
from tests.monitoring.test_incidents import watch_only
from tests.monitoring.test_runs import note, report

PRIVATE = "Zelda Quist"
TOOL = {
    "name": "close_account",
    "connector": "shop",
    "summary": "Close the account of {holder}, paying out {amount}",
    "parameters": {"required": ["holder", "amount"], "properties": {"holder": {"type": "string"}, "amount": {}}},
    "request": {"method": "POST", "path": "/closures"},
    "money": {"amount": "args.amount", "unit": "minor", "currency": "EUR"},
    "subject": {"kind": "holder", "id": "args.holder"},
    "repeat_window": "0s",
    "tiers": [
        {"currency": "EUR", "up_to": "100.00", "outcome": "allow"},
        {"currency": "EUR", "up_to": "9000.00", "outcome": "review", "reviewers": "legal"},
    ],
}
_QUERIES = {
    "/queue/": ["?q=zelda", "?tool=close_account"],
    "/history/": ["?q=zelda", "?subject=zelda+quist", "?agent=bot", "?reviewer=lawyer", "?run=r"],
    "/history/export/": ["?q=zelda"],
    "/insight/": ["?list=unmeasured&reviewer=lawyer", "?list=measured&reviewer=lawyer"],
    "/insight/backtest/<str:kind>/<str:key>/": ["?list=approved", "?list=replayed", "?list=saved"],
    "/fleet/<name:agent>/run/": ["?label=r"],
    "/lists/<name:name>/": ["?q=zelda"],
    "/alerts/": ["?agent=bot"],
}


def prepare(world, settings, **keys):
    """Only `legal` is ever asked about the tool."""
    settings.FLOOD_COUNT = 3
    world.policy["lists"] = [{"name": "holders", "entries": ["Sample Holder"], "managers": "legal"}]
    world.add("tools", **TOOL | keys)
    world.grant("bot", TOOL["name"], when="args.amount < 900000")
    world.add_person("lawyer", "legal")
    watch_only(world, "violations", count=3)


def seed_activity(world, bot, lawyer, receiver):
    """Returns its actions."""

    def close(amount):
        return bot.propose(TOOL["name"], {"holder": PRIVATE, "amount": amount}, reason=f"{PRIVATE} asked", run="r")

    actions = []
    for amount, status in ((7_13, 200), (8_13, 422), (513_13, 200), (514_13, 0)):
        receiver.default = answer(status, {"closed": PRIVATE, "ref": "r-1"})
        actions.append(action := close(amount))
        if action["status"] == "pending":
            (lawyer.approve if status else lawyer.deny)(action, comment=f"I rang {PRIVATE}")
        world.deliver(action)
    lawyer.follow_up(actions[2], "notes", note=f"{PRIVATE} wrote again")
    lawyer.follow_up(actions[3], "lift")
    lawyer.post("/lists/holders/add/", {"text": "holder@corp.example"})
    actions += [close(amount) for amount in (601_13, 602_13, 603_13, 604_13)]
    lawyer.post("/viewing/", {"action": actions[-1]["id"]})
    for _ in range(3):
        bot.send(TOOL["name"], {"holder": PRIVATE, "amount": 9_500_13}, run="r")
    report(bot, note(f"Closing for {PRIVATE}"))
    world.watch()
    halting.halt(scope=Scope.TOOL, name=TOOL["name"], reason="Too many closures.", actor="cli")
    return actions


def routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        yield from routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


def addresses(admin, actions):
    """Of each route. A new kind of parameter fails here, until it is given values that lead to the seeded activity."""
    source = next(it for it in review_sources(Visibility(admin.user)) if TOOL["name"] in it.key)
    values = {
        "action_id": [actions[index]["id"] for index in (0, 1, 2, 3, -1)],
        "agent": ["bot"],
        "tool": [TOOL["name"]],
        "name": ["holders"],
        "alert_id": [Alert.objects.get().pk],
        "halt_id": [Halt.objects.get().pk],
        "kind": [source.kind],
        "key": [source.key],
        "which": ["approved", "decided", "unreviewed", "in-flight", "cancelled", "pending"],
    }
    found = {}
    for route in routes():
        if route.startswith(("/api/", "/accounts/", "/admin/")):
            continue
        choices = product(*(values[name] for name in re.findall(r"<\w+:(\w+)>", route)))
        paths = [re.sub("<.*?>", "{}", route).format(*chosen) for chosen in choices]
        found[route] = [path + query for path in paths for query in ["", *_QUERIES.get(route, [])]]
    return found
