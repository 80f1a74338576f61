"""The granted tools as a model sees and calls them, whatever the framework."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal, TypeVar
from uuid import UUID, uuid4

import anyio

from secondkey_client import conversations
from secondkey_client.actions import Action
from secondkey_client.clients import Secondkey
from secondkey_client.content import Image, as_parts, as_text
from secondkey_client.errors import Refused, SecondkeyError
from secondkey_client.protocol import FIRST_WAIT
from secondkey_client.records import Tool

RUN = "secondkey_run"
"""The name of the setting or context field in which an agent's author may give a run's label."""
DEFAULT_WAIT = 30
_MAX_WAIT, _MAX_NAME_LENGTH, _MAX_LABEL_LENGTH = 50, 64, 200
_ID = {"type": "string", "description": "The action's id, from an earlier result."}
_SECONDS = {"type": "number", "minimum": 0, "maximum": _MAX_WAIT, "description": "How long to wait."}
_REASON = {"type": "string", "description": "Why you are doing this, in a sentence, for the person who may review it."}
_BY_ID = {"type": "object", "properties": {"id": _ID}, "required": ["id"], "additionalProperties": False}
_CHECK = "Do not report it as done, and do not send it again: ask a person to check."
# The server's "nothing was done" is about one request, and a replay's first request may have been accepted.
_AFTER_REPLAY = {
    "idempotency-mismatch": f"This call was sent before, under another run or token. Its outcome is unknown. {_CHECK}",
    "unauthenticated": f"Secondkey refused the key. If this call was sent before, it may still take effect. {_CHECK}",
}
# A refusal's usual "nothing was done" would be read as the action's outcome.
_REFUSED = {
    "propose": "Refused, so nothing was done. {detail} Fix the call, and try again.",
    "wait": "The outcome could not be read. {detail} It may have run, or may yet: do not send it again.",
    "cancel": "This call cancelled nothing. {detail} To learn what became of the action, call {wait}.",
}

Value = TypeVar("Value")


@dataclass(frozen=True)
class ModelTool:
    """A tool as the model sees it."""

    name: str
    description: str
    schema: dict[str, Any]
    verb: Literal["propose", "wait", "cancel"] = "propose"
    tool: str = ""
    """Its name in the policy."""
    reason_argument: str = ""


@dataclass(frozen=True)
class ToolOutcome:
    words: str
    action: Action | None = None
    is_success: bool = False
    is_unanswered: bool = False
    parts: Sequence[str | Image] = ()
    """What the model gets in place of `words`, if the result has images."""

    @property
    def is_open(self) -> bool:
        """Whether the same call, made later, can have another outcome."""
        return self.is_unanswered or (self.action is not None and not self.action.done)

    @property
    def metadata(self) -> dict[str, str | None]:
        if self.action is None:
            return {"action": None, "url": None, "status": "unanswered" if self.is_unanswered else "refused"}
        return {"action": self.action.id, "url": self.action.url, "status": self.action.status}


class Toolbox:
    def __init__(self, client: Secondkey, wait: float) -> None:
        if not isinstance(client, Secondkey):
            raise TypeError("Give a Secondkey, not an AsyncSecondkey: it serves async agents too.")
        if not 0 <= wait < float("inf"):
            raise ValueError("`wait` is a number of seconds, from 0.")
        self.client, self._wait = client, wait
        tools = conversations.find_tools(client)
        names = _names_for([tool.name for tool in tools])
        self._wait_name = _unused_name("secondkey_wait", names.values())
        self.model_tools = [
            *(_model_tool(tool, names[tool.name]) for tool in tools),
            ModelTool(
                self._wait_name,
                "Wait for an action that is not done yet, and get its outcome. It never runs anything again.",
                deepcopy(_BY_ID | {"properties": {"id": _ID, "seconds": _SECONDS}}),
                "wait",
            ),
            ModelTool(
                _unused_name("secondkey_cancel", names.values()),
                "Withdraw an action that has not started to run.",
                deepcopy(_BY_ID),
                "cancel",
            ),
        ]

    def call(
        self,
        model_tool: ModelTool,
        given: Any,
        *,
        replay_id: object,
        run: str | None,
        can_pause: bool = False,
        own_ids: Collection[str] = (),
    ) -> ToolOutcome:
        """Run a model's tool call. Nothing that the model or Secondkey does makes it raise.

        `replay_id` is the same when a call is replayed and different for any other; None if it cannot be replayed.
        A caller that can pause is not kept waiting for a person.
        `own_ids` are the actions that the framework's state shows this conversation to have made.
        """
        try:
            arguments = json.loads(json.dumps(given, allow_nan=False))
        except (TypeError, ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            return self._refused(model_tool, "The arguments must be a JSON object.")
        if model_tool.verb != "propose":
            return self._wait_or_cancel(model_tool, arguments, can_pause, own_ids)
        key = str(uuid4()) if replay_id is None else digest([replay_id, model_tool.tool, arguments])
        reason = arguments.pop(model_tool.reason_argument, None) or ""
        if not isinstance(reason, str):
            return self._refused(model_tool, f"/{model_tool.reason_argument}: Expected text.")
        began, first_wait = time.monotonic(), 0 if can_pause else min(self._wait, FIRST_WAIT)

        def propose_with(client: Secondkey) -> Action:
            return client.propose(
                model_tool.tool, arguments, reason=reason, run=run, idempotency_key=key, wait=first_wait
            )

        try:
            action = conversations.propose(self.client, propose_with)
        except Refused as refusal:
            return ToolOutcome(_AFTER_REPLAY.get(refusal.code, refusal.words))
        except SecondkeyError as error:
            return ToolOutcome(error.words, is_unanswered=True)
        return self._outcome_of(self._wait_for(action, self._wait - (time.monotonic() - began), can_pause))

    def _wait_or_cancel(
        self, model_tool: ModelTool, arguments: Mapping[str, Any], can_pause: bool, own_ids: Collection[str]
    ) -> ToolOutcome:
        for name in arguments.keys() - model_tool.schema["properties"].keys():
            return self._refused(model_tool, f"/{name[:100]}: This tool has no such argument.")
        try:
            action_id = str(UUID(str(arguments.get("id"))))
        except ValueError:
            return self._refused(model_tool, "/id: Expected an action's id, from an earlier result.")
        seconds = arguments.get("seconds")
        if seconds is not None and (type(seconds) not in (int, float) or seconds < 0):
            return self._refused(model_tool, f"/seconds: Expected a number from 0 to {_MAX_WAIT}.")
        try:
            reader = conversations.reader(self.client, action_id, own_ids)
            if model_tool.verb == "cancel":
                action = reader.cancel(action_id)
                return ToolOutcome(action.words, action, is_success=action.status == "cancelled")
            seconds = self._wait if seconds is None else min(seconds, _MAX_WAIT)
            return self._outcome_of(self._wait_for(reader.get(action_id), seconds, can_pause))
        except Refused as refusal:
            return self._refused(model_tool, refusal.detail)
        except SecondkeyError:
            words = f"Secondkey gave no answer, so what became of {action_id} is not known."
            return ToolOutcome(f"{words} Do not report it as done or as cancelled.", is_unanswered=True)

    def _refused(self, model_tool: ModelTool, detail: str) -> ToolOutcome:
        return ToolOutcome(_REFUSED[model_tool.verb].format(detail=detail, wait=self._wait_name))

    def _wait_for(self, action: Action, seconds: float, can_pause: bool) -> Action:
        deadline = time.monotonic() + seconds
        while not (action.done or (can_pause and action.status == "pending")):
            if (left := deadline - time.monotonic()) <= 0:
                break
            try:
                action = self.client.wait(action, min(left, 1) if can_pause else left)
            except SecondkeyError:
                break  # The action exists, whatever kept it from being read again.
        return action

    def _outcome_of(self, action: Action) -> ToolOutcome:
        advice = f" To get the outcome, call {self._wait_name} with that id. A person may take a while."
        blocks = action.content("" if action.done else advice)
        parts = as_parts(blocks)
        has_images = any(isinstance(part, Image) for part in parts)
        return ToolOutcome(as_text(blocks), action, is_success=action.succeeded, parts=parts if has_images else ())


async def in_thread(work: Callable[[], Value]) -> Value:
    """In a thread of its own, so that calls which wait for people cannot fill the event loop's pool."""
    return await anyio.to_thread.run_sync(work, abandon_on_cancel=True, limiter=anyio.CapacityLimiter(1))


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def label(*choices: object) -> str | None:
    """The first choice that is not empty, shortened and cleaned so that it is a valid run label."""
    text = next((str(it) for it in choices if it is not None and it != ""), None)
    if text is None or (len(text) <= _MAX_LABEL_LENGTH and text.isprintable()):
        return text
    return f"{''.join(filter(str.isprintable, text))[: _MAX_LABEL_LENGTH - 17]}-{digest(text)[:16]}"


