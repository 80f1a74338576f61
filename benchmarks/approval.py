"""From sending a reviewer's approval to the call's arrival at the receiver, and to the waiting agent's answer."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.figures import require, spread
from benchmarks.stage import LARGE_REFUND, REVIEWER, parser, refund, stage, up_to
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import answer

WARM_UP = 5


def measure(site, receiver, agent, proposals):
    """The seconds to the effect and to the agent's answer, for each proposal after those that warm up."""
    arrivals, to_effect, to_agent = {}, [], []

    def note_arrival(received):
        arrivals[received.headers["Idempotency-Key"]] = time.perf_counter()
        return {"ok": True}

    with ThreadPoolExecutor(1) as pool:
        receiver.default = answer(body=note_arrival)
        reviewer = site.sign_in(REVIEWER, PASSWORD)

        def wait_for(action):
            return agent.read(action, wait=30), time.perf_counter()

        for proposal in proposals:
            action = agent.propose(proposal["tool"], proposal["arguments"])
            waiting = pool.submit(wait_for, action)
            time.sleep(random.uniform(0.03, 0.06))  # Out of step with every timer in the server.
            started = time.perf_counter()
            reviewer.approve(action)
            ended, heard = waiting.result()
            require(ended["status"] == "succeeded", f"an approved refund is {ended['status']}")
            to_effect.append(arrivals[action["id"]] - started)
            to_agent.append(heard - started)
        require(len(receiver.calls) == len(to_effect), "a refund arrived twice")
    return to_effect[WARM_UP:], to_agent[WARM_UP:]


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--count", type=up_to(5000), default=300, help="approvals; default: 300")
    options = arguments.parse_args()
    with stage(server=options.server) as (site, receiver):
        proposals = [refund(number, LARGE_REFUND) for number in range(WARM_UP + options.count)]
        to_effect, to_agent = measure(site.start(), receiver, site.agent(), proposals)
    print(f"Approval to effect: {spread(to_effect)}")
    print(f"Approval to the agent's answer: {spread(to_agent)}")


if __name__ == "__main__":
    main()
