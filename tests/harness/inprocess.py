"""Secondkey inside the test's own process. No worker runs, so a test says when work happens."""

import json
from copy import deepcopy
from functools import lru_cache
from uuid import UUID

from django.contrib.auth.models import User
from django.test import Client
from ruamel.yaml import YAML

from agents.keys import create_key
from agents.models import Agent
from approvals.lifecycle.executing import execute
from approvals.models import Action
from approvals.operations.applying import apply_file
from approvals.worker.poller import Poller
from audit.actors import COMMAND_LINE
from connectors import jobs
from connectors.models import Connector
from connectors.vault import set_credential
from monitoring.watching import Watcher
from policies.file.loading import parse_file
from secondkey.maintenance.people import add_person
from tests.harness.fixtures import CREDENTIAL, GROUPS, AgentCalls, PersonCalls, policy_text


def fire_timers():
    """What a worker's poller does about deadlines, escalations and dead claims. Returns how many timers fired."""
    return Poller(threads=1).fire_timers()


class LocalAgent(AgentCalls):
    def __init__(self, name):
        self.key, self.secret = create_key(agent=Agent.objects.get(name=name), actor=COMMAND_LINE)

    def request(self, method, path, body, headers):
        headers = {"Authorization": f"Bearer {self.secret}", **headers}
        return Client().generic(method, path, body, content_type="application/json", headers=headers)


class LocalPerson(PersonCalls):
    def __init__(self, name):
        self.user = User.objects.get(username=name)
        self.client = Client()
        self.client.force_login(self.user)
        self.get, self.post = self.client.get, self.client.post


@lru_cache(maxsize=32)
def _parsed(text, name):
    """The cases of one test apply the same policy, and reading it takes longer than applying it."""
    return parse_file(text.encode(), name)


class World:
    def __init__(self, receiver):
        for name in GROUPS:
            self.add_person(name, *GROUPS[name])
        self.policy = YAML(typ="safe").load(policy_text(receiver))
        self.apply()
        self.set_credential("shop", CREDENTIAL)

    def add_person(self, name, *groups):
        add_person(name=name, email="", groups=groups, admin=name == "admin", password=None, actor=COMMAND_LINE)

    def item(self, section, name):
        """Part of `policy`, to change before the next `apply`."""
        return next(item for item in self.policy[section] if item["name"] == name)

    def add(self, section, **item):
        self.policy.setdefault(section, []).append(item)
        return self.apply()

    def grant(self, agent, tool, **terms):
        grants = [grant for grant in self.item("agents", agent).get("grants", []) if grant["tool"] != tool]
        return self.change("agents", agent, grants=[*grants, {"tool": tool, **terms}])

    def change(self, section, name, **keys):
        self.item(section, name).update(keys)
        return self.apply()

    def apply(self, text=None, **flags):
        """`policy`, or `text` on top of what is in force."""
        file = _parsed(json.dumps(self.policy), "world.json") if text is None else _parsed(text, "policy.yaml")
        return apply_file(deepcopy(file), actor=COMMAND_LINE, **{"keep": text is not None} | flags)

    def set_credential(self, connector, secret):
        set_credential(connector=Connector.objects.get(name=connector), secret=secret, actor=COMMAND_LINE)

    def deliver(self, action):
        """What a worker does when it is handed this action's task."""
        execute(UUID(action["id"]))

    def work(self):
        """The timers, and tasks for every action, whatever its state: one to judge it and one to run it."""
        fire_timers()
        for action_id in list(Action.objects.order_by("created_at").values_list("pk", flat=True)) * 2:
            execute(action_id)
        for job_id in jobs.claimable_ids():
            jobs.run(job_id)

    def watch(self):
        """The detectors catch up with the audit log, from what they have stored."""
        watcher = Watcher()
        while watcher.step():
            pass
