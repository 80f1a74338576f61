"""Proposals a second from one agent, in batches of 100 against one by one. The worker runs meanwhile."""

from functools import partial

from benchmarks.figures import require
from benchmarks.scale import batches, load, policy
from benchmarks.scale.bench import ROOMY
from benchmarks.stage import parser, stage, up_to
from tests.harness.services import until

KINDS = {"Held for review": (policy.held, "pending"), "Allowed": (policy.allowed, "approved")}


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--rounds", type=up_to(50), default=3, help="turns of a second for each way; default: 3")
    arguments.add_argument("--clients", type=up_to(64), default=4, help="connections at once; default: 4")
    options = arguments.parse_args()

    with stage(server=options.server, policy=lambda it: policy.text(policy.document(it))) as (site, receiver):
        site.env |= ROOMY
        site.start().agent(policy.AGENTS[0])

        def run_round(send, make, status):
            """It ends once the worker has caught up, so that its backlog slows no other round."""
            receiver.reset()
            found = load.proposing(site, 1, partial(send, make=make, status=status), connections=options.clients)()
            expected = found.done if status == "approved" else 0
            until(lambda: len(receiver.calls) >= expected, 900, "the allowed refunds to arrive")
            arrived = [call.headers["Idempotency-Key"] for call in receiver.calls]
            require(len(arrived) == len(set(arrived)) == expected, "a refund did not arrive exactly once")
            return found

        for title, kind in KINDS.items():
            ways = {way: partial(run_round, send, *kind) for way, send in batches.WAYS.items()}
            batches.compare(title, ways, options.rounds)


if __name__ == "__main__":
    main()
