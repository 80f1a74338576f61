"""An OpenAI Agents SDK agent whose tools go through Secondkey. It reads SECONDKEY_URL and SECONDKEY_KEY.

python openai_agent.py MODEL "Refund 25 dollars to the customer c-1."
"""

import sys

from secondkey_client.openai_agents import SecondkeyHooks, granted_tools

from agents import Agent, Model, Runner


def main(model: str | Model, request: str) -> None:
    agent = Agent("Support", instructions="Help the shop's customers.", model=model, tools=granted_tools())
    hooks = SecondkeyHooks()
    with hooks.reporting_errors():
        print(Runner.run_sync(agent, request, hooks=hooks).final_output)


if __name__ == "__main__":
    main(*sys.argv[1:])
