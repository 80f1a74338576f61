from agents.models import Agent, Mode
from core import clock
from policies.engine.compiled import Policy
from policies.exposure.bounds import Exposure, exposures


def exposure_under(policy: Policy) -> list[Exposure]:
    """With each agent's mode as it is now. Halts are left out, since lifting one involves no review."""
    supervised = set(Agent.objects.filter(mode=Mode.SUPERVISED).values_list("name", flat=True))
    return exposures(policy, supervised=supervised, now=clock.now())
