"""Sample reviewers for tests. They sign in to a throw-away server's console and decide actions."""

import base64
import hmac
import html
import itertools
import json
import re
import secrets
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Protocol

import httpx2

from secondkey_client.actions import Action
from secondkey_client.clients import Secondkey
from secondkey_client.errors import Refused, Unauthenticated


class _RunningServer(Protocol):
    url: str

    def run(self, *words: str, stdin: str = "") -> str: ...


class ServerError(Exception):
    """The throw-away server did not do what the test asked. Not a `SecondkeyError`, since an agent may catch those."""


class Reviewer:
    """As many people as an action needs, each in every group that the policy names.

    Each decision returns the action as it is just afterwards.
    """

    def __init__(self, server: _RunningServer, readers: Sequence[Secondkey]) -> None:
        self._server, self._readers = server, readers
        self._people: list[_Person] = []
        self._seen: set[str] = set()
        self._lock = threading.RLock()

    def next_pending(self, timeout: float = 30, *, run: str | None = None) -> Action:
        """The oldest pending action that it has not returned before. Raises `TimeoutError` if none comes."""
        deadline = time.monotonic() + timeout
        while True:
            pending: list[Action] = []
            for reader in list(self._readers):
                with suppress(Unauthenticated):
                    pending += reversed(reader.actions(status="pending", run=run, limit=None))
            with self._lock:
                if fresh := [action for action in pending if action.id not in self._seen]:
                    oldest = min(fresh, key=lambda action: action.created_at)
                    self._seen.add(oldest.id)
                    return oldest
            if time.monotonic() >= deadline:
                raise TimeoutError(f"No new action was pending within {timeout:g} seconds.")
            time.sleep(0.1)

    def approve(self, action: Action | str, comment: str = "") -> Action:
        """Give every approval that it still needs, with a second factor where policy asks for one."""
        with self._lock:
            for number in itertools.count():
                error = self._person(number).review(self._read(action), decision="approve", comment=comment)
                if error and "You have already approved this." not in error:
                    raise ServerError(error)
                if (now := self._read(action)).status != "pending":
                    break
            return now

    def deny(self, action: Action | str, comment: str = "") -> Action:
        return self._decide(action, decision="deny", comment=comment)

    def edit(self, action: Action | str, arguments: Mapping[str, Any], comment: str = "") -> Action:
        """Change these arguments, keep the others, and give every approval that the new revision needs."""
        edited = self._decide(action, decision="approve", arguments=json.dumps(dict(arguments)), comment=comment)
        return self.approve(edited, comment) if edited.status == "pending" else edited

    def page(self, path: str) -> str:
        """The HTML that a signed-in reviewer gets at this path, or at an action's `url`."""
        with self._lock:
            reply = self._person(0).http.get(httpx2.URL(path).raw_path.decode(), follow_redirects=True)
        if not reply.is_success:
            raise ServerError(f"{path} answered {reply.status_code}.")
        return reply.text

    def close(self) -> None:
        for person in self._people:
            person.http.close()

    def _decide(self, action: Action | str, **fields: str) -> Action:
        with self._lock:
            if error := self._person(0).review(self._read(action), **fields):
                raise ServerError(error)
            return self._read(action)

    def _read(self, action: Action | str) -> Action:
        for reader in list(self._readers):
            with suppress(Refused):
                found = reader.get(action)
                while found.status == "checking":
                    found = reader.wait(action, 0.1)
                return found
        raise ServerError(f"No agent with a key from `server.key` has the action {getattr(action, 'id', action)}.")

    @cached_property
    def _policy(self) -> str:
        return self._server.run("export")

    def _person(self, number: int) -> "_Person":
        if number == len(self._people):
            name, password = f"sample-reviewer-{number + 1}", secrets.token_urlsafe(24)
            named = re.findall(r"""\b(?:reviewers|escalate_to): ['"]?([\w.-]+)""", self._policy)
            groups = [f"--group={group}" for group in sorted({"reviewers", *named} - {"auditors"})]
            self._server.run("user", "add", name, *groups, "--password-stdin", stdin=password)
            self._people.append(_Person(self._server.url, name, password))
            if "step_up: true" in self._policy:
                self._people[-1].add_factor()
                self._server.run("user", "confirm-factors", name)
        return self._people[number]


class _Person:
    def __init__(self, url: str, name: str, password: str) -> None:
        limits = httpx2.Limits(max_keepalive_connections=0)
        self.http, self._secret = httpx2.Client(base_url=url, timeout=60, trust_env=False, limits=limits), ""
        self.http.get("/accounts/login/")
        if error := self._post("/accounts/login/", login=name, password=password):
            raise ServerError(f"{name} could not sign in. {error}")

    def add_factor(self) -> None:
        if shown := re.search(r'<code class="key">(.+?)<', self.http.get("/accounts/factors/app/").text):
            self._secret = shown[1].replace(" ", "")
        self._post("/accounts/factors/app/", code=self._code())  # It answers with the recovery codes.

    def review(self, action: Action, **fields: str) -> str:
        """The console's error message, or nothing if the review was accepted."""
        path, fields = f"/actions/{action.id}/review/", {"digest": action.raw["digest"] or "none", **fields}
        error = self._post(path, **fields)
        if self._secret and "second factor" in error:
            # A code works once, and the current one may have been used to add the factor.
            error = self._post("/accounts/confirm/", code=self._code(ahead=1)) or self._post(path, **fields)
        return error

    def _post(self, path: str, **fields: str) -> str:
        reply = self.http.post(path, data={"csrfmiddlewaretoken": self.http.cookies["csrftoken"], **fields})
        alerts = [text for _, text in re.findall(r'<(\w+)[^>]* role="alert"[^>]*>(.*?)</\1>', reply.text, re.DOTALL)]
        message = " ".join(html.unescape(re.sub("<.*?>", "", " ".join(alerts))).split())
        return "" if reply.is_redirect else f"The console answered {reply.status_code}. {message}"

    def _code(self, ahead: int = 0) -> str:
        """A TOTP code (RFC 6238)."""
        digest = hmac.digest(base64.b32decode(self._secret), (int(time.time()) // 30 + ahead).to_bytes(8), "sha1")
        return f"{(int.from_bytes(digest[digest[-1] & 15 :][:4]) & 0x7FFFFFFF) % 1_000_000:06}"
