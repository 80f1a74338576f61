"""The granted tools as a model sees and calls them, whatever the framework."""

import hashlib
import json
import time
from collections.abc import Callable, Collection, Mapping, Sequence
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
from secondkey_client.protocol import FIRST_WAIT, logger
from secondkey_client.records import Offer, Tool
from secondkey_client.withdrawing import Call

RUN = "secondkey_run"
"""The name of the setting or context field in which an agent's author may give a run's label."""
DEFAULT_WAIT = 30
_MAX_WAIT, _MAX_LABEL_LENGTH = 50, 200
_ID = {"type": "string", "description": "The action's id, from an earlier result."}
_SECONDS = {"type": "number", "minimum": 0, "maximum": _MAX_WAIT, "description": "How long to wait."}
_BY_ID = {"type": "object", "properties": {"id": _ID}, "required": ["id"], "additionalProperties": False}
_OLD_SERVER = (
    "Secondkey is older than this client. Until it is upgraded, a model's provider may refuse these tools, "
    "and a cancelled run withdraws nothing."
)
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
        tools = list(map(_model_tool, conversations.find_tools(client)))
        if not all(tool.reason_argument for tool in tools):
            logger.warning(_OLD_SERVER)
        names = [tool.name for tool in tools]
        self._wait_name = _unused_name("secondkey_wait", names)
        self.model_tools = [
            *tools,
            ModelTool(
                self._wait_name,
                "Wait for an action that is not done yet, and get its outcome. It never runs anything again.",
                deepcopy(_BY_ID | {"properties": {"id": _ID, "seconds": _SECONDS}}),
                "wait",
            ),
            ModelTool(
                _unused_name("secondkey_cancel", names),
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
        call: Call | None = None,
    ) -> ToolOutcome:
        """Run a model's tool call. Nothing that the model or Secondkey does makes it raise.

        `replay_id` is the same when a call is replayed and different for any other; None if it cannot be replayed.
        A caller that can pause is not kept waiting for a person.
        `own_ids` are the actions that the framework's state shows this conversation to have made.
        With `call`, another thread can withdraw it.
        """
        call = call or Call(self.client)
        with call.sending():
            outcome = self._call(model_tool, given, call, replay_id, run, can_pause, own_ids)
            call.is_settled |= not outcome.is_open
            return outcome

    def _call(
        self,
        model_tool: ModelTool,
        given: Any,
        call: Call,
        replay_id: object,
        run: str | None,
        can_pause: bool,
        own_ids: Collection[str],
    ) -> ToolOutcome:
        try:
            arguments = json.loads(json.dumps(given, allow_nan=False))
        except (TypeError, ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            return self.refused(model_tool, "The arguments must be a JSON object.")
        if model_tool.verb != "propose":
            return self._wait_or_cancel(model_tool, arguments, call, can_pause, own_ids)
        key = str(uuid4()) if replay_id is None else digest([replay_id, model_tool.tool, arguments])
        call.keys, is_offered = [key], bool(model_tool.reason_argument)
        reason = (is_offered and arguments.pop(model_tool.reason_argument, None)) or ""
        if not isinstance(reason, str):
            return self.refused(model_tool, f"/{model_tool.reason_argument}: Expected text.")
        began, first_wait = time.monotonic(), 0 if can_pause else min(self._wait, FIRST_WAIT)

        def propose_with(client: Secondkey) -> Action:
            return client.propose(
                model_tool.tool,
                arguments,
                reason=reason,
                run=run,
                idempotency_key=key,
                wait=first_wait,
                as_offered=is_offered,
            )

        try:
            action = conversations.propose(self.client, propose_with)
        except Refused as refusal:
            return ToolOutcome(_AFTER_REPLAY.get(refusal.code, refusal.words))
        except SecondkeyError as error:
            return ToolOutcome(error.words, is_unanswered=True)
        call.action_id = action.id
        return self._outcome_of(self._wait_for(action, self._wait - (time.monotonic() - began), can_pause))

    def _wait_or_cancel(
        self, model_tool: ModelTool, arguments: Mapping[str, Any], call: Call, can_pause: bool, own_ids: Collection[str]
    ) -> ToolOutcome:
        for name in arguments.keys() - model_tool.schema["properties"].keys():
            return self.refused(model_tool, f"/{name[:100]}: This tool has no such argument.")
        try:
            action_id = str(UUID(str(arguments.get("id"))))
        except ValueError:
            return self.refused(model_tool, "/id: Expected an action's id, from an earlier result.")
        seconds = arguments.get("seconds")
        if seconds is not None and (type(seconds) not in (int, float) or seconds < 0):
            return self.refused(model_tool, f"/seconds: Expected a number from 0 to {_MAX_WAIT}.")
        try:
            reader = conversations.reader(self.client, action_id, own_ids)
            if model_tool.verb == "cancel":
                action = reader.cancel(action_id)
                return ToolOutcome(action.words, action, is_success=action.status == "cancelled")
            seconds = self._wait if seconds is None else min(seconds, _MAX_WAIT)
            action = reader.get(action_id)
            call.action_id = action.id  # Only now, since the conversation may have had no right to it.
            return self._outcome_of(self._wait_for(action, seconds, can_pause))
        except Refused as refusal:
            return self.refused(model_tool, refusal.detail)
        except SecondkeyError:
            words = f"Secondkey gave no answer, so what became of {action_id} is not known."
            return ToolOutcome(f"{words} Do not report it as done or as cancelled.", is_unanswered=True)

    def refused(self, model_tool: ModelTool, detail: str) -> ToolOutcome:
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


async def withdrawn_if_cancelled(
    work: Callable[[], Value], call: Call, is_on_purpose: Callable[[], bool] = lambda: True
) -> Value:
    try:
        return await in_thread(work)
    except anyio.get_cancelled_exc_class():
        if is_on_purpose():
            call.withdraw()
            with anyio.CancelScope(shield=True):
                await in_thread(call.wait_until_withdrawn)
        raise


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


def _model_tool(tool: Tool) -> ModelTool:
    offer = tool.offer or Offer(tool.name, tool.description or tool.name, tool.parameters, reason_argument="")
    return ModelTool(
        offer.name, offer.description, offer.parameters, tool=tool.name, reason_argument=offer.reason_argument
    )
