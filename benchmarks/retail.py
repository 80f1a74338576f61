"""Replays tau-bench's retail calls under examples/retail.yaml, reviews them, and counts what reaches the receiver."""

import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from benchmarks.figures import require
from benchmarks.stage import REVIEWER, parser, stage
from tests.harness.deployment import ROOT
from tests.harness.fixtures import CREDENTIAL, PASSWORD

DENY_EVERY = 10
COMMENT = "The customer has not confirmed this."
QUIET_SECONDS = 1.5


def retail_policy(receiver):
    return (ROOT / "examples/retail.yaml").read_text().replace("https://retail.example", receiver.url)


def replay(path, site, agent):
    env = site.env | {"SECONDKEY_URL": site.url, "SECONDKEY_KEY": agent.secret}
    done = subprocess.run(
        [sys.executable, ROOT / "examples/replay.py", path], env=env, stdout=subprocess.PIPE, text=True
    )
    require(done.returncode == 0, f"not every call got a decision\n{done.stdout}")
    return done.stdout


def all_actions(agent):
    actions, address = [], "/api/v1/actions"
    while address:
        page = agent.get(address).json()
        actions += page["results"]
        address = page["next"]
    return actions[::-1]


def arrivals(receiver):
    """After a pause of several polls, in which anything that was going to be sent wrongly would be."""
    time.sleep(QUIET_SECONDS)
    return Counter(call.headers["Idempotency-Key"] for call in receiver.calls)


def once_each(*groups):
    return Counter({action["id"]: 1 for group in groups for action in group})


def check_before_review(calls, actions, arrived):
    """Returns the reads and the rest. Which is which comes from the data's labels, never from the policy."""
    require(len(actions) == len(calls), f"{len(calls):,} calls made {len(actions):,} actions")
    read_tools = {call["tool"] for call in calls if call["effect"] == "read"}
    reads = [action for action in actions if action["tool"] in read_tools]
    held = [action for action in actions if action["tool"] not in read_tools]
    print(f"Before review: {len(reads):,} reads made {sum(arrived[it['id']] for it in reads):,} calls to the receiver;")
    print(f"  the other {len(held):,} actions made {sum(arrived[it['id']] for it in held):,}.", flush=True)
    require(all(action["status"] == "succeeded" for action in reads), "a read did not succeed")
    require(all(action["status"] == "pending" for action in held), "a write was not held")
    require(arrived == once_each(reads), "something other than each read, once, reached the receiver")
    return reads, held


def review(held, reviewer, agent):
    approved, denied = [], []
    for number, action in enumerate(held, 1):
        if number % DENY_EVERY:
            reviewer.approve(action)
            approved.append(action)
        else:
            reviewer.deny(action, comment=COMMENT)
            denied.append(action)
    require(all(agent.read(it, wait=60)["status"] == "succeeded" for it in approved), "an approval did not succeed")
    told = {(action["status"], action["comment"]) for action in map(agent.read, denied)}
    require(told <= {("denied", COMMENT)}, "the agent was not told of a denial")
    return approved, denied


def main():
    arguments = parser(__doc__)
    arguments.add_argument("folder", type=Path, help="holds calls.jsonl: `tool`, `arguments` and `effect` on each line")
    options = arguments.parse_args()
    path = options.folder / "calls.jsonl"
    if not path.is_file():
        arguments.error(f"there is no {path}")

    with stage(server=options.server, policy=retail_policy, connector="retail") as (site, receiver):
        site.start()
        agent = site.agent("retail-bot")
        print(replay(path, site, agent), flush=True)
        calls = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        require(all("effect" in call for call in calls), f"each line of {path} needs an `effect`")
        reads, held = check_before_review(calls, all_actions(agent), arrivals(receiver))

        approved, denied = review(held, site.sign_in(REVIEWER, PASSWORD), agent)
        arrived = arrivals(receiver)
        print(f"Approved {len(approved):,}: {sum(arrived[it['id']] == 1 for it in approved):,} arrived exactly once.")
        print(f"Denied {len(denied):,}: {sum(arrived[it['id']] for it in denied):,} arrived.", flush=True)
        require(arrived == once_each(reads, approved), "the receiver did not get exactly what was allowed or approved")
        credentials = {call.headers["Authorization"] for call in receiver.calls}
        require(credentials <= {f"Bearer {CREDENTIAL}"}, "a call came without the credential")

        replay(path, site, agent)
        new_actions, new_calls = len(all_actions(agent)) - len(calls), arrivals(receiver).total() - arrived.total()
        print(f"The same file again: {new_actions:,} new actions and {new_calls:,} new calls.")
        require(new_actions == new_calls == 0, "a second replay was not recognised")
        print(site.run("audit", "verify").stdout, end="")


if __name__ == "__main__":
    main()
