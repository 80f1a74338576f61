"""A receiver that books what took effect, whatever it then says or fails to say."""

import random
import threading
import time
from collections import deque
from dataclasses import dataclass

from tests.chaos.policy import CALL_TIMEOUT
from tests.harness.receiver import Receiver, answer

# Each way to misbehave: the wait before the effect, whether there is one, the wait after it, and the status.
_LATE = CALL_TIMEOUT + 0.5
MISDEEDS = {
    "receiver-hangs": [(0, True, _LATE, 200), (_LATE, True, 0, 200)],
    "receiver-fails": [(0, True, 0, 500), (0, False, 0, 503), (0, False, 0, 422)],
    "receiver-drops": [(0, True, 0, None), (0, False, 0, None)],
}


@dataclass(frozen=True)
class Effect:
    tool: str
    arguments: dict

    @property
    def ref(self):
        return self.arguments["ref"]


class Ledger(Receiver):
    def __init__(self):
        super().__init__()
        self.effects, self.keys, self.replays, self.in_flight = [], set(), 0, 0
        self.misdeeds = {"bank": deque(), "post": deque()}
        self.ambushes = {"bank": deque(), "post": deque()}
        """Each is called with the caller's port, after an effect and before its reply."""
        self.guard = threading.Lock()
        self.default = self._respond

    def misbehave(self, kind):
        for waiting in self.misdeeds.values():
            waiting.extend(MISDEEDS[kind])

    def _respond(self, handler, received):
        try:
            arguments = received.json
        except ValueError:  # The caller died before it had sent the body.
            return
        _, connector, tool = received.path.split("/")
        with self.guard:
            self.in_flight += 1
            ambush = self.ambushes[connector].popleft() if self.ambushes[connector] else None
            misdeed = self.misdeeds[connector].popleft() if self.misdeeds[connector] and not ambush else None
        before, takes_effect, after, status = misdeed or (0, True, random.uniform(0, 0.03), 200)
        try:
            time.sleep(before)
            if takes_effect:
                self._book(Effect(tool, arguments), connector == "bank" and received.headers["Idempotency-Key"])
            if ambush:
                ambush(handler.client_address[1])
            time.sleep(after)
            if status:
                answer(status)(handler, received)
        finally:
            with self.guard:
                self.in_flight -= 1

    def _book(self, effect, key):
        with self.guard:
            if key and key in self.keys:
                self.replays += 1
                return
            self.keys.add(key)
            self.effects.append(effect)
