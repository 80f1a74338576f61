"""What workers and reviewers do at random between proposals."""

from agents.models import Agent
from approvals.models import Action
from tests.harness.receiver import answer


class Traffic:
    def __init__(self, world, reviewer, receiver, later, dice):
        self.world, self.reviewer, self.receiver, self.later, self.dice = world, reviewer, receiver, later, dice
        reviewer.client.defaults["HTTP_HX_REQUEST"] = (
            "true"  # Many tries are refused, and a pane is quicker than a page.
        )

    def some(self, *statuses):
        found = list(Action.objects.filter(status__in=statuses).order_by("created_at").values("id", "digest"))
        return [{"id": str(it["id"]), "digest": it["digest"]} for it in self.dice.sample(found, min(2, len(found)))]

    def step(self, *, edit, minutes=(0, 1, 4, 15)):
        dice, reviewer, some = self.dice, self.reviewer, self.some
        for action in some("checking", "approved", "running"):
            self.receiver.script.clear()
            self.receiver.will(*dice.choice([[], [], [], [answer(400)], [answer(302)], [answer(500)]]))
            self.world.deliver(action)
        for action in some("pending") * (dice.random() < 0.4):
            reviewer.review(action, dice.choice(["approve", "approve", "deny"]))
        for action in some("pending") * (dice.random() < 0.2):
            reviewer.edit(action, **edit())
        for action in some("denied", "failed", "expired") * (dice.random() < 0.3):
            reviewer.follow_up(action, dice.choice(["lift", "again"]))
        for action in some("unknown") * (dice.random() < 0.2):
            reviewer.settle(action, dice.choice(["succeeded", "failed"]))
        for action in some("approved") * (dice.random() < 0.1):
            reviewer.call_off(action)
        if dice.random() < 0.1:
            Agent.objects.filter(name="bot").update(mode=dice.choice(["normal", "normal", "supervised"]))
            self.world.work()
        self.later(minutes=dice.choice(minutes))
