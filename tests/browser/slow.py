"""Replies that come when a test lets them."""

from tests.harness.services import until

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}


class HeldReplies:
    """Holds the page's requests to `address` until the block ends. The server has already answered them."""

    def __init__(self, page, address, method=None):
        self.page, self.address, self.method, self.held = page, address, method, []

    def __enter__(self):
        self.page.route(self.address, self._hold)
        return self

    def _hold(self, route):
        if self.method in (None, route.request.method) and self.held is not None:
            self.held.append((route, self._reply_to(route)))
        else:
            route.continue_()

    def _reply_to(self, route):
        return route.fetch(max_redirects=0)

    def wait(self):
        until(lambda: self.page.evaluate("true") and self.held)

    def lose(self):
        self.wait()
        self.held.pop()[0].abort()

    def __exit__(self, *failure):
        held, self.held = self.held, None
        for route, reply in held:
            if reply:
                route.fulfill(response=reply)
            else:
                route.continue_()
        # Playwright runs a route only during a call of its own, so one left here would stall a request until the next.
        self.page.unroute(self.address, self._hold)


class HeldRequest(HeldReplies):
    """The server does not get the request until the block ends."""

    def _reply_to(self, route):
        return None


def resume_keys(page):
    """Esc counts only once the keys that were typed ahead have stopped for a moment."""
    until(lambda: page.keyboard.press("Escape") or page.locator("#paused").is_hidden())
