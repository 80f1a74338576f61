#!/usr/bin/env python3
"""A sample shop for docs/first-hour.md. It keeps its refunds in memory, and prints each one that it makes.

It listens on 127.0.0.1, needs only Python's standard library, and takes the bearer token `sample-token`.
"""

import argparse
import json
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

TOKEN = "sample-token"

refunds: dict[str, dict[str, Any]] = {}
"""By idempotency key, so that a request which is sent again makes no second refund."""


class Shop(BaseHTTPRequestHandler):
    timeout = 5

    def do_GET(self) -> None:
        if self.admit():
            self.answer(HTTPStatus.OK, {"refunds": list(refunds.values())})

    def do_POST(self) -> None:
        if not self.admit():
            return
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            customer, cents = str(body["customer_id"]), int(body["amount"])
        except (KeyError, TypeError, ValueError):
            self.answer(HTTPStatus.BAD_REQUEST, {"error": "Send JSON with a customer_id and an amount in cents."})
            return
        refund_id = f"re-{len(refunds) + 1}"
        key = self.headers.get("Idempotency-Key", refund_id)
        if key not in refunds:
            refunds[key] = {"id": refund_id, "customer_id": customer, "amount": cents}
            print(f"Refunded USD {cents / 100:.2f} to {customer}.", flush=True)
        self.answer(HTTPStatus.CREATED, refunds[key])

    def admit(self) -> bool:
        """Refuse a request that has the wrong token or path, and return whether it may go on."""
        if self.headers.get("Authorization") != f"Bearer {TOKEN}":
            self.answer(HTTPStatus.UNAUTHORIZED, {"error": "The token is missing or wrong."})
        elif self.path != "/refunds":
            self.answer(HTTPStatus.NOT_FOUND, {"error": "The shop has only /refunds."})
        else:
            return True
        return False

    def answer(self, status: HTTPStatus, body: dict[str, Any]) -> None:
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Print only the refunds, not every request."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8100)
    port = parser.parse_args().port
    with HTTPServer(("127.0.0.1", port), Shop) as server, suppress(KeyboardInterrupt):
        print(f"The sample shop is at http://127.0.0.1:{port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
