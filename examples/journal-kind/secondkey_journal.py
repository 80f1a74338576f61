"""A kind of connector that sends one line to a server over TCP, which answers OK or NO."""

import socket
import time
from collections.abc import Iterator, Mapping
from typing import Any

from connectors.kinds import parts
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview
from connectors.scrubber import Scrubber
from core.spec import Problem


class JournalConnector(ConnectorSpec):
    about = "Appends a line to a journal server."
    result_keys = ("answer",)

    host: parts.Host
    port: parts.Port = 7000

    @property
    def needs_credential(self) -> bool:
        return True

    def destination(self) -> dict[str, Any]:
        return {"name": self.name, "kind": self.kind, "host": self.host, "port": self.port}

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        yield from parts.must_be_present(str(request.get("line")), always_present, "line")

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        if not str(arguments[request["line"]]).isprintable():
            yield Problem((request["line"],), "This must be one line.")

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        return Preview(f"Append to the journal at {self.host}", str(arguments[request["line"]]))

    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        try:
            server = socket.create_connection((self.host, self.port), _seconds_left(call))
        except OSError:
            return Outcome(Ending.NOT_SENT, error="The journal could not be reached.")
        with server:
            try:
                server.settimeout(_seconds_left(call))
                server.sendall(f"{secret}\n{self.preview_call(call).body}\n".encode())
                server.settimeout(_seconds_left(call))
                answer = server.recv(2).decode("ascii", "replace")
            except OSError:
                answer = ""
        if answer == "OK":
            return Outcome(Ending.SUCCEEDED, {"answer": answer})
        if answer == "NO":
            return Outcome(Ending.REFUSED, {"answer": answer}, "The journal refused it.")
        return Outcome(Ending.UNCERTAIN, error="The journal gave no clear answer.")


def _seconds_left(call: Call) -> float:
    if (seconds := call.deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds
