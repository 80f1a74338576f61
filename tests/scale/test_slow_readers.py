"""A client that stops reading keeps no thread from the others."""

import asyncio

import pytest

from secondkey.base import threads
from secondkey.console.refreshing import THREADS, RefreshPool, is_refresh

pytestmark = pytest.mark.embedded
SCOPE = {"type": "http", "method": "GET", "path": "/", "query_string": b"", "headers": [], "http_version": "1.1"}


def django(environ, start_response):
    start_response("200 OK", [])
    return [b"x"] * 100


async def never(message=None):
    await asyncio.Event().wait()


def body_received_by(serve):
    async def run():
        received = asyncio.Queue()
        await serve(received.put)
        return b"".join(received.get_nowait().get("body", b"") for _ in range(received.qsize()))

    return asyncio.run(asyncio.wait_for(run(), 20))


def test_a_stalled_download_gives_its_thread_back(monkeypatch):
    monkeypatch.setattr(threads, "SEND_TIMEOUT", 0.05)
    pool = threads.Threads(django, 1)

    async def serve(send):
        await asyncio.gather(pool.stream(SCOPE, b"", never), pool.stream(SCOPE, b"", send))

    assert body_received_by(serve) == b"x" * 100


def test_stalled_pages_do_not_hold_up_the_refreshes_of_others():
    async def serve(send):
        pool = RefreshPool(django)
        stalled = [asyncio.create_task(pool.serve(SCOPE, b"", never)) for _ in range(THREADS)]
        await asyncio.sleep(0)
        await pool.serve(SCOPE, b"", send)
        assert not any(task.done() for task in stalled)

    assert body_received_by(serve) == b"x" * 100


@pytest.mark.parametrize("path", ["/static/secondkey/icon.svg", "/history/export/", "/api/v1/tools", "/queue/"])
def test_only_a_page_can_be_a_refresh(path):
    assert is_refresh(SCOPE | {"path": path, "headers": [(b"secondkey-refresh", b"1")]}) == (path == "/queue/")
