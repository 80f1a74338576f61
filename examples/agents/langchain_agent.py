"""A LangChain agent whose tools go through Secondkey. It reads SECONDKEY_URL and SECONDKEY_KEY.

python langchain_agent.py PROVIDER:MODEL "Refund 25 dollars to the customer c-1."
"""

import sys

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from secondkey_client.langchain import SecondkeyMiddleware, granted_tools


def main(model: str | BaseChatModel, request: str) -> None:
    agent = create_agent(model, granted_tools(), middleware=[SecondkeyMiddleware()])
    result = agent.invoke({"messages": [{"role": "user", "content": request}]})
    print(result["messages"][-1].text)


if __name__ == "__main__":
    main(*sys.argv[1:])
