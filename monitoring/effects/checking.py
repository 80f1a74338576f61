"""Putting claimed actions through every check, a page at a time."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist

from agents.models import Agent
from approvals.models import Status
from audit.chains import agent_chain
from audit.corruption import CORRUPT_ROW_ERRORS, LAST_POSITION, readable_values
from audit.models import Event
from monitoring.effects import consent, halts, restores, verdicts
from monitoring.effects.records import CLAIM, Administration, Flaw, Story, Unreadable, read_stories
from monitoring.effects.totals import Totals

PAGE = 2000
"""In audit events. An action that runs has three or more."""

_SIGNS_OF_A_CALL = (CLAIM, "action.succeeded", "action.settled")


@dataclass(frozen=True)
class Breach:
    action: UUID
    agent: str
    at: datetime
    """When it was first claimed."""
    flaws: tuple[Flaw, ...]


@dataclass
class EffectsReport:
    checked: set[UUID] = field(default_factory=set)
    breaches: dict[UUID, Breach] = field(default_factory=dict)
    unchecked: dict[UUID, str] = field(default_factory=dict)
    lost: set[UUID] = field(default_factory=set)
    """These took effect in the time that a restore lost, so nothing can show whether they were entitled to."""


def chains() -> dict[str, str]:
    """Each agent's name, by its chain."""
    return {agent_chain(pk): name for pk, name in Agent.objects.order_by("pk").values_list("pk", "name")}


def check_all(since: datetime | None = None) -> EffectsReport:
    report = EffectsReport()
    for chain, agent in chains().items():
        place = 0
        while (reached := check_page(report, chain, agent, place, since)) > place:
            place = reached
    return report


def check_page(report: EffectsReport, chain: str, agent: str, place: int, since: datetime | None = None) -> int:
    """Check what was claimed in the page of a chain that follows `place`. Returns the place reached."""
    events = Event.objects.filter(chain=chain, seq__range=(place + 1, LAST_POSITION))
    events = events.filter(at__gte=since) if since else events
    if not (page := list(events.order_by("seq").values_list("seq", flat=True)[:PAGE])):
        return place
    signs = events.filter(seq__lte=page[-1], kind__in=_SIGNS_OF_A_CALL).order_by("-seq")
    if called := {action_id: at for action_id, at in readable_values(signs, "action_id", "at") if action_id and at}:
        _check(report, agent, called)
    return page[-1]


def _check(report: EffectsReport, agent: str, called: Mapping[UUID, datetime]) -> None:
    stories = read_stories(list(called))
    administration, totals = Administration(), Totals(stories.values())
    for action_id, at in called.items():
        story = stories.get(action_id)
        if story and restores.explains(story, administration):
            report.lost |= {action_id} if story.action.status == Status.SUCCEEDED else set()
            continue
        try:
            flaws = _flaws_in(story, administration, totals)
        except Unreadable as error:
            report.unchecked[action_id] = str(error)
            continue
        report.checked.add(action_id)
        if flaws:
            claimed_at = story.claims[0].at if story and story.claims else at
            report.breaches[action_id] = Breach(action_id, agent, claimed_at, tuple(dict.fromkeys(flaws)))


def _flaws_in(story: Story | None, administration: Administration, totals: Totals) -> Collection[Flaw]:
    if story is None:
        return [Flaw("record", "It was claimed, and its record is gone or cannot be read.")]
    found: list[Flaw] = []
    try:
        found += _each_flaw(story, administration, totals)
    except (*CORRUPT_ROW_ERRORS, ObjectDoesNotExist):
        found.append(Flaw("record", "Its records are incomplete, or not in a form that Secondkey writes."))
    return found


def _each_flaw(story: Story, administration: Administration, totals: Totals) -> Iterator[Flaw]:
    if not story.claims or not story.judgements:
        yield Flaw("record", "It ran, and the log does not show it judged and then claimed.")
        return
    yield from halts.flaws(story, administration)
    yield from consent.flaws(story, administration)
    yield from verdicts.flaws(story, administration, totals)
