"""Open consoles, doing over the wire what `console.js`, `presence.js` and `live.js` do in a browser."""

import asyncio
import json
import random
import re
import time
from contextlib import closing

from websockets.asyncio.client import connect

from benchmarks.scale import load

REFRESH_SECONDS = 5
FLEET_DEBOUNCE_SECONDS = 1
REFRESH = {"Secondkey-Refresh": "1"}
PAGES = ("/queue/",) * 8 + ("/history/", "/fleet/")
"""Of every ten. The queue and history each have an action open beside the list."""


class Console:
    def __init__(self, port, session, path):
        self.port, self.session, self.path = port, session, path
        self.taken, self._wanted, self._has_read, self._reports = [], [], False, 0
        self.read_at = []
        """When each fresh copy of the list came."""
        self.shown = b""
        """The latest copy of the list."""

    @property
    def is_settled(self):
        """Past opening, and the changes that the arrival of the others made."""
        return self._has_read and (self.path != "/queue/" or self._reports > 1)

    async def stay_open(self):
        with closing(load.Connection(self.port)) as connection:
            page = await connection.ask("GET", self.path, load.as_person(self.session))
        _expect(page, self.path, 200)
        html, jobs = page.body.decode(), [self._keep_time()]
        if self.path == "/fleet/":
            jobs.append(self._keep_fresh(self.path, {}, FLEET_DEBOUNCE_SECONDS))
        else:
            pane = re.search(r'data-pane="(/actions/([^/]+)/)"', html)
            jobs += [
                self._keep_fresh(path, {"HX-Request": "true", "Secondkey-State": ""}) for path in (self.path, pane[1])
            ]
            jobs += [self._report_presence(pane[2])] if self.path == "/queue/" else []
        url = f"ws://127.0.0.1:{self.port}/ws/console/"
        options = {"additional_headers": {"Cookie": self.session}, "proxy": None, "ping_interval": None}
        async with connect(url, open_timeout=120, close_timeout=1, **options) as socket, asyncio.TaskGroup() as group:
            if "data-no-routine" in html:
                await socket.send("no routine")
            for job in jobs:
                group.create_task(job)
            async for frame in socket:
                if json.loads(frame)["type"] == "changed":
                    self._refresh()
            raise ConnectionError("a console's socket was closed")

    def _refresh(self):
        for wanted in self._wanted:
            wanted.set()

    async def _keep_time(self):
        await asyncio.sleep(random.uniform(0, REFRESH_SECONDS))
        while True:
            self._refresh()
            await asyncio.sleep(REFRESH_SECONDS)

    async def _keep_fresh(self, path, headers, debounce=0):
        """One request at a time, and one more after it if something changed meanwhile."""
        self._wanted.append(wanted := asyncio.Event())
        wanted.set()
        with closing(load.Connection(self.port)) as connection:
            while await wanted.wait():
                wanted.clear()
                started = time.perf_counter()
                reply = await connection.ask("GET", path, load.as_person(self.session) | headers | REFRESH)
                _expect(reply, path, 200, 204)
                self.taken.append(time.perf_counter() - started)
                if path == self.path:
                    self._has_read, self.shown = True, reply.body or self.shown
                    self.read_at.append(time.monotonic())
                if reply.status == 200 and "Secondkey-State" in headers:
                    state = (
                        reply.headers.get("secondkey-state") or re.search(r'data-state="(\w+)"', reply.body.decode())[1]
                    )
                    headers["Secondkey-State"] = state
                await asyncio.sleep(debounce)

    async def _report_presence(self, action):
        await asyncio.sleep(random.uniform(0, REFRESH_SECONDS))
        fields, headers = {"action": action, "left": ""}, {}
        with closing(load.Connection(self.port)) as connection:
            while True:
                started = time.monotonic()
                reply = await load.post_form(await connection.open(), "/viewing/", self.session, fields, headers)
                _expect(reply, "/viewing/", 204)
                headers, self._reports = REFRESH, self._reports + 1
                await asyncio.sleep(REFRESH_SECONDS - (time.monotonic() - started) % REFRESH_SECONDS)


def _expect(reply, path, *statuses):
    if reply.status not in statuses:
        raise ConnectionError(f"{path} gave {reply.status}")
