"""Run inside a deployment: makes a key for every agent and some signed-in reviewers, in one process start."""

import json
import sys

from secondkey.base import startup


def main(people):
    startup.prepare()
    from django.conf import settings
    from django.contrib.auth.models import Group, User
    from django.test import Client

    from agents.keys import create_key
    from agents.models import Agent
    from audit.actors import COMMAND_LINE

    sessions = []
    for number in range(people):
        user, browser = User.objects.create_user(f"sample-{number}"), Client()
        user.groups.add(Group.objects.get(name="reviewers"))
        browser.force_login(user)
        sessions.append(f"{settings.SESSION_COOKIE_NAME}={browser.session.session_key}")
    keys = {it.name: create_key(agent=it, actor=COMMAND_LINE)[1] for it in Agent.objects.all()}
    print(json.dumps({"keys": keys, "sessions": sessions}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