def _unused_name(name: str, taken: Collection[str]) -> str:
    while name in taken:
        name += "_"
    return name


def _names_for(tools: Collection[str]) -> dict[str, str]:
    """Providers take 64 letters, digits, `_` and `-`. A name that fits is kept, and no two tools share one."""
    plain = {tool: re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", tool) for tool in tools}
    wanted = list(plain.values())
    return {
        tool: name
        if len(name) <= _MAX_NAME_LENGTH and (name == tool or wanted.count(name) == 1)
        else f"{name[: _MAX_NAME_LENGTH - 9]}_{digest(tool)[:8]}"
        for tool, name in plain.items()
    }


def _argument_names(schema: Any) -> Iterator[str]:
    """A tool's own arguments can be declared anywhere in its schema, such as under `allOf`."""
    if isinstance(schema, dict):
        for keyword in ("properties", "required"):
            if isinstance(names := schema.get(keyword), dict | list):
                yield from (name for name in names if isinstance(name, str))
        schema = list(schema.values())
    for inner in schema if isinstance(schema, list) else ():
        yield from _argument_names(inner)


def _model_tool(tool: Tool, name: str) -> ModelTool:
    schema = tool.parameters
    # A schema that is `true` or `false` is valid, but some providers take only objects here.
    properties: dict[str, Any] = {
        argument: {True: {}, False: {"not": {}}}[it] if isinstance(it, bool) else it
        for argument, it in schema.get("properties", {}).items()
    }
    reason = _unused_name("secondkey_reason", set(_argument_names(schema)))
    schema = schema | {"properties": properties | {reason: dict(_REASON)}}
    return ModelTool(name, tool.description or tool.name, schema, tool=tool.name, reason_argument=reason)
