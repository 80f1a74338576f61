#!/usr/bin/env python3
"""Send a JSON Lines file of tool calls through Secondkey, and print what was decided.

Each line is an object with `tool` and `arguments`, and optionally `reason`, `run` and `idempotency_key`.
Other fields stay here. Nothing is sent unless every line can be read.

Sending the same file again makes no new action, so an interrupted replay can simply be run again.
It needs only Python's standard library. The exit status is 1 if any call got no decision.
"""

import argparse
import hashlib
import http.client
import json
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

Json = dict[str, Any]

MAX_BATCH_CALLS = 100
MAX_BATCH_BYTES = 1_000_000
MAX_PATIENCE = 180
MAX_ERRORS_SHOWN = 20
PASSED_ON = ("tool", "arguments", "reason", "run", "idempotency_key")
PASSING_TROUBLE = ("rate-limited", "unavailable")
LONG_WAIT = 60


class Failure(Exception):
    pass


def read_calls(path: Path, label: str) -> dict[int, Json]:
    """The proposals, by line number."""
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    calls, errors = {}, []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            call = parse_call(line)
        except ValueError as error:
            errors.append(f"{path}:{number}: {error}")
            continue
        # The line number keeps two identical calls apart; the content keeps two files apart.
        digest = hashlib.sha256(json.dumps([label, number, call], sort_keys=True).encode()).hexdigest()
        calls[number] = {"idempotency_key": f"replay-{digest[:32]}"} | call
    if errors:
        raise Failure("\n".join(["Nothing was sent. Fix these lines first:", *shortened(errors)]))
    if not calls:
        raise Failure(f"{path} holds no calls.")
    return calls


def parse_call(line: bytes) -> Json:
    try:
        record = json.loads(line.decode("utf-8-sig"), object_pairs_hook=without_duplicates, parse_constant=not_a_number)
    except UnicodeDecodeError:
        raise ValueError("not UTF-8") from None
    except RecursionError:
        raise ValueError("nested too deeply") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON at column {error.colno}: {error.msg}") from None
    if not isinstance(record, dict):
        raise ValueError('expected an object, such as {"tool": "get_order", "arguments": {}}')
    if not isinstance(record.get("tool"), str):
        raise ValueError('"tool" must be the name of a tool')
    if not isinstance(record.get("arguments"), dict):
        raise ValueError('"arguments" must be an object')
    call = {name: record[name] for name in PASSED_ON if record.get(name) is not None}
    if len(json.dumps(call, allow_nan=False)) > MAX_BATCH_BYTES:
        raise ValueError("larger than the API takes")
    return call


def without_duplicates(pairs: list[tuple[str, Any]]) -> Json:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise ValueError(f"the key {json.dumps(name)} appears more than once")
    return dict(pairs)


def not_a_number(text: str) -> NoReturn:
    raise ValueError(f"{text} is not JSON")


def shortened(lines: list[str]) -> list[str]:
    more = len(lines) - MAX_ERRORS_SHOWN
    return lines[:MAX_ERRORS_SHOWN] + [f"... and {more:,} more"] * (more > 0)


class Api:
    """Over http.client, which follows no redirect and so never takes the key elsewhere."""

    def __init__(self, url: str, key: str) -> None:
        try:
            parts = urlsplit(url)
            self.host, self.port = parts.hostname or "", parts.port
            self.connect = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}[parts.scheme]
        except (KeyError, ValueError):
            self.host = ""
        if not self.host:
            raise Failure(f"The address must be like https://secondkey.example.com, and is {url!r}.")
        if not (key.isascii() and key.isprintable()):
            raise Failure("The key must be one line, as `secondkey key create` printed it.")
        self.url = url
        self.headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        deadline = time.monotonic() + MAX_PATIENCE
        while True:
            status, pause, answer = self.exchange(method, path, body)
            if status == 200:
                return answer
            if answer.get("code") not in PASSING_TROUBLE or time.monotonic() > deadline:
                raise Failure(f"{self.url} answered {status} {answer.get('code')}: {answer.get('detail')}")
            time.sleep(pause)

    def exchange(self, method: str, path: str, body: Json | None) -> tuple[int, int, Json]:
        connection = self.connect(self.host, self.port, timeout=2 * LONG_WAIT)
        try:
            connection.request(method, f"/api/v1{path}", json.dumps(body) if body else None, self.headers)
            reply = connection.getresponse()
            content = reply.read()
        except (OSError, http.client.HTTPException) as error:
            raise Failure(f"No answer from {self.url}: {error}. It is safe to run this again.") from None
        finally:
            connection.close()
        try:
            return reply.status, int(reply.getheader("Retry-After", "1")), dict(json.loads(content))
        except (TypeError, ValueError):
            raise Failure(f"{self.url} answered {reply.status}, but not as Secondkey's API does.") from None


