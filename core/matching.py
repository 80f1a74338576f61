"""Maximum bipartite matching."""

from collections.abc import Iterable, Mapping


def matched(choices: Mapping[int, Iterable[int]]) -> dict[int, int]:
    """Who takes each place, given the places that each person could take. As many are filled as can be."""
    taken: dict[int, int] = {}

    def seat(person: int, tried: set[int]) -> bool:
        # Free places first, so that nobody is moved without need.
        for place in sorted(choices[person], key=taken.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in taken or seat(taken[place], tried):
                    taken[place] = person
                    return True
        return False

    for person in choices:
        seat(person, set())
    return taken
