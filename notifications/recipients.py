"""Who gets a mail, and how much of it each of them may see."""

from copy import copy

from django.contrib.auth.models import User
from django.db.models.functions import Lower

from approvals.lifecycle.quorum import active_members
from approvals.privacy.visibility import Visibility
from notifications.models import FLEET_TOPICS, Delivery, Topic
from policies.versions import current_policy

Readers = list[Visibility]
"""The people who have one address. An address that is nobody's, such as a mailing list's, has none."""


def addresses(delivery: Delivery) -> dict[str, Readers]:
    policy, readers = current_policy(), dict[str, Readers]()
    if listed := delivery.channel.recipients.split():
        readers = {address.lower(): [] for address in listed}
        for user in User.objects.alias(lower=Lower("email")).filter(lower__in=readers).prefetch_related("groups"):
            readers[user.email.lower()].append(Visibility(user, policy))
        return {address: readers[address.lower()] for address in listed}
    if delivery.topic == Topic.TEST:
        members = {delivery.parameters["asked_by"]}
    else:
        members = {user_id for group in active_members(delivery.groups).values() for user_id in group}
    for person in User.objects.filter(pk__in=members).exclude(email="").order_by("email").prefetch_related("groups"):
        if person.email.isascii():  # One address that plain SMTP cannot carry would stop the message for everyone.
            readers.setdefault(person.email, []).append(Visibility(person, policy))
    return readers


def visible_parts(delivery: Delivery, readers: dict[str, Readers]) -> list[tuple[Delivery, list[str]]]:
    """Copies of the delivery, each limited to what some addresses may see. Whoever may see none of it is left out."""
    whole = [
        address
        for address, people in readers.items()
        if delivery.topic == Topic.TEST or not people or any(person.sees_all for person in people)
    ]
    found = [(delivery, whole)] if whole else []
    if len(whole) == len(readers):
        return found
    by_part = dict[tuple[int, ...], list[str]]()
    alike = {person.key: person for address, people in readers.items() if address not in whole for person in people}
    seen = {key: _visible_positions(delivery, person) for key, person in alike.items()}
    for address, people in readers.items():
        if address not in whole and (part := {at for person in people for at in seen[person.key]}):
            by_part.setdefault(tuple(sorted(part)), []).append(address)
    return found + [(_limited_to(delivery, part), to) for part, to in by_part.items()]


def _visible_positions(delivery: Delivery, person: Visibility) -> list[int]:
    """The positions of the actions, alerts or halts that this person may see."""
    items = delivery.parameters.get("items", [])
    if delivery.topic == Topic.ALERT:
        agents = set(person.agents.values_list("pk", flat=True))
        return [
            at
            for at, item in enumerate(items)
            if item.get("tools") and person.tools.issuperset(item["tools"]) and agents.issuperset(item["agents"])
        ]
    if delivery.topic == Topic.HALT:
        halts = set(person.halts.filter(pk__in=[item["id"] for item in items]).values_list("pk", flat=True))
        return [at for at, item in enumerate(items) if item["id"] in halts]
    actions = set(map(str, person.actions.filter(pk__in=delivery.action_ids).values_list("pk", flat=True)))
    return [at for at, action_id in enumerate(delivery.action_ids) if action_id in actions]


def _limited_to(delivery: Delivery, part: tuple[int, ...]) -> Delivery:
    limited = copy(delivery)
    if delivery.topic in FLEET_TOPICS:
        # A halt's reason is free text, which can be about any action.
        limited.parameters = {"items": [delivery.parameters["items"][at] for at in part], "without_reasons": True}
    else:
        limited.action_ids = [delivery.action_ids[at] for at in part]
    return limited
