"""What the drivers share: the records, the pace, and calls that expect to fail."""

import itertools
import queue
import random
import threading
from collections import Counter

import httpx2

from tests.harness.deployment import RemoteAgent

_REPLY_TIMEOUT = 8


class Stopped(Exception):
    pass


class Traffic:
    def __init__(self, stage, evidence):
        self.stage, self.evidence = stage, evidence
        self.to_review, self.stopping = queue.Queue(), threading.Event()
        self.allowed = self.begun = 0
        """How many proposals may have been begun by now, and how many have."""
        self.counts, self._guard = Counter(), threading.Lock()
        self._clients = [stage.site.client(url) for url in stage.urls]
        for client in self._clients:
            client.timeout = httpx2.Timeout(_REPLY_TIMEOUT)

    def count(self, name):
        with self._guard:
            self.counts[name] += 1

    def take(self, wanted):
        """The numbers of up to this many new proposals."""
        with self._guard:
            numbers = range(self.begun, max(min(self.begun + wanted, self.allowed), self.begun))
            self.begun = numbers.stop
            return numbers

    def pause(self, seconds):
        if self.stopping.wait(seconds):
            raise Stopped

    def attempt(self, call, expected):
        """The reply, or None where the call may or may not have been carried out."""
        try:
            reply = call()
        except httpx2.TransportError:
            self.count("no reply")
            return None
        is_api = reply.url.path.startswith("/api/")
        if reply.status_code == 503 and (not is_api or "Retry-After" in reply.headers):
            self.count("503")
            return None
        if reply.status_code not in expected:
            self.evidence.surprises.append(
                f"{reply.request.method} {reply.url}: {reply.status_code} {reply.text[:200]}"
            )
            return None
        return reply

    def retry(self, agent, call, *expected):
        """Repeat an agent's call, at each web process in turn, until it is answered."""
        for client in itertools.islice(itertools.cycle(self._clients), random.randrange(2), None):
            caller = RemoteAgent(client, self.stage.site.keys[agent])
            if reply := self.attempt(lambda caller=caller: call(caller), expected):
                return reply
            self.pause(0.15)
        raise AssertionError

    def hear(self, proposal, action):
        if "id" not in action:
            self.evidence.surprises.append(f"{proposal.ref} was refused: {action}")
            return
        is_first = not proposal.id
        proposal.id = proposal.id or action["id"]
        proposal.told.append((action["id"], action["status"]))
        if is_first and action["status"] in ("checking", "pending"):
            self.to_review.put((proposal, 0))

    def read(self, proposal, wait=0):
        """None if the action is gone, which the checker will have words about."""
        path = f"/api/v1/actions/{proposal.id}" + (f"?wait={wait}" if wait else "")
        reply = self.retry(proposal.agent, lambda agent: agent.get(path), 200, 404)
        if reply.status_code == 404:
            return None
        self.hear(proposal, reply.json())
        return reply.json()

    def drive(self, name, step):
        """A thread that takes this step over and over."""

        def run():
            try:
                while not self.stopping.is_set():
                    step()
            except Stopped:
                pass
            except Exception as error:
                self.evidence.surprises.append(f"The driver {name} broke down: {error!r}")
                raise

        thread = threading.Thread(target=run, name=name, daemon=True)
        thread.start()
        return thread
