from collections.abc import Iterable, Iterator

from django.db.models import QuerySet

from agents.models import Agent, Mode
from core import clock
from core.text import plural
from policies.engine.compiled import Policy
from policies.exposure.bounds import Exposure, exposures
from policies.items import ItemChange
from policies.models import ListEntry
from policies.warnings import PolicyWarning


def exposure_under(policy: Policy) -> list[Exposure]:
    """With each agent's mode as it is now. Halts are left out, since lifting one involves no review."""
    supervised = set(Agent.objects.filter(mode=Mode.SUPERVISED).values_list("name", flat=True))
    return exposures(policy, supervised=supervised, now=clock.now())


def live_entries(name: str) -> QuerySet[ListEntry]:
    return ListEntry.objects.filter(list_name=name, removed_at=None)


def returning_entries(changes: Iterable[ItemChange]) -> Iterator[PolicyWarning]:
    """The console's entries outlive their list, and count again for a new one of that name."""
    for section, name in (change.key for change in changes if change.verb == "added"):
        if section == "lists" and (count := live_entries(name).count()):
            yield PolicyWarning(
                f"List {name} gets back {plural(count, 'entry', 'entries')} that people added in the console to an "
                f"earlier list of that name. Check them at /lists/{name}/.",
                (section, name),
            )
