"""The demo's agent. Like any agent, it has only Secondkey's URL and its own key."""

import time
from typing import Any
from uuid import uuid4

import httpx2

ActionJson = dict[str, Any]

_WAIT_SECONDS = 50
_RETRY_PAUSE = 0.2


class DemoApiError(Exception):
    """Secondkey answered with an error, and created no action."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(f"{problem['status']} {problem['code']}. {problem['detail']}")
        self.code = problem["code"]


class DemoAgent:
    def __init__(self, url: str, key: str) -> None:
        self.run, self._url = "sample-tour", url
        headers = {"Authorization": f"Bearer {key}"}
        self._api = httpx2.Client(
            base_url=f"{url}/api/v1", headers=headers, timeout=_WAIT_SECONDS + 10, trust_env=False
        )

    def wait_for_server(self) -> None:
        self._call("GET", "/tools")

    def open_conversation(self, request: str, tools: list[str]) -> "DemoAgent":
        """The same agent, with a token that holds what its user asked for."""
        terms = {"tools": tools, "ttl_seconds": 24 * 3600, "request": request}
        return DemoAgent(self._url, self._call("POST", "/tokens", json=terms)["token"])

    def propose(self, tool: str, arguments: dict[str, Any], reason: str) -> ActionJson:
        body = {"tool": tool, "arguments": arguments, "reason": reason, "run": self.run}
        return self._call("POST", "/actions", json=body, headers={"Idempotency-Key": str(uuid4())})

    def report(self, kind: str, data: dict[str, Any]) -> None:
        self._call("POST", f"/runs/{self.run}/events", json={"events": [{"type": kind, "data": data}]})

    def wait_for(self, action: ActionJson) -> ActionJson:
        while not action["done"]:
            action = self._call("GET", f"/actions/{action['id']}", params={"wait": _WAIT_SECONDS})
        return action

    def _call(self, method: str, path: str, **options: Any) -> ActionJson:
        """Retry until there is an answer. That is safe, since a proposal keeps its idempotency key."""
        while True:
            try:
                reply = self._api.request(method, path, **options)
            except httpx2.TransportError:
                time.sleep(_RETRY_PAUSE)
                continue
            if reply.status_code in (429, 503):
                time.sleep(float(reply.headers["Retry-After"]))
            elif reply.is_success:
                action: ActionJson = reply.json() if reply.content else {}
                return action
            else:
                raise DemoApiError(reply.json())
