"""Maximum bipartite matching."""

from collections.abc import Iterable, Mapping


def matched(choices: Mapping[int, Iterable[int]]) -> dict[int, int]:
    """Assign a person to each slot, given the slots that each person could take. Fills as many slots as possible."""
    taken: dict[int, int] = {}

    def assign(person: int, tried: set[int]) -> bool:
        # Free slots first, so that nobody is moved without need.
        for slot in sorted(choices[person], key=taken.__contains__):
            if slot not in tried:
                tried.add(slot)
                if slot not in taken or assign(taken[slot], tried):
                    taken[slot] = person
                    return True
        return False

    for person in choices:
        assign(person, set())
    return taken
