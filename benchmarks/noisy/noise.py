"""The noisy agent, as a process of its own. It parses no large reply, so as to leave the cores to the server.

It reads its settings from a line of input, and prints a line as the noise begins. When its input ends, it reports.
"""

import asyncio
import json
import math
import random
import re
import resource
import secrets
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import count, cycle, islice

from benchmarks.scale.load import Connection, as_agent

AGENT = "noisy"
PENDING = 300
SLOW_CALLS = 100
WAIT_SECONDS = 30
_ACTIONS = "/api/v1/actions"
_ID = re.compile(rb'"id": ?"([0-9a-f-]{36})"')
_CODE = re.compile(rb'"code": ?"([\w-]+)"')
# Random, so that no database can compress them away.
_LINES = [secrets.token_hex(48) for _ in range(10_000)]
_TEXT, _LIST = json.dumps(" ".join(_LINES)).encode(), json.dumps(_LINES).encode()
_numbers = count()


def large_proposal(tool, content=_TEXT):
    """About 1 MB, and like no other."""
    return b'{"tool": "%s", "arguments": {"name": "%d", "content": %s}}' % (tool.encode(), next(_numbers), content)


async def pause():
    """Before trying again. It takes no notice of Retry-After."""
    await asyncio.sleep(random.uniform(0.5, 1.5))


class Noise:
    def __init__(self, port, secret, scale, most_bytes):
        self.port, self.headers, self.scale, self.bytes_left = port, as_agent(secret), scale, most_bytes
        self.answers = defaultdict(Counter)

    def scaled(self, number):
        return math.ceil(number * self.scale)

    async def ask(self, connection, what, method, path, body=b""):
        """The reply's body, or None after a refusal and a pause."""
        # With its share of the disk spent, it resends: the server must still read each body, and stores none.
        headers = self.headers | ({} if self.bytes_left > 0 else {"Idempotency-Key": "spent"})
        try:
            reply = await connection.ask(method, path, headers, body)
        except asyncio.CancelledError:
            self.answers[what]["open at the end"] += 1
            raise
        except (OSError, EOFError):
            answer = "cut off"
        else:
            if reply.status < 300:
                self.answers[what]["accepted"] += 1
                self.bytes_left -= len(body)
                return reply.body
            code = _CODE.search(reply.body)
            answer = f"{reply.status} {code[1].decode() if code else ''}".strip()
        self.answers[what][answer] += 1
        if answer == "cut off" or reply.headers.get("connection") == "close":
            connection.close()
        await pause()
        return None

    async def leave_pending(self):
        """Returns the ids of a small action and a large one."""
        ids, small = [], b'{"tool": "note", "arguments": {"name": "small"}}'
        with closing(Connection(self.port)) as connection:
            async with asyncio.timeout(300):
                while len(ids) <= self.scaled(PENDING):
                    body = large_proposal("upload") if ids else small
                    if reply := await self.ask(connection, "Actions left pending", "POST", _ACTIONS, body):
                        ids.append(_ID.search(reply)[1].decode())
        return ids[:2]

    async def propose_large(self, connection):
        await self.ask(connection, "Large proposals", "POST", _ACTIONS, large_proposal("import_rows", _LIST))

    def waiting_on(self, action, what):
        async def wait(connection):
            started = time.monotonic()
            reply = await self.ask(connection, what, "GET", f"{_ACTIONS}/{action}?wait={WAIT_SECONDS}")
            if reply and time.monotonic() - started < 1:
                await pause()

        return wait

    async def queue_slow_calls(self, connection):
        if page := await self.ask(connection, "Counts of its queue", "GET", f"{_ACTIONS}?status=approved&limit=200"):
            missing = self.scaled(SLOW_CALLS) - len(_ID.findall(page))
            calls = [{"tool": "report", "arguments": {"name": str(next(_numbers))}} for _ in range(missing)]
            body = json.dumps({"actions": calls}).encode()
            if not calls or await self.ask(connection, "Batches of slow calls", "POST", f"{_ACTIONS}/batch", body):
                await pause()

    async def mint_token(self, connection):
        if self.bytes_left <= 0:
            return await pause()
        body = b'{"tools": ["upload"], "ttl_seconds": 60, "arguments": {"content": %s}}' % _TEXT
        return await self.ask(connection, "Tokens, 1 MB", "POST", "/api/v1/tokens", body)

    async def propose_and_cancel(self, connection):
        if reply := await self.ask(connection, "Proposals to cancel, 1 MB", "POST", _ACTIONS, large_proposal("note")):
            await self.ask(connection, "Cancellations", "POST", f"{_ACTIONS}/{_ID.search(reply)[1].decode()}/cancel")

    async def list_large(self, connection):
        await self.ask(connection, "Lists of 60", "GET", f"{_ACTIONS}?status=pending&limit=60")

    def stalling(self, path):
        """With no key, it sends all of a body but the last byte, and stays until the server closes the connection."""
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nContent-Length: {len(_TEXT) + 1}\r\n\r\n"

        async def stall(_):
            answers = self.answers[f"Stalled uploads to {path}"]
            with suppress(OSError):
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                answers["begun"] += 1
                with closing(writer):
                    writer.write(head.encode() + _TEXT)
                    await reader.read()
            answers["closed by the server"] += 1
            await pause()

        return stall

    def jobs(self, small, large):
        paths = islice(cycle((_ACTIONS, "/mcp", "/accounts/login/")), self.scaled(60))
        return [
            self.queue_slow_calls,
            self.mint_token,
            self.propose_and_cancel,
            *[self.propose_large] * self.scaled(80),
            *[self.list_large] * self.scaled(4),
            *map(self.stalling, paths),
            *[self.waiting_on(large, "Waits on a 1 MB action")] * self.scaled(300),
            *[self.waiting_on(small, "Waits on a small action")] * self.scaled(800),
        ]

    async def repeat(self, job):
        with closing(Connection(self.port)) as connection:
            while True:
                await job(connection)

    async def run(self):
        jobs = self.jobs(*await self.leave_pending())
        print("begun", flush=True)
        started, used = time.monotonic(), time.process_time()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self.repeat(job)) for job in jobs]
            await asyncio.to_thread(sys.stdin.read)
            for task in tasks:
                task.cancel()
        print(f"The noise, which used {(time.process_time() - used) / (time.monotonic() - started):.0%} of a core:")
        for what, answers in sorted(self.answers.items()):
            print(f"  {what}: {', '.join(f'{number:,} {answer}' for answer, number in answers.most_common())}")
        if self.bytes_left <= 0:
            print("  It spent its share of the disk, and from then on stored nothing more.")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    asyncio.run(Noise(**json.loads(sys.stdin.readline())).run())
