"""A proxy on loopback that misbehaves on cue. A fault takes a function that forwards, and gives a reply or None."""

import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2


class Proxy(ThreadingHTTPServer):
    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.target = f"http://127.0.0.1:{self.server_port}", target
        self.faults, self.requests, self.closing = deque(), [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stall(self, forward):
        forward()
        self.closing.wait(60)

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


def lose_reply(forward):
    forward()


def garble(status, **content):
    """The request gets through, and this comes back."""
    return lambda forward: forward() and httpx2.Response(status, **content)


def alter(**fields):
    return lambda forward: httpx2.Response(200, json=forward().json() | fields)


def refuse(status, code, retry_after="1"):
    problem = {"type": f"urn:secondkey:problem:{code}", "status": status, "code": code, "detail": "No."}
    return lambda forward: httpx2.Response(status, json=problem, headers={"Retry-After": retry_after})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self.path)

        def forward():
            options = {"content": body, "headers": dict(self.headers), "trust_env": False, "timeout": 70}
            return httpx2.request(self.command, self.server.target + self.path, **options)

        if reply := self.server.faults.popleft()(forward) if self.server.faults else forward():
            with suppress(ConnectionError):
                self.send_response(reply.status_code)
                for name in {"content-type", "retry-after", "location"} & set(reply.headers):
                    self.send_header(name, reply.headers[name])
                self.end_headers()
                self.wfile.write(reply.content)

    do_GET = do_POST

    def log_message(self, *details):
        pass
