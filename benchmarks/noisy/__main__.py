"""What one agent with a valid key can do to people and to other agents, by every kind of noise at once.

The server starts under a soft limit of 1,024 files. Its byte budget is off, and its other limits are the defaults.
With --beside, the other copy then gets the same run.
"""

import asyncio
import json
import resource
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

from benchmarks.calls.gateway import Gateway
from benchmarks.calls.upstreams import Shop
from benchmarks.copies import add_beside, commands, open_copy
from benchmarks.figures import require
from benchmarks.noisy import noise, recovery
from benchmarks.noisy.others import SPARE, Others
from benchmarks.stage import REVIEWER, parser, up_to
from tests.harness.deployment import ROOT
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import answer
from tests.harness.services import until

OPEN_FILES = 1024
SECONDS = 60
SLOW_CALL_SECONDS = 2
MOST_BYTES = 3_000_000_000
"""That the noise may store, and never more than a tenth of the free disk."""
_CATCHING_UP_SECONDS = 30


def policy(gateway):
    """The noisy agent's tools share the quiet agent's connector. `report` is allowed and slow; the rest are held."""

    def tool(name, effect="write"):
        parameters = {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}, "content": {}}}
        request = {"method": "POST", "path": f"/{name}"}
        return {"name": name, "connector": "shop", "effect": effect, "parameters": parameters, "request": request}

    document, tools = gateway.policy(), [tool("report", "read"), *map(tool, ("upload", "import_rows", "note"))]
    spare = sorted({target.partition(":")[2] for target in SPARE})
    document["tools"] += [*tools, *map(tool, spare)]
    document["rules"][0]["tools"].append("report")
    document["agents"] += [{"name": noise.AGENT, "grants": [{"tool": it["name"]} for it in tools]}]
    document["agents"] += [{"name": name} for name in spare]
    return document


def respond(handler, received):
    if received.path.endswith("/report"):
        time.sleep(SLOW_CALL_SECONDS)
    answer()(handler, received)


@contextmanager
def making_noise(copy, scale):
    most_bytes = min(MOST_BYTES, shutil.disk_usage(copy.folder).free // 10)
    settings = {"port": copy.port, "secret": copy.agent(noise.AGENT).secret, "scale": scale, "most_bytes": most_bytes}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", noise.__name__], cwd=ROOT, **pipes) as process:
        try:
            print(json.dumps(settings), file=process.stdin, flush=True)
            require(process.stdout.readline(), "the noise did not begin")
            yield
            print(process.communicate(timeout=60)[0], end="", flush=True)
            require(process.returncode == 0, "the noise broke off")
        finally:
            process.kill()


def run(stack, copy, options):
    shop, scale = Shop(stack), options.percent / 100
    shop.receiver.default = respond
    gateway, seconds = Gateway(copy, {Shop: shop}), options.seconds or SECONDS * scale
    copy.env["SECONDKEY_BYTE_LIMIT"] = "0"
    gateway.start(policy(gateway))
    copy.run("user", "add", REVIEWER, "--admin", "--group", "reviewers", "--password-stdin", stdin=PASSWORD)
    person = copy.sign_in(REVIEWER, PASSWORD)
    others = Others(gateway, person)
    gateway.run_round(Shop, "write", 1, 10)
    asyncio.run(others.time_usual_calls(max(2, seconds / 6)))
    with making_noise(copy, scale):
        asyncio.run(others.time_all(seconds))
        others.report()
    if not others.calls.failures:
        gateway.count_requests()
    with suppress(TimeoutError):
        until(lambda: time.sleep(0.5) or copy.has_caught_up(), _CATCHING_UP_SECONDS)
    followers = "have caught up" if copy.has_caught_up() else "are still behind"
    print(f"Peak memory: {recovery.peaks(copy)}. The followers of the audit log {followers}.", flush=True)
    recovery.run(gateway, person)


def main():
    arguments = parser(__doc__)
    add_beside(arguments)
    arguments.add_argument("--percent", type=up_to(100), default=100, help="of the full size and length; default: 100")
    arguments.add_argument("--seconds", type=up_to(600), help=f"of noise; default: {SECONDS} at full size")
    options = arguments.parse_args()
    # The server inherits it.
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    for name, command in commands(options).items():
        print(f"\n{name.capitalize()}, {'in server mode' if options.server else 'embedded'}.", flush=True)
        with ExitStack() as stack:
            run(stack, stack.enter_context(open_copy(command, server=options.server)), options)


if __name__ == "__main__":
    main()
