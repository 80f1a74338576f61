from agents.models import Agent, Halt
from core.errors import Refusal, did_you_mean
from core.statements import columns, instance, rows


class UnknownAgent(Refusal):
    pass


def agent_named(name: str) -> Agent:
    agent = Agent.objects.filter(name=name).first()
    if agent is None:
        hint = did_you_mean(name, Agent.objects.values_list("name", flat=True))
        raise UnknownAgent(f"There is no agent named '{name}'.{hint or ' Add it to the policy first.'}")
    return agent


def live_halts() -> list[Halt]:
    statement = f"SELECT {columns(Halt, 'h')} FROM agents_halt AS h WHERE lifted_at IS NULL ORDER BY created_at"
    return [instance(Halt, row) for row in rows(statement)]
