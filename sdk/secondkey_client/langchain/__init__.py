"""LangChain and LangGraph: the granted tools, a run's events, and a pause that outlives the process."""

from secondkey_client.langchain.middleware import SecondkeyMiddleware
from secondkey_client.langchain.pausing import aresume, pauses, resume
from secondkey_client.langchain.tools import granted_tools

__all__ = ["SecondkeyMiddleware", "aresume", "granted_tools", "pauses", "resume"]
