"""From sending an approval until the waiting agent holds the result, on an idle system."""

from statistics import median

from benchmarks import approval
from benchmarks.figures import against, spread
from benchmarks.scale import policy

TARGET_MILLISECONDS = 100
EACH_ROUND = 25


def run(bench):
    for title, server in (("Server mode", True), ("Embedded", False)):
        site = bench.site(server=server).start()
        proposals = [policy.held() for _ in range(approval.WARM_UP + EACH_ROUND * bench.options.rounds)]
        bench.receiver.reset()
        _, taken = approval.measure(site, bench.receiver, site.agent(policy.AGENTS[0]), proposals)
        site.close()
        print(f"  => {title}: {spread(taken)}; {against(median(taken) * 1000, TARGET_MILLISECONDS, 'ms')}", flush=True)
