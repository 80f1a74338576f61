"""People who sign in and post the review form: they approve, deny and edit, and race one another."""

import json
import queue
import random
from concurrent.futures import ThreadPoolExecutor

from tests.chaos.policy import TIERED
from tests.chaos.records import Review

_OUTCOMES = {302: "acknowledged", 400: "refused", 403: "refused", 409: "refused"}
_MOVES = ("approve", "edit", "approve", "race", "approve", "deny", "approve", "approve", "race", "approve", "approve")


class Reviewers:
    def __init__(self, people, traffic, seed):
        self.people, self.traffic, self.chance = people, traffic, random.Random(f"reviewers {seed}")
        self.moves = []

    def step(self):
        """One look at one action. It comes round again while it is checked, and to the next person while pending."""
        waiting = self.traffic.to_review
        try:
            proposal, looks = waiting.get(timeout=0.1)
        except queue.Empty:
            return
        action = self.traffic.read(proposal)
        if action and action["status"] == "pending":
            names = list(self.people)
            self._decide(proposal, action, names[looks % len(names)], names[(looks + 1) % len(names)])
            waiting.put((proposal, looks + 1))
        elif action and action["status"] == "checking":
            self.traffic.pause(0.05)
            waiting.put((proposal, looks))
        waiting.task_done()

    def _decide(self, proposal, action, name, other_person):
        self.moves = self.moves or self.chance.sample(_MOVES, len(_MOVES))
        move = self.moves.pop()
        if move != "race":
            self._post(proposal, action, name, move)
            return
        self.traffic.count("races")
        with ThreadPoolExecutor(1) as pool:
            other = pool.submit(
                self._post, proposal, action, other_person, self.chance.choice(("approve", "deny", "edit"))
            )
            self._post(proposal, action, name, "approve")
            other.result()

    def _post(self, proposal, action, name, decision):
        traffic, person, arguments = self.traffic, self.people[name], action["arguments"]
        page = f"{self.chance.choice(traffic.stage.urls)}/actions/{action['id']}/"
        if self.chance.random() < 0.1:
            traffic.attempt(lambda: person.get(page), [200])
        fields = {"decision": "deny" if decision == "deny" else "approve", "digest": action["digest"]}
        if decision == "edit" and proposal.tool in TIERED:
            change = {"amount": self.chance.choice((arguments["amount"] // 2 or 2, arguments["amount"] + 2500))}
            fields["arguments"], arguments = json.dumps(change), arguments | change
        elif decision == "edit":
            decision = "approve"
        reply = traffic.attempt(lambda: person.post(f"{page}review/", fields), _OUTCOMES)
        outcome = _OUTCOMES[reply.status_code] if reply else "unanswered"
        traffic.evidence.reviews.append(Review(proposal.ref, name, decision, action["digest"], arguments, outcome))
        traffic.count(f"{decision}, {outcome}")
        if not reply:
            traffic.pause(0.15)
