"""Run inside a deployment: prints a new key for every agent, at the cost of one process start."""

import json

from secondkey import startup

if __name__ == "__main__":
    startup.prepare()
    from agents.keys import create_key
    from agents.models import Agent
    from audit.actors import COMMAND_LINE

    print(json.dumps({it.name: create_key(agent=it, actor=COMMAND_LINE)[1] for it in Agent.objects.all()}))