def batches(calls: dict[int, Json]) -> Iterator[dict[int, Json]]:
    batch: dict[int, Json] = {}
    size = 0
    for number, call in calls.items():
        length = len(json.dumps(call))
        if batch and (len(batch) == MAX_BATCH_CALLS or size + length > MAX_BATCH_BYTES):
            yield batch
            batch, size = {}, 0
        batch[number] = call
        size += length
    yield batch


def propose(api: Api, calls: dict[int, Json]) -> dict[int, Json]:
    """An action or a problem for each line. What the rate limit turns away is sent again before anything later."""
    results: dict[int, Json] = {}
    for batch in batches(calls):
        deadline = time.monotonic() + MAX_PATIENCE
        while batch:
            answers = api.call("POST", "/actions/batch", {"actions": list(batch.values())})["results"]
            results |= zip(batch, answers, strict=True)
            again = {number: call for number, call in batch.items() if results[number].get("code") in PASSING_TROUBLE}
            if len(again) < len(batch):
                deadline = time.monotonic() + MAX_PATIENCE
            batch = again if time.monotonic() < deadline else {}
            time.sleep(1 if batch else 0)
    return results


def await_workers(api: Api, results: dict[int, Json], seconds: float) -> None:
    """Bring approved actions up to date. Those that wait for people are left to them."""
    deadline = time.monotonic() + seconds
    for number, result in results.items():
        while result["status"] in ("approved", "running") and (left := deadline - time.monotonic()) > 0:
            result = results[number] = api.call("GET", f"/actions/{result['id']}?wait={min(left, LONG_WAIT):.3f}")


def outcome(result: Json) -> str:
    return str(result["status"] if "id" in result else result["code"])


def print_counts(calls: dict[int, Json], results: dict[int, Json]) -> None:
    totals = Counter(map(outcome, results.values()))
    cells = Counter((calls[number]["tool"], outcome(result)) for number, result in results.items())
    columns = [name for name, _ in totals.most_common()]
    rows = [["TOOL", *(name.upper() for name in columns)]]
    for tool in sorted({tool for tool, _ in cells}):
        rows.append([json.dumps(tool)[1:-1], *(f"{cells[tool, name]:,}" for name in columns)])
    rows.append(["all", *(f"{totals[name]:,}" for name in columns)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        print(first.ljust(widths[0]), *map(str.rjust, rest, widths[1:]), sep="  ")
    decided = sum("id" in result for result in results.values())
    print(f"\n{decided:,} of {len(calls):,} calls got a decision.")


def refusals(path: Path, results: dict[int, Json]) -> list[str]:
    found = []
    for number, result in results.items():
        if "id" not in result:
            fields = [f"{error['pointer']}: {error['detail']}" for error in result.get("errors", [])]
            found.append(f"{path}:{number}: {result['code']}: {' '.join(fields) or result['detail']}")
    return found


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--url", default=os.environ.get("SECONDKEY_URL"), help="default: $SECONDKEY_URL")
    parser.add_argument(
        "--key", default=os.environ.get("SECONDKEY_KEY"), help="default: $SECONDKEY_KEY, which is safer"
    )
    parser.add_argument("--label", default="", help="under a new label, the same file makes new actions")
    parser.add_argument(
        "--wait", type=float, default=60, metavar="SECONDS", help="for allowed calls to end; default: 60"
    )
    options = parser.parse_args()
    if not options.url:
        parser.error("give Secondkey's address in SECONDKEY_URL or --url")
    if not options.key:
        parser.error("give an agent's key in SECONDKEY_KEY or --key; `secondkey key create AGENT` makes one")
    return options


def main() -> None:
    options = parse_options()
    try:
        calls = read_calls(options.file, options.label)
        api = Api(options.url, options.key.strip())
        results = propose(api, calls)
        await_workers(api, results, options.wait)
    except Failure as failure:
        sys.exit(f"replay: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
    print_counts(calls, results)
    if refused := refusals(options.file, results):
        sys.exit("\n".join(shortened(refused)))


if __name__ == "__main__":
    main()
