"""A receiver that books what took effect, whatever it then says or fails to say."""

import random
import threading
import time
from collections import Counter, deque
from dataclasses import dataclass

from tests.chaos.policy import CALL_TIMEOUT, TRANSFER_BUDGET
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


def is_rejected(ref):
    """A transfer that the receiver accepts, and later rejects."""
    return int(ref[1:]) % 4 == 0


def is_frozen(ref):
    """A transfer whose account is frozen just after it is first read."""
    return int(ref[1:]) % 4 == 1


class Ledger(Receiver):
    def __init__(self):
        super().__init__()
        self.effects, self.keys, self.replays, self.in_flight = [], set(), 0, 0
        self.misdeeds = {"bank": deque(), "post": deque()}
        self.ambushes = {"bank": deque(), "post": deque()}
        """Each is called with the caller's port, after an effect and before its reply."""
        self.reads = Counter()
        self.guard = threading.Lock()
        self.default = self._respond

    def misbehave(self, kind):
        for waiting in self.misdeeds.values():
            waiting.extend(MISDEEDS[kind])

    def _read(self, received):
        *_, what, ref = received.path.split("/")
        with self.guard:
            self.reads[what, ref] += 1
            is_first = self.reads[what, ref] == 1
        if what == "account":
            return {"holder": ref, "budget": TRANSFER_BUDGET, "frozen": is_frozen(ref) and not is_first}
        return {"status": "PROCESSING" if is_first else "REJECTED" if is_rejected(ref) else "DONE"}

    def _respond(self, handler, received):
        if received.method == "GET":
            answer(200, self._read)(handler, received)
            return
        try:
            arguments = received.json
        except ValueError:  # The caller died before it had sent the body.
            return
        _, connector, tool = received.path.split("/")
        is_void = tool == "transfer" and is_rejected(arguments["ref"])
        body = {"id": arguments["ref"], "status": "PROCESSING"} if tool == "transfer" else None
        with self.guard:
            self.in_flight += 1
            ambush = self.ambushes[connector].popleft() if self.ambushes[connector] and not is_void else None
            misdeed = self.misdeeds[connector].popleft() if self.misdeeds[connector] and not ambush else None
        before, takes_effect, after, status = misdeed or (0, True, random.uniform(0, 0.03), 200)
        try:
            time.sleep(before)
            if takes_effect and not is_void:
                self._book(Effect(tool, arguments), connector == "bank" and received.headers["Idempotency-Key"])
            if ambush:
                ambush(handler.client_address[1])
            time.sleep(after)
            if status:
                answer(status, body)(handler, received)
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
