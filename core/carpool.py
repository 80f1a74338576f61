"""Work that would only queue for one lock is done together, by whichever of its threads is first."""

import threading
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Carpool(Generic[_Item, _Result]):
    """An item that finds its route free leaves at once. Those that come meanwhile leave together, when it is back."""

    def __init__(self) -> None:
        self._back = threading.Condition()
        self._away: set[Hashable] = set()
        self._waiting: dict[Hashable, list[tuple[_Item, Future[_Result]]]] = {}

    def ride(self, route: Hashable, item: _Item, work: Callable[[list[_Item]], Sequence[_Result]]) -> _Result:
        """This item's result. The `work` of any thread on a route must suit the items of all of them.

        If it raises, so does each ride in that group. None is tried again: a commit that failed may have been made.
        """
        seat: Future[_Result] = Future()
        with self._back:
            self._waiting.setdefault(route, []).append((item, seat))
            self._back.wait_for(lambda: seat.done() or route not in self._away)
            if seat.done():
                return seat.result()
            group = self._waiting.pop(route)
            self._away.add(route)
        try:
            results = list(zip(group, work([item for item, _ in group]), strict=True))
        except BaseException as error:
            for _, each in group:
                each.set_exception(error)
        else:
            for (_, each), result in results:
                each.set_result(result)
        finally:
            with self._back:
                self._away.remove(route)
                self._back.notify_all()
        return seat.result()
