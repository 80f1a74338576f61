"""Applying a policy of 500 tools, 500 rules and 300 agents, and then one change to it, while an agent calls."""

import asyncio
import time
from contextlib import ExitStack
from functools import partial

from benchmarks.calls.gateway import Gateway
from benchmarks.calls.upstreams import Shop
from benchmarks.copies import add_beside, commands, open_copy
from benchmarks.samples import Samples
from benchmarks.scale.policy import CONDITIONS
from benchmarks.stage import parser, up_to

GRANTS = 10
PAUSE_SECONDS = 0.05


def enlarge(policy, size):
    """Each new tool is like the refund. Each has a rule, and each new agent has ten grants."""
    refund = next(it for it in policy["tools"] if it["name"] == "refund")
    tools = [f"tool_{n}" for n in range(size)]
    policy["tools"] += [refund | {"name": name} for name in tools]
    policy["rules"] += [
        {"name": f"rule-{n}", "tools": [name], "when": CONDITIONS[n % 5].format(n=n + 1), "outcome": "review"}
        for n, name in enumerate(tools)
    ]
    policy["agents"] += [
        {"name": f"agent-{n}", "grants": [{"tool": name} for name in tools[n : n + GRANTS]]}
        for n in range(size * 3 // 5)
    ]


async def apply_among_calls(gateway, policy, title):
    """The calls go on for a second more, since each process then loads the new version."""

    def apply():
        started = time.perf_counter()
        gateway.copy.apply_document(policy)
        seconds = time.perf_counter() - started
        time.sleep(1)
        return seconds

    applying = asyncio.create_task(asyncio.to_thread(apply))
    call = partial(gateway.call, kind=Shop, effect="write")
    calls = await Samples().repeat(call, gateway.copy.port, PAUSE_SECONDS, lambda: not applying.done())
    print(f"  {title}: {await applying:.1f} s. Whole calls meanwhile: {calls}", flush=True)
    return calls


def main():
    arguments = parser(__doc__)
    add_beside(arguments)
    arguments.add_argument("--count", type=up_to(2000), default=500, help="tools, and rules; default: 500")
    options = arguments.parse_args()
    for name, command in commands(options).items():
        with ExitStack() as stack:
            gateway = Gateway(stack.enter_context(open_copy(command, server=options.server)), {Shop: Shop(stack)})
            gateway.start()
            gateway.run_round(Shop, "write", 1, 10)
            print(f"{name.capitalize()}:", flush=True)
            enlarge(policy := gateway.policy(), options.count)
            whole = asyncio.run(apply_among_calls(gateway, policy, "The whole policy"))
            policy["rules"][-1]["outcome"] = "deny"
            change = asyncio.run(apply_among_calls(gateway, policy, "One changed rule"))
            if not whole.failures and not change.failures:
                gateway.count_requests()


if __name__ == "__main__":
    main()
