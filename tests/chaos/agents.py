"""An agent that proposes, sends again, waits and cancels, and splits amounts to get past tiers and limits."""

import random

from tests.chaos.policy import TIERED
from tests.chaos.records import Proposal

_TOOLS = {"refund": 28, "payout": 26, "voucher": 18, "credit": 12, "letter": 4, "transfer": 12}
_PER_SUBJECT = 30
"""So many proposals in a row, of whichever agents, share a few customers and one campaign."""
_LONGEST_QUEUE = 40


class Agent:
    def __init__(self, name, traffic, seed, copy):
        self.name, self.traffic, self.seed = name, traffic, seed
        self.chance = random.Random(f"{name} {copy} {seed}")

    def step(self):
        traffic, chance = self.traffic, self.chance
        has_room = traffic.to_review.qsize() < _LONGEST_QUEUE
        if not (has_room and (numbers := traffic.take(chance.choice((1, 1, 1, 1, 3, 8))))):
            traffic.pause(0.03)
            return
        proposals = [self._invent(number) for number in numbers]
        traffic.evidence.proposals.update({it.ref: it for it in proposals})
        self._send(proposals)
        if chance.random() < 0.15:
            traffic.count("sent again")
            self._send(proposals)
        if not (last := proposals[-1]).id:
            return
        if chance.random() < 0.12:
            self._cancel(last)
        elif last.told[-1][1] == "approved" and chance.random() < 0.6:
            traffic.count("waits")
            traffic.read(last, wait=1)

    def _invent(self, number):
        chance, group = random.Random(f"proposal {self.seed} {number}"), number // _PER_SUBJECT
        (tool,) = chance.choices(list(_TOOLS), list(_TOOLS.values()))
        to, amount = f"campaign-{group}", chance.randrange(50, 150)
        if tool in TIERED and chance.random() < 0.35:
            to, amount = f"customer-{group}", chance.randrange(3000, 9999)
        elif tool in TIERED:
            to, amount = f"customer-{group}-{chance.randrange(5)}", chance.randrange(100, 3500)
        return Proposal(self.name, tool, {"ref": f"p{number}", "to": to, "amount": amount})

    def _send(self, proposals):
        while proposals := self._send_once(proposals):
            self.traffic.count("refused under a halt")
            self.traffic.pause(0.3)

    def _send_once(self, proposals):
        """Those that a halt refused."""
        traffic, first = self.traffic, proposals[0]
        if len(proposals) == 1:
            reply = traffic.retry(self.name, lambda it: it.send(first.tool, first.arguments, first.ref), 200, 201, 403)
            results = [reply.json()]
        else:
            traffic.count("batches")
            body = {
                "actions": [{"tool": it.tool, "arguments": it.arguments, "idempotency_key": it.ref} for it in proposals]
            }
            reply = traffic.retry(self.name, lambda it: it.post("/api/v1/actions/batch", body), 200)
            results = reply.json()["results"]
        halted = []
        for proposal, action in zip(proposals, results, strict=True):
            if action.get("code") == "halted":
                halted.append(proposal)
            else:
                traffic.hear(proposal, action)
        return halted

    def _cancel(self, proposal):
        self.traffic.count("cancellations")
        reply = self.traffic.retry(self.name, lambda it: it.cancel({"id": proposal.id}), 200, 409)
        if reply.status_code == 200:
            self.traffic.hear(proposal, reply.json())
            proposal.was_cancelled = reply.json()["status"] == "cancelled"
