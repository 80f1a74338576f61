"""A load generator that is light enough to share the cores: one event loop, on raw keep-alive sockets."""

import asyncio
import json
import time
from dataclasses import dataclass
from itertools import cycle
from urllib.parse import urlencode

from benchmarks.figures import require
from benchmarks.scale import policy
from benchmarks.scale.rounds import Round

CONNECTIONS = 16
BATCH = 100
_PATIENCE = 120


@dataclass
class Reply:
    status: int
    headers: dict
    body: bytes

    def json(self, status):
        require(self.status == status, f"expected {status}, and got {self.status}: {self.body[:300]}")
        return json.loads(self.body)


class Connection:
    def __init__(self, port):
        self.port, self._reader, self._writer = port, None, None

    async def open(self):
        self.close()
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    def close(self):
        if self._writer:
            self._writer.close()
        self._reader = self._writer = None

    async def ask(self, method, path, headers, body=b""):
        if not self._reader or self._reader.at_eof():
            await self.open()
        fields = {"Host": f"127.0.0.1:{self.port}", "Content-Length": len(body)} | headers
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self._writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + body)
        async with asyncio.timeout(_PATIENCE):
            first, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode("latin-1").rstrip().split("\r\n")
            found = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
            return Reply(int(first.split()[1]), found, await self._read_body(found))

    async def _read_body(self, headers):
        if "transfer-encoding" not in headers:
            return await self._reader.readexactly(int(headers.get("content-length", 0)))
        chunks = []
        while not chunks or chunks[-1]:
            size = int(await self._reader.readuntil(b"\r\n"), 16)
            chunks.append((await self._reader.readexactly(size + 2))[:-2])
        return b"".join(chunks)


def as_agent(secret):
    return {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}


def as_person(session):
    token = "t" * 32
    return {"Cookie": f"{session}; csrftoken={token}", "X-CSRFToken": token}


async def post_form(connection, path, session, fields, headers=()):
    headers = as_person(session) | dict(headers) | {"Content-Type": "application/x-www-form-urlencoded"}
    return await connection.ask("POST", path, headers, urlencode(fields).encode())


def repeating(site, times, ask):
    """A function that runs one round of `ask` on one connection, with each request waiting for the last."""

    async def run_round():
        connection, taken = await Connection(site.port).open(), []
        for _ in range(times):
            started = time.perf_counter()
            await ask(connection)
            taken.append(time.perf_counter() - started)
        connection.close()
        return Round(taken)

    return lambda: asyncio.run(run_round())


def check(action, proposal, status):
    is_right = action.get("status") == status and action.get("arguments") == proposal["arguments"]
    require(is_right and action["id"], f"a proposal that should be {status} got {action}")


async def singly(connection, secret, make=policy.allowed, status="approved"):
    proposal = make()
    headers = as_agent(secret) | {"Idempotency-Key": proposal.pop("idempotency_key")}
    reply = await connection.ask("POST", "/api/v1/actions", headers, json.dumps(proposal).encode())
    check(reply.json(201), proposal, status)
    return 1


async def in_batch(connection, secret, make=policy.allowed, status="approved"):
    proposals = [make() for _ in range(BATCH)]
    body = json.dumps({"actions": proposals}).encode()
    reply = await connection.ask("POST", "/api/v1/actions/batch", as_agent(secret), body)
    for action, proposal in zip(reply.json(200)["results"], proposals, strict=True):
        check(action, proposal, status)
    return BATCH


async def drive(port, secrets, send, seconds, connections=CONNECTIONS):
    """Each connection sends again as soon as it has checked a reply. The time runs until the last reply is in."""
    taken, done = [], []
    opened = [await Connection(port).open() for _ in range(connections)]

    async def keep_sending(connection, secret):
        while True:
            sent = time.perf_counter()
            done.append(await send(connection, secret))
            taken.append(time.perf_counter() - sent)
            if time.perf_counter() - started >= seconds:
                return connection.close()

    started = time.perf_counter()
    await asyncio.gather(*map(keep_sending, opened, cycle(secrets)))
    return Round(taken, sum(done), time.perf_counter() - started)


def proposing(site, seconds, send=singly, *, agents=1, connections=CONNECTIONS):
    """A function that runs one round against a site."""
    secrets = [site.keys[name] for name in policy.AGENTS[:agents]]
    return lambda: asyncio.run(drive(site.port, secrets, send, seconds, connections))
