"""A LangChain model that follows a script."""

from collections.abc import Callable

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool


def call(name, arguments, id="call_0"):
    return {"name": name, "args": arguments, "id": id}


class Scripted(BaseChatModel):
    """Each turn is a list of calls, or makes one from the last result. After the last, it repeats what it was told.

    It finds its place from the messages, so that another process can carry on.
    """

    turns: list[list[dict] | Callable]
    model_name: str = "sample-model"
    message_id: str | None = None
    told: list[ToolMessage] = []
    offered: dict[str, dict] = {}

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        self.offered = {tool.name: convert_to_openai_tool(tool)["function"] for tool in tools}
        return self

    def _generate(self, messages, *args, **options):
        since = messages[max(index for index, it in enumerate(messages) if isinstance(it, HumanMessage)) :]
        self.told = [it for it in since if isinstance(it, ToolMessage)]
        number = sum(isinstance(it, AIMessage) for it in since)
        usage = {"input_tokens": 120, "output_tokens": 7, "total_tokens": 127}
        if number < len(self.turns):
            turn = self.turns[number]
            calls = turn(messages[-1].text) if callable(turn) else turn
            said = AIMessage("", tool_calls=calls, usage_metadata=usage, id=None if number else self.message_id)
        else:
            said = AIMessage("\n".join(["I was told:", *(it.text for it in self.told)]), usage_metadata=usage)
        return ChatResult(generations=[ChatGeneration(message=said)])
