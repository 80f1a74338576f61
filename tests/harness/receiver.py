"""The far side of the network: an HTTP server on loopback that records every request and misbehaves on cue."""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Received:
    method: str
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def answer(status=200, body=None, headers=()):
    """`body` is bytes, JSON, or a function from the request to either."""

    def respond(handler, received):
        content = body(received) if callable(body) else {"ok": True} if body is None else body
        raw = content if isinstance(content, bytes) else json.dumps(content).encode()
        handler.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(raw), **dict(headers)}.items():
            handler.send_header(name, str(value))
        handler.end_headers()
        handler.wfile.write(raw)

    return respond


def drop(handler, received):
    """Books the call and closes the connection without a word."""
    handler.close_connection = True


class Hold:
    """Keeps a call open until released."""

    def __init__(self, then=None):
        self.arrived, self.released, self.then = threading.Event(), threading.Event(), then or answer()

    def __call__(self, handler, received):
        self.arrived.set()
        self.released.wait(60)
        self.then(handler, received)


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, port=0, *, keep_alive=False):
        super().__init__(("127.0.0.1", port), _KeepAliveHandler if keep_alive else _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def reset(self):
        self.calls, self.script, self.default = [], deque(), answer()

    def will(self, *responses):
        self.script.extend(responses)

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        received = Received(self.command, self.path, self.headers, body)
        self.server.calls.append(received)
        with suppress(ConnectionError):
            (self.server.script.popleft() if self.server.script else self.server.default)(self, received)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    def log_message(self, *arguments):
        pass


class _KeepAliveHandler(_Handler):
    """A reply leaves in one piece and at once, or each on a kept connection would wait for a delayed ACK."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def handle(self):
        with suppress(ConnectionError):
            super().handle()
