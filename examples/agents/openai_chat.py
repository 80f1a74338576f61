"""A chat with an agent that has `context: token`. It reads SECONDKEY_URL and SECONDKEY_KEY.

python openai_chat.py MODEL    # Then type one message on each line.

A target that you typed has the origin `request`. One that the model only read somewhere does not.
"""

import sys

from secondkey_client.openai_agents import SecondkeyRunner, granted_tools

from agents import Agent, Model, SQLiteSession


def main(model: str | Model) -> None:
    agent = Agent("Assistant", instructions="Help with the user's payments.", model=model, tools=granted_tools())
    runner, session = SecondkeyRunner(), SQLiteSession("chat")
    for message in sys.stdin:
        print(runner.run_sync(agent, message, session=session).final_output)


if __name__ == "__main__":
    main(*sys.argv[1:])
