"""An agent that ends its process while a person decides. It reads SECONDKEY_URL and SECONDKEY_KEY.

python langgraph_pause.py PROVIDER:MODEL ticket-1 "Refund 250 dollars to the customer c-1."
python langgraph_pause.py PROVIDER:MODEL ticket-1    # Later: wait for the decision, and carry on.

It needs langgraph-checkpoint-sqlite, and keeps its threads in threads.sqlite3.
"""

import sys

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from secondkey_client.langchain import SecondkeyMiddleware, granted_tools, pauses, resume


def main(model: str | BaseChatModel, thread: str, request: str = "") -> None:
    config: RunnableConfig = {"configurable": {"thread_id": thread}}
    with SqliteSaver.from_conn_string("threads.sqlite3") as saver:
        agent = create_agent(model, granted_tools(pause=True), middleware=[SecondkeyMiddleware()], checkpointer=saver)
        if request:
            result = agent.invoke({"messages": [{"role": "user", "content": request}]}, config)
        else:
            result = resume(agent, config)
        if waiting := pauses(agent, config):
            for pause in waiting:
                print(f"Paused on {pause['tool']}: {pause['url'] or 'Secondkey gave no answer'}")
        else:
            print(result["messages"][-1].text if result else f"There is no thread {thread}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
